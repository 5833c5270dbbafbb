// Fees and awards are noted when they are promised, and reach the ledger when they are paid out.
import { z } from 'zod'
import type { CommandInput } from '@shared/api/commands'
import type { DuesView } from '@shared/api/run-sheet'
import { accountNameOf } from '@shared/model/lookups'
import type { Character, Due, Session } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { inCurrency, listOf } from '@shared/text'
import { dividedBy, explain, term } from '../../core/explain'
import { labelled, named, type Form } from '../../core/form'
import type { Play } from '../../core/game'
import { noState } from '../../core/procedure'
import { step, type CommonProcedure } from '../kit'
import { FUND, moneyOf, post, type Account } from '../ledger'
import { requireParty } from '../party'

const [FEE, AWARD, PAY] = ['Agree a fee', 'Note an award', 'Pay out']
const REASON_HINT = 'The players read this in the ledger once it is paid.'

const sessionState = z.object({ sessionId: idSchema.optional() })

function sessionOf(play: Play, id?: string): Session {
  const session = id === undefined ? play.session : play.records.sessions[id]
  if (!session || session.state === 'closed') throw new Refusal('Open or plan a session first.')
  return session
}

export function dueText(play: Play, { reason, amounts, isShared, characterIds }: Due): string {
  const what = play.game.currencies.flatMap(({ id, label }) =>
    amounts[id] ? inCurrency({ id, label }, amounts[id]) : [],
  )
  const isForAll =
    !characterIds || (characterIds.length > 1 && characterIds.join() === play.party.map(({ id }) => id).join())
  const whom = isForAll ? 'each' : `for ${listOf(characterIds.map((id) => accountNameOf(play.records, id)))}`
  return `${reason}: ${listOf(what)} ${isShared ? 'to share' : whom}`
}

function addDue(play: Play, session: Session, fields: Omit<Due, 'id'>): void {
  const due = { id: play.newId(), ...fields }
  session.dues = [...(session.dues ?? []), due]
  play.say(`To be paid. ${dueText(play, due)}`)
}

const agreeFee = step({
  id: 'dues.fee',
  state: sessionState,
  ask(play, form, { sessionId }) {
    form.heading(FEE, 'Note it')
    const session = sessionOf(play, sessionId)
    const money = moneyOf(play)
    const amount = form.amount('amount', money.label)
    if (amount === 0) form.reject('amount', 'Enter the fee.')
    const isShared = form.choice('basis', 'Paid', labelled({ shared: 'To share', each: 'To each' })) === 'shared'
    const reason = form.text('reason', 'Reason', { hint: REASON_HINT }) || 'Fee'
    return () => addDue(play, session, { reason, amounts: { [money.id]: amount }, isShared, characterIds: null })
  },
})

const noteAward = step({
  id: 'dues.award',
  state: sessionState,
  ask(play, form, { sessionId }) {
    form.heading(AWARD, 'Note it')
    const session = sessionOf(play, sessionId)
    requireParty(play)
    const amounts = play.game.currencies
      .map(({ id, label }) => [id, form.amount(id, label)] as const)
      .filter(([, amount]) => amount > 0)
    if (amounts.length === 0) form.reject(moneyOf(play).id, 'Enter at least one amount.')
    const reason = form.text('reason', 'Reason', { hint: REASON_HINT }) || 'Award'
    const initial = play.attending.map(({ id }) => id)
    const recipients = form.many('recipients', 'Each of', named(play.party), { initial, required: true })
    // Nobody knows yet who will come to a planned session.
    const isOpenToAll = session.state === 'planned' && recipients.length === play.party.length
    const characterIds = isOpenToAll ? null : recipients.map(({ id }) => id)
    return () => addDue(play, session, { reason, amounts: Object.fromEntries(amounts), isShared: false, characterIds })
  },
})

interface Payment {
  account: Account
  currency: string
  amount: number
  reason: string
}

function askPayments(play: Play, form: Form, { id, reason, amounts, isShared, characterIds }: Due): Payment[] {
  form.section(reason)
  const asked = play.game.currencies
    .filter((currency) => amounts[currency.id])
    .map(({ id: currency, label }) => ({
      currency,
      total: form.amount(`${id}.${currency}`, `${label} ${isShared ? 'in all' : 'each'}`, {
        initial: amounts[currency],
        min: 1,
      }),
    }))
  const recipients: Character[] = form.many(`${id}.recipients`, isShared ? 'Between' : 'Each of', named(play.party), {
    initial: characterIds ?? play.attending.map((each) => each.id),
    required: true,
  })
  return asked.flatMap(({ currency, total }) => {
    const amount = isShared
      ? form.show('Each gets', dividedBy(explain(term(reason, total)), Math.max(1, recipients.length)))
      : total
    const left = isShared ? total - amount * recipients.length : 0
    if (left > 0) form.show(FUND.name, explain(term('Left over', left)))
    return [
      ...recipients.map((account) => ({ account, currency, amount, reason })),
      { account: FUND, currency, amount: left, reason },
    ]
  })
}

const payOut = step({
  id: 'dues.pay',
  state: noState,
  ask(play, form) {
    form.heading(PAY, PAY)
    const session = sessionOf(play)
    const { dues = [] } = session
    if (dues.length === 0) throw new Refusal('No fee or award is waiting to be paid.')
    requireParty(play)
    const choices = dues.map((item) => ({ value: item.id, label: item.reason, item }))
    const paid = form.many('dues', 'Pay now', choices, { initial: dues.map(({ id }) => id), required: true })
    const payments = paid.flatMap((due) => askPayments(play, form, due))
    return () => {
      for (const { account, ...entry } of payments) post(play, account, { ...entry, kind: 'award' })
      for (const { id, name } of play.party)
        for (const { id: currency, label } of play.game.currencies) {
          const own = payments.filter((each) => each.account.id === id && each.currency === currency)
          if (own.length > 0)
            play.show(`${name}: ${label}`, explain(...own.map((each) => term(each.reason, each.amount))))
        }
      play.say(`Paid out: ${listOf(paid.map(({ reason }) => reason))}`)
      session.dues = dues.filter((due) => !paid.includes(due))
    }
  },
})

/** For the ledger's own forms, so that nothing is paid twice. */
export function remindOfDues(play: Play, form: Form): void {
  const dues = play.session?.dues ?? []
  if (dues.length > 0)
    form.note(`“${PAY}” pays what is already noted: ${dues.map((due) => dueText(play, due)).join('; ')}.`)
}

export const dueProcedures: CommonProcedure[] = [
  { steps: [payOut], offers: { ledger: ({ session }) => !!session?.dues?.length && { label: PAY } } },
  { steps: [agreeFee], offers: { ledger: ({ session }) => session && { label: FEE, group: 'For later' } } },
  { steps: [noteAward], offers: { ledger: ({ session }) => session && { label: AWARD, group: 'For later' } } },
]

export function duesView(play: Play, { sessionId }: { sessionId: string }): DuesView {
  const { dues = [], state } = play.records.sessions[sessionId] ?? {}
  return {
    dues: dues.map((due) => ({ id: due.id, text: dueText(play, due) })),
    offers: [
      { procedure: agreeFee.id, params: { sessionId }, label: FEE },
      { procedure: noteAward.id, params: { sessionId }, label: AWARD },
      ...(state === 'open' && dues.length > 0 ? [{ procedure: payOut.id, params: {}, label: PAY }] : []),
    ],
  }
}

export const dueCommands = {
  'session.remove-due'(play: Play, { id, dueId }: CommandInput<'session.remove-due'>): void {
    const session = sessionOf(play, id)
    const due = session.dues?.find((each) => each.id === dueId)
    if (!due) throw new Refusal('That has already been paid or struck out.')
    play.say(`Struck out ${dueText(play, due)}`)
    session.dues = session.dues?.filter((each) => each !== due)
  },
}
