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

/** The Reaction that orders a turn. A projecting magician's is Intelligence and initiate grade. */
export function initiativeReaction(character: Sr3Character): Explained {
  const { sheet, status } = character
  if (status.plane === 'physical' || sheet.nature === 'spirit') return reaction(character)
  return explain(term('Intelligence, while astral', sheet.attributes.int), term('Initiate grade', sheet.initiateGrade))
}

/** Wired reflexes stay with the body. */
export function initiativeDice({ sheet, status }: Sr3Character): number {
  return status.plane === 'physical' ? sheet.initiativeDice : 1
}
