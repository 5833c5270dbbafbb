import { z } from 'zod'
import { borneSchema } from './effects'
import { floorPlanSchema, floorSchema, type FloorPlan } from './floor-plans'
import { handoutSchema, type Handout } from './handouts'
import { ownRuleSchema } from './own-rules'
import { patchSchema } from './patches'
import {
  idSchema,
  imageHashSchema,
  jsonSchema,
  labelSchema,
  MAX_AMOUNT,
  nameSchema,
  textSchema,
  wholeNumber,
} from './schema'

export const CAMPAIGN_KEY = 'campaign'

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
export const ruleSetSchema = z.record(
  idSchema,
  z.object({ on: z.boolean(), settings: z.record(idSchema, settingValueSchema) }),
)
export type RuleSet = z.infer<typeof ruleSetSchema>

/** What house rules keep, each under its own key. A game puts one in each part of its shapes that rules need it in. */
export const ruleStatesSchema = z.record(idSchema, z.record(z.string(), jsonSchema)).default(() => ({}))
export type RuleStates = z.infer<typeof ruleStatesSchema>

const campaignSchema = z.object({
  id: z.literal(CAMPAIGN_KEY),
  name: nameSchema,
  system: idSchema,
  rules: ruleSetSchema,
  /** The GM's own rules, which `rules` switches like any other. */
  ownRules: z.array(ownRuleSchema),
  /** Today in the game's world. */
  date: z.iso.date().nullable(),
})
export type Campaign<S extends Shapes = Shapes> = z.infer<typeof campaignSchema> & { world: S['world'] }

const playerSchema = z.object({ id: idSchema, name: nameSchema })
export type Player = z.infer<typeof playerSchema>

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

const castMemberSchema = z.object({
  id: idSchema,
  name: z.string(),
  playerId: idSchema.nullable(),
  portrait: imageHashSchema.nullable().default(null),
  /** False for one who only has lines in the ledger. */
  played: z.boolean(),
  /** Figures such as the Karma Pool, less what the ledger's lines put into them. */
  followers: z.array(z.number()),
})
export type CastMember = z.infer<typeof castMemberSchema>

const fateSchema = z.object({
  name: z.string(),
  condition: z.string(),
  hidden: z.boolean(),
  isParty: z.boolean().optional(),
})

/** What a session's report would otherwise take from records that go on changing. */
const sessionRecordSchema = z.object({
  players: z.array(playerSchema),
  cast: z.array(castMemberSchema),
  /** Those that it left unfinished. */
  fights: z.array(z.object({ id: idSchema, round: z.int(), finished: z.boolean(), combatants: z.array(fateSchema) })),
})
export type SessionRecord = z.infer<typeof sessionRecordSchema>

/** A fee or an award that has been promised and not yet paid. It is the GM's alone. */
const dueSchema = z.object({
  id: idSchema,
  reason: labelSchema,
  /** By currency. */
  amounts: z.record(idSchema, wholeNumber(1, MAX_AMOUNT)),
  /** They share the amounts, in place of each getting them. */
  isShared: z.boolean(),
  /** Null is whoever attends when it is paid. */
  characterIds: z.array(idSchema).nullable(),
})
export type Due = z.infer<typeof dueSchema>

export const sessionSchema = z.object({
  id: idSchema,
  number: z.int().min(1),
  title: labelSchema,
  date: z.iso.date('must be a date such as 2060-03-14'),
  /** In the game's world, in the GM's own words. */
  gameDate: labelSchema,
  state: z.enum(['planned', 'open', 'closed']),
  /** An id made as it opened, which places that moment among all other records. */
  openedAs: idSchema.nullable(),
  attendance: z.array(idSchema),
  record: sessionRecordSchema.default(() => ({ players: [], cast: [], fights: [] })),
  /** For the GM alone, in Markdown. */
  plan: textSchema,
  dues: z.array(dueSchema).optional(),
  /** The recap, which players may read. */
  notes: textSchema,
  gmNotes: textSchema,
})
export type Session = z.infer<typeof sessionSchema>

/** The account that the party holds in common. */
export const PARTY_FUND = 'party-fund'
export const FUND_NAME = 'Party fund'

export const LEDGER_KINDS = ['award', 'trade', 'spend', 'transfer', 'adjustment', 'pool'] as const

const ledgerEntrySchema = z.object({
  id: idSchema,
  /** Or `PARTY_FUND`. */
  characterId: idSchema,
  sessionId: idSchema.nullable(),
  /** Null is the date of its session. */
  date: z.iso.date().nullable().default(null),
  currency: idSchema,
  amount: wholeNumber(-MAX_AMOUNT, MAX_AMOUNT),
  /** Only an award counts as earned. A `pool` line is the part of one that goes to the Karma Pool. */
  kind: z.enum(LEDGER_KINDS),
  reason: z.string(),
  /** The entry that this one corrects, or the award behind a `pool` line. */
  followsId: idSchema.optional(),
})
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>

const combatantSchema = z.object({ id: idSchema, hidden: z.boolean() })
/** A character's seat in an encounter. Its id is the character's. */
export type Combatant<S extends Shapes = Shapes> = z.infer<typeof combatantSchema> & { state: S['fighter'] }

const encounterSchema = z.object({
  id: idSchema,
  name: nameSchema,
  state: z.enum(['prepared', 'running', 'paused', 'ended']),
  sessionId: idSchema.nullable(),
  /** An id made as it began, which places a fight outside any session. */
  startedAs: idSchema.optional(),
  round: z.int().min(0),
  activeId: idSchema.nullable(),
  /** It goes when the fight ends, and the plan stays. */
  floor: floorSchema.optional(),
  /** Who left the fight and how they were, noted as they leave because their wounds move on. */
  outcome: z.array(fateSchema.extend({ id: idSchema.optional() })),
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

export const NOTE_KINDS = { person: 'Person', place: 'Place', job: 'Job', other: 'Other' } as const
export const noteKindSchema = z.enum(Object.keys(NOTE_KINDS) as (keyof typeof NOTE_KINDS)[])

export const MAX_FOLDER_LENGTH = 500

/** For the GM alone. The body is Markdown with `[[links]]`. */
export const noteSchema = z.object({
  id: idSchema,
  title: nameSchema,
  kind: noteKindSchema,
  tags: textSchema,
  body: textSchema,
  /** Such as `Places/Docks`, or empty. */
  folder: z.string().max(MAX_FOLDER_LENGTH, `must be ${MAX_FOLDER_LENGTH} characters or fewer`).default(''),
  /** Other names that links find it by. */
  aliases: z.array(nameSchema).default(() => []),
  /** The rest of its front matter, as YAML. */
  properties: textSchema.default(''),
  /** A digest of the note as it was last imported, which tells the next import who has changed it. */
  lastImport: z.string().optional(),
})
export type Note = z.infer<typeof noteSchema>

export const NPC_TEMPLATES = 'npcs'

/** An item for the sheet's list `list`, or under `NPC_TEMPLATES` a whole sheet. It is checked when it is used. */
const libraryEntrySchema = z.object({
  id: idSchema,
  list: idSchema,
  name: nameSchema,
  value: jsonSchema,
  /** A template's notes. */
  texts: z.object({ notes: textSchema, gmNotes: textSchema }).optional(),
  /** Set on the template of a companion. */
  companionKind: companionKindSchema.optional(),
  /** Those that each copy of a template comes with. */
  companions: z.array(companionSheetSchema).optional(),
})
export type LibraryEntry = z.infer<typeof libraryEntrySchema>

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
  notes: Note
  handouts: Handout
  floorPlans: FloorPlan
  library: LibraryEntry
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
    notes: {},
    handouts: {},
    floorPlans: {},
    library: {},
    flows: {},
  }
}

function byId<T extends { id: string }>(schema: z.ZodType<T>): z.ZodType<Record<string, T>> {
  return z
    .record(idSchema, schema)
    .refine((all) => Object.entries(all).every(([key, { id }]) => key === id), 'a key differs from its record’s id')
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
    notes: byId(noteSchema),
    handouts: byId(handoutSchema),
    floorPlans: byId(floorPlanSchema),
    library: byId(libraryEntrySchema),
    flows: byId(flowSchema),
  })
}
