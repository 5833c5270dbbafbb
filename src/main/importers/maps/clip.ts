import type { Point, Wall } from '@shared/model/floor-plans'

/** In squares. Less than this is a line that only touches the edge. */
const SHORTEST = 0.001

/** The part of a wall that lies on a map of this size, its edge included. */
export function clipped(wall: Wall, size: Point): Wall[] {
  const { from, to } = wall
  const run: Point = [to[0] - from[0], to[1] - from[1]]
  let [start, end] = [0, 1]
  for (const axis of [0, 1] as const) {
    if (run[axis] === 0) {
      if (from[axis] < 0 || from[axis] > size[axis]) return []
      continue
    }
    const edges = [0, size[axis]].map((edge) => (edge - from[axis]) / run[axis])
    start = Math.max(start, Math.min(...edges))
    end = Math.min(end, Math.max(...edges))
  }
  if ((end - start) * Math.hypot(...run) < SHORTEST) return []
  const along = (share: number, axis: 0 | 1): number =>
    Math.min(size[axis], Math.max(0, from[axis] + run[axis] * share))
  return [{ ...wall, from: [along(start, 0), along(start, 1)], to: [along(end, 0), along(end, 1)] }]
}
