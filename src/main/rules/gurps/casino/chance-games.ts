import { z } from 'zod'
import { Refusal } from '@shared/model/result'
import { sum } from '@shared/numbers'
import { formatNumber } from '@shared/text'
import { readTypedDice, rollDice, totalOfDice, type DiceTest } from '../../core/dice'
import { Outcomes, percent, totalChances, type Odds } from '../../core/odds'
import { noState } from '../../core/procedure'
import { totalOfOpenDice } from '../dice/open-dice'
import { oddsOf } from '../dice/outcome-odds'
import { step } from '../kit'
import { payOut, pays, type HouseTerms } from './payoff'
import { askWager, procedureOf, wagerSchema, type GameSteps } from './wager'

const POT_DICE = 3
const BINGO_DICE = 5
const LOTTERY_NUMBERS = 6
const FACES = [1, 2, 3, 4, 5, 6]

/** Dice that are read one by one, so a total will not do. */
export function facesOfDice(count: number, odds: DiceTest<unknown>['odds']): DiceTest<number[]> {
  return {
    summary: `${count}d6`,
    odds,
    placeholder: 'Each face',
    roll: (d6) => rollDice(d6, count),
    read(typed) {
      const dice = readTypedDice(typed, count)
      if ('faces' in dice) return dice.faces
      throw new Refusal(`Type each of the ${count} faces, not their total.`)
    },
    describe: (faces) => ({ dice: faces.map((value) => ({ value })), outcome: '' }),
  }
}

function bingoOdds(): string {
  return `${percent(sum(totalChances(BINGO_DICE).map((chance) => chance ** 2)))} that the totals match`
}

function lotteryOdds(picked: number[], inOrder: boolean): string {
  // Each further number multiplies the orders by its place, less those that only swap it with its like.
  const orders = picked.reduce(
    (count, number, at) => (count * (at + 1)) / picked.slice(0, at + 1).filter((each) => each === number).length,
    1,
  )
  return `1 in ${formatNumber(6 ** LOTTERY_NUMBERS / (inOrder ? 1 : orders))} to win`
}

function readReels(reels: number[]): 'Jackpot' | 'Three alike or a run' | 'Lost' {
  const [low = 0, middle = 0, high = 0] = reels.toSorted()
  if (low === 6) return 'Jackpot'
  return low === high || (middle === low + 1 && high === middle + 1) ? 'Three alike or a run' : 'Lost'
}

function slotsOdds(): Odds {
  const outcomes = new Outcomes<string>(['Lost'])
  for (const a of FACES) for (const b of FACES) for (const c of FACES) outcomes.add(readReels([a, b, c]), 6 ** -3)
  return oddsOf(outcomes.bars)
}

/** Bingo, the lottery and the slots: no Gambling check, and a pot for the big win. */
export function chanceGames(terms: HouseTerms): GameSteps[] {
  const pot = step({
    id: 'gurps.casino.pot',
    state: z.object({ wager: wagerSchema, story: z.string() }),
    ask(play, form, { wager, story }) {
      form.heading(`${play.character(wager.characterId).name} wins the pot`, 'Roll')
      const count = form.number('count', 'Dice in the pot', { initial: POT_DICE, min: 1, max: 50 })
      const roll = form.roll('dice', 'The pot', play.rules.openDice ? totalOfOpenDice(count) : totalOfDice(count))
      return () => payOut(play, terms, wager, pays('The pot', roll().total), story)
    },
  })

  const bingo = step({
    id: procedureOf('bingo'),
    state: noState,
    ask(play, form) {
      const { wager } = askWager(play, form, 'bingo')
      const card = form.roll('dice', 'The card', totalOfDice(BINGO_DICE))
      const call = form.roll('house', 'The call', { ...totalOfDice(BINGO_DICE), odds: bingoOdds() })
      return () => {
        const [held, called] = [card().total, call().total]
        const story = `${held} against ${called}`
        if (held === called) play.queue(pot, { wager, story })
        else payOut(play, terms, wager, 'lost', story)
      }
    },
  })

  const lottery = step({
    id: procedureOf('lottery'),
    state: noState,
    ask(play, form) {
      const { wager } = askWager(play, form, 'lottery')
      const typed = form.text('numbers', 'Six numbers from 1 to 6', { hint: 'As in 1 2 2 4 5 6' })
      const picked = [...typed.replace(/[\s,;/-]/g, '')].map(Number)
      const isTicket = picked.length === LOTTERY_NUMBERS && picked.every((each) => FACES.includes(each))
      if (!isTicket) form.reject('numbers', 'Pick six numbers, each from 1 to 6.')
      const inOrder = form.more(() => form.toggle('inOrder', 'They must come up in that order'))
      const draw = form.roll(
        'dice',
        'The draw',
        facesOfDice(LOTTERY_NUMBERS, isTicket ? lotteryOdds(picked, inOrder) : null),
      )
      return () => {
        const [ticket, drawn] = [picked, draw()].map((faces) => (inOrder ? faces : faces.toSorted()).join('-'))
        const story = `${ticket} against ${drawn}`
        if (ticket === drawn) play.queue(pot, { wager, story })
        else payOut(play, terms, wager, 'lost', story)
      }
    },
  })

  const slots = step({
    id: procedureOf('slots'),
    state: noState,
    ask(play, form) {
      const { wager } = askWager(play, form, 'slots')
      const spin = form.roll('dice', 'The reels', facesOfDice(3, slotsOdds))
      return () => {
        const reels = spin().toSorted()
        const [result, story] = [readReels(reels), reels.join('-')]
        if (result === 'Jackpot') return play.queue(pot, { wager, story: `${story}, the jackpot` })
        payOut(play, terms, wager, result === 'Lost' ? 'lost' : pays('The middle die', reels[1] ?? 0), story)
      }
    },
  })

  return [[bingo, pot], [lottery], [slots]]
}
