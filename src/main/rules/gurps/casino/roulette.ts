import type { Explained } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import { plural } from '@shared/text'
import { totalOfDice } from '../../core/dice'
import { becomes, explain, term } from '../../core/explain'
import { labelled, type Form } from '../../core/form'
import { percent, totalChances } from '../../core/odds'
import { noState } from '../../core/procedure'
import { step } from '../kit'
import { payOut, type HouseTerms } from './payoff'
import { askGamblingCheck, askWager, GAMBLING, procedureOf, type Check, type GameSteps } from './wager'

const WHEEL = Array.from({ length: 16 }, (_, index) => index + 3)
const CHANCES = totalChances(3)
const DEGREE_MULTIPLES: Partial<Record<Check['degree'], number>> = { exceptional: 1.5, critical: 2.5 }

function askBet(form: Form): { covered: number[]; words: string } {
  const bet = form.choice('bet', 'Bet', labelled({ number: 'A number', range: 'A range', odd: 'Odd', even: 'Even' }))
  if (bet === 'odd' || bet === 'even') {
    return { covered: WHEEL.filter((number) => (number % 2 === 1) === (bet === 'odd')), words: bet }
  }
  const from = form.number('number', bet === 'range' ? 'From' : 'Number', { initial: 10, min: 3, max: 18 })
  if (bet === 'number') return { covered: [from], words: String(from) }
  const to = form.number('to', 'To', { initial: Math.min(18, from + 1), min: from, max: 18 })
  return { covered: WHEEL.filter((number) => number >= from && number <= to), words: `${from} to ${to}` }
}

function payoffOf(covered: number, { success, margin, degree }: Check): Explained {
  const plain = explain(
    term('Roulette', 10, GAMBLING),
    term(`${plural(covered, 'number')} covered`, -covered, GAMBLING),
    term(degree === 'critical' ? 'Gambling margin, 10 at least for a critical' : 'Gambling margin', margin, GAMBLING),
  )
  const multiple = (success && DEGREE_MULTIPLES[degree]) || 1
  return becomes(plain, plain.value * multiple, `× ${multiple}, ${degree} success`, GAMBLING)
}

export function roulette(terms: HouseTerms): GameSteps {
  const spin = step({
    id: procedureOf('roulette'),
    state: noState,
    ask(play, form) {
      const { gambler, wager } = askWager(play, form, 'roulette')
      const { covered, words } = askBet(form)
      const rollCheck = askGamblingCheck(play, form, gambler)
      const odds = `${percent(sum(covered.map((number) => CHANCES[number] ?? 0)))} to come up`
      const wheel = form.roll('dice', 'The wheel', { ...totalOfDice(3), odds })
      return () => {
        const check = rollCheck()
        const { total } = wheel()
        const outcome = covered.includes(total) ? payoffOf(covered.length, check) : 'lost'
        payOut(play, terms, { ...wager, check }, outcome, `${total} on a bet on ${words}`)
      }
    },
  })
  return [spin]
}
