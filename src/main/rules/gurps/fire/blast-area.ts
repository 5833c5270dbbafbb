// Whom an explosion, a cone or an area catches on the floor plan.
import { distance, snapped } from '@shared/floor/grid'
import { strip } from '@shared/floor/shapes'
import type { Point } from '@shared/model/floor-plans'
import { showArea, showBurst, SPOT } from '../../campaign/floor/areas'
import { groundOf, placedBodies, type Near } from '../../campaign/floor/measure'
import { named, type Form } from '../../core/form'
import { readDamage } from '../combat/damage-dice'
import type { Gurps, GurpsPlay } from '../kit'
import { reachOf, type Charge } from './blast'

/** Half a hex, so that a circle is drawn round the last hexes that it covers. */
const EDGE = 0.5

export interface BlastArea {
  /** Where it spreads from. */
  at: Point
  near: { id: string; yards: number }[]
}

function exposed(all: Near<Gurps>[]): BlastArea['near'] {
  return all
    .filter(({ isShielded, character }) => !isShielded && !character.status.dead)
    .map(({ character, distance: yards }) => ({ id: character.id, yards: Math.max(1, yards) }))
}

/** Draws a blast with everyone's share of it. Whoever is in its hex and not struck counts as a yard off. */
export function showBlast(
  play: GurpsPlay,
  form: Form,
  { damage, fragments }: Pick<Charge, 'damage' | 'fragments'>,
  at: Point,
  struckId?: string,
): BlastArea {
  const blast = reachOf(play, damage, 'reach')
  const shards = fragments ? reachOf(play, readDamage(fragments, 0), 'fragmentReach') : 0
  const burst = { at, radius: Math.max(blast, shards) + EDGE, label: shards > blast ? 'Fragments' : 'Blast' }
  const all = showBurst(play, form, burst, ({ character, distance: yards }) => {
    if (character.status.dead) return null
    if (character.id === struckId) return 'Struck'
    return yards > blast ? 'Fragments' : `Damage ÷ ${3 * Math.max(1, yards)}`
  })
  if (shards > blast) form.drawings.push({ kind: 'circle', at, radius: blast + EDGE, tone: 'bad', label: 'Blast' })
  return { at, near: exposed(all).filter(({ id }) => id !== struckId) }
}

/** A radius of 1 is a single hex. */
export function showRadius(play: GurpsPlay, form: Form, at: Point, radius: number): BlastArea {
  return { at, near: exposed(showBurst(play, form, { at, radius: radius - EDGE }, () => 'In the area')) }
}

function askEvenArea(play: GurpsPlay, form: Form, at: Point): BlastArea {
  const sources = placedBodies(play).map(({ character: { id, name }, token }) => ({
    id,
    name: `A cone from ${name}`,
    token,
  }))
  const round = { value: 'area', label: 'An area round that hex', item: null }
  const source = form.choice('shape', 'Shape', [round, ...named(sources)])?.token.at
  if (!source) return showRadius(play, form, at, form.number('radius', 'Radius (yd)', { initial: 2, min: 1, max: 999 }))
  const length = distance('hex', source, at)
  const width = form.number('width', 'Width at that hex (yd)', { initial: Math.max(1, length), min: 1, max: 999 })
  if (length === 0) form.reject(SPOT, 'Pick the hex where the cone ends.')
  const all =
    length > 0 ? showArea(play, form, { corners: strip(source, at, 1, width), source }, () => 'In the cone') : []
  return { at: source, near: exposed(all) }
}

/** Asks where it goes off, starting from `at`. Null with no plan, or until there is a place. */
export function askBlastArea(
  play: GurpsPlay,
  form: Form,
  charge: Charge,
  { at, struckId, isEven }: { at?: Point; struckId?: string; isEven: boolean },
): BlastArea | null {
  const spot = groundOf(play) && form.spot(SPOT, 'Where', { initial: at })
  if (!spot) return null
  const hex = snapped('hex', spot)
  return isEven ? askEvenArea(play, form, hex) : showBlast(play, form, charge, hex, struckId)
}
