import { distance } from '@shared/floor/grid'
import { formatNumber } from '@shared/text'
import { bodyOf } from '../../campaign/floor/ground'
import { measure, placedBodies, tokenOf } from '../../campaign/floor/measure'
import { isAstral } from '../../campaign/spirits/planes'
import { rideOf } from '../../campaign/vehicles/crew'
import type { Form } from '../../core/form'
import { has } from '../character/conditions'
import { isLimp } from '../character/limp'
import { isOut } from '../character/wounds'
import { defendingReach } from '../combat/melee-weapons'
import type { Sr4Character, Sr4Play } from '../kit'

/** The next square, corner to corner too. */
export const ADJACENT = 1.5

/** How far a blow with so much Reach carries. */
export function metresOfReach(reach: number): number {
  return ADJACENT + reach
}

/** A vehicle's token is its middle, and its side is half a metre nearer for every 4 Body. */
function bulkOf({ sheet }: Sr4Character): number {
  return Math.floor((sheet.vehicle?.body ?? 0) / 4) / 2
}

/** Those who stand near enough to strike someone. */
function engagedWith(play: Sr4Play, character: Sr4Character): Sr4Character[] {
  const at = bodyOf(play, character)?.at
  if (!at) return []
  return placedBodies(play)
    .filter(
      ({ character: each }) =>
        each.id !== character.id && !each.sheet.vehicle && !rideOf(play, each) && !isOut(play, each) && !isLimp(each),
    )
    .filter(
      ({ character: each, token }) => distance('square', at, token.at) <= metresOfReach(defendingReach(play, each)),
    )
    .map((each) => each.character)
    .filter((each) => !measure(play, each, character)?.isBlocked)
}

export function isBesideFoe(play: Sr4Play, character: Sr4Character): boolean {
  return engagedWith(play, character).some(({ kind }) => kind !== character.kind)
}

/** In melee by the GM's word, or else by the floor plan's, which the GM may untick. */
export function askInMelee(play: Sr4Play, form: Form, character: Sr4Character): boolean {
  if (has(character, 'in-melee')) return true
  const isOnFoot = !character.sheet.vehicle && !rideOf(play, character) && !isAstral(character)
  if (!isOnFoot || !isBesideFoe(play, character)) return false
  form.measured('inMelee', true)
  return form.toggle('inMelee', 'In melee')
}

/** Objects to a blow that falls short on the floor plan. Returns whether the two are on it. */
export function askWithinReach(
  play: Sr4Play,
  form: Form,
  attacker: Sr4Character,
  target: Sr4Character,
  reach: number,
  plane: 'physical' | 'astral' = 'physical',
): boolean {
  // One who only perceives stands in the flesh, and still strikes at the astral form.
  const seen = measure(play, attacker, target, plane === 'astral' ? tokenOf(play, target)?.at : undefined)
  if (!seen) return false
  form.measured('range', seen.distance)
  const [metres, most] = [
    form.number('range', 'Distance (m)', { decimal: true }),
    metresOfReach(reach) + bulkOf(target),
  ]
  const isWalledOff = seen.isBlocked && !isAstral(attacker)
  if (metres > most)
    play.raiseObjection(`${target.name} is ${formatNumber(metres)} m away, and the blow reaches ${most} m.`)
  else if (isWalledOff) play.raiseObjection(`A wall or a shut door is between ${attacker.name} and ${target.name}.`)
  const tone = metres > most || isWalledOff ? 'bad' : 'good'
  form.drawings.push(
    { kind: 'circle', at: seen.from, radius: most, tone },
    { kind: 'line', from: seen.from, to: seen.to, tone },
  )
  return true
}

/** Fills in who else is fighting the target, and whether the attacker has run up to them. */
export function measureMelee(play: Sr4Play, form: Form, attacker: Sr4Character, target: Sr4Character): void {
  const allies = engagedWith(play, target).filter(({ id, kind }) => id !== attacker.id && kind === attacker.kind)
  form.measured('allies', allies.length, allies.length === 0)
  const charges = has(attacker, 'running') && !!play.combatant(attacker.id)?.state.phase.hasMoved
  form.measured('charging', charges, !charges)
}
