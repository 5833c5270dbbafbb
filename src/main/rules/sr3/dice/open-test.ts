import type { Explained } from '@shared/model/explanation'
import { Refusal } from '@shared/model/result'
import { plural } from '@shared/text'
import { MAX_DICE, type DiceTest } from '../../core/dice'
import { atLeast, explain, term, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Roll } from '../../core/form/rolls'
import { atLeastBars, percent, type Odds } from '../../core/odds'
import { ruled } from '../../effects/ruled'
import { usesAnyOf } from '../../effects/test-numbers'
import { encumbranceTerms } from '../character/armour'
import { objectIfDown } from '../character/wounds'
import type { Sr3Character, Sr3Play } from '../kit'
import { TEST_DICE, TEST_RESULTS, TEST_TN, type TestKind } from '../numbers/tests'
import { joined, karmaChance } from './karma-pool'
import { askReading, chancePerDie, leastOf, readTotals, rollTotals, type Reading } from './reading'
import { occasionOf, standingTerms, USUAL_TN } from './success-test'

const HIGHEST_CHARTED = 16

interface Highest {
  highest: number
  /** Empty when the GM gave only the highest die. */
  values: number[]
}

/** The highest die reaches a number if any die would succeed against it. */
function highestOdds(dice: number, reading: Reading): Odds {
  const reaching = (total: number): number =>
    total < 2 ? Math.min(1, dice) : 1 - (1 - chancePerDie(total, reading)) ** dice
  const atLeast = Array.from({ length: HIGHEST_CHARTED + 1 }, (_, total) => reaching(total))
  return {
    text: `${percent(reaching(5))} for 5+ · ${percent(reaching(8))} for 8+`,
    chart: { title: 'Chance that the highest die is this or more', bars: atLeastBars(atLeast) },
  }
}

export function openTest(dice: number, reading: Reading): DiceTest<Highest> {
  if (dice > MAX_DICE) throw new Refusal(`A roll takes ${MAX_DICE} dice at most.`)
  const fromValues = (values: number[]): Highest => ({ highest: Math.max(0, ...values), values })
  return {
    summary: `${plural(dice, 'die', 'dice')}, open`,
    odds: () => highestOdds(dice, reading),
    placeholder: 'Faces, or the highest die',
    roll: (d6) => fromValues(rollTotals(d6, dice, reading)),
    read(typed) {
      // “11” on two dice is a highest die of eleven far more often than two ones.
      const read = readTotals(/^\s*\d\d\s*$/.test(typed) && dice > 1 ? `=${typed}` : typed, dice, reading)
      const result = 'faces' in read ? fromValues(read.faces) : { highest: read.result, values: [] }
      if (result.highest === 0) throw new Refusal('The highest die is 1 or more.')
      if (leastOf(result.highest, reading) > result.highest) {
        throw new Refusal('In an open test a 6 is rolled again and added. Type that die’s total, like 6+3.')
      }
      return result
    },
    describe: ({ highest, values }) => ({
      dice: values.map((value) => ({ value, hit: value === highest })),
      outcome: `Highest die ${highest}`,
    }),
  }
}

export interface OpenTestRequest {
  label: string
  dice: Explained
  /** As they would stand on a target number: each comes off the result. Injuries are added here. */
  penalties: MaybeTerm[]
  key?: string

  kind?: TestKind
}

/** Asks for an open test. Its result is the highest die, less whatever would have raised a target number. */
export function askOpenTest(play: Sr3Play, form: Form, roller: Sr3Character, request: OpenTestRequest): Roll<number> {
  objectIfDown(play, roller)
  const { label, dice, penalties, key = 'dice', kind = 'other' } = request
  const always = play.rules.everyTnModifiers.map((modifier) => modifier(play, roller))
  const standing = [...standingTerms(play, roller), ...always, ...encumbranceTerms(play, roller, dice)]
  const occasion = occasionOf(form, request)
  // Effects meet an ordinary target number, and whatever they add to it comes off the result.
  const effects = ruled(
    play,
    { ...TEST_TN[kind], min: -99 },
    roller,
    explain(term('Usual', USUAL_TN)),
    occasion,
  ).steps.slice(1)
  const steps = [...penalties, ...standing, ...effects].map((each) => each && { ...each, amount: 0 - each.amount })
  const count = form.show('Dice', ruled(play, TEST_DICE[kind], roller, dice, occasion))
  const reading = askReading(play, form, roller, count)
  const modifier = explain(term('Open test', 0), ...steps)
  if (modifier.steps.length > 1) form.show('Added to the highest die', { ...modifier, name: TEST_TN[kind].name })
  const chance = karmaChance<Highest>(play, form, roller, (result, timesUsed) => {
    const outcome = joined(openTest(1, reading), (fresh) => ({
      highest: Math.max(result.highest, fresh.highest),
      values: result.values.length > 0 ? [...result.values, fresh.highest] : [],
    }))
    return [{ id: 'die', name: 'Buy a die', cost: timesUsed('die') + 1, outcome }]
  })
  form.rolledBy(roller)
  const roll = form.roll(key, label, openTest(count, reading), chance)
  return () => {
    const { highest } = play.openly(roller, roll)
    const values = { highest, uses: usesAnyOf([label, ...dice.steps.map((each) => each.label)]) }
    const result = ruled(play, TEST_RESULTS.open, roller, explain(term('Highest die', highest), ...steps), { values })
    return play.show('Result', atLeast(result, 0))
  }
}
