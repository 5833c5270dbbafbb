import type { Explained } from '@shared/explanation'
import { explain, skipped, term } from '../../core/explain'
import type { Sr3Character } from '../kit'

export type ArmourRating = 'ballistic' | 'impact'

/** The best worn piece counts. */
export function armourRating({ sheet }: Sr3Character, rating: ArmourRating): Explained {
  const [best, ...others] = sheet.armour.filter(({ worn }) => worn).sort((a, b) => b[rating] - a[rating])
  if (!best) return explain(term('No armour', 0))
  return explain(
    term(best.name, best[rating]),
    ...others.map((each) => skipped(`${each.name}: not the best`, each[rating])),
  )
}

export function wearsHardenedArmour({ sheet }: Sr3Character): boolean {
  return sheet.armour.some(({ worn, coverage }) => worn && coverage === 'milspec')
}
