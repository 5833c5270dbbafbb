import type { TableRow } from '@shared/api/views'
import { castOf } from '@shared/floor/cast'
import { hexsideTowards, straightLength } from '@shared/floor/grid'
import { obstaclesOf, wallOnPath } from '@shared/floor/walls'
import type { Floor, FloorPlan, Point, Token } from '@shared/model/floor-plans'
import type { Encounter, Records } from '@shared/model/records'
import type { AstralStatus } from '@shared/systems/spirits'
import { cellAt, cellsAround } from './cells'
import { woundsOn } from './drawing/tokens'

/** How far from the middle each side is put, at most. */
const FROM_MIDDLE = 5

/** Someone who has a token, or could have. */
export interface Figure {
  id: string
  name: string
  side: 'party' | 'other'
  portrait: string | null
  token: Token | null
  /** Where one who is projecting left their body. */
  body: Point | null
  isAstral: boolean
  isHidden: boolean
  isActive: boolean
  isDown: boolean
  wounds: number
  condition: string
}

/** `rows` are the running fight's. */
export function figuresIn(records: Records, fight: Encounter, rows: TableRow[]): Figure[] {
  const seats = new Map(fight.combatants.map((each) => [each.id, each]))
  return castOf(records, fight).map(({ id, name, kind, portrait, status }) => {
    const row = rows.find((each) => each.id === id)
    const body = fight.floor?.bodies?.[id] ?? null
    return {
      id,
      name,
      side: kind === 'pc' ? 'party' : 'other',
      portrait: portrait ?? null,
      token: fight.floor?.tokens[id] ?? null,
      body,
      isAstral: !!body || (status as Partial<AstralStatus>).plane === 'astral',
      isHidden: !!seats.get(id)?.hidden,
      isActive: !!row?.active,
      isDown: !!row?.out,
      wounds: woundsOn(row?.monitors ?? []),
      condition: row?.condition ?? '',
    }
  })
}

/** Someone who is put down faces the nearest of the other side, or else the middle. */
export function facingAt(plan: FloorPlan, figures: Figure[], id: string, at: Point): number {
  const own = figures.find((each) => each.id === id)?.side
  const [nearest] = figures
    .flatMap(({ side, token, isDown }) => (token && side !== own && !isDown ? [token.at] : []))
    .sort((a, b) => straightLength(at, a) - straightLength(at, b))
  return hexsideTowards(at, nearest ?? [plan.width / 2, plan.height / 2])
}

type Place = Token & { id: string }

/** Those whom the players see go first, as if nobody were hidden: a gap among them would give a hidden figure away. */
export function placesFor(plan: FloorPlan, floor: Floor, figures: Figure[]): Place[] {
  const seen = placesAmong(
    plan,
    floor,
    figures.filter(({ isHidden }) => !isHidden),
  )
  const all = figures.map((each) => ({ ...each, token: each.token ?? seen.find(({ id }) => id === each.id) ?? null }))
  return [...seen, ...placesAmong(plan, floor, all)]
}

/** Places for those who have none: beside their own side and in the same room, or else facing the other across the middle. */
function placesAmong(plan: FloorPlan, floor: Floor, figures: Figure[]): Place[] {
  const obstacles = obstaclesOf(plan, floor)
  const taken = new Set(figures.map(({ token }) => String(token?.at)))
  const anchorOf = (side: Figure['side']): Point => {
    const down = Math.min(FROM_MIDDLE, plan.height / 4) * (side === 'party' ? 1 : -1)
    const placed = figures.find((each) => each.side === side && each.token)?.token?.at
    return cellAt(plan, placed ?? [plan.width / 2, plan.height / 2 + down]) ?? cellAt(plan, [0, 0]) ?? [0, 0]
  }

  function freeCellNear(anchor: Point, mindsWalls: boolean): Point | undefined {
    const found = new Map([[String(anchor), anchor]])
    for (const [key, cell] of found) {
      if (!taken.has(key)) return cell
      for (const next of cellsAround(plan, cell))
        if (!found.has(String(next)) && !(mindsWalls && wallOnPath(obstacles, [cell, next])))
          found.set(String(next), next)
    }
  }

  return figures
    .filter(({ token }) => !token)
    .map(({ id, side }) => {
      const anchor = anchorOf(side)
      const at = freeCellNear(anchor, true) ?? freeCellNear(anchor, false) ?? anchor
      taken.add(String(at))
      return { id, at, facing: hexsideTowards(anchor, anchorOf(side === 'party' ? 'other' : 'party')) }
    })
}
