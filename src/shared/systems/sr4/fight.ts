import { z } from 'zod'
import { pointSchema } from '../../model/floor-plans'
import { idSchema, keyOf } from '../../model/schema'
import { valuesSchema } from '../../model/step-request'
import { attackSchema } from './attack'

export const VISIBILITIES = {
  clear: 'Clear',
  'partial-light': 'Partial light',
  'full-dark': 'Full dark',
  glare: 'Glare',
  'light-fog': 'Light fog, rain or smoke',
  'heavy-fog': 'Heavy fog, rain or smoke',
  'thermal-smoke': 'Thermal smoke',
} as const
export type Visibility = keyof typeof VISIBILITIES

const count = z.int().min(0).default(0)
const flag = z.boolean().default(false)

/** What a fighter has done in the current Action Phase. */
export const phaseSchema = z.object({
  simpleActions: count,
  complexAction: flag,
  freeAction: flag,
  hasMoved: flag,
  roundsFired: count,
  longBurst: flag,
  /** The single-shot weapons that have fired. */
  spentWeaponIds: z.array(idSchema).default([]),
  targetIds: z.array(idSchema).default([]),
})
export type Phase = z.infer<typeof phaseSchema>

/** A fighter's standing in the current Combat Turn. */
export const turnSchema = z.object({
  /** Null until rolled. */
  roll: z.object({ initiative: z.int(), hits: z.int(), glitch: z.boolean() }).nullable().default(null),
  /** Their Surprise test. An ambusher who is `watching` is surprised by nobody. */
  surprise: z.object({ hits: z.int(), watching: z.boolean() }).nullable().default(null),
  /** The last pass in which their phase began. */
  lastPass: count,
  /** The passes in which Edge puts them first. */
  firstIn: z.array(z.int()).default([]),
  boughtPasses: count,
  lastActionTaken: flag,
  /** Metres gone on the floor plan, and those that sprinting has added to the running rate. */
  moved: z.number().min(0).default(0),
  sprinted: count,
  movedAstrally: z.number().min(0).optional(),
  /** The wound modifier as it stood when those on the same score began to act. Null once their own phase is over. */
  heldWounds: z.int().nullable().default(null),
})

/** Where suppressive fire lies on the floor plan. */
const zoneSchema = z.object({
  source: pointSchema,
  corners: z.array(pointSchema),
  /** By character: the turn and pass in which a move last took them through it. */
  crossedIn: z.record(idSchema, z.string()),
})
export type Zone = z.infer<typeof zoneSchema>

export const fighterSchema = z.object({
  turn: turnSchema.prefault({}),
  phase: phaseSchema.prefault({}),
  delaying: flag,
  /** For a vehicle: the last turn in which its driver spent an action on it. */
  drivenIn: count,
  /** The turn in which a move on the floor plan set them running, until that has ended. */
  ranIn: count,
  aim: count,
  /** Attacks defended against since their last phase began. */
  defences: count,
  fullDefence: flag,
  /** Full defence has taken the Complex Action of their next phase. */
  owesAction: flag,
  /** Suppressive fire, which lasts until their next phase. */
  suppressing: attackSchema.nullable().default(null),
  /** It counts only while they are `suppressing`. */
  zone: zoneSchema.nullable().default(null),
  lastAttack: z
    .object({
      kind: z.enum(['shot', 'melee']),
      targetId: idSchema,
      weaponId: idSchema,
    })
    .nullable()
    .default(null),
  /** What the next form of each kind starts with. */
  answers: z
    .object({ shot: valuesSchema.default({}), melee: valuesSchema.default({}), spell: valuesSchema.default({}) })
    .prefault({}),
})
export type FighterState = z.infer<typeof fighterSchema>

export const fightSchema = z.object({
  /** 0 while initiative is being rolled. */
  pass: count,
  /** Those waiting to finish a phase that someone cut into, the latest last. */
  interrupted: z.array(idSchema).default([]),
  /** As it was for the last shot. */
  visibility: keyOf(VISIBILITIES).default('clear'),
})
export type Fight = z.infer<typeof fightSchema>
