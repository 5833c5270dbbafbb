import { isCombatSpell } from '@shared/systems/sr4/sheet'
import { isBodiless } from '../../campaign/spirits/planes'
import { spiritsOf } from '../../campaign/spirits/services'
import { explain } from '../../core/explain'
import type { Move, Situation } from '../../lab/game-lab'
import { skillNamed, skillPool } from '../character/pools'
import { ratingOf } from '../character/ratings'
import type { Sr4, Sr4Play } from '../kit'

/** What a magician or a spirit would rather do with a Complex Action than attack with so many dice. */
export function magicMoves(play: Sr4Play, { actor, target }: Situation<Sr4>, weaponDice: number): Move[] {
  const params = { characterId: actor.id }
  if (isBodiless(actor)) return [{ procedure: 'sr4.materialise', params }]
  if (actor.sheet.spirit || actor.sheet.attributes.mag === 0) return []
  const force = ratingOf(play, actor, 'mag')
  const moves: Move[] = []
  const isAlone = !spiritsOf(play, actor).some(({ id }) => play.combatant(id))
  if (isAlone && play.encounter?.round === 1 && skillNamed(actor, 'Summoning'))
    moves.push({ procedure: 'sr4.summon', params, values: { kind: 'fire', force } })
  const spell = actor.sheet.spells.find(
    (each) => isCombatSpell(each) && !(each.kind === 'mana' && target.sheet.vehicle),
  )
  if (spell && explain(...skillPool(play, actor, 'mag', 'Spellcasting')).value >= weaponDice)
    moves.push({
      procedure: 'sr4.cast',
      params,
      values: { spell: spell.id, target: target.id, force },
      reach: Infinity,
    })
  return moves
}
