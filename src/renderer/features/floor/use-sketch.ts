import { shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import { straightLength } from '@shared/floor/grid'
import { rectangleBetween, touches } from '@shared/floor/shapes'
import { gapToWall } from '@shared/floor/walls'
import type { Point, Wall } from '@shared/model/floor-plans'
import type { Board } from './board'
import { cornerNear, endNear, isSamePoint, keptOn, nearest, toTenths } from './cells'
import type { Tool } from './tools'

/** Where the pointer or the keyboard's cursor is. `reach` is how near counts as on something. */
export interface Aim {
  at: Point
  reach: number
  ignoresGrid: boolean
}

export interface Sketch {
  /** The first of the two points that every tool needs. */
  start: ShallowRef<Point | null>
  pointOf(aim: Aim): Point
  click(aim: Aim): void
  drag(from: Aim, to: Aim): void
}

function cornersOf([ax, ay]: Point, [bx, by]: Point): Point[] {
  return [
    [ax, ay],
    [bx, ay],
    [bx, by],
    [ax, by],
  ]
}

function roomBetween(a: Point, b: Point): Wall[] {
  if (a[0] === b[0] || a[1] === b[1]) return [{ kind: 'wall', from: a, to: b }]
  return cornersOf(a, b).map((from, index, all) => ({ kind: 'wall', from, to: all[(index + 1) % all.length] as Point }))
}

/** Every tool but moving. Two clicks do what one drag does. */
export function useSketch(
  { ground, act, remove }: Board,
  tool: Ref<Tool>,
  onMeasured: (length: number) => void,
): Sketch {
  const start = shallowRef<Point | null>(null)
  watch(tool, () => (start.value = null))

  function pointOf({ at, reach, ignoresGrid }: Aim): Point {
    const { plan } = ground
    if (tool.value === 'scale' || tool.value === 'erase') return at
    if (ignoresGrid) return keptOn(plan, toTenths(at))
    // A picture's walls follow no grid of ours.
    const corner = plan.picture ? toTenths(at) : cornerNear(plan.grid, at)
    return endNear(plan, at, plan.picture ? reach : Math.min(reach, straightLength(at, corner))) ?? keptOn(plan, corner)
  }

  function erase(walls: [string, Wall][]): void {
    const wallIds = walls.map(([id]) => id)
    if (wallIds.length > 0) void remove({ name: 'plan.erase', input: { planId: ground.plan.id, wallIds } })
  }

  function make(from: Point, to: Point): void {
    const kind = tool.value
    if (isSamePoint(from, to) || kind === 'move') return
    if (kind === 'scale') return onMeasured(straightLength(from, to))
    if (kind === 'erase') {
      const box = cornersOf(from, [to[0] + 0.001, to[1] + 0.001])
      return erase(Object.entries(ground.plan.walls).filter(([, wall]) => touches(box, [wall.from, wall.to])))
    }
    if (kind === 'uncover' || kind === 'cover') {
      const input = { encounterId: ground.fight.id, corners: rectangleBetween(from, to) }
      return void act({ name: 'floor.uncover', input: { ...input, isUncovered: kind === 'uncover' } })
    }
    const walls = kind === 'room' ? roomBetween(from, to) : [{ kind, from, to }]
    void act({ name: 'plan.draw', input: { planId: ground.plan.id, walls } })
  }

  function click(aim: Aim): void {
    if (tool.value === 'erase') {
      const found = nearest(Object.entries(ground.plan.walls), ([, wall]) => gapToWall(wall, aim.at), aim.reach)
      return erase(found ? [found] : [])
    }
    const [from, to] = [start.value, pointOf(aim)]
    const goesOn = !from || (['wall', 'partial', 'good'].includes(tool.value) && !isSamePoint(from, to))
    start.value = goesOn ? to : null
    if (from) make(from, to)
  }

  function drag(from: Aim, to: Aim): void {
    // A hand that slips while it clicks has still clicked.
    if (isSamePoint(pointOf(from), pointOf(to))) return click(to)
    start.value = null
    make(pointOf(from), pointOf(to))
  }

  return { start, pointOf, click, drag }
}
