// What the floor plan says of a shot.
import { bearing, pointAt, straightLength } from '@shared/floor/grid'
import { strip } from '@shared/floor/shapes'
import { crossings } from '@shared/floor/walls'
import { formatNumber } from '@shared/text'
import { showArea } from '../../campaign/floor/areas'
import { groundOf, measure, type Measured } from '../../campaign/floor/measure'
import type { Form } from '../../core/form'
import { isOut } from '../character/wounds'
import type { Sr4, Sr4Character, Sr4Play } from '../kit'
import { ADJACENT } from './reach'

/** An area that is aimed at someone goes on for so many metres behind them. */
export const OVERSHOOT = 1

export function drawLineOfFire(form: Form, { from, to, distance, isBlocked }: Measured<Sr4>): void {
  form.drawings.push({
    kind: 'line',
    from,
    to,
    label: `${formatNumber(distance)} m`,
    ...(isBlocked && { tone: 'bad' }),
  })
}

/** A plan does not say what its walls are made of. */
export function measureBarrier(play: Sr4Play, form: Form, { from, to, isBlocked }: Measured<Sr4>): void {
  const crossed = isBlocked ? crossings(groundOf(play)?.obstacles.solid ?? [], from, to) : []
  const material = crossed.every(({ wall }) => wall.kind === 'door') ? 'door' : 'brick'
  form.measured('barrier', isBlocked ? material : 'none', !isBlocked)
}

/** Of those in the cone, it catches the nearest to the target. */
export function measureSpread(
  play: Sr4Play,
  form: Form,
  { from, to }: Measured<Sr4>,
  target: Sr4Character,
  { most, width }: { most: number; width: number },
): void {
  const corners = strip(from, pointAt(to, bearing(from, to), OVERSHOOT), 0, width)
  const caught = showArea(play, form, { corners, source: from }, () => null)
    .filter(({ character, isShielded }) => !isShielded && character.id !== target.id && !isOut(play, character))
    .filter(({ character }) => !play.game.floor.carrierOf?.(play, character))
    .sort((a, b) => straightLength(to, a.token.at) - straightLength(to, b.token.at))
    .slice(0, most)
  for (const { token } of caught) form.drawings.push({ kind: 'mark', at: token.at, label: 'Caught', tone: 'bad' })
  form.measured(
    'beside',
    caught.map(({ character }) => character.id),
    caught.length === 0,
  )
}

/** A burst is walked only from one target to the next beside them. */
export function objectIfApart(play: Sr4Play, lastId: string | undefined, target: Sr4Character): void {
  const last = play.records.characters[lastId ?? '']
  const apart = last && measure(play, last, target)?.distance
  if (apart && apart > ADJACENT) play.raiseObjection(`${target.name} is ${formatNumber(apart)} m from ${last.name}.`)
}
