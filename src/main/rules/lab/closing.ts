// How a simulated fighter on a floor plan gets to where an attack can be made.
import { MOST_BENDS } from '@shared/api/floor'
import { distance, hexsideTowards, sideOf, straightLength } from '@shared/floor/grid'
import { canSee, crossings, sightOf } from '@shared/floor/walls'
import type { FloorPlan, Point, Token } from '@shared/model/floor-plans'
import type { Character } from '@shared/model/records'
import { groundOf, tokenOf, type Ground } from '../campaign/floor/ground'
import type { Play } from '../core/game'
import type { Move } from './game-lab'
import { Routes, stridesAlong, type Stride } from './routes'

const routesByPlan = new WeakMap<FloorPlan, Routes>()

function routesOn(plan: FloorPlan): Routes {
  const routes = routesByPlan.get(plan) ?? new Routes(plan)
  routesByPlan.set(plan, routes)
  return routes
}

/** A door to open, or else moves to try, longest first. With neither, they can get no nearer just now. */
export interface Closing {
  doorId?: string
  moves: Move[]
}

/** On hexes it ends facing the foe, if they are then in reach. */
function moveOf({ id }: Character, { plan }: Ground, path: Point[], from: Point, foe: Point | null): Move {
  const end = path.at(-1) ?? from
  const turns = plan.grid === 'hex' && foe && distance('hex', end, foe) > 0
  return {
    procedure: 'floor.move',
    params: { characterId: id, path, ...(turns && { facing: hexsideTowards(end, foe) }) },
  }
}

function approach(play: Play, ground: Ground, mover: Character, own: Token, foe: Point, reach: number): Closing {
  const { plan, obstacles } = ground
  const { spent, limits } = play.game.floor.allowance(play, mover)
  let left = Math.min(MOST_BENDS, (limits.at(-1)?.most ?? 0) - spent)
  const bends = left > 0 && !play.game.floor.carrierOf?.(play, mover) && routesOn(plan).between(own.at, foe)
  if (!bends) return { moves: [] }
  const doors = obstacles.solid.filter(({ kind }) => kind === 'door')
  const strides: Stride[] = []
  let arrival: Stride | null = null
  for (const stride of stridesAlong(own.at, bends)) {
    const last = strides.at(-1)?.at ?? own.at
    const door = crossings(doors, last, stride.at)[0]?.wall
    if (door && strides.length === 0)
      return { doorId: Object.keys(plan.walls).find((id) => plan.walls[id] === door), moves: [] }
    left -= plan.grid === 'hex' ? 1 : straightLength(last, stride.at)
    if (door || left < -0.001) break
    strides.push(stride)
    if (distance(plan.grid, stride.at, foe) > reach || !canSee(obstacles, stride.at, foe)) continue
    arrival = stride
    break
  }
  // The rules may make the way dearer than its length, as for a turn or a crowded hex.
  const counts = new Set([strides.length, strides.length - 1, strides.length - 2, strides.length >> 1, 1])
  const ends = [...counts].flatMap((count) => strides[count - 1] ?? [])
  return {
    moves: ends.map((end) =>
      moveOf(mover, ground, [...bends.slice(0, end.leg), end.at], own.at, end === arrival ? foe : null),
    ),
  }
}

/** What the mover must do before an attack that carries so far. Null if nothing, or if either is off the plan. */
export function closingFor(play: Play, mover: Character, target: Character, reach: number): Closing | null {
  const [own, foe] = [tokenOf(play, mover), tokenOf(play, target)?.at]
  const ground = own && foe && groundOf(play)
  if (!own || !foe || !ground) return null
  if (distance(ground.plan.grid, own.at, foe) > reach || sightOf(ground.obstacles, own.at, foe).isBlocked)
    return approach(play, ground, mover, own, foe, reach)
  const isTurnedAway = ground.plan.grid === 'hex' && sideOf(own, foe) !== 'front'
  return isTurnedAway ? { moves: [moveOf(mover, ground, [], own.at, foe)] } : null
}

/** Null unless both have tokens. */
export function distanceOnPlan(play: Play, a: Character, b: Character): number | null {
  const [from, to] = [tokenOf(play, a), tokenOf(play, b)]
  return from && to && distance(play.game.floor.grid, from.at, to.at)
}
