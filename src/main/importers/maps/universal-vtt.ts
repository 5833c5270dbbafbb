// The maps that Dungeondraft, DungeonFog and Arkenforge export. Points are in squares, from the uncropped map's corner.
import { z } from 'zod'
import type { MapPreview } from '@shared/api/map-import'
import { straightLength } from '@shared/floor/grid'
import { piecesIn, rectangleBetween } from '@shared/floor/shapes'
import { MAX_PLAN_SIDE, MAX_WALLS, type Point, type Wall } from '@shared/model/floor-plans'
import { Refusal } from '@shared/model/result'
import { parseOrRefuse } from '@shared/model/schema'
import { formatNumber } from '@shared/text'
import { parseJson } from '../character-format'
import { checkedPicture } from './picture'

/** In the whole file, of which a crop may use few. */
const MAX_POINTS = 200_000
const FURTHEST = 1_000_000
/** In squares. Less than this is a line that only touches the edge. */
const SHORTEST = 0.001

const mustBe = (what: string): { error(issue: { input?: unknown }): string } => ({
  error: ({ input }) => (input === undefined ? 'is missing' : `must be ${what}`),
})
const listOf = <T extends z.ZodType>(item: T): z.ZodArray<T> => z.array(item, mustBe('a list'))

const coordinate = z.number(mustBe('a number')).min(-FURTHEST, 'is far off the map').max(FURTHEST, 'is far off the map')
const point = z.object({ x: coordinate, y: coordinate }, mustBe('a point'))
const polylines = listOf(listOf(point))
const portal = z.object(
  { bounds: z.tuple([point, point], mustBe('two points')), closed: z.boolean(mustBe('true or false')).nullish() },
  mustBe('a door'),
)

const mapSchema = z.object(
  {
    resolution: z.object({ map_origin: point, map_size: point }, mustBe('an origin and a size')),
    line_of_sight: polylines,
    objects_line_of_sight: polylines.nullish(),
    portals: listOf(portal),
    image: z.string(mustBe('a picture in base64')),
  },
  mustBe('one JSON object'),
)
type FilePoint = z.infer<typeof point>

/** Counted before they are checked, which takes far longer. */
function pointsIn(json: unknown): number {
  return Object.entries(json ?? {})
    .filter(([key, value]) => key !== 'lights' && Array.isArray(value))
    .flatMap(([, lines]) => lines as unknown[])
    .reduce<number>((count, line) => count + (Array.isArray(line) ? line.length || 1 : 2), 0)
}

export function readUniversalVtt(text: string): Omit<MapPreview, 'fileName' | 'grid'> {
  const json = parseJson(text)
  if (typeof json === 'object' && pointsIn(json) > MAX_POINTS)
    throw new Refusal(`its walls have over ${formatNumber(MAX_POINTS)} points`)
  const map = parseOrRefuse(mapSchema, json, 'it is damaged')
  const { map_origin: origin, map_size: size } = map.resolution
  if (Math.min(size.x, size.y) <= 0 || Math.max(size.x, size.y) > MAX_PLAN_SIDE)
    throw new Refusal(
      `it is ${formatNumber(size.x)} by ${formatNumber(size.y)} squares, and a side must be above 0 and ${formatNumber(MAX_PLAN_SIDE)} at most`,
    )

  const placed = ({ x, y }: FilePoint): Point => [x - origin.x, y - origin.y]
  const segments = (kind: Wall['kind'], lines: FilePoint[][]): Wall[] =>
    lines.flatMap((line) =>
      line.slice(1).map((to, index) => ({ kind, from: placed(line[index] as FilePoint), to: placed(to) })),
    )
  const walls = segments('wall', map.line_of_sight)
  const furniture = segments('partial', map.objects_line_of_sight ?? [])
  const doors = map.portals.map(({ bounds: [from, to], closed }): Wall => {
    return { kind: 'door', from: placed(from), to: placed(to), ...(closed === false && { startsOpen: true }) }
  })

  const picture = rectangleBetween([0, 0], [size.x, size.y])
  const onPicture = (all: Wall[]): Wall[] =>
    all
      .flatMap((wall) => piecesIn([picture], wall.from, wall.to).map(([from, to]) => ({ ...wall, from, to })))
      .filter(({ from, to }) => straightLength(from, to) >= SHORTEST)
  const [solid, cover] = [onPicture([...walls, ...doors]), onPicture(furniture)]
  if (solid.length > MAX_WALLS)
    throw new Refusal(
      `it has ${formatNumber(solid.length)} walls and doors, and a floor plan takes ${formatNumber(MAX_WALLS)} at most`,
    )
  const isOverfurnished = solid.length + cover.length > MAX_WALLS
  return {
    width: size.x,
    height: size.y,
    picture: checkedPicture(map.image),
    walls: isOverfurnished ? solid : [...solid, ...cover],
    inFile: { walls: walls.length, doors: doors.length, furniture: furniture.length },
    isOverfurnished,
  }
}
