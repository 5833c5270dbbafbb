import { sum } from '../../core/dice'
import { hitChances } from '../../core/odds'

/** The chance that one die gives this many hits under the Rule of Six. */
function openDieChance(hits: number): number {
  // A run of sixes that ends on a 5, or one six longer and ending on a miss.
  return hits === 0 ? 4 / 6 : (1 / 6) ** hits * (1 + 4 / 6)
}

export function chanceOfHits(dice: number, needed: number, ruleOfSix = false): number {
  if (!ruleOfSix) return needed <= 0 ? 1 : Math.min(1, sum(hitChances(dice, 1 / 3).slice(needed)))
  let short = Array.from({ length: needed }, (_, hits): number => (hits === 0 ? 1 : 0))
  for (let die = 0; die < dice; die++) {
    const before = short
    short = before.map((_, hits) =>
      sum(before.slice(0, hits + 1).map((chance, had) => chance * openDieChance(hits - had))),
    )
  }
  return 1 - sum(short)
}

/** Critical glitches included. `badFaces` is 2 for a rushed test, where twos count as well. */
export function chanceOfGlitch(dice: number, badFaces = 1): number {
  return dice === 0 ? 0 : sum(hitChances(dice, badFaces / 6).slice(Math.ceil(dice / 2)))
}
