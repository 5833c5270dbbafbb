// This file and the folder `players` are the allow-list: whatever faces players is copied here, field by field, and is
// built from these copies alone. They carry no ids or entry numbers, since gaps in those would betray secret entries.
import type { CampaignData } from '@shared/api'
import { heldHandouts, projectHandout } from '@shared/api/player-handouts'
import type { PlayerHandout } from '@shared/api/player-views'
import type { RuleView } from '@shared/api/views'
import { partySideOf } from '@shared/model/companions'
import type { Records } from '@shared/model/records'
import { openText, withOpenText } from '@shared/text/open-text'
import { balanceFigures, ledgerColumns } from '../campaign/ledger'
import { Periods } from '../campaign/periods'
import { preRollsView } from '../campaign/pre-rolls/view'
import { rulesView } from '../campaign/settings'
import type { Play } from '../core/game'
import { combatGuide } from '../core/guide'
import type { PaperPart } from '../core/paper'
import { printedCharacter, type PrintedCharacter } from '../core/printed-character'
import { partyLedger, type PlayerBalance, type PlayerLedgerLine } from './players/ledger'
import { filedByPeriod, projectSessions } from './players/sessions'
import type { Happenings, PlayerFight, PlayerPeriod, PlayerSession } from './players/sessions'
import { readOnlyPlay } from './query'

export { projectHandout }
export type { Happenings, PlayerBalance, PlayerFight, PlayerHandout, PlayerLedgerLine, PlayerPeriod, PlayerSession }

export interface PlayerSheet extends PrintedCharacter {
  balances: { label: string; value: number }[]
  ledger: PlayerLedgerLine[]
}

export interface PlayerCampaign {
  name: string
  game: string
  currencies: string[]
  balanceColumns: string[]
  sessions: PlayerSession[]
  /** What has happened since the last of them. */
  since: PlayerPeriod
  sheets: PlayerSheet[]
  handouts: PlayerHandout[]
  rules: RuleView[]
  guide: PaperPart[][]
}

/** The whole campaign, as one player may see it or, for null, as all may. */
export function projectForPlayers({ records, journal }: CampaignData, playerId: string | null = null): PlayerCampaign {
  const play = readOnlyPlay(records)
  const ledger = partyLedger(play)
  const periods = new Periods(records.sessions)
  return withOpenText({
    name: play.campaign.name,
    game: play.game.system.name,
    currencies: play.game.currencies.map(({ label }) => label),
    balanceColumns: ledgerColumns(play),
    ...projectSessions(play, periods, filedByPeriod(journal, periods)),
    sheets: sheetsOf(play, ledger),
    handouts: heldHandouts(records, playerId).map(projectHandout),
    rules: openRules(play),
    guide: combatGuide(withoutSecretRules(play)),
  })
}

/** A figure that a secret rule has changed would give the rule away. */
function withoutSecretRules({ records, campaign }: Play): Play {
  const ownRules = campaign.ownRules.filter(({ secret }) => !secret)
  return readOnlyPlay({ ...records, campaign: { [campaign.id]: { ...campaign, ownRules } } })
}

/** The rules in force, less the GM's secret ones. */
function openRules(play: Play): RuleView[] {
  const own = play.campaign.ownRules.filter(({ secret }) => secret)
  const secret = [...own, ...play.houseRules.filter(({ isSecret }) => isSecret)]
  return rulesView(play).filter(({ id, on, inactive }) => on && !inactive && !secret.some((rule) => rule.id === id))
}

function sheetsOf(play: Play, ledger: ReturnType<typeof partyLedger>): PlayerSheet[] {
  const entries = play.all('ledger')
  return partySideOf(play.records).map((character) => ({
    ...printedCharacter(play, character),
    notes: openText(character.notes),
    balances: (character.companion ? [] : balanceFigures(play, character, entries)).flatMap((figure) =>
      figure ? [{ label: figure.label, value: figure.explained.value }] : [],
    ),
    ledger: ledger.filter(({ accountId }) => accountId === character.id).map(({ line }) => line),
  }))
}

export interface PreRollsOwed {
  dice: 1 | 3
  players: { name: string; owed: number }[]
}

/** For the blank slips alone, and so not part of the campaign: what is owed tells how many secret checks were made. */
export function projectPreRollsOwed(records: Records): PreRollsOwed | null {
  const play = readOnlyPlay(records)
  const players = preRollsView(play).players.map(({ name, owed }) => ({ name, owed }))
  return play.rules.preRolls && { dice: play.rules.preRolls.dice, players: withOpenText(players) }
}
