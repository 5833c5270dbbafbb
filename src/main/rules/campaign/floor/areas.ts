// Aiming at a place, scatter, and who is caught. As in `measure`, there is nothing to ask without a floor plan.
import { bearing, distance, HEXSIDES, hexsideTowards, neighbour, pointAt, snapped } from '@shared/floor/grid'
import { isInside } from '@shared/floor/shapes'
import { canSee, sightOf, stoppedByWalls } from '@shared/floor/walls'
import type { Point } from '@shared/model/floor-plans'
import type { Character } from '@shared/model/records'
import { totalOfDice } from '../../core/dice'
import type { Form } from '../../core/form'
import type { GameTypes, Play } from '../../core/game'
import { foundBy, isOnPlan, SPOT } from './ground'
import { around, groundOf, tokenOf, type Near } from './measure'

export { SPOT }

const DEGREES_A_PIP = 60
const SCATTER_WAYS = ['long', 'long and right', 'short and right', 'short', 'short and left', 'long and left']

export interface AimPoint {
  from: Point
  at: Point
  distance: number
  /** The GM picked a place, rather than leaving it on the target. */
  isSpot: boolean
  /** A wall or a shut door hides it from the attacker. */
  isBlocked: boolean
}

/** Where an attack on an area is aimed: at the target, unless the GM picks a spot. It draws the line. */
export function askAimPoint<G extends GameTypes>(
  play: Play<G>,
  form: Form,
  attacker: Character<G>,
  target: Character<G> | null,
  label = 'Or at a spot',
): AimPoint | null {
  return aimAt(play, form, attacker, askSpot(play, form, attacker, label), target)
}

/** Asks for a place to aim at. Null until the GM picks one. */
export function askSpot<G extends GameTypes>(
  play: Play<G>,
  form: Form,
  attacker: Character<G>,
  label: string,
  hint?: string,
): Point | null {
  const plan = tokenOf(play, attacker) && groundOf(play)?.plan
  const picked = plan && form.spot(SPOT, label, { hint })
  if (!plan || !picked) return null
  if (!isOnPlan(plan, picked)) form.reject(SPOT, `That is off the edge of ${plan.name}.`)
  return plan.grid === 'hex' ? snapped('hex', picked) : picked
}

/** `askAimPoint` for a form that has asked for its `spot` already. */
export function aimAt<G extends GameTypes>(
  play: Play<G>,
  form: Form,
  attacker: Character<G>,
  spot: Point | null,
  target: Character<G> | null,
): AimPoint | null {
  const [from, at] = [tokenOf(play, attacker)?.at, spot ?? (target && foundBy(play, attacker, target)?.at)]
  const ground = from && at && groundOf(play)
  if (!from || !at || !ground) return null
  const { plan, obstacles } = ground
  const isBlocked = spot ? !canSee(obstacles, from, at) : sightOf(obstacles, from, at).isBlocked
  form.drawings.push({ kind: 'line', from, to: at, ...(isBlocked && { tone: 'bad' as const }) })
  return { from, at, distance: distance(plan.grid, from, at), isSpot: spot !== null, isBlocked }
}

export interface Landing {
  at: Point
  /** Words to follow its length, such as “long and right” or “short, stopped by a wall”. */
  way: string
}

/** A 1 carries on along the line of the throw, and each further pip is a sixth of a turn clockwise. Walls stop it. */
export function scattered<G extends GameTypes>(
  play: Play<G>,
  { from, at }: Pick<AimPoint, 'from' | 'at'>,
  die: number,
  length: number,
): Landing {
  const ground = groundOf(play)
  if (!ground || length <= 0) return { at, way: '' }
  const landing = (end: Point, isStopped: boolean): Landing => ({
    at: end,
    way: `${SCATTER_WAYS[die - 1]}${isStopped ? ', stopped by a wall' : ''}`,
  })
  if (ground.plan.grid === 'hex') {
    const side = (hexsideTowards(from, at) + die - 1) % HEXSIDES
    let hex = snapped('hex', at)
    for (let gone = 0; gone < length; gone++) {
      const next = neighbour(hex, side)
      if (!canSee(ground.obstacles, hex, next)) return landing(hex, true)
      hex = next
    }
    return landing(hex, false)
  }
  const free = pointAt(at, bearing(from, at) + (die - 1) * DEGREES_A_PIP, length)
  const stopped = stoppedByWalls(ground.obstacles, at, free)
  return landing(stopped, stopped !== free)
}

/** Asks for the die that says which way a miss goes. It is rolled only if there is a length to go. */
export function askScatterWay<G extends GameTypes>(
  play: Play<G>,
  form: Form,
  aim: Pick<AimPoint, 'from' | 'at'>,
): (length: number) => Landing {
  const roll = form.roll('direction', 'Direction (1 is long, then clockwise)', { ...totalOfDice(1), odds: null })
  return (length) => scattered(play, aim, length > 0 ? roll().total : 1, length)
}

/**
 * Everyone within a burst's radius, nearest first, whether or not a wall `isShielded` them. It draws the circle, and
 * beside each of them what `markOf` says, such as the Power there.
 */
export function showBurst<G extends GameTypes>(
  play: Play<G>,
  form: Form,
  { at, radius, label }: { at: Point; radius: number; label?: string },
  markOf: (near: Near<G>) => string | null,
): Near<G>[] {
  const near = around(play, at, radius)
  form.drawings.push({ kind: 'circle', at, radius, tone: 'warn', ...(label && { label }) })
  mark(form, near, markOf)
  return near
}

/** The same for a shape that is filled from `source`, such as a `strip` of shot. */
export function showArea<G extends GameTypes>(
  play: Play<G>,
  form: Form,
  { corners, source, label }: { corners: Point[]; source: Point; label?: string },
  markOf: (near: Near<G>) => string | null,
): Near<G>[] {
  const near = around(play, source, Infinity).filter(
    ({ token, distance: away }) => away > 0 && isInside(corners, token.at),
  )
  form.drawings.push({ kind: 'area', corners, tone: 'warn', ...(label && { label }) })
  mark(form, near, markOf)
  return near
}

function mark<G extends GameTypes>(form: Form, all: Near<G>[], markOf: (near: Near<G>) => string | null): void {
  if (form.use !== 'preview') return
  for (const near of all) {
    const label = near.isShielded ? 'Behind a wall' : markOf(near)
    if (label) form.drawings.push({ kind: 'mark', at: near.token.at, label, tone: near.isShielded ? 'good' : 'bad' })
  }
}
