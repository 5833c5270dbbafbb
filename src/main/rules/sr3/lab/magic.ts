import { isBodiless } from '../../campaign/spirits/planes'
import { spiritsOf } from '../../campaign/spirits/services'
import type { Move, Situation } from '../../lab/game-lab'
import { attribute, isVehicle } from '../character/attributes'
import { isMagician, poolLeft } from '../character/pools'
import { skillNamed } from '../character/skills'
import { skillFor } from '../combat/weapons'
import type { Sr3, Sr3Play } from '../kit'
import { isDamaging } from '../magic/spell-effect'

/** What a magician or a spirit would rather do than use a weapon. The rules refuse whatever the phase has no room for. */
export function magicMoves(play: Sr3Play, { actor, target }: Situation<Sr3>): Move[] {
  const params = { characterId: actor.id }
  if (isBodiless(actor)) return [{ procedure: 'sr3.materialise', params }]
  if (!isMagician(actor)) return []
  const { sheet } = actor
  const ratingIn = (skill: string): number => skillNamed(sheet, skill)?.rating ?? 0
  const moves: Move[] = []
  const isAlone = !spiritsOf(play, actor).some(({ id }) => play.combatant(id))
  if (sheet.shaman && isAlone && play.encounter?.round === 1 && ratingIn('Conjuring') > 0) {
    const force = Math.min(attribute(play, actor, 'cha'), sheet.magic)
    moves.push({ procedure: 'sr3.conjure', params, values: { kind: 'land', force } })
  }
  const spell = sheet.spells.find((each) => isDamaging(each) && (each.kind === 'elemental' || !isVehicle(target)))
  const [gun] = sheet.weapons
  const sorcery = ratingIn('Sorcery') - actor.status.spellDefence.sorcery
  if (spell && sorcery >= Math.max(1, gun ? ratingIn(skillFor(gun).name) : 0)) {
    const pool = Math.min(sorcery, Math.ceil(poolLeft(play, actor, 'spell').value / 2))
    const force = Math.min(spell.force, sheet.magic)
    moves.push({
      procedure: 'sr3.cast',
      params,
      values: { spell: spell.id, target: target.id, force, level: 'S', pool },
      reach: Infinity,
    })
  }
  return moves
}
