// Moves that are no part of a fighter's own turn: knockback, a retreat and a dive.
import { bearing, distance, hexsideTowards, HEXSIDES, neighbour, pointAt, snapped } from '@shared/floor/grid'
import { wallOnPath } from '@shared/floor/walls'
import type { Point } from '@shared/model/floor-plans'
import { plural } from '@shared/text'
import { groundOf, placedBodies, tokenOf } from '../../campaign/floor/measure'
import { isOnPlan } from '../../campaign/floor/ground'
import { isOut } from '../injury/health'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { isOnTheMove, movedBy } from './pace'

/** Where an attack comes from. In one hex, that is the way the attacker has just come in, or else nowhere plain. */
export function originOf(play: GurpsPlay, attacker: GurpsCharacter, target: GurpsCharacter): Point | undefined {
  const [own, other] = [tokenOf(play, attacker), tokenOf(play, target)]
  if (!own || !other || attacker.id === target.id) return undefined
  const ways = [own.at, isOnTheMove(play, attacker) ? movedBy(play, attacker)?.cameFrom : undefined]
  return ways.find((each) => each && distance('hex', each, other.at) > 0)
}

function whatStops(play: GurpsPlay, from: Point, to: Point): string | undefined {
  const ground = groundOf(play)
  if (!ground || !isOnPlan(ground.plan, to)) return 'the edge of the plan'
  const wall = wallOnPath(ground.obstacles, [from, to])
  if (wall) return `a ${wall.kind}`
  return placedBodies(play).find(
    ({ character, token }) =>
      distance('hex', token.at, to) === 0 && !isOut(character) && character.status.posture !== 'lying',
  )?.character.name
}

export function putAt(play: GurpsPlay, { id }: GurpsCharacter, at: Point): void {
  const token = play.encounter?.floor?.tokens[id]
  if (token) token.at = at
}

/** Drives a token straight away from a point, until something stops it. */
export function pushAway(play: GurpsPlay, character: GurpsCharacter, from: Point | undefined, yards: number): void {
  const start = tokenOf(play, character)?.at
  if (!start || !from || distance('hex', from, start) === 0) return
  const way = bearing(from, start)
  let at = start
  for (let length = 1; distance('hex', start, at) < yards; length += 0.5) {
    const next = snapped('hex', pointAt(start, way, length))
    if (distance('hex', at, next) === 0) continue
    const stop = whatStops(play, at, next)
    if (stop) {
      play.log(`${character.name} is stopped by ${stop} after ${plural(distance('hex', start, at), 'yard')}.`)
      break
    }
    at = next
  }
  putAt(play, character, at)
}

/** A free hex that is further from the attacker: straight back if it can be. Null if none is, undefined off the plan. */
export function retreatHex(
  play: GurpsPlay,
  defender: GurpsCharacter,
  attacker: GurpsCharacter,
): Point | null | undefined {
  const [own, other] = [tokenOf(play, defender), tokenOf(play, attacker)]
  if (!own || !other) return undefined
  const from = originOf(play, attacker, defender)
  const back = from ? hexsideTowards(from, own.at) : own.facing + HEXSIDES / 2
  const isFurther = (hex: Point): boolean => distance('hex', other.at, hex) > distance('hex', other.at, own.at)
  const ways = [0, 1, HEXSIDES - 1].map((turn) => neighbour(own.at, (back + turn) % HEXSIDES))
  return ways.find((hex) => isFurther(hex) && !whatStops(play, own.at, hex)) ?? null
}
