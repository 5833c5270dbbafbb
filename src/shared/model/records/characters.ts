import { z } from 'zod'
import { borneSchema } from '../effects'
import { idSchema, imageHashSchema, jsonSchema, MAX_AMOUNT, nameSchema, textSchema, wholeNumber } from '../schema'
import type { Shapes } from './shapes'

/** A recurring cost, such as a lifestyle. It falls due as each day, Monday or first of the month begins. */
export const upkeepSchema = z.object({
  id: idSchema,
  name: nameSchema,
  amount: wholeNumber(0, 100_000_000).default(0),
  period: z.enum(['day', 'week', 'month']).default('month'),
})

export const COMPANION_KINDS = {
  ally: 'Ally',
  mount: 'Mount',
  spirit: 'Spirit',
  drone: 'Drone',
  vehicle: 'Vehicle',
  sprite: 'Sprite',
  agent: 'Agent',
  ic: 'IC',
} as const
export type CompanionKind = keyof typeof COMPANION_KINDS
export const companionKindSchema = z.enum(Object.keys(COMPANION_KINDS) as CompanionKind[])

const companionSchema = z.object({
  kind: companionKindSchema,
  /** Never a companion. Null for one that answers to nobody, such as IC. */
  ownerId: idSchema.nullable(),
  /** It was retired only because its owner was, and comes back with them. */
  awayWithOwner: z.literal(true).optional(),
})

/** A companion as it comes with a character from a file or a template. */
export const companionSheetSchema = z.object({
  name: nameSchema,
  kind: companionKindSchema,
  sheet: jsonSchema,
  notes: textSchema.default(''),
  /** The boxes filled, by monitor. */
  monitors: z.record(idSchema, wholeNumber(0, 9999)).default({}),
})
export type CompanionSheet = z.infer<typeof companionSheetSchema>

const orderSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** A copy of what the library had. */
  ware: jsonSchema,
  quantity: z.int().min(1),
  paid: wholeNumber(0, MAX_AMOUNT),
  due: z.iso.date(),
})
export type Order = z.infer<typeof orderSchema>

export const characterSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** The side. A companion has its owner's, so `pc` alone does not make a player character: see `isPlayerCharacter`. */
  kind: z.enum(['pc', 'npc']),
  companion: companionSchema.optional(),
  playerId: idSchema.nullable(),
  /** Set on an NPC made for one encounter, who stays out of the cast list. */
  extraIn: idSchema.nullable(),
  /** Until the players have met an NPC, they are told nothing about them. */
  met: z.boolean().default(false),
  /** Set on an extra who joins the cast when their fight is over. */
  kept: z.literal(true).optional(),
  /** The dead and the departed keep their sheet and their past, and take part in nothing. */
  retired: z.literal(true).optional(),
  portrait: imageHashSchema.nullable(),
  upkeep: z.array(upkeepSchema),
  /** What they have paid for, and are waiting on. */
  orders: z.array(orderSchema).optional(),
  /** The conditions, spells and drugs that are on them. */
  borne: z.array(borneSchema).default([]),
  /** What is gone from each resource that is not full. */
  spent: z.array(z.object({ name: nameSchema, points: z.int().min(1) })).default([]),
  /** What the last import did not understand. */
  keptFromImport: z.array(z.string()),
  /** The file as it was last imported, which the next one is compared with. */
  lastImport: z
    .object({
      fileName: z.string(),
      name: z.string(),
      notes: z.string(),
      upkeep: jsonSchema,
      sheet: jsonSchema,
      /** The names of those that it brought. */
      companions: z.array(z.string()).optional(),
    })
    .optional(),
  notes: textSchema,
  gmNotes: textSchema,
})
export type Character<S extends Shapes = Shapes> = z.infer<typeof characterSchema> & Pick<S, 'sheet' | 'status'>
