import { plural } from '@shared/text'
import { earned } from '../../campaign/ledger'
import type { DiceTest } from '../../core/dice'
import { explain, term } from '../../core/explain'
import type { Form } from '../../core/form'
import type { SecondChance, Spend } from '../../core/form/rolls'
import { isVehicle } from '../character/attributes'
import { karmaPool } from '../character/currencies'
import type { Sr3Character, Sr3Play } from '../kit'
import type { Successes } from './successes'

export function karmaPoolLeft(play: Sr3Play, character: Sr3Character): number {
  if (isVehicle(character) || character.sheet.ic) return 0
  return Math.max(
    0,
    karmaPool(play, character, earned(play, character, 'karma')).value - character.status.karmaPoolSpent,
  )
}

/** What each roller has left, counted across all the rolls of one form, since none of them has been paid for yet. */
const purses = new WeakMap<Form, Map<string, { left: number }>>()

function purseOf(play: Sr3Play, form: Form, roller: Sr3Character): { left: number } {
  const ofForm = purses.get(form) ?? new Map<string, { left: number }>()
  const purse = ofForm.get(roller.id) ?? { left: karmaPoolLeft(play, roller) }
  purses.set(form, ofForm.set(roller.id, purse))
  return purse
}

interface KarmaUse<Result> {
  id: string
  name: string
  cost: number
  outcome: Spend<Result>['outcome']
  burns?: boolean
  disabled?: string
}

/** Turns the uses of the Karma Pool that a roll allows into a second chance that the roller pays for. */
export function karmaChance<Result>(
  play: Sr3Play,
  form: Form,
  roller: Sr3Character,
  uses: (result: Result, timesUsed: (id: string) => number) => KarmaUse<Result>[],
): SecondChance<Result> {
  const spendOf = ({ id, name, cost, outcome, burns, disabled }: KarmaUse<Result>): Spend<Result> => {
    const purse = purseOf(play, form, roller)
    const before = purse.left
    const short = cost > before ? `${roller.name} has ${plural(before, 'point')} of Karma Pool left.` : undefined
    return {
      id,
      label: `${name} (${cost} of ${before} Karma Pool${burns ? ', for good' : ''})`,
      disabled: disabled ?? short,
      outcome,
      ask() {
        if (short) play.raiseObjection(short)
        purse.left -= cost
        return () => {
          roller.status[burns ? 'karmaPoolBurned' : 'karmaPoolSpent'] += cost
          play.show(`${roller.name}: Karma Pool left`, explain(term('Before', before), term(name, -cost)))
        }
      },
    }
  }
  return {
    label: 'Use Karma Pool',
    spends: (result, earlier) => uses(result, (id) => earlier.filter((each) => each === id).length).map(spendOf),
  }
}

/** Rolls or reads only the new dice, and gives the result of the whole test. */
export function joined<Result>(test: DiceTest<Result>, join: (fresh: Result) => Result): DiceTest<Result> {
  return { ...test, roll: (d6) => join(test.roll(d6)), read: (typed) => join(test.read(typed)) }
}

/** `testOf` makes the same test with another number of dice. */
export function karmaOnSuccessTest(
  play: Sr3Play,
  form: Form,
  roller: Sr3Character,
  dice: number,
  testOf: (dice: number) => DiceTest<Successes>,
): SecondChance<Successes> {
  return karmaChance(play, form, roller, (result, timesUsed) => {
    if (dice === 0 || timesUsed('cancel') > 0) return []
    if (result.allOnes) {
      return [
        { id: 'cancel', name: 'Make it a plain failure', cost: 1, outcome: { bought: { ...result, allOnes: false } } },
      ]
    }
    const rolled = dice + timesUsed('die')
    const natural = result.successes - (result.bought ?? 0)
    const failures = rolled - natural
    const withDice = (count: number, kept: number[], keptCount: number): DiceTest<Successes> =>
      joined(testOf(count), (fresh) => ({
        ...result,
        successes: result.successes + fresh.successes,
        // Faces are shown only while every die's is known.
        values: kept.length === keptCount && fresh.values.length === count ? [...kept, ...fresh.values] : [],
      }))
    const hits = result.values.toSorted((a, b) => b - a).slice(0, natural)
    const oneMore = { ...result, successes: result.successes + 1, bought: (result.bought ?? 0) + 1 }
    return [
      {
        id: 'reroll',
        name: 'Re-roll failures',
        cost: timesUsed('reroll') + 1,
        outcome: withDice(failures, hits, natural),
        disabled: failures === 0 ? 'Every die succeeded.' : undefined,
      },
      { id: 'die', name: 'Buy a die', cost: timesUsed('die') + 1, outcome: withDice(1, result.values, rolled) },
      {
        id: 'burn',
        name: 'Buy a success',
        cost: 1,
        burns: true,
        outcome: { bought: oneMore },
        disabled: natural === 0 ? 'Buying a success needs one that was rolled.' : undefined,
      },
    ]
  })
}
