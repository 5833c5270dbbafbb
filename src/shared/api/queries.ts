import { z } from 'zod'
import { idSchema } from '../model/schema'
import { stepRequestSchema } from '../model/step-request'
import { ledgerImportSchema, type LedgerImportView } from './ledger-import'
import { ownRuleQueries, type OwnRuleAnswers } from './own-rule-requests'
import { runSheetQueries, type RunSheetAnswers } from './run-sheet'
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
  TableView,
} from './views'

const nothing = z.object({})

export const queries = {
  table: z.object({ pickedId: idSchema.optional() }),
  place: z.object({ place: placeSchema, subjectId: idSchema.nullable() }),
  form: stepRequestSchema,
  sheet: z.object({ id: idSchema }),
  balances: nothing,
  ledger: nothing,
  ledgerImport: ledgerImportSchema,
  library: nothing,
  preRolls: nothing,
  rules: nothing,
  ...ownRuleQueries,
  ...runSheetQueries,
}

export interface Answers extends OwnRuleAnswers, RunSheetAnswers {
  table: TableView
  place: PlaceView
  form: FormView
  sheet: SheetView
  balances: BalancesView
  /** All that the Ledger draws. */
  ledger: { balances: BalancesView; history: BalanceHistory; place: PlaceView }
  ledgerImport: LedgerImportView
  library: LibraryView
  preRolls: PreRollsView
  rules: RuleView[]
}

export type QueryName = keyof typeof queries
export type QueryInput<Name extends QueryName> = z.infer<(typeof queries)[Name]>

export interface Query<Name extends QueryName = QueryName> {
  name: Name
  input: QueryInput<Name>
}
