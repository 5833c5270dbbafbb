import { sum } from '@shared/numbers'
import { hitChances, repeated, type Chances } from '../../core/odds'

/** Under the Rule of Six there is no most. A die passes this many hits less than once in 10^15 rolls. */
const MOST_HITS_A_DIE = 20

export const USUAL_HIT = 5

/** How a roll's dice are read, where that is not as usual. */
export interface Reading {
  ruleOfSix?: boolean
  /** The lowest face that is a hit. */
  hitOn?: number
  /** The highest face that counts toward a glitch. */
  badFaces?: number
  /** How many of those make one. */
  glitchAt?: number
  /** The most hits that count. */
  limit?: number
}

/** The chance that one die gives this many hits under the Rule of Six. */
function openDieChance(hits: number, hitOn: number): number {
  // A run of sixes that ends on a miss, or one six shorter and ending on a lesser hit.
  return (1 / 6) ** hits * ((hitOn - 1) / 6 + (hits > 0 ? 6 - hitOn : 0))
}

export function poolChances(dice: number, { ruleOfSix, hitOn = USUAL_HIT, limit = Infinity }: Reading = {}): Chances {
  const oneDie = ruleOfSix
    ? Array.from({ length: MOST_HITS_A_DIE + 1 }, (_, hits) => openDieChance(hits, hitOn))
    : hitChances(1, (7 - hitOn) / 6)
  return repeated(oneDie, dice, Math.min(limit, dice + MOST_HITS_A_DIE))
}

/** Critical glitches included. */
export function chanceOfGlitch(dice: number, { badFaces = 1, glitchAt = Math.ceil(dice / 2) }: Reading = {}): number {
  return dice === 0 ? 0 : sum(hitChances(dice, badFaces / 6).slice(glitchAt))
}

/** No die is a hit, and enough of them show one of the bad faces among the rest. */
export function chanceOfCriticalGlitch(
  dice: number,
  { hitOn = USUAL_HIT, badFaces = 1, glitchAt = Math.ceil(dice / 2) }: Reading = {},
): number {
  const misses = hitOn - 1
  return dice === 0 ? 0 : (misses / 6) ** dice * sum(hitChances(dice, Math.min(1, badFaces / misses)).slice(glitchAt))
}
