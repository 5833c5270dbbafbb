import type { Currency } from '@shared/api/views'
import type { Explained } from '@shared/model/explanation'
import type { Character } from '@shared/model/records'
import { MAX_AMOUNT } from '@shared/model/schema'
import { formatNumber, inCurrency, listOf, signed } from '@shared/text'
import { explain, plus, term } from '../../core/explain'
import { named, type Form } from '../../core/form'
import type { Play } from '../../core/game'
import { noState } from '../../core/procedure'
import { askFiling } from '../filing'
import { step, type CommonProcedure } from '../kit'
import { accountsOf, balance, entriesOf, moneyOf, post } from '.'
import { requireParty } from '../party'
import { remindOfDues } from '../run-sheet/dues'

type Amount = Currency & { amount: number }

/** The currencies for which the GM entered something other than zero. */
function askAmounts(form: Form, currencies: Currency[], min: number): Amount[] {
  const amounts = currencies.map(({ id, label }) => ({ id, label, amount: form.amount(id, label, { min }) }))
  return amounts.filter(({ amount }) => amount !== 0)
}

function inWords(amounts: Amount[], format: (amount: number) => string): string {
  return listOf(amounts.map((each) => inCurrency(each, each.amount, format)))
}

/** What one character gets, with whatever the GM adds or takes off for them alone. */
function askShare(play: Play, form: Form, character: Character, common: Amount[]): (Currency & { share: Explained })[] {
  form.section(character.name)
  return play.game.currencies.map(({ id, label }) => {
    const each = common.find((amount) => amount.id === id)?.amount ?? 0
    const own = form.amount(`${character.id}.${id}`, `${label} ±`, { min: -each })
    return { id, label, share: explain(term('Everyone', each), term('Their own', own)) }
  })
}

const award = step({
  id: 'ledger.award',
  state: noState,
  ask(play, form) {
    form.heading('Award the party', 'Award to each')
    requireParty(play)
    remindOfDues(play, form)
    const common = askAmounts(form, play.game.currencies, 0)
    const reason = form.text('reason', 'Reason')
    const initial = play.attending.map(({ id }) => id)
    const recipients = form.many('recipients', 'Each of', named(play.party), { initial, required: true })
    const filing = form.more(() => askFiling(play, form))
    const awards = form.more(() =>
      recipients.flatMap((character) =>
        askShare(play, form, character, common).map((each) => ({ character, ...each })),
      ),
    )
    const paid = awards.filter(({ share }) => share.value > 0)
    if (paid.length === 0) form.reject(moneyOf(play).id, 'Enter at least one amount.')
    return () => {
      const earlier = paid.map(({ character }) => entriesOf(play, character))
      paid.forEach(({ character, id, label, share }, index) => {
        const amount = play.show(`${character.name}: ${label}`, share)
        post(play, character, { currency: id, amount, kind: 'award', reason, ...filing }, earlier[index])
      })
      const adjusted = awards.some(({ share }) => share.steps.length > 1) ? ', with adjustments' : ''
      const what = inWords(common, formatNumber) || 'their own amounts'
      play.say(`Awarded ${what} to ${listOf(recipients.map(({ name }) => name))}${adjusted}${reason && `: ${reason}`}`)
    }
  },
})

const adjust = step({
  id: 'ledger.adjust',
  state: noState,
  ask(play, form) {
    form.heading('Spend or adjust', 'Enter')
    requireParty(play)
    const character = form.choice('character', 'Whose', named(accountsOf(play)))
    const amounts = askAmounts(form, 'sheet' in character ? play.game.currencies : [moneyOf(play)], -MAX_AMOUNT)
    if (amounts.length === 0) form.reject(moneyOf(play).id, 'Enter at least one amount.')
    const reason = form.text('reason', 'Reason')
    const filing = form.more(() => askFiling(play, form))
    form.note('A minus sign spends, and a gain does not count as earned. To mend a mistake, use Correct on its row.')
    for (const { id, label, amount } of amounts) {
      const left = form.show(label, plus(balance(play, character, id), term('This entry', amount)))
      if (amount < 0 && left < 0) play.raiseObjection(`${character.name} is ${inCurrency({ id, label }, -left)} short.`)
    }
    return () => {
      for (const { id, amount } of amounts) {
        post(play, character, { currency: id, amount, kind: amount < 0 ? 'spend' : 'adjustment', reason, ...filing })
      }
      play.say(`${character.name}: ${inWords(amounts, signed)}${reason && `: ${reason}`}`)
    }
  },
})

export const ledgerProcedures: CommonProcedure[] = [
  { steps: [award], offers: { ledger: () => ({ label: 'Award the party', key: 'a', primary: true }) } },
  { steps: [adjust], offers: { ledger: () => ({ label: 'Spend or adjust', key: 's' }) } },
]
