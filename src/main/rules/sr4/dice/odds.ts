import { sum } from '../../core/dice'
import { hitChances, repeated, type Chances } from '../../core/odds'

/** Under the Rule of Six there is no most. A die passes this many hits less than once in 10^15 rolls. */
const MOST_HITS_A_DIE = 20

/** The chance that one die gives this many hits under the Rule of Six. */
function openDieChance(hits: number): number {
  // A run of sixes that ends on a 5, or one six longer and ending on a miss.
  return hits === 0 ? 4 / 6 : (1 / 6) ** hits * (1 + 4 / 6)
}

export function poolChances(dice: number, ruleOfSix = false): Chances {
  if (!ruleOfSix) return hitChances(dice, 1 / 3)
  const oneDie = Array.from({ length: MOST_HITS_A_DIE + 1 }, (_, hits) => openDieChance(hits))
  return repeated(oneDie, dice, dice + MOST_HITS_A_DIE)
}

/** Critical glitches included. `badFaces` is 2 for a rushed test, where twos count as well. */
export function chanceOfGlitch(dice: number, badFaces = 1): number {
  return dice === 0 ? 0 : sum(hitChances(dice, badFaces / 6).slice(Math.ceil(dice / 2)))
}

/** No die shows 5 or 6, and half or more of them show one of the bad faces among the other four. */
export function chanceOfCriticalGlitch(dice: number, badFaces = 1): number {
  return dice === 0 ? 0 : (4 / 6) ** dice * sum(hitChances(dice, badFaces / 4).slice(Math.ceil(dice / 2)))
}
