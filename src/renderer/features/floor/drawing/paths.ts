// SVG paths, in a plan's own units.
import type { Point, Rectangle, Wall } from '@shared/model/floor-plans'

export const linePath = (points: Point[]): string => `M${points.join('L')}`

export const wallsPath = (walls: Wall[]): string => walls.map(({ from, to }) => linePath([from, to])).join('')

export function rectanglesPath(rectangles: Rectangle[]): string {
  return rectangles.map(([[left, top], [right, bottom]]) => `M${left},${top}H${right}V${bottom}H${left}Z`).join('')
}
