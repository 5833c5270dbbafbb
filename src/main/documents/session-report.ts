import {
  projectForPlayers,
  type PlayerCampaign,
  type PlayerLedgerLine,
  type PlayerSession,
} from '@rules/engine/players-view'
import type { Audience, CampaignData } from '@shared/api'
import { formatDate } from '@shared/dates'
import { standingActions } from '@shared/journal'
import { sessionLabel } from '@shared/lookups'
import { Refusal } from '@shared/result'
import { formatNumber, plural, signed } from '@shared/text'

/** Columns from `numbersFrom` on are set flush right. */
interface Table {
  header: string[]
  rows: string[][]
  numbersFrom: number
}

/** The data of resources/templates/session.typ. */
export interface SessionReport {
  campaign: string
  title: string
  byline: string
  attendance: Table
  notes: string
  fights: { name: string; length: string; combatants: Table; events: string[] }[]
  ledgers: { heading: string; table: Table; empty: string | null }[]
  gm: { notes: string; journal: string[] } | null
}

function sessionNumbered(campaign: PlayerCampaign, number: number | undefined): PlayerSession {
  const last = campaign.sessions.at(-1)
  if (!last) throw new Refusal(`${campaign.name} has no sessions yet.`)
  const session = number === undefined ? last : campaign.sessions.find((each) => each.number === number)
  if (!session) throw new Refusal(`${campaign.name} has no session ${number}. Its last is session ${last.number}.`)
  return session
}

/** Takes the players' projection and nothing else, so it has no secret to print. */
function playersReport(campaign: PlayerCampaign, session: PlayerSession): SessionReport {
  const ledgerTable = (...kinds: PlayerLedgerLine['kind'][]): Table => ({
    header: ['Character', 'Reason', ...campaign.currencies],
    rows: session.ledger
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ character, reason, amounts }) => [
        character,
        reason,
        ...amounts.map((each) => (each ? signed(each) : '')),
      ]),
    numbersFrom: 2,
  })
  const balances = session.balances.map(({ character, amounts }) => [
    character,
    ...amounts.map((each) => (each === null ? '' : formatNumber(each))),
  ])
  return {
    campaign: campaign.name,
    title: sessionLabel(session),
    byline: [formatDate(session.date), campaign.game, session.gameDate && `In the game: ${session.gameDate}`]
      .filter(Boolean)
      .join(' · '),
    attendance: {
      header: ['Player', 'Playing'],
      rows: session.attendance.map(({ player, characters }) => [player, characters.join(', ')]),
      numbersFrom: 2,
    },
    notes: session.notes,
    fights: session.fights.map(({ name, rounds, finished, combatants, events }) => ({
      name,
      length: finished ? plural(rounds, 'turn') : `Unfinished, in turn ${rounds}`,
      combatants: {
        header: ['Who', 'Condition'],
        rows: combatants.map((each) => [each.name, each.condition]),
        numbersFrom: 2,
      },
      events,
    })),
    ledgers: [
      { heading: 'Awards', table: ledgerTable('award'), empty: 'Nothing was awarded.' },
      { heading: 'Trades', table: ledgerTable('trade'), empty: null },
      {
        heading: 'Spending, transfers and adjustments',
        table: ledgerTable('spend', 'transfer', 'adjustment'),
        empty: null,
      },
      {
        heading: 'Balances',
        table: { header: ['Character', ...campaign.balanceColumns], rows: balances, numbersFrom: 1 },
        empty: null,
      },
    ],
    gm: null,
  }
}

/** `number` undefined means the last session. */
export function sessionReport(data: CampaignData, number: number | undefined, audience: Audience): SessionReport {
  const campaign = projectForPlayers(data)
  const session = sessionNumbered(campaign, number)
  const report = playersReport(campaign, session)
  if (audience === 'players') return report
  const record = Object.values(data.records.sessions).find((each) => each.number === session.number)
  const entries = standingActions(data.journal).filter(({ sessionId }) => sessionId === record?.id)
  return { ...report, gm: { notes: record?.gmNotes ?? '', journal: entries.map(({ summary }) => summary) } }
}
