import type { Explained } from '@shared/explanation'
import type { Protection } from '@shared/systems/sr4/weapons'
import { sum } from '../../core/dice'
import { becomes, explain, skipped, term } from '../../core/explain'
import type { Sr4Character } from '../kit'

const RATINGS = ['ballistic', 'impact'] as const

/** The best worn piece counts. Helmets, shields and a troll's hide add to it. */
export function armourRating(character: Sr4Character, against: Protection): Explained {
  if (against === 'none') return explain(term('Armour does not help', 0))
  if (against === 'half-impact') {
    const impact = armourRating(character, 'impact')
    return becomes(impact, Math.ceil(impact.value / 2), 'Half, rounded up')
  }
  const worn = character.sheet.armour.filter((piece) => piece.worn)
  const [best, ...others] = worn.filter(({ adds }) => !adds).sort((a, b) => b[against] - a[against])
  return explain(
    term(best?.name ?? 'No armour', best?.[against] ?? 0),
    ...others.map((piece) => skipped(`${piece.name}: not the best`, piece[against])),
    ...worn.filter(({ adds }) => adds).map((piece) => term(piece.name, piece[against])),
    character.sheet.metatype === 'troll' && term('Troll hide', 1),
  )
}

/** Points of Agility and Reaction lost to wearing more than twice Body. */
export function encumbrance({ sheet }: Sr4Character): number {
  const worn = sheet.armour.filter((piece) => piece.worn)
  const heaviest = Math.max(...RATINGS.map((rating) => sum(worn.map((piece) => piece[rating]))))
  return Math.ceil(Math.max(0, heaviest - sheet.attributes.bod * 2) / 2)
}
