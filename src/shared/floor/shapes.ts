import { point, Polygon } from '@flatten-js/core'
import type { Point, Rectangle } from '../model/floor-plans'
import { bearing, pointAt, straightLength } from './grid'
import { segmentOf } from './walls'

/** A strip from one point to another that is so wide at each end: a lane of fire, or the spread of a shotgun. */
export function strip(from: Point, to: Point, nearWidth: number, farWidth = nearWidth): Point[] {
  const way = bearing(from, to)
  const near = nearWidth > 0 ? [pointAt(from, way + 90, nearWidth / 2), pointAt(from, way - 90, nearWidth / 2)] : [from]
  return [...near, pointAt(to, way - 90, farWidth / 2), pointAt(to, way + 90, farWidth / 2)]
}

function polygonOf(corners: Point[]): Polygon {
  return new Polygon(corners.map((each) => point(...each)))
}

/** Its edge counts. */
export function isInside(corners: Point[], at: Point): boolean {
  return polygonOf(corners).contains(point(...at))
}

/** Whether any part of a path, which may be a single point, lies in a shape. */
export function touches(corners: Point[], path: Point[]): boolean {
  const polygon = polygonOf(corners)
  return path.some(
    (at, index) =>
      polygon.contains(point(...at)) ||
      (index > 0 && segmentOf(path[index - 1] as Point, at).intersect(polygon).length > 0),
  )
}

/** Whether a line passes through a figure of this radius that stands between its ends. */
export function passesThrough(from: Point, to: Point, at: Point, radius: number): boolean {
  const length = straightLength(from, to)
  const isBetween = [from, to].every((end) => straightLength(end, at) > 0 && straightLength(end, at) < length)
  return isBetween && segmentOf(from, to).distanceTo(point(...at))[0] <= radius
}

export function rectangleBetween([ax, ay]: Point, [bx, by]: Point): Rectangle {
  return [
    [Math.min(ax, bx), Math.min(ay, by)],
    [Math.max(ax, bx), Math.max(ay, by)],
  ]
}

export function isInRectangle([[left, top], [right, bottom]]: Rectangle, [x, y]: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom
}

/** What is left of some rectangles when another is cut out of them. */
export function without(rectangles: Rectangle[], [[cutLeft, cutTop], [cutRight, cutBottom]]: Rectangle): Rectangle[] {
  return rectangles.flatMap((whole): Rectangle[] => {
    const [[left, top], [right, bottom]] = whole
    if (cutLeft >= right || cutRight <= left || cutTop >= bottom || cutBottom <= top) return [whole]
    const [upper, lower] = [Math.max(top, cutTop), Math.min(bottom, cutBottom)]
    const sides = [
      [left, top, right, upper],
      [left, lower, right, bottom],
      [left, upper, cutLeft, lower],
      [cutRight, upper, right, lower],
    ] as const
    return sides.filter(([l, t, r, b]) => l < r && t < b).map(([l, t, r, b]) => rectangleBetween([l, t], [r, b]))
  })
}

/** How far along a line something begins and ends, from 0 to 1. */
type Span = [enters: number, leaves: number]

/** Two spans that are closer than this are one. */
const SEAM = 1e-9

function spanIn([least, most]: Rectangle, from: Point, to: Point): Span | null {
  let [enters, leaves] = [0, 1]
  for (const axis of [0, 1] as const) {
    const run = to[axis] - from[axis]
    const [near, far] = [least[axis] - from[axis], most[axis] - from[axis]]
    if (run === 0 && (near > 0 || far < 0)) return null
    if (run === 0) continue
    enters = Math.max(enters, Math.min(near / run, far / run))
    leaves = Math.min(leaves, Math.max(near / run, far / run))
  }
  return leaves - enters > SEAM ? [enters, leaves] : null
}

/** The unbroken pieces of a line that lie in some rectangles, or along their edges. */
export function piecesIn(rectangles: Rectangle[], from: Point, to: Point): [Point, Point][] {
  const spans = rectangles.map((each) => spanIn(each, from, to)).filter((span) => span !== null)
  const joined: Span[] = []
  for (const span of spans.sort(([a], [b]) => a - b)) {
    const last = joined.at(-1)
    if (last && span[0] <= last[1] + SEAM) last[1] = Math.max(last[1], span[1])
    else joined.push(span)
  }
  const at = (along: number): Point => [from[0] + (to[0] - from[0]) * along, from[1] + (to[1] - from[1]) * along]
  return joined.map(([enters, leaves]) => [at(enters), at(leaves)])
}
