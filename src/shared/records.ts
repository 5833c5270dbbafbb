import { z } from 'zod'
import { patchSchema } from './patches'
import { idSchema, jsonSchema, labelSchema, MAX_AMOUNT, nameSchema, textSchema, wholeNumber } from './schema'

/** The parts of the records that each game defines for itself. */
export interface Shapes {
  /** What the GM edits on a character. */
  sheet: unknown
  /** What play does to a character: wounds, ammunition, lasting effects. */
  status: unknown
  /** An encounter's own state. */
  fight: unknown
  /** One character's state within an encounter. */
  fighter: unknown
  /** State of the whole campaign, outside any encounter. */
  world: unknown
}
export type ShapeSchemas<S extends Shapes = Shapes> = { [Key in keyof Shapes]: z.ZodType<S[Key]> }

export const settingValueSchema = z.union([z.number(), z.boolean(), z.string()])
export type SettingValue = z.infer<typeof settingValueSchema>

/** A rule that is missing from the set is off, so a rule added by a later release never changes a running campaign. */
const ruleSetSchema = z.record(
  idSchema,
  z.object({ on: z.boolean(), settings: z.record(idSchema, settingValueSchema) }),
)
export type RuleSet = z.infer<typeof ruleSetSchema>

export const CAMPAIGN_KEY = 'campaign'
const campaignSchema = z.object({
  id: z.literal(CAMPAIGN_KEY),
  name: nameSchema,
  system: idSchema,
  rules: ruleSetSchema,
})
export type Campaign<S extends Shapes = Shapes> = z.infer<typeof campaignSchema> & { world: S['world'] }

const playerSchema = z.object({ id: idSchema, name: nameSchema })
export type Player = z.infer<typeof playerSchema>

export const characterSchema = z.object({
  id: idSchema,
  name: nameSchema,
  kind: z.enum(['pc', 'npc']),
  playerId: idSchema.nullable(),
  /** Set on an NPC made for one encounter, who stays out of the cast list. */
  extraIn: idSchema.nullable(),
  notes: textSchema,
  gmNotes: textSchema,
})
export type Character<S extends Shapes = Shapes> = z.infer<typeof characterSchema> & Pick<S, 'sheet' | 'status'>

export const sessionSchema = z.object({
  id: idSchema,
  number: z.int().min(1),
  title: labelSchema,
  date: z.iso.date('must be a date such as 2060-03-14'),
  state: z.enum(['open', 'closed']),
  attendance: z.array(idSchema),
  notes: textSchema,
  gmNotes: textSchema,
})
export type Session = z.infer<typeof sessionSchema>

const ledgerEntrySchema = z.object({
  id: idSchema,
  characterId: idSchema,
  sessionId: idSchema.nullable(),
  currency: idSchema,
  amount: wholeNumber(-MAX_AMOUNT, MAX_AMOUNT),
  /** Only an award counts as earned. */
  kind: z.enum(['award', 'trade', 'spend', 'adjustment']),
  reason: z.string(),
})
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>

const combatantSchema = z.object({ id: idSchema, hidden: z.boolean() })
/** A character's seat in an encounter. Its id is the character's. */
export type Combatant<S extends Shapes = Shapes> = z.infer<typeof combatantSchema> & { state: S['fighter'] }

const encounterSchema = z.object({
  id: idSchema,
  name: nameSchema,
  state: z.enum(['prepared', 'running', 'ended']),
  sessionId: idSchema.nullable(),
  round: z.int().min(0),
  activeId: idSchema.nullable(),
  /** Who left the fight and how they were, noted as they leave because their wounds move on. */
  outcome: z.array(z.object({ name: z.string(), condition: z.string(), hidden: z.boolean() })),
})
export type Encounter<S extends Shapes = Shapes> = z.infer<typeof encounterSchema> & {
  fight: S['fight']
  combatants: Combatant<S>[]
}

export const dieColourSchema = z.enum(['white', 'red', 'black'])
export type DieColour = z.infer<typeof dieColourSchema>

const preRollSchema = z.object({
  id: idSchema,
  playerId: idSchema,
  total: wholeNumber(1, 18),
  highest: dieColourSchema.nullable(),
  lowest: dieColourSchema.nullable(),
  used: z
    .object({
      character: z.string(),
      check: z.string(),
      level: z.number(),
      result: z.string(),
      sessionId: idSchema.nullable(),
    })
    .nullable(),
})
export type PreRoll = z.infer<typeof preRollSchema>

const pendingStepSchema = z.object({ step: idSchema, state: jsonSchema })
export type PendingStep = z.infer<typeof pendingStepSchema>

/** A procedure that is part-way through. */
const flowSchema = z.object({
  id: idSchema,
  procedure: idSchema,
  title: z.string(),
  subjectId: idSchema.nullable(),
  /** Whose turn it belongs to. While someone else acts, the flow is suspended. */
  holderId: idSchema.nullable(),
  pending: z.array(pendingStepSchema).min(1),
  /** What its steps have changed so far, oldest first, so that it can be cancelled as a whole. */
  changes: z.array(z.object({ patches: z.array(patchSchema), inverse: z.array(patchSchema) })),
})
export type Flow = z.infer<typeof flowSchema>

export interface RecordTypes<S extends Shapes = Shapes> {
  campaign: Campaign<S>
  players: Player
  characters: Character<S>
  sessions: Session
  ledger: LedgerEntry
  encounters: Encounter<S>
  preRolls: PreRoll
  flows: Flow
}
export type Collection = keyof RecordTypes

/** Every record by collection and id. Ids sort in the order that their records were made. */
export type Records<S extends Shapes = Shapes> = { [Name in Collection]: Record<string, RecordTypes<S>[Name]> }

export function emptyRecords(): Records {
  return {
    campaign: {},
    players: {},
    characters: {},
    sessions: {},
    ledger: {},
    encounters: {},
    preRolls: {},
    flows: {},
  }
}

function byId<T extends { id: string }>(schema: z.ZodType<T>): z.ZodType<Record<string, T>> {
  return z
    .record(idSchema, schema)
    .refine((table) => Object.entries(table).every(([key, { id }]) => key === id), 'a key differs from its record’s id')
}

export function recordsSchemaFor(shapes: ShapeSchemas): z.ZodType<Records> {
  const combatants = z.array(combatantSchema.extend({ state: shapes.fighter }))
  return z.object({
    campaign: z.object({ [CAMPAIGN_KEY]: campaignSchema.extend({ world: shapes.world }) }),
    players: byId(playerSchema),
    characters: byId(characterSchema.extend({ sheet: shapes.sheet, status: shapes.status })),
    sessions: byId(sessionSchema),
    ledger: byId(ledgerEntrySchema),
    encounters: byId(encounterSchema.extend({ fight: shapes.fight, combatants })),
    preRolls: byId(preRollSchema),
    flows: byId(flowSchema),
  })
}
