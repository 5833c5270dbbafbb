import type { Explained } from '@shared/model/explanation'
import { plural } from '@shared/text'
import type { Form } from '../../core/form'
import { eachCount, Outcomes } from '../../core/odds'
import { hindrances } from '../character/pools'
import { askTest } from '../dice/ask-test'
import { poolChances } from '../dice/odds'
import { poolTest, type Hits } from '../dice/pool-test'
import { readingOf, type PoolRequest } from '../dice/ruled-test'
import type { Sr4Character, Sr4Play } from '../kit'

const NO_HITS: Hits = { hits: 0, faces: [], glitch: false }

export interface Resistance {
  /** Who or what resists, as in “The spirit”. */
  name: string
  dice: Explained
  /** The outcome of both rolls in a word or two, for the odds. */
  outcome(hits: number, resisted: number): string
}

/** A magician's test against a spirit or a spell, with both rolls on one form. */
export function askContest(
  play: Sr4Play,
  form: Form,
  magician: Sr4Character,
  request: PoolRequest,
  { name, dice, outcome }: Resistance,
): () => { own: Hits; resisted: number } {
  const reading = readingOf(play, null, dice.value)
  const roll = askTest(play, form, magician, {
    ...request,
    terms: [...request.terms, ...hindrances(play, magician)],
    forecast(rolled) {
      const outcomes = new Outcomes<string>([])
      const theirs = poolChances(dice.value, reading)
      eachCount(rolled, (hits, chance) =>
        eachCount(theirs, (resisted, other) => outcomes.add(outcome(hits, resisted), chance * other)),
      )
      const bars = outcomes.bars.filter(({ chance }) => chance >= 0.005)
      return { title: request.label, assumes: `${name} resists with ${plural(dice.value, 'die', 'dice')}.`, bars }
    },
  })
  form.show(`${name}: dice`, dice)
  const resist = dice.value > 0 ? form.roll('against', name, poolTest(dice.value, reading)) : () => NO_HITS
  return () => ({ own: roll(), resisted: resist().hits })
}
