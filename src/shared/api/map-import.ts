import { MAX_PLAN_SIDE, type Grid, type Wall } from '../model/floor-plans'
import { formatNumber } from '../text'

export const MAP_NAME = /\.(dd2vtt|df2vtt|uvtt)$/i
/** Room for the largest image, in base64, and its walls. */
export const MAX_MAP_MEGABYTES = 72

/** A Universal VTT map. Lengths are in its squares, from the picture's top left corner. */
export interface MapPreview {
  fileName: string
  /** The open campaign's. */
  grid: Grid
  width: number
  height: number
  picture: { type: string; base64: string }
  /** Those on the picture. Furniture is partial cover. */
  walls: Wall[]
  /** With those that a crop has left outside the picture. */
  inFile: { walls: number; doors: number; furniture: number }
  /** Its furniture has more lines than a plan has room for, and is not among `walls`. */
  isOverfurnished: boolean
}

/** Five feet, in each grid's unit. */
export const USUAL_SQUARE: Record<Grid, number> = { square: 1.5, hex: 1.67 }

export type Furniture = 'partial' | 'good' | 'none'

/** The map in the game's unit, where a square is so long. */
export function scaledMap(
  { width, height, walls }: MapPreview,
  square: number,
  furniture: Furniture,
): { width: number; height: number; walls: Wall[] } {
  const scaled = (length: number): number => Math.round(length * square * 1000) / 1000
  return {
    width: scaled(width),
    height: scaled(height),
    walls: walls.flatMap(({ from, to, ...wall }): Wall[] => {
      const kind = wall.kind === 'partial' ? furniture : wall.kind
      if (kind === 'none') return []
      return [{ ...wall, kind, from: [scaled(from[0]), scaled(from[1])], to: [scaled(to[0]), scaled(to[1])] }]
    }),
  }
}

/** Why a square cannot be that long, if it cannot. */
export function squareProblem({ width, height }: MapPreview, square: number | null): string | undefined {
  if (square === null || square <= 0) return 'Give a length, such as 1.5.'
  const [across, down] = [width * square, height * square]
  if (Math.min(across, down) >= 1 && Math.max(across, down) <= MAX_PLAN_SIDE) return undefined
  return `That makes it ${formatNumber(across)} by ${formatNumber(down)}. A side is from 1 to ${formatNumber(MAX_PLAN_SIDE)}.`
}
