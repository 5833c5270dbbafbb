import type { Explained } from '@shared/explanation'
import { dividedBy, explain, plus, term } from '../../core/explain'
import type { Sr3Character } from '../kit'

export function naturalReaction({ sheet }: Sr3Character): Explained {
  return dividedBy(explain(term('Quickness', sheet.attributes.qui), term('Intelligence', sheet.attributes.int)), 2)
}

export function reaction(character: Sr3Character): Explained {
  return plus(naturalReaction(character), term('Augmentation', character.sheet.reactionBonus))
}

/** The dice that resist damage, before any pool. */
export function resistanceDice({ sheet }: Sr3Character): Explained {
  return explain(term('Body', sheet.attributes.bod), sheet.metatype === 'troll' && term('Dermal armour', 1))
}

export function isVehicle({ sheet }: Sr3Character): boolean {
  return sheet.nature === 'vehicle'
}
