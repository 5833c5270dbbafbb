// Suppressive fire on the floor plan: a triangle with its tip at the shooter.
import type { Drawing } from '@shared/api/floor'
import { bearing, pointAt, straightLength } from '@shared/floor/grid'
import { isInside, strip, touches } from '@shared/floor/shapes'
import { canSee, sightOf } from '@shared/floor/walls'
import type { Point } from '@shared/model/floor-plans'
import type { Zone } from '@shared/systems/sr4/fight'
import { fightersOf } from '../../campaign/fighters'
import { askAimPoint, showArea, SPOT } from '../../campaign/floor/areas'
import { groundOf, tokenOf, type Near } from '../../campaign/floor/measure'
import { askTarget, bodiesIn } from '../../campaign/targets'
import { copyOf } from '../../core/copy'
import type { Form } from '../../core/form'
import { has } from '../character/conditions'
import { isLimp } from '../character/limp'
import { isOut } from '../character/wounds'
import type { Sr4, Sr4Character, Sr4Play } from '../kit'
import type { Fighter } from '../turn/fighters'
import { OVERSHOOT } from './line-of-fire'

const WIDEST = 10
/** A move is looked at this often along its way, in metres. */
const STRIDE = 0.25

/** Asks where the fire goes, and fills in who is exposed to it. Null for a shooter who is on no floor plan. */
export function askZone(play: Sr4Play, form: Form, shooter: Sr4Character): Zone | null {
  const ground = tokenOf(play, shooter) && groundOf(play)
  if (!ground) return null
  const hasCompany = bodiesIn(play).some(({ id }) => id !== shooter.id)
  const aim = askAimPoint(play, form, shooter, hasCompany ? askTarget(play, form, shooter, { label: 'Towards' }) : null)
  if (!aim) return null
  if (aim.isSpot && aim.distance === 0) form.reject(SPOT, `That is where ${shooter.name} stands.`)
  const width = form.number('width', 'Width at the far end (m)', {
    initial: WIDEST,
    min: 1,
    max: WIDEST,
    decimal: true,
  })
  const source = aim.from
  const corners = strip(source, pointAt(aim.at, bearing(source, aim.at), aim.isSpot ? 0 : OVERSHOOT), 0, width)
  const shelterOf = ({ character, token }: Near<Sr4>): string | null => {
    if (isOut(play, character) || has(character, 'prone') || isLimp(character)) return 'Lying low'
    if (play.game.floor.carrierOf?.(play, character)) return 'Aboard'
    return has(character, 'good-cover') || sightOf(ground.obstacles, source, token.at).cover === 'good'
      ? 'In cover'
      : null
  }
  const inside = showArea(play, form, { corners, source }, (near) => shelterOf(near) ?? 'Exposed')
  const exposed = inside.filter((near) => !near.isShielded && !shelterOf(near))
  form.measured(
    'exposed',
    exposed.map(({ character }) => character.id),
  )
  return { source, corners, crossedIn: {} }
}

/** Those whose suppressive fire lies on the plan just now. */
export function suppressors(play: Sr4Play): (Fighter & { zone: Zone })[] {
  return fightersOf(play).flatMap(({ character, state, ...rest }) =>
    state.suppressing && state.zone && !isOut(play, character) ? { ...rest, character, state, zone: state.zone } : [],
  )
}

export function zoneDrawings(play: Sr4Play): Drawing[] {
  return suppressors(play).map(({ character, zone }) => ({
    kind: 'area',
    corners: zone.corners,
    label: `${character.name}’s fire`,
    tone: 'bad',
  }))
}

/** Whether a move goes through a part of the zone that no wall shields. */
export function goesThrough(play: Sr4Play, zone: Zone, path: Point[]): boolean {
  const { source, corners } = copyOf(zone)
  const obstacles = touches(corners, path) && groundOf(play)?.obstacles
  if (!obstacles) return false
  return path.slice(1).some((to, leg) => {
    const from = path[leg] as Point
    const [way, length] = [bearing(from, to), straightLength(from, to)]
    const strides = Array.from({ length: Math.ceil(length / STRIDE) }, (_, count) => pointAt(from, way, count * STRIDE))
    return [...strides, to].some((at) => isInside(corners, at) && canSee(obstacles, source, at))
  })
}
