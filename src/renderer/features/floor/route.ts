import { bearing, pointAt, snapped, straightLength } from '@shared/floor/grid'
import { crossings } from '@shared/floor/walls'
import type { Grid, Point, Wall } from '@shared/model/floor-plans'
import { isSamePoint } from './cells'

/** Makes the way with fewer bends the better of two that are as long. */
const BEND = 0.01
/** A quick pointer skips cells, so its trail is filled in at this spacing. */
const STRIDE = 0.5

interface Reached {
  path: Point[]
  at: Point
  length: number
}

/** The way that a dragged token goes: the shortest through the cells that the pointer has been over. */
export class Route {
  /** From where the token stands. */
  path: Point[]
  isBlocked = false
  private readonly reached: Reached[]
  /** The walls met so far. Trying these first spares most searches of all the rest. */
  private readonly met: Wall[] = []
  private lastClear: Point[]

  constructor(
    private readonly grid: Grid,
    private readonly solid: Wall[],
    start: Point,
  ) {
    this.path = this.lastClear = [start]
    this.reached = [{ path: this.path, at: start, length: 0 }]
  }

  get end(): Point {
    return this.path.at(-1) as Point
  }

  /** `mayPass` keeps the filled-in trail on the plan. */
  extendTo(cell: Point, mayPass: (cell: Point) => unknown = () => true): void {
    const from = this.end
    for (let gone = STRIDE; gone < straightLength(from, cell); gone += STRIDE) {
      const passed = snapped(this.grid, pointAt(from, bearing(from, cell), gone))
      if (mayPass(passed)) this.visit(passed)
    }
    this.visit(cell)
  }

  private isClear(from: Point, to: Point): boolean {
    if (this.met.some((wall) => crossings([wall], from, to).length > 0)) return false
    const [first] = crossings(this.solid, from, to)
    if (first) this.met.unshift(first.wall)
    return !first
  }

  private visit(cell: Point): void {
    if (isSamePoint(cell, this.end)) return
    const found = this.reached.find(({ at }) => isSamePoint(at, cell)) ?? this.reach(cell)
    this.isBlocked = !found
    if (found) this.path = this.lastClear = found.path
    else this.path = [...this.lastClear.slice(0, Math.max(1, this.lastClear.length - 1)), cell]
  }

  private reach(cell: Point): Reached | undefined {
    const best = this.reached
      .map((from) => ({ from, length: from.length + straightLength(from.at, cell) + BEND }))
      .sort((a, b) => a.length - b.length)
      .find(({ from }) => this.isClear(from.at, cell))
    if (!best) return undefined
    this.reached.push({ path: [...best.from.path, cell], at: cell, length: best.length })
    return this.reached.at(-1)
  }
}
