import { campaignOf, runningEncounterOf } from './lookups'
import { PARTY_FUND, type Collection, type Records } from './records'
import { systemOf } from './systems'

/**
 * Records that a command or query needs beyond the table, which all of them get: the campaign, players, party, open
 * session, running encounter with its combatants, and unfinished flows.
 */
export type Scope =
  /** Every character except other encounters' extras. */
  | 'cast'
  | 'sessions'
  /** Every encounter that has not ended, with its combatants. */
  | 'encounters'
  /** The ledger entries of the characters that are sent. */
  | 'ledger'
  /** The unused pre-rolls. */
  | 'preRolls'
  | 'notes'
  | 'handouts'
  | 'library'

export interface Needs {
  scopes?: readonly Scope[]
  /** Ids of procedures and steps, or names of queries, whose scopes the campaign's game declares. */
  topics?: string[]
  /** Records named by the input, which are sent wherever they stand. */
  ids?: (string | null | undefined)[]
}

const COMMON_NEEDS: Record<string, Scope[]> = {
  'session.open': ['sessions', 'preRolls'],
  'session.close': ['preRolls'],
  'ledger.award': ['ledger'],
  'ledger.adjust': ['ledger'],
  'session.plan': ['sessions'],
  'ledger.split': ['ledger'],
  'ledger.transfer': ['ledger'],
  'calendar.advance': ['ledger', 'cast'],
  'library.save-template': ['library'],
  'library.add-opponents': ['library'],
  'library.add-npc': ['library'],
  'karma.trade': ['ledger'],
  'encounter.start': ['encounters'],
  'encounter.add-cast': ['cast'],
  'pre-rolls.discard': ['preRolls'],
  'secret-check': ['preRolls'],
}

export function scopesOf(records: Records, { scopes = [], topics = [] }: Needs): Set<Scope> {
  const system = systemOf(campaignOf(records).system)
  return new Set([...scopes, ...topics.flatMap((topic) => [...(COMMON_NEEDS[topic] ?? []), ...system.needs(topic)])])
}

function where<T>(table: Record<string, T>, wanted: (record: T) => boolean): Record<string, T> {
  const kept: Record<string, T> = {}
  for (const id in table) if (wanted(table[id] as T)) kept[id] = table[id] as T
  return kept
}

export function selectRecords(records: Records, needs: Needs): Records {
  const scopes = scopesOf(records, needs)
  const ids = new Set([...(needs.ids ?? []), ...Object.values(records.flows).map((flow) => flow.subjectId)])
  const running = runningEncounterOf(records)
  const encounters = where(
    records.encounters,
    (each) => each === running || ids.has(each.id) || (scopes.has('encounters') && each.state !== 'ended'),
  )
  for (const { combatants } of Object.values(encounters)) for (const { id } of combatants) ids.add(id)
  const characters = where(
    records.characters,
    ({ id, kind, extraIn }) => kind === 'pc' || ids.has(id) || (scopes.has('cast') && extraIn === null),
  )
  const byIdAlone = <T>(table: Record<string, T>): Record<string, T> =>
    Object.fromEntries([...ids].flatMap((id) => (id && Object.hasOwn(table, id) ? [[id, table[id] as T]] : [])))
  return {
    campaign: records.campaign,
    players: records.players,
    flows: records.flows,
    characters,
    encounters,
    notes: scopes.has('notes') ? records.notes : byIdAlone(records.notes),
    handouts: scopes.has('handouts') ? records.handouts : byIdAlone(records.handouts),
    library: scopes.has('library') ? records.library : byIdAlone(records.library),
    sessions: where(records.sessions, ({ id, state }) => scopes.has('sessions') || state === 'open' || ids.has(id)),
    ledger: scopes.has('ledger')
      ? where(records.ledger, ({ characterId }) => characterId in characters || characterId === PARTY_FUND)
      : byIdAlone(records.ledger),
    preRolls: scopes.has('preRolls')
      ? where(records.preRolls, ({ id, used }) => used === null || ids.has(id))
      : byIdAlone(records.preRolls),
  }
}

/** Whether two selections hold the very same records, so that a query's answer still stands. */
export function sameSelection(a: Records, b: Records): boolean {
  return (Object.keys(a) as Collection[]).every((name) => {
    const ids = Object.keys(a[name])
    return ids.length === Object.keys(b[name]).length && ids.every((id) => a[name][id] === b[name][id])
  })
}
