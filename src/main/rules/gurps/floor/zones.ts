// Suppression fire on the floor plan.
import type { Drawing } from '@shared/api/floor'
import { bearing, distance, pointAt, straightLength } from '@shared/floor/grid'
import { isInside, strip } from '@shared/floor/shapes'
import { canSee } from '@shared/floor/walls'
import type { Point } from '@shared/model/floor-plans'
import type { Swath } from '@shared/systems/gurps/fight'
import { askAimPoint, showArea, SPOT } from '../../campaign/floor/areas'
import { groundOf, placedBodies } from '../../campaign/floor/measure'
import { likelyInSight } from '../../campaign/targets'
import type { Form } from '../../core/form'
import { isOut } from '../injury/health'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { whyUnable } from '../turn/maneuver'

const ZONE_YARDS = 2

/**
 * Places the zones side by side round a spot, with the way there, and measures the fields `range` and `inside`. They
 * start on the likeliest foe.
 */
export function askSwath(
  play: GurpsPlay,
  form: Form,
  gunner: GurpsCharacter,
  zones: number,
): (Swath & { at: Point }) | null {
  const others = placedBodies(play).flatMap(({ character }) => (character.id === gunner.id ? [] : character))
  const lastId = play.combatant(gunner.id)?.state.lastAttack?.targetId
  const foe = likelyInSight(play, gunner, others, lastId) ?? null
  const aim = askAimPoint(play, form, gunner, foe, foe ? `At ${foe.name}, or at a spot` : 'At a spot')
  if (!aim) return null
  const { from, at } = aim
  if (aim.distance === 0) {
    form.reject(SPOT, `Pick a hex other than ${gunner.name}’s own.`)
    return null
  }
  const end = pointAt(from, bearing(from, at), straightLength(from, at) + ZONE_YARDS / 2)
  const corners = strip(from, end, ZONE_YARDS, ZONE_YARDS * zones)
  const inside = showArea(play, form, { corners, source: from }, ({ character }) =>
    isOut(character) ? null : 'Under fire',
  ).filter(({ character, isShielded }) => !isShielded && !isOut(character))
  form.measured('range', aim.distance)
  form.measured(
    'inside',
    inside.map(({ character }) => character.id),
  )
  return { from, at, corners }
}

/** The first of these hexes that the fire reaches. */
export function firstUnderFire(play: GurpsPlay, { from, corners }: Swath, hexes: Point[]): Point | undefined {
  const obstacles = groundOf(play)?.obstacles
  return hexes.find(
    (hex) => obstacles && distance('hex', from, hex) > 0 && isInside(corners, hex) && canSee(obstacles, from, hex),
  )
}

export function drawSwaths(play: GurpsPlay): Drawing[] {
  return (play.encounter?.combatants ?? []).flatMap(({ id, state }): Drawing[] => {
    const zone = state.turn.suppression
    if (!zone?.swath || zone.hitsLeft === 0 || whyUnable(play, play.character(id))) return []
    const corners = zone.swath.corners.map(([x, y]): Point => [x, y])
    return [{ kind: 'area', corners, tone: 'warn', label: `${play.character(id).name}’s fire` }]
  })
}
