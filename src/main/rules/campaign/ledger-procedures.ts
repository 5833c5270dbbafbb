import { Refusal } from '@shared/result'
import { MAX_AMOUNT } from '@shared/schema'
import { formatNumber, listOf, signed } from '@shared/text'
import type { Currency } from '@shared/views'
import { plus, term } from '../core/explain'
import { named, type Form } from '../core/form'
import type { Play } from '../core/play'
import { noState } from '../core/procedure'
import { step, type CommonProcedure } from './kit'
import { balance, post } from './ledger'

export const NO_PARTY = 'Add a player character first.'

/** The currencies for which the GM entered something other than zero. */
function askAmounts(play: Play, form: Form, min: number): (Currency & { amount: number })[] {
  const amounts = play.game.currencies.map(({ id, label }) => ({ id, label, amount: form.amount(id, label, { min }) }))
  const entered = amounts.filter(({ amount }) => amount !== 0)
  if (entered.length === 0 && amounts[0]) form.reject(amounts[0].id, 'Enter at least one amount.')
  return entered
}

const award = step({
  id: 'ledger.award',
  state: noState,
  ask(play, form) {
    form.heading('Award the party', 'Award to each')
    if (play.party.length === 0) throw new Refusal(NO_PARTY)
    const amounts = askAmounts(play, form, 0)
    const reason = form.text('reason', 'Reason')
    const initial = play.attending.map(({ id }) => id)
    const recipients = form.many('recipients', 'Each of', named(play.party), { initial, required: true })
    return () => {
      for (const character of recipients) {
        for (const { id, label, amount } of amounts) {
          post(play, character, { currency: id, amount, kind: 'award', reason })
          play.show(`${character.name}: ${label}`, balance(play, character, id))
        }
      }
      const what = listOf(amounts.map(({ label, amount }) => `${formatNumber(amount)} ${label.toLowerCase()}`))
      play.say(`Awarded ${what} to ${listOf(recipients.map(({ name }) => name))}${reason && `: ${reason}`}`)
    }
  },
})

const adjust = step({
  id: 'ledger.adjust',
  state: noState,
  ask(play, form) {
    form.heading('Spend or adjust', 'Enter')
    const character = form.choice('character', 'Character', named(play.party), { none: NO_PARTY })
    const amounts = askAmounts(play, form, -MAX_AMOUNT)
    const reason = form.text('reason', 'Reason')
    form.note('A minus sign spends. A gain here, such as an opening balance, does not count as earned.')
    for (const { id, label, amount } of amounts) {
      const left = form.show(label, plus(balance(play, character, id), term('This entry', amount)))
      if (amount < 0 && left < 0)
        play.object(`${character.name} is ${formatNumber(-left)} ${label.toLowerCase()} short.`)
    }
    return () => {
      for (const { id, amount } of amounts) {
        post(play, character, { currency: id, amount, kind: amount < 0 ? 'spend' : 'adjustment', reason })
      }
      const what = listOf(amounts.map(({ label, amount }) => `${signed(amount)} ${label.toLowerCase()}`))
      play.say(`${character.name}: ${what}${reason && `: ${reason}`}`)
    }
  },
})

export const ledgerProcedures: CommonProcedure[] = [
  { steps: [award], offers: { ledger: () => ({ label: 'Award the party', key: 'a', primary: true }) } },
  { steps: [adjust], offers: { ledger: () => ({ label: 'Spend or adjust', key: 's' }) } },
]
