import { sum } from '@shared/numbers'
import { listOf } from '@shared/text'
import { term } from '../../core/explain'
import { score } from '../character/scores'
import { heldTerm } from '../close/holds'
import { isVeryTired } from '../injury/health'
import { lostBalance } from '../injury/limbs'
import type { GurpsPlay, GurpsSlots } from '../kit'

/** Shock taken during one's own turn waits for the next. At any other time it counts at once. */
export function shockOf(play: GurpsPlay, id: string): number {
  const state = play.combatant(id)?.state
  if (!state) return 0
  return play.encounter?.activeId === id ? state.turn.shock : state.shock
}

export const combatLevelModifiers: GurpsSlots['levelModifiers'] = [
  (play, { id }, base) => (base === 'dx' || base === 'iq') && term('Shock', -shockOf(play, id)),
  (play, character, base) =>
    base === 'st' &&
    isVeryTired(play, character) &&
    term('Under a third of FP: halved, rounded up', -Math.floor(score(play, character, 'st').value / 2)),
  (play, character, base) => base === 'dx' && lostBalance(play, character, 'fin'),
  (play, character, base) => base === 'dx' && lostBalance(play, character, 'tail'),
  (play, character, base) => base === 'dx' && heldTerm(play, character, 'dx'),
  (play, { id }) => {
    const effects = play.combatant(id)?.state.effects.filter(({ modifier }) => modifier !== 0) ?? []
    return term(listOf(effects.map(({ name }) => name)), sum(effects.map(({ modifier }) => modifier)))
  },
]
