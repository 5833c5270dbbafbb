import type { ClosingView, RunSheetAnswers } from '@shared/api/run-sheet'
import type { Offer, ProfileGroup, SheetView } from '@shared/api/views'
import { sum } from '@shared/numbers'
import { inCurrency, listOf } from '@shared/text'
import { accountsOf, balance } from '../campaign/ledger'
import { duesView } from '../campaign/run-sheet/dues'
import { testWords } from '../campaign/run-sheet/written-test'
import type { Character } from '@shared/model/records'
import type { Play } from '../core/game'
import { offersAt } from './offers'

const AWARDS = ['ledger.award', 'ledger.split']
const TRADES = ['karma.trade', 'ledger.transfer', 'ledger.adjust']

function closingView(play: Play): ClosingView {
  const { currencies } = play.game
  const sessionId = play.session?.id
  const awards = Object.values(play.readOnly('ledger')).filter(
    (each) => each.kind === 'award' && each.sessionId === sessionId,
  )
  const atLedger = offersAt(play, 'ledger', null)
  const offers = (wanted: string[]): Offer[] =>
    atLedger
      .filter(({ procedure }) => wanted.includes(procedure))
      .map(({ procedure, params, label }) => ({ procedure, params, label }))
  return {
    awarded: play.party.flatMap(({ id, name }) => {
      const amounts = currencies.flatMap(({ id: currency, label }) => {
        const total = sum(
          awards.filter((each) => each.characterId === id && each.currency === currency).map(({ amount }) => amount),
        )
        return total ? inCurrency({ id: currency, label }, total) : []
      })
      return amounts.length > 0 ? `${name}: ${listOf(amounts)}` : []
    }),
    awards: offers(AWARDS),
    trades: offers(TRADES),
    deficits: accountsOf(play).flatMap((account) =>
      currencies.flatMap(({ id, label }) => {
        const { value } = balance(play, account, id)
        return value < 0 ? `${account.name}: ${inCurrency({ id, label }, value)}` : []
      }),
    ),
    close: offersAt(play, 'sessions', null).find(({ procedure }) => procedure === 'session.close') ?? null,
  }
}

export function profileOf(play: Play, character: Character, items: SheetView['items']): ProfileGroup[] {
  return play.game.runSheet.profile(play, character, items).filter(({ entries }) => entries.length > 0)
}

function profileView(play: Play, { id }: { id: string }): RunSheetAnswers['profile'] {
  const character = play.character(id)
  return { id, groups: profileOf(play, character, play.game.sheet(play, character).items) }
}

export const runSheetAnswers = { profile: profileView, testWords, dues: duesView, closing: closingView }
