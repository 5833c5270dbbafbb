import { point, segment, type Segment } from '@flatten-js/core'
import type { Floor, FloorPlan, Point, Wall } from '../model/floor-plans'
import { bearing, pointAt, straightLength } from './grid'

/** Half the width of a figure. */
export const SHOULDER = 0.4
/** Cover this near to a shooter is theirs to shoot over. */
const OWN_COVER = 1.5
/** A figure that stands on a wall is not behind it. */
const TOUCHING = 0.01
/** How far short of a wall a thrown thing comes to rest. */
const REBOUND = 0.1
/** How far an open door has swung, in degrees. */
const SWING = 70

/** A line drawn by hand this near to a wall is meant to be on it. */
const ALONG = 0.25

export type Cover = 'none' | 'partial' | 'good'

/** What stands in the way just now: `solid` is the walls and shut doors. */
export interface Obstacles {
  solid: Wall[]
  cover: Wall[]
}

export function isOpen({ walls }: Pick<FloorPlan, 'walls'>, { doors }: Pick<Floor, 'doors'>, wallId: string): boolean {
  return walls[wallId]?.kind === 'door' && (doors[wallId] ?? walls[wallId].startsOpen ?? false)
}

/** Whether it is a wall or a shut door. */
export function isSolid(plan: Pick<FloorPlan, 'walls'>, floor: Pick<Floor, 'doors'>, wallId: string): boolean {
  const kind = plan.walls[wallId]?.kind
  return kind === 'wall' || (kind === 'door' && !isOpen(plan, floor, wallId))
}

export function swungOpen(door: Wall): Wall {
  return { ...door, to: pointAt(door.from, bearing(door.from, door.to) - SWING, straightLength(door.from, door.to)) }
}

export function obstaclesOf(plan: Pick<FloorPlan, 'walls'>, floor: Pick<Floor, 'doors'>): Obstacles {
  const obstacles: Obstacles = { solid: [], cover: [] }
  for (const [id, wall] of Object.entries(plan.walls)) {
    if (isSolid(plan, floor, id)) obstacles.solid.push(wall)
    else if (wall.kind !== 'door') obstacles.cover.push(wall)
  }
  return obstacles
}

export function segmentOf(from: Point, to: Point): Segment {
  return segment(point(...from), point(...to))
}

export function gapToWall({ from, to }: Wall, at: Point): number {
  return straightLength(from, to) > 0 ? segmentOf(from, to).distanceTo(point(...at))[0] : straightLength(from, at)
}

/** What is left of a wall where a door or a window is drawn along it. */
export function cutBy(wall: Wall, gap: Wall): Wall[] {
  const [length, way] = [straightLength(wall.from, wall.to), bearing(wall.from, wall.to)]
  const ends = [gap.from, gap.to].map((end) => {
    const [turn, far] = [((bearing(wall.from, end) - way) * Math.PI) / 180, straightLength(wall.from, end)]
    return { end, along: far * Math.cos(turn), aside: Math.abs(far * Math.sin(turn)) }
  })
  const [first, last] = ends.sort((a, b) => a.along - b.along)
  if (!first || !last || ends.some(({ aside }) => aside > ALONG)) return [wall]
  const overlap = Math.min(length, last.along) - Math.max(0, first.along)
  if (overlap <= ALONG) return [wall]
  return [
    ...(first.along > TOUCHING ? [{ ...wall, to: first.end }] : []),
    ...(last.along < length - TOUCHING ? [{ ...wall, from: last.end }] : []),
  ]
}

function isApart({ from, to }: Wall, a: Point, b: Point, axis: 0 | 1): boolean {
  return (
    Math.max(from[axis], to[axis]) < Math.min(a[axis], b[axis]) ||
    Math.min(from[axis], to[axis]) > Math.max(a[axis], b[axis])
  )
}

export interface Crossing {
  wall: Wall
  /** From the start of the line. */
  along: number
}

/** The walls that a line meets after its start, nearest first. */
export function crossings(walls: Wall[], from: Point, to: Point): Crossing[] {
  const line = segmentOf(from, to)
  return walls
    .filter((wall) => !isApart(wall, from, to, 0) && !isApart(wall, from, to, 1))
    .flatMap((wall) =>
      line
        .intersect(segmentOf(wall.from, wall.to))
        .map(({ x, y }) => ({ wall, along: straightLength(from, [x, y]) }))
        .filter(({ along }) => along > TOUCHING),
    )
    .sort((a, b) => a.along - b.along)
}

export function canSee({ solid }: Obstacles, from: Point, to: Point): boolean {
  return crossings(solid, from, to).every(({ along }) => along >= straightLength(from, to) - TOUCHING)
}

/** The first wall or shut door that a walk along this path runs into. */
export function wallOnPath({ solid }: Obstacles, path: Point[]): Wall | undefined {
  return path.slice(1).flatMap((to, leg) => crossings(solid, path[leg] as Point, to))[0]?.wall
}

/** Where something that is thrown or scatters comes to rest. */
export function stoppedByWalls({ solid }: Obstacles, from: Point, to: Point): Point {
  const [first] = crossings(solid, from, to)
  return first ? pointAt(from, bearing(from, to), Math.max(0, first.along - REBOUND)) : to
}

export interface Sight {
  /** No part of the target can be seen. */
  isBlocked: boolean
  cover: Cover
  /** What the shooter is firing from behind. */
  ownCover: Cover
}

function best(found: Crossing[], least: Cover = 'none'): Cover {
  const kinds = [least, ...found.map(({ wall }) => wall.kind)]
  return kinds.includes('good') ? 'good' : kinds.includes('partial') ? 'partial' : 'none'
}

/** Looks at a figure's middle and both shoulders. A corner that hides one of them is partial cover, and two good. */
export function sightOf(obstacles: Obstacles, from: Point, to: Point): Sight {
  const [length, way] = [straightLength(from, to), bearing(from, to)]
  const shoulders = [-90, 90].map((turn) => pointAt(to, way + turn, SHOULDER))
  const parts = [to, ...shoulders.filter((each) => length > 0 && canSee(obstacles, to, each))]
  const hidden = parts.filter((each) => !canSee(obstacles, from, each)).length
  const crossed = crossings(obstacles.cover, from, to)
  const isOwn = ({ along }: Crossing): boolean => along <= OWN_COVER && along < length / 2
  return {
    isBlocked: hidden === parts.length,
    cover: best(
      crossed.filter((each) => !isOwn(each)),
      hidden === 0 ? 'none' : hidden === 1 && parts.length > 1 ? 'partial' : 'good',
    ),
    ownCover: best(crossed.filter(isOwn)),
  }
}
