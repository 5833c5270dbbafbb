import type { CampaignData } from '@shared/api'
import { standingActions } from '@shared/journal'
import { campaignOf, inOrder } from '@shared/lookups'
import type { Encounter, LedgerEntry, Session } from '@shared/records'
import { balanceHistory, playedSessions } from '../campaign/balance-history'
import { accountsOf } from '../campaign/ledger'
import type { Play } from '../core/play'
import { readOnlyPlay } from './query'

export interface PlayerFight {
  name: string
  rounds: number
  finished: boolean
  combatants: { name: string; condition: string }[]
  events: string[]
}

export interface PlayerLedgerLine extends Pick<LedgerEntry, 'kind' | 'reason'> {
  character: string
  /** By currency, in the order of `PlayerCampaign.currencies`. */
  amounts: number[]
}

export interface PlayerSession extends Pick<Session, 'number' | 'title' | 'date' | 'gameDate' | 'notes'> {
  attendance: { player: string; characters: string[] }[]
  fights: PlayerFight[]
  ledger: PlayerLedgerLine[]
  /** As they stood when the session ended, in the order of `PlayerCampaign.balanceColumns`. */
  balances: { character: string; amounts: (number | null)[] }[]
}

export interface PlayerCampaign {
  name: string
  game: string
  currencies: string[]
  balanceColumns: string[]
  sessions: PlayerSession[]
}

/**
 * Everything that players may see, copied field by field into types of its own. Whatever faces players is built from
 * this alone. It carries no ids or entry numbers, since gaps in those would betray secret entries.
 */
export function projectForPlayers({ records, journal }: CampaignData): PlayerCampaign {
  const play = readOnlyPlay(records, new Set(['ledger', 'sessions', 'encounters']))
  const shared = standingActions(journal).filter((entry) => entry.sharedSummary !== null)
  const history = balanceHistory(play)
  return {
    name: campaignOf(records).name,
    game: play.game.system.name,
    currencies: play.game.currencies.map(({ label }) => label),
    balanceColumns: history.columns,
    sessions: playedSessions(play).map((session, index) => {
      const told = shared.filter(({ sessionId }) => sessionId === session.id)
      const fights = play
        .all('encounters')
        .filter(({ id, sessionId }) => sessionId === session.id || told.some((entry) => entry.encounterId === id))
      return {
        number: session.number,
        title: session.title,
        date: session.date,
        gameDate: session.gameDate,
        notes: session.notes,
        attendance: attendanceOf(play, session),
        fights: fights.map((fight) => ({
          ...fightOf(play, fight),
          events: told.flatMap((entry) => (entry.encounterId === fight.id ? (entry.sharedSummary ?? []) : [])),
        })),
        ledger: ledgerOf(play, session),
        balances: history.points[index]?.balances.map(({ name, amounts }) => ({ character: name, amounts })) ?? [],
      }
    }),
  }
}

function attendanceOf(play: Play, session: Session): PlayerSession['attendance'] {
  return inOrder(play.records.players)
    .filter(({ id }) => session.attendance.includes(id))
    .map(({ id, name }) => ({
      player: name,
      characters: play.party.filter(({ playerId }) => playerId === id).map((character) => character.name),
    }))
}

function fightOf(play: Play, fight: Encounter): Omit<PlayerFight, 'events'> {
  const stillFighting = fight.combatants.map(({ id, hidden }) => {
    const character = play.character(id)
    return { name: character.name, condition: play.game.vitals(play, character).condition, hidden }
  })
  return {
    name: fight.name,
    rounds: fight.round,
    finished: fight.state === 'ended',
    combatants: [...stillFighting, ...fight.outcome]
      .filter(({ hidden }) => !hidden)
      .map(({ name, condition }) => ({ name, condition })),
  }
}

/** One line for each character and command, so that a trade's two sides stand together. */
function ledgerOf(play: Play, session: Session): PlayerLedgerLine[] {
  const accounts = accountsOf(play)
  const lines = new Map<string, PlayerLedgerLine>()
  for (const { id, characterId, sessionId, currency, amount, kind, reason } of play.all('ledger')) {
    const character = accounts.find((account) => account.id === characterId)
    if (sessionId !== session.id || !character) continue
    const key = JSON.stringify([id.split('-')[0], characterId, kind, reason])
    const line = lines.get(key) ?? { character: character.name, kind, reason, amounts: [] }
    line.amounts = play.game.currencies.map((each, at) => (line.amounts[at] ?? 0) + (each.id === currency ? amount : 0))
    lines.set(key, line)
  }
  return [...lines.values()]
}
