import type { Explained } from '@shared/explanation'
import { plural } from '@shared/text'
import { atLeast, dividedBy, explain, plus, term } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Sr3Character, Sr3Play } from '../kit'
import { armourRating } from './armour'

export function combatPool(character: Sr3Character): Explained {
  const { qui, int, wil } = character.sheet.attributes
  const heaviest = Math.max(armourRating(character, 'ballistic').value, armourRating(character, 'impact').value)
  const encumbrance = Math.floor(Math.max(0, heaviest - qui) / 2)
  const base = dividedBy(explain(term('Quickness', qui), term('Intelligence', int), term('Willpower', wil)), 2)
  return atLeast(plus(base, term('Armour above Quickness', -encumbrance)), 0)
}

export function combatPoolLeft(character: Sr3Character): number {
  return Math.max(0, combatPool(character).value - character.status.combatPoolSpent)
}

export function refreshPools({ status }: Sr3Character): void {
  status.combatPoolSpent = 0
}

export interface PoolDice {
  dice: number
  spend(): void
}

/** Asks how many Combat Pool dice to add. `limit` is the most that this test takes, with the reason. */
export function askCombatPool(
  play: Sr3Play,
  form: Form,
  character: Sr3Character,
  { key = 'pool', limit }: { key?: string; limit?: { dice: number; reason: string } } = {},
): PoolDice {
  const left = combatPoolLeft(character)
  const limited = limit !== undefined && limit.dice < left
  const dice = form.number(key, 'Combat Pool', {
    max: limited ? limit.dice : left,
    hint: limited ? `${left} left, ${limit.dice} at most` : `${left} left`,
    tooMany: limited ? limit.reason : `${character.name} has ${plural(left, 'die', 'dice')} of Combat Pool left.`,
  })
  return {
    dice,
    spend() {
      // Outside a fight there are no Combat Turns to refresh it, so nothing stays spent.
      if (play.combatant(character.id)) character.status.combatPoolSpent += dice
    },
  }
}
