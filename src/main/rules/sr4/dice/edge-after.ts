import { plural } from '@shared/text'
import type { DiceTest } from '../../core/dice'
import type { SecondChance, Spend } from '../../core/form/rolls'
import { edgeLeft, spendEdge } from '../character/edge'
import type { Sr4Character, Sr4Play } from '../kit'
import { USUAL_HIT, type Reading } from './odds'
import { poolTest, type Hits } from './pool-test'
import { edgeDice, readingOf } from './ruled-test'

/** Further dice whose hits add to those that are `kept`. Only the first roll decides a glitch. */
function onTopOf(kept: Hits, test: DiceTest<Hits>, limit = Infinity): DiceTest<Hits> {
  const added = ({ hits, faces }: Hits): Hits => ({
    hits: Math.min(kept.hits + hits, limit),
    faces: [...kept.faces, ...faces],
    glitch: kept.glitch,
  })
  return { ...test, odds: null, roll: (d6) => added(test.roll(d6)), read: (typed) => added(test.read(typed)) }
}

/** The three things that a point of Edge does for a roll of `dice` dice once it has been seen. */
export function edgeAfterRolling(
  play: Sr4Play,
  roller: Sr4Character,
  dice: number,
  reading: Reading,
): SecondChance<Hits> {
  const ask = () => () => spendEdge(play, roller)
  const { hitOn = USUAL_HIT, limit } = reading
  return {
    label: `${roller.name}: spend Edge`,
    spends(result, earlier) {
      if (earlier.length > 0 || edgeLeft(play, roller) === 0) return []
      const kept = result.faces.filter((face) => face >= hitOn)
      const misses = dice - Math.max(result.hits, kept.length)
      const edg = edgeDice(play, roller).value
      const reroll: Spend<Hits> = {
        id: 'reroll',
        label: `Re-roll ${plural(misses, 'miss', 'misses')} (1 Edge)`,
        outcome: onTopOf({ ...result, faces: kept }, poolTest(Math.max(0, misses), reading), limit),
        ask,
      }
      const extra: Spend<Hits> = {
        id: 'extra',
        label: `Roll ${plural(edg, 'Edge die', 'Edge dice')} (1 Edge)`,
        outcome: onTopOf(result, poolTest(edg, readingOf(play, roller, edg, { withEdge: true })), limit),
        ask,
      }
      const cancel: Spend<Hits> = {
        id: 'cancel-glitch',
        label: 'Cancel the glitch (1 Edge)',
        outcome: { bought: { ...result, glitch: false } },
        ask,
      }
      return [...(result.glitch ? [cancel] : []), ...(misses > 0 ? [reroll] : []), extra]
    },
  }
}
