import type { Explained, Term } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import type { Attribute } from '@shared/systems/sr4/attributes'
import type { Protection } from '@shared/systems/sr4/weapons'
import { atMost, becomes, explain, skipped, term } from '../../core/explain'
import { asTerm, granted, ruled } from '../../effects/ruled'
import type { Sr4Character, Sr4Play } from '../kit'
import { ARMOUR } from '../numbers/sheet'
import { ratingOf } from './ratings'

const RATINGS = ['ballistic', 'impact'] as const

/** The best worn piece counts. Helmets, shields and a troll's hide add to it. */
export function armourRating(play: Sr4Play, character: Sr4Character, against: Protection): Explained {
  if (against === 'none') return explain(term('Armour does not help', 0))
  if (against === 'half-impact') {
    const impact = armourRating(play, character, 'impact')
    return becomes(impact, Math.ceil(impact.value / 2), 'Halving')
  }
  const { vehicle } = character.sheet
  if (vehicle)
    return ruled(play, ARMOUR[against], character, explain(term('Vehicle armour', vehicle.armour)), {
      values: { best: vehicle.armour, worn: 0 },
    })
  const worn = character.sheet.armour.filter((piece) => piece.worn)
  const [best, ...others] = worn.filter(({ adds }) => !adds).sort((a, b) => b[against] - a[against])
  const published = explain(
    term(best?.name ?? 'No armour', best?.[against] ?? 0),
    ...others.map((piece) => skipped(`${piece.name}: not the best`, piece[against])),
    ...worn.filter(({ adds }) => adds).map((piece) => term(piece.name, piece[against])),
    character.sheet.metatype === 'troll' && term('Troll hide', 1),
  )
  return ruled(play, ARMOUR[against], character, published, {
    values: () => ({ best: best?.[against] ?? 0, worn: sum(worn.map((piece) => piece[against])) }),
  })
}

/** As much of their own armour against this as is hardened. */
export function hardenedArmour(play: Sr4Play, character: Sr4Character, against: Protection): Explained {
  const hardened = granted(play, ARMOUR.hardened, character)
  if (hardened.value === 0) return hardened
  const met = against === 'half-impact' ? becomes(hardened, Math.ceil(hardened.value / 2), 'Halving') : hardened
  return atMost(met, armourRating(play, character, against).value, 'No more than their armour')
}

/** How far the worn armour is above what the character can wear freely, which is twice Body. */
export function excessArmour(play: Sr4Play, character: Sr4Character): number {
  const worn = character.sheet.armour.filter((piece) => piece.worn)
  const heaviest = Math.max(...RATINGS.map((rating) => sum(worn.map((piece) => piece[rating]))))
  const free = explain(term('Body × 2', ratingOf(play, character, 'bod') * 2))
  return heaviest - ruled(play, ARMOUR.allowance, character, free).value
}

/** Points of Agility and Reaction lost to it. */
export function encumbrance(play: Sr4Play, character: Sr4Character): Explained {
  const excess = Math.max(0, excessArmour(play, character))
  const published = explain(term('Half the excess, rounded up', Math.ceil(excess / 2)))
  return ruled(play, ARMOUR.encumbrance, character, published, { values: { excess } })
}

/** What encumbrance takes from an attribute of this rating, which it leaves at 1 or more. */
export function encumbranceTerm(play: Sr4Play, character: Sr4Character, key: Attribute, rating: number): Term {
  if (key !== 'agi' && key !== 'rea') return term('Encumbrance', 0)
  return asTerm('Encumbrance', atMost(encumbrance(play, character), Math.max(0, rating - 1)), -1)
}
