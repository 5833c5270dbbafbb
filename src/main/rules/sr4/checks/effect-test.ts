import { atLeast, plus, term } from '../../core/explain'
import { Form } from '../../core/form'
import type { Roll } from '../../core/form/rolls'
import type { TestOfEffect, Vocabulary } from '../../core/game'
import { askGmModifier } from '../../core/procedure'
import { hindrances } from '../character/pools'
import { askTest } from '../dice/ask-test'
import { outcomeOf, poolTest, type Hits } from '../dice/pool-test'
import { readingOf } from '../dice/ruled-test'
import type { Sr4, Sr4Character, Sr4Play } from '../kit'
import { TEST_DICE } from '../numbers/tests'
import { PROTECTION } from '../toxins/protection'
import { showNetHits } from './verdict'

function askOwnRoll(
  play: Sr4Play,
  form: Form,
  roller: Sr4Character,
  { label, rating, reads }: TestOfEffect,
  needed: number,
): Roll<Hits> {
  if (reads.includes(PROTECTION))
    return askTest(play, form, roller, { label, kind: 'toxin', terms: rating.steps, needed })
  const hindered = hindrances(play, roller)
  const counts =
    hindered.some(({ amount }) => amount !== 0) &&
    form.toggle('hindered', 'Wounds and sustained spells count', { initial: true })
  return askTest(play, form, roller, { label, terms: [...rating.steps, ...(counts ? hindered : [])], needed })
}

/** For a contact, a device or the like, whom the character's wounds, effects and Edge do not touch. */
function askOthersRoll(play: Sr4Play, form: Form, { label, rating }: TestOfEffect, needed: number): Roll<Hits> {
  const pool = { ...atLeast(plus(rating, askGmModifier(form)), 0), name: TEST_DICE.other.name }
  const dice = form.show('Dice pool', pool)
  form.startAt ??= 'dice'
  return form.roll('dice', label, poolTest(dice, { ...readingOf(play, null, dice, { form }), needed }))
}

/** The test that an effect's outcome calls for. */
export const askEffectTest: Vocabulary<Sr4>['test']['ask'] = (play, form, roller, test) => {
  const threshold = Math.max(0, test.against?.value ?? 0)
  const needed = Math.max(1, threshold)
  if (test.against) form.note(`The threshold is ${threshold}.`)
  const roll = test.isOwn ? askOwnRoll(play, form, roller, test, needed) : askOthersRoll(play, form, test, needed)
  return () => {
    const rolled = roll()
    const succeeded = rolled.hits >= needed
    if (!test.against) return { result: rolled.hits, succeeded, verdict: outcomeOf(rolled) }
    const result = showNetHits(play, roller, term('Hits', rolled.hits), term('Threshold', threshold))
    return { result, succeeded, verdict: `${outcomeOf(rolled)} against ${threshold}` }
  }
}
