import { campaignOf } from '@shared/lookups'
import { scopesOf, type Scope } from '@shared/needs'
import type { Answers, Query, QueryInput, QueryName } from '@shared/queries'
import { queryNeeds } from '@shared/request-needs'
import type { Records } from '@shared/records'
import { balanceHistory } from '../campaign/balance-history'
import { balancesView } from '../campaign/ledger'
import { libraryView } from '../campaign/library-entries'
import { preRollsView } from '../campaign/pre-rolls/view'
import { rulesView } from '../campaign/settings'
import { Play } from '../core/play'
import { gameOf } from '../loaded-games'
import { labQueryHandlers } from '../lab'
import { conditionChips } from '../lab/conditions'
import { previewStep } from './flows'
import { offersAt, panelsAt } from './offers'
import { tableView } from './table-view'

const MOST_CHART_POINTS = 100

type Handler<Name extends QueryName> = (play: Play, input: QueryInput<Name>) => Answers[Name]

const handlers: { [Name in QueryName]: Handler<Name> } = {
  table: tableView,
  tableScreen({ records }, { pickedId }) {
    const table = answer({ name: 'table', input: {} }, records)
    const { rows } = table
    const id = (rows.find((row) => row.id === pickedId) ?? rows.find((row) => row.active) ?? rows[0])?.id
    const card = id && {
      id,
      figures: answer({ name: 'sheet', input: { id } }, records).figures,
      ...answer({ name: 'place', input: { place: 'character', subjectId: id } }, records),
    }
    const around = answer({ name: 'place', input: { place: 'table', subjectId: null } }, records)
    return { around, card: card || null, ...table }
  },
  form: previewStep,
  balances: balancesView,
  balanceHistory: (play) => balanceHistory(play, MOST_CHART_POINTS),
  library: libraryView,
  preRolls: preRollsView,
  rules: rulesView,
  ...labQueryHandlers,
  place(play, { place, subjectId }) {
    const subject = subjectId === null ? null : play.character(subjectId)
    return { offers: offersAt(play, place, subject), panels: panelsAt(play, place, subject) }
  },
  sheet(play, { id }) {
    const character = play.character(id)
    const vitals = play.game.vitals(play, character)
    const chips = [...vitals.chips, ...conditionChips(play, character)]
    return { vitals: { ...vitals, chips }, ...play.game.sheet(play, character) }
  },
}

/** A view of the records that can neither roll dice nor change anything that lasts. */
export function readOnlyPlay(records: Records, scopes: ReadonlySet<Scope>): Play {
  const d6 = (): number => {
    throw new Error('A query tried to roll dice.')
  }
  return new Play(gameOf(campaignOf(records).system), records as Play['records'], scopes, { d6, seq: 0, today: '' })
}

export function answer<Name extends QueryName>(query: Query<Name>, records: Records): Answers[Name] {
  const play = readOnlyPlay(records, scopesOf(records, queryNeeds(query, records)))
  return handlers[query.name](play, query.input)
}
