// Which way two fighters face each other, and what that does to the attack and the defence.
import { hexsideTowards, hexsidesBetween, HEXSIDES, sideOf } from '@shared/floor/grid'
import type { Point } from '@shared/model/floor-plans'
import { tokenOf } from '../../campaign/floor/measure'
import { skipped, type MaybeTerm } from '../../core/explain'
import { labelled, type Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { constantTerm } from '../../effects/constants'
import { has } from '../character/modifiers'
import { ARCS, type Arc, type Attack } from '../combat/attack'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { ATTACK_MODIFIERS, DEFENCE_MODIFIERS } from '../numbers/combat'
import { fits, isOnTheMove, limitsOf, movedBy } from './pace'
import { originOf } from './pushes'

/** Where an attack comes from, for its target. Undefined unless both are on the plan. */
function arcOf(play: GurpsPlay, attacker: GurpsCharacter, target: GurpsCharacter): Arc | undefined {
  const token = tokenOf(play, attacker) && tokenOf(play, target)
  if (!token) return undefined
  const side = sideOf(token, originOf(play, attacker, target) ?? token.at)
  const start = isOnTheMove(play, attacker) && movedBy(play, attacker)?.from
  return side === 'rear' && start && sideOf(token, start) === 'front' ? 'round' : side
}

export function askArc(
  play: GurpsPlay,
  form: Form,
  attacker: GurpsCharacter,
  target: GurpsCharacter,
  { key = 'arc', label = 'Comes from' } = {},
): Pick<Attack, 'arc'> {
  const arc = arcOf(play, attacker, target)
  if (!arc) return {}
  form.measured(key, arc, arc === 'front')
  return { arc: form.more(() => form.choice(key, label, labelled(ARCS))) }
}

function seesAside(play: GurpsPlay, character: GurpsCharacter): boolean {
  return has(play, character, 'peripheral') || has(play, character, 'allRound')
}

export function isUnseen(play: GurpsPlay, defender: GurpsCharacter, { arc }: Attack): boolean {
  return arc === 'rear' && !seesAside(play, defender)
}

/** Peripheral Vision makes the side as the front, and the rear as the side. 360° Vision makes it all the front. */
export function sideTerm(play: GurpsPlay, defender: GurpsCharacter, { arc }: Attack): MaybeTerm {
  const isBehind = arc === 'rear' || arc === 'round'
  const label = arc === 'round' ? 'Run round, as from the side' : isBehind ? 'From behind' : 'From the side'
  const penalty = constantTerm(play, DEFENCE_MODIFIERS.side, label, { character: defender })
  if (has(play, defender, 'allRound')) return skipped(`${label}: 360° Vision`, penalty.amount)
  if (!has(play, defender, 'peripheral')) return penalty
  return isBehind
    ? constantTerm(play, DEFENCE_MODIFIERS.behind, `${label}, with Peripheral Vision`, { character: defender })
    : skipped(`${label}: Peripheral Vision`, penalty.amount)
}

/** The facing that puts a point in front, if what is left of their move allows the turn. */
function freeTurn(play: GurpsPlay, attacker: GurpsCharacter, to: Point): number | undefined {
  const [token, turn] = [tokenOf(play, attacker), play.combatant(attacker.id)?.state.turn]
  if (!token || !turn || !isOnTheMove(play, attacker) || turn.attackedWith.length > 0) return undefined
  const [{ moved }, straight] = [turn, hexsideTowards(token.at, to)]
  if (!moved) return straight
  const limits = limitsOf(play, attacker)
  return Array.from({ length: HEXSIDES }, (_, facing) => facing)
    .filter((facing) => sideOf({ at: token.at, facing }, to) === 'front' && fits(limits, { ...moved, facing }, 'full'))
    .sort((a, b) => hexsidesBetween(a, straight) - hexsidesBetween(b, straight))[0]
}

export function turnTo(play: GurpsPlay, character: GurpsCharacter, facing: number): void {
  const [token, moved] = [play.encounter?.floor?.tokens[character.id], movedBy(play, character)]
  if (token) token.facing = facing
  if (moved) moved.facing = facing
}

/** Turns someone to a point that is not in front of them, for a maneuver that allows any facing. */
export function face(play: GurpsPlay, character: GurpsCharacter, to: Point): void {
  const token = tokenOf(play, character)
  if (token && sideOf(token, to) !== 'front') turnTo(play, character, hexsideTowards(token.at, to))
}

export interface Bearing {
  toHit: MaybeTerm
  /** A Wild Swing, whose level is capped. */
  isWild: boolean
  turn?: Commit
}

/** An attacker turns to a target outside their front hexes if they still may. Otherwise it is a Wild Swing. */
export function askBearing(
  play: GurpsPlay,
  form: Form,
  attacker: GurpsCharacter,
  to: Point,
  isMelee: boolean,
): Bearing {
  const token = tokenOf(play, attacker)
  const side = token ? sideOf(token, to) : 'front'
  if (side === 'front') return { toHit: null, isWild: false }
  const own = { character: attacker }
  const facing = freeTurn(play, attacker, to)
  const isSeen = side === 'rear' ? has(play, attacker, 'allRound') : seesAside(play, attacker)
  form.measured('wild', facing === undefined && !isSeen, true)
  if (form.toggle('wild', 'Wild Swing: the target is not in front'))
    return { toHit: constantTerm(play, ATTACK_MODIFIERS.wild, 'Wild Swing', own), isWild: true }
  if (facing === undefined) {
    const isAwkward = isMelee && isSeen && side === 'rear'
    return { toHit: isAwkward && constantTerm(play, ATTACK_MODIFIERS.behind, 'Striking behind', own), isWild: false }
  }
  form.note(`${attacker.name} turns to face the target.`)
  return { toHit: null, isWild: false, turn: () => turnTo(play, attacker, facing) }
}
