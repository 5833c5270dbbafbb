import { z } from 'zod'
import { floorPlanSchema, type FloorPlan } from '../floor-plans'
import { handoutSchema, type Handout } from '../handouts'
import { idSchema } from '../schema'
import { CAMPAIGN_KEY, campaignSchema, playerSchema, type Campaign, type Player } from './campaign'
import { characterSchema, type Character } from './characters'
import { combatantSchema, encounterSchema, type Encounter } from './encounters'
import { flowSchema, type Flow } from './flows'
import { ledgerEntrySchema, type LedgerEntry } from './ledger'
import { libraryEntrySchema, type LibraryEntry } from './library'
import { noteSchema, type Note } from './notes'
import { preRollSchema, type PreRoll } from './pre-rolls'
import { sessionSchema, type Session } from './sessions'
import type { Shapes, ShapeSchemas } from './shapes'

export * from './campaign'
export * from './characters'
export * from './encounters'
export * from './flows'
export * from './ledger'
export * from './library'
export * from './notes'
export * from './pre-rolls'
export * from './sessions'
export * from './shapes'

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
