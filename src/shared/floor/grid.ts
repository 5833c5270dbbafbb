// Squares are a metre across. Hexes are a yard from side to side, with flat tops, and one is centred on the corner.
import type { Grid, Point, Token } from '../model/floor-plans'

const COLUMN = Math.sqrt(3) / 2
export const HEXSIDES = 6
const DEGREES_A_SIDE = 60

type Hex = [column: number, row: number]

const roundTo = (value: number, places: number): number => Math.round(value * 10 ** places) / 10 ** places + 0

export function rounded([x, y]: Point): Point {
  return [roundTo(x, 3), roundTo(y, 3)]
}

function hexAt([x, y]: Point): Hex {
  const column = x / COLUMN
  const exact = [column, y - column / 2, -y - column / 2] as const
  const [q, r, s] = exact.map(Math.round) as [number, number, number]
  const [offQ, offR, offS] = [Math.abs(q - exact[0]), Math.abs(r - exact[1]), Math.abs(s - exact[2])]
  // The three must add up to nothing, so the one that was rounded furthest gives way.
  if (offQ > offR && offQ > offS) return [-r - s, r]
  return offR > offS ? [q, -q - s] : [q, r]
}

/** The middle of the square or hex that holds a point. */
export function snapped(grid: Grid, point: Point): Point {
  if (grid === 'square') return [Math.floor(point[0]) + 0.5, Math.floor(point[1]) + 0.5]
  const [column, row] = hexAt(point)
  return rounded([column * COLUMN, row + column / 2])
}

/** The last place, above a point and to its left, at which the grid lies as it does at a plan's corner. */
export function gridCornerBefore(grid: Grid, [x, y]: Point): Point {
  const across = grid === 'hex' ? 2 * COLUMN : 1
  return [Math.floor(x / across) * across, Math.floor(y)]
}

export function straightLength([ax, ay]: Point, [bx, by]: Point): number {
  return Math.hypot(bx - ax, by - ay)
}

/** Metres to the nearest tenth, or whole hexes. */
export function distance(grid: Grid, a: Point, b: Point): number {
  if (grid === 'square') return roundTo(straightLength(a, b), 1)
  const [[aq, ar], [bq, br]] = [hexAt(a), hexAt(b)]
  return Math.max(Math.abs(aq - bq), Math.abs(ar - br), Math.abs(aq + ar - bq - br))
}

/** In degrees, clockwise from the top of the plan. */
export function bearing([ax, ay]: Point, [bx, by]: Point): number {
  return ((Math.atan2(bx - ax, ay - by) * 180) / Math.PI + 360) % 360
}

export function pointAt([x, y]: Point, degrees: number, length: number): Point {
  const radians = (degrees * Math.PI) / 180
  return rounded([x + length * Math.sin(radians), y - length * Math.cos(radians)])
}

/** The hexside through which one point is seen from another. */
export function hexsideTowards(from: Point, to: Point): number {
  return Math.round(roundTo(bearing(from, to), 0) / DEGREES_A_SIDE) % HEXSIDES
}

export function neighbour(hex: Point, hexside: number): Point {
  return snapped('hex', pointAt(hex, hexside * DEGREES_A_SIDE, 1))
}

export function hexsidesBetween(a: number, b: number): number {
  const turn = Math.abs(a - b) % HEXSIDES
  return Math.min(turn, HEXSIDES - turn)
}

export type Side = 'front' | 'right' | 'left' | 'rear'

/** Where a point lies for a figure. One on the line between two arcs, or in the same hex, is in the better for them. */
export function sideOf({ at, facing }: Token, point: Point): Side {
  if (distance('hex', at, point) === 0) return 'front'
  const turn = roundTo((bearing(at, point) - facing * DEGREES_A_SIDE + 360) % 360, 0)
  if (turn <= 90 || turn >= 270) return 'front'
  return turn <= 150 ? 'right' : turn >= 210 ? 'left' : 'rear'
}

/** The hexes entered on the way along a path, which begins where the figure stands. */
export function hexesAlong(path: Point[]): Point[] {
  return path.slice(1).flatMap((end, leg) => {
    const [from, to] = [snapped('hex', path[leg] as Point), snapped('hex', end)]
    const steps = distance('hex', from, to)
    // The nudge settles a line that runs exactly between two hexes.
    const along = (axis: 0 | 1, step: number): number => from[axis] + ((to[axis] - from[axis]) * step) / steps + 0.01
    return Array.from({ length: steps }, (_, step) => snapped('hex', [along(0, step + 1), along(1, step + 1) + 0.003]))
  })
}

export interface Walked {
  /** Metres, or hexes entered. */
  length: number
  /** The same on squares. On hexes, the fewest movement points that it takes. */
  cost: number
  /** As that cheapest way leaves the figure. */
  facing: number
}

/**
 * Entering a front hex costs 1 and turns the figure that way. Any other costs 2 with no turn, and turning on the spot
 * costs 1 a hexside.
 */
export function walked(grid: Grid, path: Point[], facing: number): Walked {
  if (grid === 'square') {
    const metres = path.slice(1).reduce((sum, point, leg) => sum + straightLength(path[leg] as Point, point), 0)
    return { length: roundTo(metres, 1), cost: roundTo(metres, 1), facing }
  }
  const hexes = hexesAlong(path)
  let costs = Array.from({ length: HEXSIDES }, (_, each) => (each === facing ? 0 : Infinity))
  let [last, heading] = [snapped('hex', path[0] as Point), facing]
  for (const hex of hexes) {
    const way = (heading = hexsideTowards(last, hex))
    const forward = Math.min(...costs.map((cost, faced) => cost + Math.max(1, hexsidesBetween(faced, way))))
    costs = costs.map((cost, faced) => (faced === way ? forward : cost + 2))
    last = hex
  }
  const cost = Math.min(...costs)
  // Of two ways that cost the same, a single step keeps the facing and a longer walk looks ahead.
  const liked = hexes.length === 1 ? [facing, heading] : [heading, facing]
  return { length: hexes.length, cost, facing: liked.find((each) => costs[each] === cost) ?? costs.indexOf(cost) }
}
