import type { Term } from '@shared/model/explanation'
import type { Weapon } from '@shared/systems/sr4/weapons'
import { roundsLeft } from '../../campaign/ammunition'
import { fightersOf, seatedFighter } from '../../campaign/fighters'
import { isDry } from '../../campaign/spare-rounds'
import { phaseFull } from '../../campaign/simple-actions'
import { controlledBy } from '../../campaign/vehicles/crew'
import { explain } from '../../core/explain'
import type { Move, Situation, Tactic } from '../../lab/game-lab'
import { isOut } from '../character/wounds'
import { modesOf, SHORT_BURST } from '../combat/fire-modes'
import { meleePool, reachWith, UNARMED } from '../combat/melee-weapons'
import { handlingOf, rangesOf, shootingPool } from '../combat/ranged-weapons'
import { fateOf } from '../combat/thrown'
import { metresOfReach } from '../floor/reach'
import type { Sr4, Sr4Character, Sr4Play } from '../kit'
import { driverOf, isVehicle, takesTurns } from '../rigging/vehicle'
import { isAble, mustRoll } from '../turn/fighters'
import { magicMoves } from './magic'

function reaches(play: Sr4Play, shooter: Sr4Character, weapon: Weapon, metres: number): boolean {
  if (fateOf(weapon) && roundsLeft(shooter, weapon) === 0) return false
  return !handlingOf(weapon).blast && rangesOf(play, shooter, weapon).some((edge) => metres <= edge)
}

function sizeOf(pool: Term[]): number {
  return explain(...pool).value
}

function proxyOf(play: Sr4Play, actor: Sr4Character): Sr4Character {
  const driven = controlledBy(play, actor)
  return driven?.sheet.weapons[0] && play.combatant(driven.id) && !isOut(play, driven) ? driven : actor
}

function gunOf(play: Sr4Play, actor: Sr4Character, { distance, canClose }: Situation<Sr4>): Weapon | undefined {
  const reaching = (metres: number): Weapon | undefined =>
    actor.sheet.weapons.find((each) => !isDry(actor, each) && reaches(play, actor, each, metres))
  return reaching(distance) ?? (canClose ? reaching(0) : undefined)
}

function weaponMoves(play: Sr4Play, situation: Situation<Sr4>): Move[] {
  const { actor: own, target, distance, canClose } = situation
  const [fighter, actor] = [seatedFighter(play, own.id), proxyOf(play, own)]
  if (actor === own && controlledBy(play, own, 'jumped')) return []
  const { phase } = fighter.state
  if (phaseFull(phase, 'simple') || !isAble(play, fighter)) return []
  const params = { characterId: actor.id }
  const [blade] = actor.sheet.meleeWeapons
  const gun = gunOf(play, actor, situation)
  if (!gun && isVehicle(actor)) return []
  if (!gun || (blade && sizeOf(meleePool(play, actor, blade)) > sizeOf(shootingPool(play, actor, gun)))) {
    if (phaseFull(phase, 'complex')) return []
    const weapon = blade ?? UNARMED
    const reach = canClose ? metresOfReach(reachWith(play, actor, weapon)) : undefined
    return [{ procedure: 'sr4.strike', params, values: { target: target.id, weapon: weapon.id }, reach }]
  }
  if (roundsLeft(actor, gun) === 0) return [{ procedure: 'sr4.reload', params, values: { weapon: gun.id } }]
  if (seatedFighter(play, actor.id).state.phase.spentWeaponIds.includes(gun.id)) return []
  const modes = modesOf(gun)
  const { id: mode } = modes.includes(SHORT_BURST) ? SHORT_BURST : (modes[0] ?? SHORT_BURST)
  const values = { target: target.id, weapon: gun.id, mode, burst: 'narrow', range: distance }
  return [
    { procedure: 'sr4.shoot', params, values, reach: canClose ? Math.max(...rangesOf(play, actor, gun)) : undefined },
  ]
}

export const tactic: Tactic<Sr4> = {
  description: [
    'A fighter uses the first gun on the sheet that reaches, in short narrow bursts if it has them, and reloads while spare rounds last.',
    'One with no gun, or a larger pool with their first melee weapon, fights in melee.',
    'The party’s armed drones join in. Whoever controls a vehicle fires its mounts, and nobody makes a driving test or changes control.',
    'A magician casts their first combat spell at a Force equal to Magic, unless their gun has the larger pool.',
    'A summoner with no spirit in the fight calls a spirit of fire in the first turn. Spirits materialise and attack.',
    'Nobody throws grenades, aims, delays, sprints, goes on full defence or spends Edge, or stands up except to move.',
  ],
  mostTurns: 30,
  upkeep(play) {
    const waiting = play.encounter?.activeId ? undefined : fightersOf(play).find((each) => mustRoll(play, each))
    return waiting ? { procedure: 'sr4.initiative', params: { characterId: waiting.character.id } } : null
  },
  proxyOf,
  isBystander: (play, each) =>
    each.sheet.spirit?.kind === 'watcher' ||
    (isVehicle(each) &&
      (each.sheet.weapons.length === 0 || (driverOf(play, each) === each && !takesTurns(play, each)))),
  actions(play, situation) {
    const { actor } = situation
    const moves = weaponMoves(play, situation)
    if (actor.sheet.attributes.mag === 0 || phaseFull(seatedFighter(play, actor.id).state.phase, 'complex'))
      return moves
    const gun = gunOf(play, actor, situation)
    return [...magicMoves(play, situation, gun ? sizeOf(shootingPool(play, actor, gun)) : 0), ...moves]
  },
  pass: { procedure: 'sr4.next' },
  answer: () => ({}),
}
