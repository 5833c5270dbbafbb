import { z } from 'zod'
import { Refusal } from '@shared/result'
import { readTypedDice, rollDice, totalOfDice, type DiceTest } from '../../core/dice'
import { noState } from '../../core/procedure'
import { step } from '../kit'
import { totalOfOpenDice } from '../scenes/open-roll'
import { payOut, pays, type HouseTerms } from './payoff'
import { askWager, procedureOf, wagerSchema, type GameSteps } from './wager'

const POT_DICE = 3
const LOTTERY_NUMBERS = 6

/** Dice that are read one by one, so a total will not do. */
export function facesOfDice(count: number): DiceTest<number[]> {
  return {
    summary: `${count}d6`,
    odds: null,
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
      const card = form.roll('dice', 'The card', { ...totalOfDice(5), odds: 'Wins if the totals match' })
      const call = form.roll('house', 'The call', totalOfDice(5))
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
      if (picked.length !== LOTTERY_NUMBERS || !picked.every((each) => each >= 1 && each <= 6)) {
        form.reject('numbers', 'Pick six numbers, each from 1 to 6.')
      }
      const inOrder = form.more(() => form.toggle('inOrder', 'They must come up in that order'))
      const draw = form.roll('dice', 'The draw', facesOfDice(LOTTERY_NUMBERS))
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
      const spin = form.roll('dice', 'The reels', { ...facesOfDice(3), odds: 'Three alike or a run wins' })
      return () => {
        const [low = 0, middle = 0, high = 0] = spin().toSorted()
        const story = `${low}-${middle}-${high}`
        if (low === 6) return play.queue(pot, { wager, story: `${story}, the jackpot` })
        const wins = low === high || (middle === low + 1 && high === middle + 1)
        payOut(play, terms, wager, wins ? pays('The middle die', middle) : 'lost', story)
      }
    },
  })

  return [[bingo, pot], [lottery], [slots]]
}
