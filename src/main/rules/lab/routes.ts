// Short ways round a plan's walls. A route goes through doors, shut or not, and may miss a gap narrower than a square.
import FlatQueue from 'flatqueue'
import { distance, HEXSIDES, neighbour, rounded, snapped, straightLength } from '@shared/floor/grid'
import { crossings } from '@shared/floor/walls'
import type { FloorPlan, Point, Wall } from '@shared/model/floor-plans'
import { isOnPlan } from '../campaign/floor/ground'

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y): Point => [x, y])).filter(([x, y]) => x || y)
/** As far as the next cell can be. */
const NEXT_CELL = 1.5
const MOST_REMEMBERED = 20_000

/** A square or a hex. */
interface Cell {
  at: Point
  exits?: Cell[]
  /** The search that last reached it, how far that had come, and from where. */
  search: number
  length: number
  before: Cell | null
}

/** One for a plan serves all of a trial's fights, which go much the same ways. */
export class Routes {
  private readonly walls: Wall[]
  private readonly cells = new Map<string, Cell>()
  private readonly found = new Map<string, Point[] | null>()
  private searches = 0

  constructor(private readonly plan: FloorPlan) {
    this.walls = Object.values(plan.walls).filter(({ kind }) => kind === 'wall')
  }

  /** Where the way bends, and then `to`. On hexes that is every hex entered. Null if walls leave no way. */
  between(from: Point, to: Point): Point[] | null {
    const key = `${from.join()} ${to.join()}`
    if (this.found.size >= MOST_REMEMBERED) this.found.clear()
    if (!this.found.has(key)) this.found.set(key, this.find(from, to))
    return this.found.get(key) ?? null
  }

  private find(from: Point, to: Point): Point[] | null {
    if (this.plan.grid === 'hex') {
      const hexes = this.search(from, to)
      return hexes && [...hexes, to].filter((at, index, all) => distance('hex', at, all[index - 1] ?? from) > 0)
    }
    if (isClear(this.walls, from, to)) return [to]
    const squares = this.search(from, to)
    return squares && this.pulledTight([from, ...squares, to])
  }

  private pulledTight(points: Point[]): Point[] {
    const bends = points.slice(0, 1)
    for (const [index, at] of points.entries()) {
      const next = points[index + 1]
      if (index > 0 && (!next || !isClear(this.walls, bends.at(-1) as Point, next))) bends.push(at)
    }
    return bends.slice(1)
  }

  /** A*, from the cells that are a clear step from one point to those that are a clear step from the other. */
  private search(from: Point, to: Point): Point[] | null {
    const [search, open] = [++this.searches, new FlatQueue<[Cell, number]>()]
    const reach = (cell: Cell, length: number, before: Cell | null): void => {
      if (cell.search === search && cell.length <= length) return
      Object.assign(cell, { search, length, before })
      open.push([cell, length], length + straightLength(cell.at, to))
    }
    const goals = this.stepsFrom(to).filter(({ at }) => isClear(this.walls, at, to))
    for (const cell of this.stepsFrom(from)) reach(cell, straightLength(from, cell.at), null)
    for (let next; (next = open.pop());) {
      const [cell, length] = next
      if (length > cell.length) continue
      if (goals.includes(cell)) return wayTo(cell)
      for (const exit of (cell.exits ??= this.stepsFrom(cell.at)))
        reach(exit, length + straightLength(cell.at, exit.at), cell)
    }
    return null
  }

  /** The cell that holds a point and those around it, less any that a wall cuts off. */
  private stepsFrom(point: Point): Cell[] {
    const [x, y] = snapped(this.plan.grid, point)
    const around =
      this.plan.grid === 'hex'
        ? Array.from({ length: HEXSIDES }, (_, side) => neighbour([x, y], side))
        : AROUND.map(([dx, dy]): Point => [x + dx, y + dy])
    const near = this.walls.filter(({ from, to }) => isNear(from[0], to[0], x) && isNear(from[1], to[1], y))
    return [[x, y] as Point, ...around]
      .filter((at) => isOnPlan(this.plan, at) && isClear(near, point, at))
      .map((at) => this.cellAt(at))
  }

  private cellAt(at: Point): Cell {
    const key = at.join()
    const cell = this.cells.get(key) ?? { at, search: 0, length: 0, before: null }
    this.cells.set(key, cell)
    return cell
  }
}

function isNear(a: number, b: number, middle: number): boolean {
  return Math.max(a, b) >= middle - NEXT_CELL && Math.min(a, b) <= middle + NEXT_CELL
}

function isClear(walls: Wall[], from: Point, to: Point): boolean {
  return crossings(walls, from, to).length === 0
}

function wayTo(last: Cell): Point[] {
  const way = []
  for (let cell: Cell | null = last; cell; cell = cell.before) way.push(cell.at)
  return way.reverse()
}

export interface Stride {
  at: Point
  /** The index of the bend that it leads to. */
  leg: number
}

/** The places to stop at along a route, a metre or a hex apart at most. */
export function* stridesAlong(from: Point, bends: Point[]): Generator<Stride> {
  for (const [leg, end] of bends.entries()) {
    const start = bends[leg - 1] ?? from
    const count = Math.ceil(straightLength(start, end) - 0.01)
    const along = (axis: 0 | 1, stride: number): number => start[axis] + ((end[axis] - start[axis]) * stride) / count
    for (let stride = 1; stride <= count; stride++) yield { at: rounded([along(0, stride), along(1, stride)]), leg }
  }
}
