import { PARTY_FUND } from '@shared/model/records'
import { formatNumber, inCurrency, listOf } from '@shared/text'
import { dividedBy, explain, plus, term } from '../../core/explain'
import { named } from '../../core/form'
import { noState } from '../../core/procedure'
import { askFiling } from '../filing'
import { step, type CommonProcedure } from '../kit'
import { balance, FUND, moneyOf, post } from '.'
import { requireParty } from '../party'
import { remindOfDues } from '../run-sheet/dues'

const split = step({
  id: 'ledger.split',
  state: noState,
  ask(play, form) {
    form.heading('Split a payout', 'Split')
    requireParty(play)
    remindOfDues(play, form)
    const money = moneyOf(play)
    const total = form.amount('total', `${money.label} in all`, { min: 1 })
    const aside = form.amount('fund', 'To the fund first', { max: total, tooMany: 'That is more than the payout.' })
    const reason = form.text('reason', 'Reason')
    const recipients = form.many('recipients', 'Between', named(play.party), {
      initial: play.attending.map(({ id }) => id),
      required: true,
    })
    const filing = form.more(() => askFiling(play, form))
    const shared = explain(term('Payout', total), term('To the fund first', -aside))
    const share = form.show('Each gets', dividedBy(shared, Math.max(1, recipients.length)))
    const toFund = form.show(
      FUND.name,
      explain(term('Set aside', aside), term('Left over', shared.value - share * recipients.length)),
    )
    return () => {
      for (const character of recipients)
        post(play, character, { currency: money.id, amount: share, kind: 'award', reason, ...filing })
      post(play, FUND, { currency: money.id, amount: toFund, kind: 'award', reason, ...filing })
      const between = listOf(recipients.map(({ name }) => name))
      play.say(`Split ${inCurrency(money, total)} between ${between}: ${formatNumber(share)} each`)
    }
  },
})

const transfer = step({
  id: 'ledger.transfer',
  state: noState,
  ask(play, form) {
    form.heading('Transfer', 'Transfer')
    requireParty(play)
    const money = moneyOf(play)
    const amount = form.amount('amount', money.label, { min: 1 })
    const accounts = named([...play.party, FUND])
    const from = form.choice('from', 'From', accounts)
    const to = form.choice(
      'to',
      'To',
      accounts.filter(({ value }) => value !== from.id),
      { initial: PARTY_FUND },
    )
    const reason = form.text('reason', 'Reason')
    const filing = form.more(() => askFiling(play, form))
    const left = form.show(from.name, plus(balance(play, from, money.id), term('This transfer', -amount)))
    form.show(to.name, plus(balance(play, to, money.id), term('This transfer', amount)))
    if (left < 0) play.raiseObjection(`${from.name} is ${inCurrency(money, -left)} short.`)
    return () => {
      const why = reason && `: ${reason}`
      post(play, from, {
        currency: money.id,
        amount: -amount,
        kind: 'transfer',
        reason: `To ${to.name}${why}`,
        ...filing,
      })
      post(play, to, { currency: money.id, amount, kind: 'transfer', reason: `From ${from.name}${why}`, ...filing })
      play.say(`${from.name} → ${to.name}: ${inCurrency(money, amount)}`)
    }
  },
})

export const payoutProcedures: CommonProcedure[] = [
  { steps: [split], offers: { ledger: () => ({ label: 'Split a payout', key: 'p' }) } },
  { steps: [transfer], offers: { ledger: () => ({ label: 'Transfer', key: 'r' }) } },
]
