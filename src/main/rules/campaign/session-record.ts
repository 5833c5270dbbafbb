import { inOrder, isPlayerCharacter } from '@shared/model/lookups'
import type { Encounter, Session, SessionRecord } from '@shared/model/records'
import type { Play } from '../core/game'
import { castMember, settlePool } from './ledger'
import { Periods } from './periods'

type FightRecord = SessionRecord['fights'][number]

export function fightAsItStands(play: Play, { id, round, state, combatants, outcome }: Encounter): FightRecord {
  const stillFighting = combatants.map(({ id, hidden }) => {
    const character = play.character(id)
    const { condition } = play.game.vitals(play, character)
    return { name: character.name, condition, hidden, isParty: character.kind === 'pc' }
  })
  const gone = outcome.map(({ name, condition, hidden, isParty }) => ({
    name,
    condition,
    hidden,
    ...(isParty !== undefined && { isParty }),
  }))
  return { id, round, finished: state === 'ended', combatants: [...stillFighting, ...gone] }
}

function updated<T extends { id: string }>(noted: T[], now: T[]): T[] {
  return inOrder(Object.fromEntries([...noted, ...now].map((each) => [each.id, { ...each }])))
}

/**
 * Who and what a session's report names; for null, the time since the last session. A closed session has only what was
 * noted. So has one that is reopened after others, whose table is not today's.
 */
export function recordOf(play: Play, periods: Periods, session: Session | null): SessionRecord {
  if (session && (session.state === 'closed' || session.id !== periods.sessions.at(-1)?.id)) return session.record
  const noted = session?.record ?? { players: [], cast: [], fights: [] }
  const period = periods.at(session?.id ?? null)
  const entries = Object.values(play.readOnly('ledger')).filter((entry) => periods.ofEntry(entry) === period)
  const hasLines = new Set(entries.map(({ characterId }) => characterId))
  const hasPlayed = new Set(noted.cast.filter(({ played }) => played).map(({ id }) => id))
  const cast = play
    .all('characters', (each) => isPlayerCharacter(each) && (!each.retired || hasLines.has(each.id)))
    .map((each) => castMember(play, each, !each.retired || hasPlayed.has(each.id)))
  const unfinished = play.all('encounters', ({ state }) => state === 'running' || state === 'paused')
  return {
    players: updated(noted.players, play.all('players')),
    cast: updated(noted.cast, cast),
    fights: unfinished.map((fight) => fightAsItStands(play, fight)),
  }
}

/** Writes the open session's record down: as it closes, and before anyone leaves the party. */
export function noteRecord(play: Play): void {
  const { session } = play
  if (!session) return
  for (const character of play.party) settlePool(play, character)
  session.record = recordOf(play, new Periods(play.readOnly('sessions')), session)
}

/** A player who is ticked in a past session's attendance needs a name there. */
export function nameAttendance(play: Play, { attendance, record }: Session): void {
  for (const { id, name } of play.all('players'))
    if (attendance.includes(id) && !record.players.some((each) => each.id === id)) record.players.push({ id, name })
}
