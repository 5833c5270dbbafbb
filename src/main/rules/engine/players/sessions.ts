import type { PlayerEvent } from '@shared/api/player-views'
import { undoneActions, type Entry } from '@shared/model/journal'
import type { Encounter, LedgerEntry, Session, SessionRecord } from '@shared/model/records'
import { groupBy } from '@shared/group-by'
import { openText } from '@shared/text/open-text'
import { FUND } from '../../campaign/ledger'
import { Periods } from '../../campaign/periods'
import { fightAsItStands, recordOf } from '../../campaign/session-record'
import type { Play } from '../../core/game'
import { inTellingOrder, type Moment } from '../moments'
import { momentsSeenIn, toldIn } from './events'
import { ledgerLines, RunningBalances, type PlayerBalance, type PlayerLedgerLine } from './ledger'

export interface PlayerFight {
  name: string
  rounds: number
  /** What the game calls one of them. */
  roundName: string
  finished: boolean
  /** Only the GM's edition has any who are hidden. */
  combatants: { name: string; condition: string; isParty?: boolean; isHidden?: boolean }[]
  moments: Moment[]
  /** How many of the events outside fights came before it. */
  eventsBefore: number
}

/** What happened in a session, or between two. */
export interface Happenings {
  fights: PlayerFight[]
  /** What the players were told outside fights. */
  events: Moment[]
  /** All that they were told, in order. */
  journal: PlayerEvent[]
  ledger: PlayerLedgerLine[]
}

/** The time since a session, and the balances that it began and ended with. */
export interface PlayerPeriod {
  before: Happenings
  broughtForward: PlayerBalance[]
  /** In the same order, each with the lines that led to it. */
  balances: (PlayerBalance & { lines: PlayerLedgerLine[] })[]
}

export interface PlayerSession
  extends Pick<Session, 'number' | 'title' | 'date' | 'gameDate' | 'notes'>, Happenings, PlayerPeriod {
  attendance: { player: string; characters: string[] }[]
  /** The characters who were played. */
  party: { name: string; player: string | null; portrait: string | null }[]
  /** Every event, in a fight or not, for which a player character rolled. */
  rolls: PlayerEvent[]
}

/** Stands for a session's id in what happened before that period's session. */
export const beforeSession = (period: number): string => `before ${period}`

/** The journal, with each entry that was made outside a session filed under `beforeSession`. */
export function filedByPeriod(journal: readonly Entry[], periods: Periods): Entry[] {
  let period = 0
  const undone = undoneActions(journal)
  return journal.map((entry) => {
    if (entry.sessionId === null) return { ...entry, sessionId: beforeSession(period) }
    const isStanding = entry.kind === 'action' && !undone.has(entry.seq)
    if (isStanding) period = Math.max(period, periods.at(entry.sessionId) + 1)
    return entry
  })
}

/** The session that a fight began in, or `beforeSession`. */
function whenFought(periods: Periods, { id, sessionId, startedAs }: Encounter): string {
  return sessionId ?? beforeSession(periods.at(null, startedAs ?? id))
}

/** A fight that outlasted its session reads as that session left it. */
export function fightInRecord(play: Play, fight: Encounter, record?: SessionRecord): SessionRecord['fights'][number] {
  return record?.fights.find(({ id }) => id === fight.id) ?? fightAsItStands(play, fight)
}

export function fightOf(
  play: Play,
  fight: Encounter,
  record?: SessionRecord,
): Omit<PlayerFight, 'moments' | 'eventsBefore'> {
  const { round, finished, combatants } = fightInRecord(play, fight, record)
  return {
    name: fight.name,
    rounds: round,
    roundName: play.game.vocabulary.units.turn,
    finished,
    combatants: combatants
      .filter(({ hidden }) => !hidden)
      .map(({ name, condition, isParty }) => ({ name, condition, isParty })),
  }
}

/** A session's record as the players' copy of the campaign may hold it. */
export function openRecord({ players, cast, fights }: SessionRecord): SessionRecord {
  const seen = fights.map((fight) => ({ ...fight, combatants: fight.combatants.filter(({ hidden }) => !hidden) }))
  return { players, cast, fights: seen }
}

/** The entries that some report or some sheet of the party prints. */
export function openEntries(play: Play): LedgerEntry[] {
  const periods = new Periods(play.readOnly('sessions'))
  const party = new Set([FUND.id, ...play.party.map(({ id }) => id)])
  const lastSeen = new Map<string, number>()
  ;[...periods.sessions, null].forEach((session, period) => {
    for (const { id } of recordOf(play, periods, session).cast) lastSeen.set(id, period)
  })
  return play.all(
    'ledger',
    (entry) => party.has(entry.characterId) || periods.ofEntry(entry) <= (lastSeen.get(entry.characterId) ?? -1),
  )
}

function attendanceOf({ attendance }: Session, { players, cast }: SessionRecord): PlayerSession['attendance'] {
  const playedBy = (id: string | null): string[] =>
    cast.filter(({ played, playerId }) => played && playerId === id).map(({ name }) => name)
  const named = players
    .filter(({ id }) => attendance.includes(id))
    .map(({ id, name }) => ({ player: name, characters: playedBy(id) }))
  // Characters with no player named count as present.
  return playedBy(null).length > 0 ? [...named, { player: 'Not named', characters: playedBy(null) }] : named
}

function partyAt({ attendance }: Session, { players, cast }: SessionRecord): PlayerSession['party'] {
  return cast
    .filter(({ played, playerId }) => played && (playerId === null || attendance.includes(playerId)))
    .map(({ name, portrait, playerId }) => ({
      name,
      portrait,
      player: players.find(({ id }) => id === playerId)?.name ?? null,
    }))
}

/** The fights that began at `when`, or of which something is told then. */
export function fightsAt(play: Play, periods: Periods): (when: string, fought: Iterable<string | null>) => Encounter[] {
  const fights = play.all('encounters', ({ state }) => state !== 'prepared')
  const begun = groupBy(fights, (fight) => whenFought(periods, fight))
  return (when, fought) => {
    const ids = new Set([...(begun.get(when) ?? []).map(({ id }) => id), ...fought])
    return fights.filter(({ id }) => ids.has(id))
  }
}

/** `journal` is `filedByPeriod`. `since` is the time after the last session. */
export function projectSessions(
  play: Play,
  periods: Periods,
  journal: Entry[],
): { sessions: PlayerSession[]; since: PlayerPeriod } {
  const told = groupBy(toldIn(play.records, journal), ({ sessionId }) => sessionId)
  const seen = groupBy(momentsSeenIn(play.records, journal), ({ sessionId }) => sessionId)
  const fights = fightsAt(play, periods)
  const entries: LedgerEntry[][] = []
  for (const entry of play.all('ledger')) (entries[periods.ofEntry(entry)] ??= []).push(entry)
  const running = new RunningBalances(play)

  function happenings(when: string, record: SessionRecord, entered: LedgerEntry[]): Happenings {
    const story = inTellingOrder(seen.get(when) ?? [], (fought) => fights(when, fought))
    return {
      fights: story.fights.map(({ fight, ...telling }) => ({ ...fightOf(play, fight, record), ...telling })),
      events: story.events,
      journal: told.get(when)?.map(({ event }) => event) ?? [],
      ledger: ledgerLines(play, entered, [...record.cast, FUND]).map(({ line }) => line),
    }
  }

  function periodOf(period: number, record: SessionRecord): PlayerPeriod {
    const last = periods.sessions[period - 1]?.record.cast
    const asLeft = record.cast.map((each) => ({ ...(last?.find(({ id }) => id === each.id) ?? each), name: each.name }))
    const broughtForward = last ? running.of(asLeft) : []
    for (const entry of entries[period] ?? []) running.add(entry)
    const between = entries[period]?.filter(({ sessionId }) => sessionId === null) ?? []
    const before = happenings(beforeSession(period), record, between)
    const accounts = [...record.cast, FUND]
    const lines = groupBy(ledgerLines(play, entries[period] ?? [], accounts), ({ accountId }) => accountId)
    const balances = running.of(record.cast).map((balance, index) => ({
      ...balance,
      lines: lines.get(accounts[index]?.id ?? '')?.map(({ line }) => line) ?? [],
    }))
    return { before, broughtForward, balances }
  }

  const sessions = periods.sessions.map((session, period): PlayerSession => {
    const record = recordOf(play, periods, session)
    const during = happenings(session.id, record, entries[period]?.filter(({ sessionId }) => sessionId !== null) ?? [])
    return {
      number: session.number,
      title: session.title,
      date: session.date,
      gameDate: session.gameDate,
      notes: openText(session.notes),
      attendance: attendanceOf(session, record),
      party: partyAt(session, record),
      ...during,
      rolls: during.journal.filter(({ rolls }) => rolls.length > 0),
      ...periodOf(period, record),
    }
  })
  return { sessions, since: periodOf(sessions.length, recordOf(play, periods, null)) }
}
