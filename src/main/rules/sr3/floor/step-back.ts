// Being driven back by a wound, on a floor plan.
import { bearing, pointAt, snapped, straightLength } from '@shared/floor/grid'
import { SHOULDER, wallOnPath } from '@shared/floor/walls'
import type { Point } from '@shared/model/floor-plans'
import { bringAlong, isOnPlan } from '../../campaign/floor/ground'
import { groundOf, placedBodies, tokenOf } from '../../campaign/floor/measure'
import { isOut } from '../character/wounds'
import { foesInMelee } from '../combat/engagement'
import type { Sr3Character, Sr3Play } from '../kit'
import type { Fighter } from '../slots'
import { isBeside } from './reach'

/** Degrees from straight back, the likeliest first. */
const WAYS = [0, 45, -45]

/** The next free square away from a blow. Null if there is none, and undefined if the plan cannot say. */
export function squareBehind(play: Sr3Play, character: Sr3Character, from?: Point): Point | null | undefined {
  const [ground, at] = [groundOf(play), tokenOf(play, character)?.at]
  if (!ground || !at || !from || straightLength(from, at) === 0) return undefined
  // Stepping round someone hidden would give them away.
  const others = placedBodies(play).filter(
    ({ character: other }) => other.id !== character.id && !isOut(play, other) && !play.combatant(other.id)?.hidden,
  )
  const isFree = (square: Point): boolean =>
    isOnPlan(ground.plan, square) &&
    !wallOnPath(ground.obstacles, [at, square]) &&
    others.every(({ token }) => straightLength(token.at, square) >= 2 * SHOULDER)
  return WAYS.map((turn) => snapped('square', pointAt(at, bearing(from, at) + turn, 1))).find(isFree) ?? null
}

/** Foes in melee keep up, since only its winner may end one. */
export function stepBack(play: Sr3Play, fighter: Fighter, to: Point): void {
  const token = play.encounter?.floor?.tokens[fighter.character.id]
  if (!token) return
  const path: Point[] = [[...token.at], to]
  token.at = to
  for (const { character } of foesInMelee(play, fighter))
    if (isBeside(play, character, to) === false) bringAlong(play, character.id, path)
}
