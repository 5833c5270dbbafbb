import type { Answers, Query, QueryInput, QueryName } from '@shared/api/queries'
import { campaignOf } from '@shared/model/lookups'
import type { Records } from '@shared/model/records'
import { balanceHistory } from '../campaign/ledger/balance-history'
import { balancesView } from '../campaign/ledger'
import { ledgerImportView } from '../campaign/ledger-import'
import { libraryView } from '../campaign/library-entries'
import { preRollsView } from '../campaign/pre-rolls/view'
import { rulesView } from '../campaign/settings'
import type { Play } from '../core/game'
import { CampaignPlay } from '../core/play'
import { ownRuleAnswers } from '../effects'
import { gameOf } from '../games'
import { previewStep } from './flows'
import { placeView } from './offers'
import { runSheetAnswers } from './run-sheet-view'
import { sheetView } from './sheet-view'
import { tableView } from './table-view'
import { tryEffects } from './try-effects'

const MOST_CHART_POINTS = 50

type Handler<Name extends QueryName> = (play: Play, input: QueryInput<Name>) => Answers[Name]

const handlers: { [Name in QueryName]: Handler<Name> } = {
  table: tableView,
  form: previewStep,
  balances: balancesView,
  ledger: (play) => ({
    balances: balancesView(play),
    history: balanceHistory(play, MOST_CHART_POINTS),
    place: placeView(play, 'ledger', null),
  }),
  ledgerImport: ledgerImportView,
  library: libraryView,
  preRolls: preRollsView,
  rules: rulesView,
  ...ownRuleAnswers,
  ...runSheetAnswers,
  place: (play, { place, subjectId }) => placeView(play, place, subjectId === null ? null : play.character(subjectId)),
  sheet: (play, { id }) => sheetView(play, play.character(id)),
  tryEffects,
}

/** A view of the records that can neither roll dice nor change anything that lasts. */
export function readOnlyPlay(records: Records): Play {
  const d6 = (): number => {
    throw new Error('A query tried to roll dice.')
  }
  return new CampaignPlay(gameOf(campaignOf(records).system), records as Play['records'], { d6, seq: 0, today: '' })
}

export function answer<Name extends QueryName>(query: Query<Name>, records: Records): Answers[Name] {
  const play = readOnlyPlay(records)
  return handlers[query.name](play, query.input)
}
