import { z } from 'zod'
import { totalOfDice } from '../../core/dice'
import { labelled } from '../../core/form'
import { eachCount, Outcomes, totalChances, type Odds } from '../../core/odds'
import { noState } from '../../core/procedure'
import { oddsOf, totalMeaning } from '../dice/outcome-odds'
import { step, type GurpsPlay } from '../kit'
import { debt, payOut, paysByDegree, type HouseTerms } from './payoff'
import { askGamblingCheck, askWager, GAMES, procedureOf, wagerSchema, type Wager, type GameSteps } from './wager'

const BEST_HAND = 12
/** From here, another die is more likely than not to go over. */
const USUALLY_STANDS = 10

const handState = z.object({ wager: wagerSchema, hand: z.int() })

function drawTo(hand: number, count: number): ReturnType<typeof totalOfDice> {
  return totalMeaning(count, (total) =>
    hand + total < BEST_HAND ? 'Plays on' : hand + total > BEST_HAND ? 'Bust' : `Wins on ${BEST_HAND}`,
  )
}

/** Its odds are those of the hand once the dealer has finished drawing. */
function dealerDraws(hand: number, dealer: number, count: number): ReturnType<typeof totalOfDice> {
  const odds = (): Odds => {
    const outcomes = new Outcomes(['Wins', 'Draws', 'Loses'])
    const draw = (held: number, dice: number, reached: number): void =>
      eachCount(totalChances(dice), (total, chance) => {
        const now = held + total
        if (now < hand) draw(now, 1, reached * chance)
        else outcomes.add(now > BEST_HAND ? 'Wins' : now === hand ? 'Draws' : 'Loses', reached * chance)
      })
    draw(dealer, count, 1)
    return oddsOf(outcomes.bars)
  }
  return { ...totalOfDice(count), odds }
}

/** Blackjack, and poker, which is played with the same dice. */
export function cardGames(terms: HouseTerms): GameSteps[] {
  const finish = (play: GurpsPlay, wager: Wager, result: 'won' | 'lost' | 'drawn', story: string): void =>
    payOut(play, terms, wager, result === 'won' ? paysByDegree(wager, 2, 3) : result, story)

  function afterDraw(play: GurpsPlay, wager: Wager, hand: number): void {
    if (hand === BEST_HAND) return finish(play, wager, 'won', `exactly ${BEST_HAND}`)
    if (hand > BEST_HAND) return finish(play, wager, 'lost', `bust on ${hand}`)
    play.say(`${GAMES[wager.game]}: ${play.character(wager.characterId).name} holds ${hand}`)
    play.queue(hitOrStand, { wager, hand })
  }

  function afterDealerDraw(play: GurpsPlay, wager: Wager, hand: number, dealer: number): void {
    if (dealer > BEST_HAND) return finish(play, wager, 'won', `the dealer is bust on ${dealer}`)
    if (dealer >= hand) return finish(play, wager, dealer > hand ? 'lost' : 'drawn', `${hand} against ${dealer}`)
    play.say(`${GAMES[wager.game]}: the dealer holds ${dealer} against ${hand}`)
    play.queue(dealerHits, { wager, hand, dealer })
  }

  const hitOrStand = step({
    id: 'gurps.casino.hand',
    state: handState,
    ask(play, form, { wager, hand }) {
      const initial = hand < USUALLY_STANDS ? 'hit' : 'stand'
      const hits = form.choice('move', 'Another die?', labelled({ hit: 'Hit', stand: 'Stand' }), { initial }) === 'hit'
      form.heading(`${play.character(wager.characterId).name} holds ${hand}`, hits ? 'Hit' : 'Stand')
      if (hits) {
        const card = form.roll('dice', 'Another die', drawTo(hand, 1))
        return () => afterDraw(play, wager, hand + card().total)
      }
      const dealt = form.roll('house', 'The dealer’s hand', dealerDraws(hand, 0, 2))
      return () => afterDealerDraw(play, wager, hand, dealt().total)
    },
  })

  const dealerHits = step({
    id: 'gurps.casino.dealer',
    state: handState.extend({ dealer: z.int() }),
    ask(play, form, { wager, hand, dealer }) {
      form.heading(`The dealer holds ${dealer} against ${hand}`, 'Hit')
      const card = form.roll('house', 'The dealer’s next die', dealerDraws(hand, dealer, 1))
      return () => afterDealerDraw(play, wager, hand, dealer + card().total)
    },
  })

  const deal = (game: 'blackjack' | 'poker'): GameSteps[0] =>
    step({
      id: procedureOf(game),
      state: noState,
      ask(play, form) {
        const { gambler, wager } = askWager(play, form, game)
        const check = askGamblingCheck(play, form, gambler)
        const results = labelled({ dice: 'Play it with dice', won: 'Won', lost: 'Lost', drawn: 'Drawn' })
        const real = form.more(() => form.choice('cards', 'A hand of real cards', results))
        if (real !== 'dice') return () => finish(play, { ...wager, check: check() }, real, `${real} with real cards`)
        const dealt = form.roll('dice', 'The hand', drawTo(0, 2))
        return () => afterDraw(play, { ...wager, check: check() }, dealt().total)
      },
    })

  return [[deal('blackjack'), hitOrStand, dealerHits, debt], [deal('poker')]]
}
