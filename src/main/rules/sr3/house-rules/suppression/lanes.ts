// Lanes of fire on a floor plan. They fan out from the gun, numbered from its left, and are a metre wide where it is aimed.
import type { Drawing } from '@shared/api/floor'
import { bearing, pointAt, rounded, straightLength } from '@shared/floor/grid'
import { canSee, stoppedByWalls, type Obstacles } from '@shared/floor/walls'
import type { Point } from '@shared/model/floor-plans'
import { clamp } from '@shared/numbers'

/** Metres that the fire carries on past where it is aimed. */
const DEPTH = 1
/** A path is looked at this often, in metres. */
const PACE = 0.1
/** A lane's far end is drawn with so many pieces, which show where walls cut it short. */
const PIECES = 4

export interface Fan {
  from: Point
  to: Point
  count: number
  obstacles: Obstacles
}

/** A lane, counted from 0, and a place in it. */
export interface InLane {
  index: number
  at: Point
}

/** Lane widths from the fan's left edge. Null behind the gun, or past the fire's end. */
function across({ from, to, count }: Fan, [x, y]: Point): number | null {
  const length = straightLength(from, to)
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length]
  const [ahead, right] = [(x - from[0]) * dx + (y - from[1]) * dy, (y - from[1]) * dx - (x - from[0]) * dy]
  return ahead > 0 && ahead <= length + DEPTH ? (right * length) / ahead + count / 2 : null
}

export function laneAt(fan: Fan, at: Point): number | null {
  const index = Math.floor(across(fan, at) ?? -1)
  return index >= 0 && index < fan.count && canSee(fan.obstacles, fan.from, at) ? index : null
}

function pointsAlong(path: Point[]): Point[] {
  return path.flatMap(([x, y], leg): Point[] => {
    const [fromX, fromY] = path[leg - 1] ?? [x, y]
    const count = Math.max(1, Math.ceil(straightLength([fromX, fromY], [x, y]) / PACE))
    const part = (step: number): number => (step + 1) / count
    return Array.from({ length: count }, (_, step) =>
      rounded([fromX + (x - fromX) * part(step), fromY + (y - fromY) * part(step)]),
    )
  })
}

/** The lanes that a path enters in sight of the gun, in order, each with the middle of its way through. */
export function lanesAlong(fan: Fan, path: Point[]): InLane[] {
  const met = new Map<number, Point[]>()
  let last: number | null = null
  for (const at of pointsAlong(path)) {
    const now = across(fan, at)
    const [start, end] = [last ?? now, now].map((each) => clamp(Math.floor(each ?? -1), -1, fan.count)) as [
      number,
      number,
    ]
    last = now
    if (now === null) continue
    // Near the gun, one step may pass through several.
    const between = Array.from(
      { length: Math.max(0, Math.abs(end - start) - 1) },
      (_, step) => start + (step + 1) * Math.sign(end - start),
    )
    const lanes = [...between, end].filter((index) => index >= 0 && index < fan.count)
    if (lanes.length > 0 && canSee(fan.obstacles, fan.from, at))
      for (const index of lanes) met.set(index, [...(met.get(index) ?? []), at])
  }
  const first = path[0] && laneAt(fan, path[0])
  return [...met]
    .filter(([index]) => index !== first)
    .map(([index, points]) => ({ index, at: points[Math.floor(points.length / 2)] as Point }))
}

export function laneDrawings({ from, to, count, obstacles }: Fan, rounds: readonly number[]): Drawing[] {
  const [way, length] = [bearing(from, to), straightLength(from, to)]
  const end = pointAt(from, way, length + DEPTH)
  const edge = (lanes: number): Point =>
    stoppedByWalls(obstacles, from, pointAt(end, way + 90, ((lanes - count / 2) * (length + DEPTH)) / length))
  return rounds.map((each, index) => ({
    kind: 'area',
    corners: [from, ...Array.from({ length: PIECES + 1 }, (_, piece) => edge(index + piece / PIECES))],
    label: String(each),
    tone: 'bad',
  }))
}
