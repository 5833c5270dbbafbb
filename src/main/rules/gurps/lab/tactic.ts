import { roundsLeft } from '../../campaign/ammunition'
import type { Move, Situation, Tactic } from '../../lab/game-lab'
import { weaponSkill } from '../combat/skills'
import { fateOf } from '../combat/thrown'
import { rangedWeaponsByMerit, usualMeleeWeapon, whyStillLoading } from '../combat/usual-weapon'
import { reachesOf } from '../floor/reach'
import { isOut } from '../injury/health'
import type { Gurps, GurpsPlay } from '../kit'
import { mayManeuver } from '../turn/maneuver'

const MOST_SHOTS = 3

function attacks(play: GurpsPlay, { actor, target, distance, canClose }: Situation<Gurps>): Move[] {
  const params = { characterId: actor.id }
  const blade = usualMeleeWeapon(play, actor, actor.sheet.meleeWeapons)
  const guns = rangedWeaponsByMerit(play, actor).filter((each) => !fateOf(each) || roundsLeft(actor, each) > 0)
  const gun = guns.find(({ maxRange }) => maxRange >= distance) ?? (canClose && guns[0])
  if (!gun || (blade && weaponSkill(play, actor, blade).value > weaponSkill(play, actor, gun).value)) {
    const { least, most } = reachesOf(blade ?? { reach: '' })
    // One who is too close for a long weapon is taken to step back as they strike.
    const values = { target: target.id, ...(canClose && distance < least && { distance: least }) }
    const strike = { procedure: 'gurps.strike', params, values, reach: most }
    if (actor.status.posture === 'standing') return [strike]
    return [{ procedure: 'gurps.change-posture', params: { ...params, posture: 'standing' } }]
  }
  const left = roundsLeft(actor, gun)
  if (left === 0 || whyStillLoading(play, actor, gun))
    return [{ procedure: 'gurps.reload', params, values: { weapon: gun.id } }]
  const aimed = { target: target.id, weapon: gun.id }
  const values = { range: distance, shots: Math.min(MOST_SHOTS, gun.rateOfFire, left), ...aimed }
  return [
    { procedure: 'gurps.shoot', params, values, reach: gun.maxRange },
    { procedure: 'gurps.aim', params, values: aimed, reach: gun.maxRange },
  ]
}

export const tactic: Tactic<Gurps> = {
  description: [
    `A fighter Attacks with their best ranged weapon that reaches, up to ${MOST_SHOTS} shots a second, and reloads when it is empty. They Aim only if the shot cannot otherwise be rolled.`,
    'One with no such weapon, or more skill with their usual melee weapon, fights in melee, and stands up if felled.',
    'Attacks go where the rules send one that is not aimed at a part. Everyone uses their best defence, and picks up a dropped weapon.',
    'Nobody retreats, feints, goes All-Out or spends points. The GM allows each roll’s usual option.',
  ],
  mostTurns: 120,
  upkeep(play) {
    const id = play.encounter?.activeId
    const due = id && !isOut(play.character(id)) && play.combatant(id)?.state.turn.due[0]
    return due ? { procedure: due, params: { characterId: id } } : null
  },
  actions(play, situation) {
    const { actor } = situation
    if (!mayManeuver(play, actor)) return []
    if (actor.status.disarmed)
      return [{ procedure: 'gurps.maneuver', params: { characterId: actor.id, maneuver: 'ready' } }]
    return attacks(play, situation)
  },
  pass: { procedure: 'gurps.next' },
  answer: () => ({}),
}
