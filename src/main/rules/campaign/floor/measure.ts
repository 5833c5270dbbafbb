// What the running fight's floor plan says. All of it is null, or empty, for a fight with none or someone not on it.
import { distance, straightLength } from '@shared/floor/grid'
import { passesThrough } from '@shared/floor/shapes'
import { canSee, SHOULDER, sightOf, type Sight } from '@shared/floor/walls'
import type { Point, Token } from '@shared/model/floor-plans'
import type { Character } from '@shared/model/records'
import type { GameTypes, Play } from '../../core/game'
import { isProjecting, type Awakened } from '../spirits/planes'
import { bodiesIn } from '../targets'
import { bodyOf, foundBy, groundOf, tokenOf } from './ground'

export { groundOf, tokenOf, type Ground } from './ground'

export interface Placed<G extends GameTypes> {
  character: Character<G>
  token: Token
}

/** Those whom a bullet or a blast could strike, whether they stand or not. */
export function placedBodies<G extends GameTypes>(play: Play<G>): Placed<G>[] {
  if (!play.encounter?.floor) return []
  return bodiesIn(play).flatMap((character) => {
    const token = bodyOf(play, character)
    return token ? { character, token } : []
  })
}

export interface Measured<G extends GameTypes> extends Sight {
  from: Point
  to: Point
  distance: number
  /** Those who stand in the line of fire, nearest to the attacker first. */
  bodies: Character<G>[]
}

/** `at` is where the target is caught in passing, if not where their token stands. */
export function measure<G extends GameTypes>(
  play: Play<G>,
  attacker: Character<G>,
  target: Character<G>,
  at?: Point,
): Measured<G> | null {
  const [own, other] = [tokenOf(play, attacker), foundBy(play, attacker, target)]
  const ground = own && other && groundOf(play)
  if (!own || !other || !ground) return null
  const [from, to] = [own.at, at ?? other.at]
  const bodies = placedBodies(play)
    .filter(({ character, token }) => character.id !== target.id && passesThrough(from, to, token.at, SHOULDER))
    .filter(({ character }) => !play.game.isOut(play, character) && !play.game.floor.carrierOf?.(play, character))
    .filter(({ character }) => !isProjecting(character as Character as Character<Awakened>))
    .sort((a, b) => straightLength(from, a.token.at) - straightLength(from, b.token.at))
  return {
    from,
    to,
    distance: distance(ground.plan.grid, from, to),
    ...sightOf(ground.obstacles, from, to),
    bodies: bodies.map(({ character }) => character),
  }
}

export interface Near<G extends GameTypes> extends Placed<G> {
  distance: number
  /** A wall or a shut door is between them and the spot. */
  isShielded: boolean
}

/** Everyone within so far of a spot, nearest first. */
export function around<G extends GameTypes>(play: Play<G>, spot: Point, reach: number): Near<G>[] {
  const ground = groundOf(play)
  if (!ground) return []
  return placedBodies(play)
    .map((each) => ({ ...each, distance: distance(ground.plan.grid, spot, each.token.at) }))
    .filter((each) => each.distance <= reach)
    .map((each) => ({ ...each, isShielded: !canSee(ground.obstacles, spot, each.token.at) }))
    .sort((a, b) => a.distance - b.distance)
}
