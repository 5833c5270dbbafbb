// Where things come to rest on a grid, and how the arrow keys step over it.
import { neighbour, rounded, snapped, straightLength } from '@shared/floor/grid'
import type { FloorPlan, Grid, Point } from '@shared/model/floor-plans'
import { clamp } from '@shared/numbers'

export const ARROWS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
}

/** Where walls may end. On hexes these are the middles of the slanting sides, so that no room's wall cuts a hex in half. */
export const CORNERS: Record<Grid, { step: Point; offset: number }> = {
  square: { step: [1, 1], offset: 0 },
  hex: { step: [Math.sqrt(3) / 2, 0.5], offset: 0.5 },
}

export const isSamePoint = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1]

export const toTenths = ([x, y]: Point): Point => [Math.round(x * 10) / 10, Math.round(y * 10) / 10]

export function keptOn({ width, height }: Pick<FloorPlan, 'width' | 'height'>, [x, y]: Point): Point {
  return [clamp(x, 0, width), clamp(y, 0, height)]
}

export function cornerNear(grid: Grid, point: Point): Point {
  const { step, offset } = CORNERS[grid]
  const along = (axis: 0 | 1): number => (Math.round(point[axis] / step[axis] - offset) + offset) * step[axis]
  return rounded([along(0), along(1)])
}

/** The middle of the square or hex under a point, or null if that is off the plan. */
export function cellAt(plan: FloorPlan, point: Point): Point | null {
  const cell = snapped(plan.grid, point)
  return isSamePoint(keptOn(plan, cell), cell) ? cell : null
}

/** Left and right zigzag along a row of hexes. */
export function cellBeside(plan: FloorPlan, cell: Point, [across, down]: Point): Point | null {
  if (plan.grid === 'square' || across === 0) return cellAt(plan, [cell[0] + across, cell[1] + down])
  const goesDown = Number.isInteger(cell[1])
  return cellAt(plan, neighbour(cell, across > 0 ? (goesDown ? 2 : 1) : goesDown ? 4 : 5))
}

export function cellsAround(plan: FloorPlan, cell: Point): Point[] {
  const around =
    plan.grid === 'hex'
      ? [2, 4, 1, 5, 3, 0].map((side) => neighbour(cell, side))
      : Object.values(ARROWS).map(([across, down]): Point => [cell[0] + across, cell[1] + down])
  return around.flatMap((each) => (cellAt(plan, each) ? [snapped(plan.grid, each)] : []))
}

/** Of the things within reach, the nearest. */
export function nearest<T>(things: T[], gapTo: (thing: T) => number, reach: number): T | undefined {
  let [found, least]: [T | undefined, number] = [undefined, reach]
  for (const thing of things) {
    const gap = gapTo(thing)
    if (gap <= least) [found, least] = [thing, gap]
  }
  return found
}

export function endNear({ walls }: FloorPlan, point: Point, reach: number): Point | undefined {
  const ends = Object.values(walls).flatMap(({ from, to }) => [from, to])
  return nearest(ends, (end) => straightLength(end, point), reach)
}
