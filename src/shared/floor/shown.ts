// The part of a floor plan that the players are shown.
import type { Floor, FloorPlan, Point, Rectangle } from '../model/floor-plans'
import { runningEncounterOf } from '../model/lookups'
import type { Records } from '../model/records'
import { clamp } from '../numbers'

export interface Shown {
  plan: FloorPlan
  floor: Floor
  /** What is uncovered, within the plan's edges. */
  parts: Rectangle[]
  /** The least rectangle that holds them. */
  frame: Rectangle
}

function frameOf(parts: Rectangle[]): Rectangle {
  const corner = (which: 0 | 1, furthest: typeof Math.min): Point => [
    furthest(...parts.map((part) => part[which][0])),
    furthest(...parts.map((part) => part[which][1])),
  ]
  return [corner(0, Math.min), corner(1, Math.max)]
}

/** Null unless a fight is running, its plan is shown, and some of it is uncovered. */
export function shownOf(records: Pick<Records, 'encounters' | 'floorPlans'>): Shown | null {
  const floor = runningEncounterOf(records)?.floor
  const plan = floor?.isShown && records.floorPlans[floor.planId]
  if (!floor || !plan) return null
  const within = ([x, y]: Point): Point => [clamp(x, 0, plan.width), clamp(y, 0, plan.height)]
  const parts = floor.uncovered
    .map(([a, b]): Rectangle => [within(a), within(b)])
    .filter(([[left, top], [right, bottom]]) => left < right && top < bottom)
  return parts.length > 0 ? { plan, floor, parts, frame: frameOf(parts) } : null
}

/** All that decides which pixels of the plan's picture the players may have. It is not for them to see. */
export function pictureKeyOf({ plan, parts }: Shown): string {
  return JSON.stringify([plan.picture, plan.width, plan.height, parts])
}
