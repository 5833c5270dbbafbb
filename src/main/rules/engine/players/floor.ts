import type { PlayerFloor, PlayerToken, PlayerWall } from '@shared/api/player-views'
import { gridCornerBefore, rounded } from '@shared/floor/grid'
import { isInRectangle, piecesIn } from '@shared/floor/shapes'
import { pictureKeyOf, shownOf, type Shown } from '@shared/floor/shown'
import { isOpen, isSolid } from '@shared/floor/walls'
import type { Point } from '@shared/model/floor-plans'
import type { Character } from '@shared/model/records'
import { bodyOf, tokenOf } from '../../campaign/floor/ground'
import { isAstral, type Awakened } from '../../campaign/spirits/planes'
import type { Play } from '../../core/game'

/** An image of the uncovered parts of a plan's picture, and the `pictureKeyOf` that it was cut out for. */
export interface Cutting {
  key: string
  hash: string
}

type Shift = (point: Point) => Point

const byPlace = (a: Point, b: Point): number => a[0] - b[0] || a[1] - b[1]

/** In order of place, since the order and the direction in which they were drawn may tell of the rest. */
function wallsOf({ plan, floor, parts }: Shown, shifted: Shift): PlayerWall[] {
  // A picture has its own walls and doors, and lines over them would give a secret door away.
  return Object.entries(plan.walls)
    .filter(([id]) => !(plan.picture && isSolid(plan, floor, id)))
    .flatMap(([id, { kind, ...wall }]) =>
      piecesIn(parts, wall.from, wall.to).map((piece) => {
        const ends = piece.map(shifted)
        // A door swings from its first end.
        const [from, to] = (kind === 'door' ? ends : ends.sort(byPlace)) as [Point, Point]
        return { kind, from, to, isOpen: isOpen(plan, floor, id) }
      }),
    )
    .filter(({ from, to }) => byPlace(from, to) !== 0)
    .sort((a, b) => byPlace(a.from, b.from) || byPlace(a.to, b.to))
}

function tokensOf(play: Play, { plan, parts }: Shown, seen: Character[], shifted: Shift): PlayerToken[] {
  return seen.flatMap((character, row) => {
    // Nobody sees an opponent's astral form. The party's own is shown by its body while it is out of sight.
    const places = [character.kind === 'pc' ? tokenOf(play, character) : null, bodyOf(play, character)]
    const token = places.find((each) => each && parts.some((part) => isInRectangle(part, each.at)))
    const isInHiddenVehicle = play.combatant(play.game.floor.carrierOf?.(play, character) ?? '')?.hidden
    if (!token || isInHiddenVehicle) return []
    const portrait = character.kind === 'pc' ? character.portrait : null
    const facing = plan.grid === 'hex' ? token.facing : null
    const isAstralForm = token === places[0] && isAstral(character as Character<Awakened>)
    return { row, at: shifted(token.at), facing, portrait, ...(isAstralForm && { isAstral: true as const }) }
  })
}

/** `seen` are those in the players' turn order. */
export function projectFloor(play: Play, seen: Character[], cutting: Cutting | null): PlayerFloor | null {
  const shown = shownOf(play.records)
  if (!shown) return null
  // Measured from the plan's own corner, a place would tell how much lies above it and to its left.
  const [left, top] = gridCornerBefore(shown.plan.grid, shown.frame[0])
  const shifted: Shift = ([x, y]) => rounded([x - left, y - top])
  return {
    grid: shown.plan.grid,
    frame: [shifted(shown.frame[0]), shifted(shown.frame[1])],
    parts: shown.parts.map(([a, b]) => [shifted(a), shifted(b)]),
    picture: cutting?.key === pictureKeyOf(shown) ? cutting.hash : null,
    walls: wallsOf(shown, shifted),
    tokens: tokensOf(play, shown, seen, shifted),
  }
}
