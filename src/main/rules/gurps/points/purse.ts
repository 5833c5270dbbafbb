import type { Explained } from '@shared/model/explanation'
import { isPlayerCharacter } from '@shared/model/lookups'
import { sum } from '@shared/numbers'
import { plural } from '@shared/text'
import { balance, post } from '../../campaign/ledger'
import { plus, term } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Commit } from '../../core/game'
import type { GurpsCharacter, GurpsPlay, Purse } from '../kit'

export const POINTS = 'points'

export interface Payment {
  /** Null for the GM. */
  payerId: string | null
  temporary: number
  shared: number
  character: number
}

/** One form can make several purchases, and the records show none of them until it is committed. */
const promised = new WeakMap<Form, Set<Payment>>()

export function promisedIn(form: Form): Payment[] {
  return [...(promised.get(form) ?? [])]
}

/** Counts a payment against the form's later purchases, until `pay` makes it. */
export function promise(form: Form, payment: Payment, pay: Commit): Commit {
  const payments = promised.get(form) ?? new Set()
  promised.set(form, payments.add(payment))
  return () => {
    payments.delete(payment)
    pay()
  }
}

export function characterPointsLeft(play: GurpsPlay, form: Form, payer: GurpsCharacter): Explained {
  const owed = promisedIn(form).filter(({ payerId }) => payerId === payer.id)
  return plus(balance(play, payer, POINTS), term('Spent just before', -sum(owed.map(({ character }) => character))))
}

export const characterPointsOnly: Purse = {
  maySpend: isPlayerCharacter,
  shortfall(play, form, { character, cost }) {
    const left = characterPointsLeft(play, form, character).value
    return left < cost ? `${character.name} has ${plural(left, 'character point')}` : undefined
  },
  askPayment(play, form, _key, { character, what, cost, effect }) {
    form.show('Character points left', plus(characterPointsLeft(play, form, character), term('This spend', -cost)))
    return promise(form, { payerId: character.id, temporary: 0, shared: 0, character: cost }, () => {
      post(play, character, { currency: POINTS, amount: -cost, kind: 'spend', reason: what })
      effect?.()
    })
  },
  inAction: { priceTimes: 1, criticals: false },
}
