// What a floor plan says of the line from an attacker to a target.
import { bearing, distance, pointAt, straightLength } from '@shared/floor/grid'
import { passesThrough } from '@shared/floor/shapes'
import { canSee, SHOULDER, sightOf } from '@shared/floor/walls'
import { MAX_PLAN_SIDE, type Point } from '@shared/model/floor-plans'
import type { Cover } from '@shared/systems/sr3/fight'
import { foundBy } from '../../campaign/floor/ground'
import { groundOf, placedBodies, tokenOf } from '../../campaign/floor/measure'
import type { Form } from '../../core/form'
import { isVehicle } from '../character/attributes'
import { isOut } from '../character/wounds'
import type { Sr3Character, Sr3Play } from '../kit'

export interface Line {
  from: Point
  to: Point
  metres: number
  isBlocked: boolean
  /** The better of the plan's cover and what the target is known to have taken. */
  cover: Cover
}

/** Null unless both are on a floor plan. `at` is where the target is just then, if not at their token. */
export function lineTo(play: Sr3Play, attacker: Sr3Character, target: Sr3Character, at?: Point): Line | null {
  const [from, to] = [tokenOf(play, attacker)?.at, at ?? foundBy(play, attacker, target)?.at]
  const ground = from && to && groundOf(play)
  if (!from || !to || !ground) return null
  const { isBlocked, cover: scenery } = sightOf(ground.obstacles, from, to)
  const taken = play.combatant(target.id)?.state.cover ?? 'none'
  const cover = isBlocked || taken === 'hidden' ? 'hidden' : scenery === 'none' ? taken : 'partial'
  return { from, to, metres: distance('square', from, to), isBlocked, cover }
}

export function drawLine(form: Form, { from, to, metres, isBlocked, cover }: Line): void {
  const tone = isBlocked ? 'bad' : cover === 'none' ? 'good' : 'warn'
  form.drawings.push({ kind: 'line', from, to, label: `${metres} m`, tone })
}

export function objectToWall(play: Sr3Play, attacker: Sr3Character, what: string): void {
  play.raiseObjection(`A wall or a shut door is between ${attacker.name} and ${what}.`)
}

/** Those on their feet whom a bullet would meet on its way to the target, and beyond as far as a wall. Nearest first. */
export function standingInLine(
  play: Sr3Play,
  attacker: Sr3Character,
  target: Sr3Character,
  { from, to }: Line,
): { before: Sr3Character[]; beyond: Sr3Character[] } {
  const [far, length] = [pointAt(from, bearing(from, to), MAX_PLAN_SIDE), straightLength(from, to)]
  const isUpright = (each: Sr3Character): boolean =>
    !isOut(play, each) && !isVehicle(each) && !each.status.aboard && !play.combatant(each.id)?.state.prone
  const met = placedBodies(play)
    .filter(
      ({ character: { id }, token }) =>
        id !== attacker.id && id !== target.id && passesThrough(from, far, token.at, SHOULDER),
    )
    .filter(({ character }) => length > 0 && isUpright(character))
    .map((each) => ({ ...each, away: straightLength(from, each.token.at) }))
    .sort((a, b) => a.away - b.away)
  const obstacles = met.length > 0 ? groundOf(play)?.obstacles : undefined
  return {
    before: met.filter(({ away }) => away < length).map(({ character }) => character),
    beyond: met
      .filter(({ away, token }) => away > length && obstacles && canSee(obstacles, to, token.at))
      .map(({ character }) => character),
  }
}
