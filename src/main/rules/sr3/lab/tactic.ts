import type { FireMode, Weapon } from '@shared/systems/sr3/weapons'
import { roundsLeft } from '../../campaign/ammunition'
import { fightersOf, seatedFighter } from '../../campaign/fighters'
import { isDry } from '../../campaign/spare-rounds'
import { phaseFull, type ActionKind } from '../../campaign/simple-actions'
import { controlledBy, drivingOf } from '../../campaign/vehicles/crew'
import type { Move, Situation, Tactic } from '../../lab/game-lab'
import { isVehicle } from '../character/attributes'
import { poolLeft } from '../character/pools'
import { skillNamed } from '../character/skills'
import { isOut } from '../character/wounds'
import { defencePoolLeft } from '../combat/defence'
import type { Hit } from '../combat/hit'
import { fightingPool, UNARMED } from '../combat/melee-modifiers'
import { roundsThisPhase } from '../combat/volley'
import { fateOf, isExplosive, modesOf, skillFor } from '../combat/weapons'
import { BESIDE } from '../floor/reach'
import type { Sr3, Sr3Character, Sr3Play } from '../kit'
import { takesTurns } from '../rigging/vehicle'
import type { Fighter } from '../slots'
import { owesInitiative } from '../turn/order'
import { magicMoves } from './magic'

const MODES: FireMode[] = ['BF', 'SA', 'SS', 'FA']

function ratingIn({ sheet }: Sr3Character, skill: string): number {
  return skillNamed(sheet, skill)?.rating ?? 0
}

function halfThePool(play: Sr3Play, character: Sr3Character, most = Infinity): number {
  return Math.min(most, Math.ceil(poolLeft(play, character, fightingPool(character)).value / 2))
}

function affords(play: Sr3Play, fighter: Fighter, action: ActionKind): boolean {
  return !phaseFull(fighter.state.phase, action) && !play.rules.initiative.price(play, fighter, action).unaffordable
}

function shooting(play: Sr3Play, fighter: Fighter, gun: Weapon, situation: Situation<Sr3>): Move[] {
  const { actor, target, distance, canClose } = situation
  const [params, gunner] = [{ characterId: actor.id }, fighter.character]
  if (roundsLeft(actor, gun) === 0) return [{ procedure: 'sr3.reload', params, values: { weapon: gun.id } }]
  const mode = MODES.find((each) => modesOf(gun).includes(each)) ?? 'SA'
  if (mode === 'SS' && roundsThisPhase(seatedFighter(play, actor.id), gun) > 0) return []
  if (mode === 'FA' && !affords(play, fighter, 'complex')) return []
  const pool = halfThePool(play, gunner, ratingIn(gunner, isVehicle(actor) ? 'Gunnery' : skillFor(gun).name))
  const values = { target: target.id, weapon: gun.id, mode, range: distance, pool }
  const reach = canClose ? play.rules.range(play, actor, gun, distance).reach : undefined
  return [{ procedure: 'sr3.shoot', params, values, reach }]
}

function proxyOf(play: Sr3Play, actor: Sr3Character): Sr3Character {
  const driven = controlledBy(play, actor)
  return driven?.sheet.weapons[0] && play.combatant(driven.id) && !isOut(play, driven) ? driven : actor
}

function weaponMoves(play: Sr3Play, situation: Situation<Sr3>): Move[] {
  const { actor: own, target, distance, canClose } = situation
  const [fighter, actor] = [seatedFighter(play, own.id), proxyOf(play, own)]
  if (actor === own && controlledBy(play, own, 'jumped')) return []
  if (isOut(play, actor) || !affords(play, fighter, 'simple')) return []
  const [blade] = actor.sheet.meleeWeapons
  const guns = actor.sheet.weapons.filter(
    (each) => !isExplosive(each) && !isDry(actor, each) && (!fateOf(each) || roundsLeft(actor, each) > 0),
  )
  const gun =
    guns.find((each) => play.rules.range(play, actor, each, distance).reach >= distance) ?? (canClose && guns[0])
  const skill = ratingIn(actor, (blade ?? UNARMED).skill)
  if (gun && !(blade && skill > ratingIn(actor, skillFor(gun).name)))
    return shooting(play, fighter, gun, { ...situation, actor })
  if (isVehicle(actor) || !affords(play, fighter, 'complex')) return []
  const values = { target: target.id, weapon: (blade ?? UNARMED).id, pool: halfThePool(play, actor, skill) }
  return [{ procedure: 'sr3.melee', params: { characterId: actor.id }, values, reach: BESIDE }]
}

export const tactic: Tactic<Sr3> = {
  description: [
    'A fighter uses the first gun on the sheet that reaches, in bursts if it has them, and reloads while spare rounds last.',
    'One with no gun, or more skill with their first melee weapon, fights in melee.',
    'Each attack, dodge and counter-attack takes half of the Combat Pool that is left, rounded up.',
    'The party’s armed drones join in. Whoever controls a vehicle fires its mounts, and nobody makes a driving test or changes control.',
    'A magician with as much Sorcery as gun skill casts their first damaging spell at Serious, with half the Spell Pool, and the rest on drain.',
    'A shaman with no spirit in the fight calls one of the land in the first turn. Spirits materialise and attack.',
    'Nobody throws, aims, interrupts, stands up or spends Karma Pool.',
  ],
  mostTurns: 30,
  upkeep(play) {
    const waiting = play.encounter?.activeId ? undefined : fightersOf(play).find((each) => owesInitiative(play, each))
    return waiting ? { procedure: 'sr3.initiative', params: { characterId: waiting.character.id } } : null
  },
  proxyOf,
  isBystander: (play, each) =>
    each.sheet.spirit?.kind === 'watcher' ||
    (isVehicle(each) &&
      (each.sheet.weapons.length === 0 || (drivingOf(play, each).by === each && !takesTurns(play, each)))),
  actions: (play, situation) => [...magicMoves(play, situation), ...weaponMoves(play, situation)],
  pass: { procedure: 'sr3.next' },
  answer(play, { step, state }): Record<string, number> {
    if (step === 'sr3.drain')
      return { pool: poolLeft(play, play.character((state as { casterId: string }).casterId), 'spell').value }
    if (step !== 'sr3.dodge' && step !== 'sr3.melee-defence') return {}
    const defender = play.character((state as Pick<Hit, 'targetId'>).targetId)
    if (isVehicle(defender)) return { pool: Math.ceil(defencePoolLeft(play, state as Hit) / 2) }
    const most = step === 'sr3.dodge' ? Infinity : ratingIn(defender, (defender.sheet.meleeWeapons[0] ?? UNARMED).skill)
    return { pool: halfThePool(play, defender, most) }
  },
}
