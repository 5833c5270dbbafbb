import { z } from 'zod'
import { stepNeeds } from './commands'
import { contract, type Contract } from './contract'
import { labQueries, type LabAnswers } from './lab-contracts'
import type { Needs } from './needs'
import type { Records } from './records'
import { idSchema } from './schema'
import { stepRequestSchema } from './step-request'
import { placeSchema } from './views'
import type {
  BalanceHistory,
  BalancesView,
  FormView,
  LibraryView,
  PlaceView,
  PreRollsView,
  RuleView,
  SheetView,
  TableScreenView,
  TableView,
} from './views'

const nothing = z.object({})

export const queries = {
  table: contract(nothing, () => ({ topics: ['table'], scopes: ['encounters'] })),
  tableScreen: contract(z.object({ pickedId: idSchema.nullable() }), () => ({
    topics: ['table', 'place.table', 'place.character', 'sheet'],
    scopes: ['encounters'],
  })),
  place: contract(z.object({ place: placeSchema, subjectId: idSchema.nullable() }), ({ place, subjectId }) => ({
    topics: [`place.${place}`],
    ids: [subjectId],
  })),
  form: contract(stepRequestSchema, stepNeeds),
  sheet: contract(z.object({ id: idSchema }), ({ id }) => ({ topics: ['sheet'], ids: [id] })),
  balances: contract(nothing, () => ({ scopes: ['ledger'] })),
  balanceHistory: contract(nothing, () => ({ scopes: ['ledger', 'sessions'] })),
  library: contract(nothing, () => ({ scopes: ['library'] })),
  preRolls: contract(nothing, () => ({ scopes: ['preRolls'] })),
  rules: contract(nothing),
  ...labQueries,
}

export interface Answers extends LabAnswers {
  table: TableView
  tableScreen: TableScreenView
  place: PlaceView
  form: FormView
  sheet: SheetView
  balances: BalancesView
  balanceHistory: BalanceHistory
  library: LibraryView
  preRolls: PreRollsView
  rules: RuleView[]
}

export type QueryName = keyof typeof queries
export type QueryInput<Name extends QueryName> = z.infer<(typeof queries)[Name]['input']>

export interface Query<Name extends QueryName = QueryName> {
  name: Name
  input: QueryInput<Name>
}

export function queryNeeds({ name, input }: Query, records: Records): Needs {
  return (queries[name] as Contract<unknown>).needs(input, records)
}
