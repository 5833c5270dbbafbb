// The part of a floor plan that the players are shown.
import type { Floor, FloorPlan, Point, Rectangle } from '../model/floor-plans'
import { runningEncounterOf } from '../model/lookups'
import type { Records } from '../model/records'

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
  const within = ([x, y]: Point): Point => [Math.min(Math.max(x, 0), plan.width), Math.min(Math.max(y, 0), plan.height)]
  const parts = floor.uncovered
    .map(([a, b]): Rectangle => [within(a), within(b)])
    .filter(([[left, top], [right, bottom]]) => left < right && top < bottom)
  return parts.length > 0 ? { plan, floor, parts, frame: frameOf(parts) } : null
}

/** All that decides which pixels of the plan's picture the players may have. It is not for them to see. */
export function pictureKeyOf({ plan, parts }: Shown): string {
  return JSON.stringify([plan.picture, plan.width, plan.height, parts])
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
