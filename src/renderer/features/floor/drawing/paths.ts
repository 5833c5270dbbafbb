// SVG paths, in a plan's own units.
import { bearing, pointAt, straightLength } from '@shared/floor/grid'
import type { Point, Rectangle, Wall } from '@shared/model/floor-plans'

/** How far an open door has swung, in degrees. */
const SWING = 70

export const linePath = (points: Point[]): string => `M${points.join('L')}`

export const wallsPath = (walls: Wall[]): string => walls.map(({ from, to }) => linePath([from, to])).join('')

export function rectanglesPath(rectangles: Rectangle[]): string {
  return rectangles.map(([[left, top], [right, bottom]]) => `M${left},${top}H${right}V${bottom}H${left}Z`).join('')
}

export function swungOpen(door: Wall): Wall {
  return { ...door, to: pointAt(door.from, bearing(door.from, door.to) - SWING, straightLength(door.from, door.to)) }
}
