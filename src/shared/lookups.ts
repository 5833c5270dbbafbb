import { CAMPAIGN_KEY } from './records'
import type { Campaign, Character, Encounter, Flow, Records, Session, Shapes } from './records'
import { Refusal } from './result'

/** A collection's records, oldest first. */
export function inOrder<T extends { id: string }>(table: Record<string, T>): T[] {
  return Object.values(table).sort((a, b) => (a.id < b.id ? -1 : 1))
}

export function campaignOf<S extends Shapes>(records: Records<S>): Campaign<S> {
  const campaign = records.campaign[CAMPAIGN_KEY]
  if (!campaign) throw new Refusal('The campaign record is missing.')
  return campaign
}

export function openSessionOf(records: Pick<Records, 'sessions'>): Session | null {
  return Object.values(records.sessions).find((session) => session.state === 'open') ?? null
}

export function runningEncounterOf<S extends Shapes>(records: Records<S>): Encounter<S> | null {
  return Object.values(records.encounters).find((encounter) => encounter.state === 'running') ?? null
}

export function partyOf<S extends Shapes>(records: Records<S>): Character<S>[] {
  return inOrder(records.characters).filter((character) => character.kind === 'pc')
}

/** The flow to play now: the newest one that no interrupt has suspended. */
export function currentFlowOf(records: Records): Flow | null {
  const activeId = runningEncounterOf(records)?.activeId ?? null
  return inOrder(records.flows).findLast(({ holderId }) => holderId === null || holderId === activeId) ?? null
}

export function sessionLabel({ number, title }: Pick<Session, 'number' | 'title'>): string {
  return title ? `Session ${number}: ${title}` : `Session ${number}`
}
