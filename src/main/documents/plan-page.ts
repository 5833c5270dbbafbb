import type { Grid, Point, Wall } from '@shared/model/floor-plans'

export interface PrintedToken {
  mark: string
  name: string
  at: Point
  /** On hexes. */
  facing: number | null
  isParty: boolean
  isHidden: boolean
}

/** A floor plan on a page of its own. Lengths are in `unit`. */
export interface PlanPage {
  kind: 'plan'
  /** Null for a handout, whose page has only the plan and its scale. */
  heading: { text: string; aside: string } | null
  width: number
  height: number
  grid: Grid
  unit: string
  picture: string | null
  /** Each is x and y, then x and y. A `doorway` is the gap that an open door leaves. */
  lines: Record<Wall['kind'] | 'doorway', number[][]>
  tokens: PrintedToken[]
  /** The opponents who have no token. */
  unplaced: string[]
}
