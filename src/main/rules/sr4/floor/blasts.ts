import { SHOULDER } from '@shared/floor/walls'
import type { Point } from '@shared/model/floor-plans'
import type { Attack } from '@shared/systems/sr4/attack'
import { showBurst } from '../../campaign/floor/areas'
import { around } from '../../campaign/floor/measure'
import type { Form } from '../../core/form'
import { conditionOf } from '../character/wounds'
import { reachOf, type Spread } from '../combat/blast-rules'
import { damageCode } from '../combat/damage-code'
import type { Sr4Play } from '../kit'

/** The most, in the plan's tenths, that still rounds down to a whole metre. */
const ROUNDED_OFF = 0.4

/** Draws a blast with its DV by each token. Returns the ids of those whom it reaches and no wall shields. */
export function showBlast(
  play: Sr4Play,
  form: Form,
  at: Point,
  { dv, damage }: Pick<Attack, 'dv' | 'damage'>,
  spread: Spread,
): string[] {
  const radius = Math.max(0, reachOf(dv, spread) + ROUNDED_OFF)
  const codeAt = (metres: number): string => damageCode(dv - Math.round(metres) * spread.perMetre, damage)
  return showBurst(play, form, { at, radius }, ({ distance }) => codeAt(distance))
    .filter(({ character, isShielded }) => !isShielded && conditionOf(play, character) !== 'Dead')
    .map(({ character }) => character.id)
}

/** What a throw at a spot counts as among a phase's targets: whoever stands on it, or else its square. */
export function targetAt(play: Sr4Play, spot: Point): string {
  return around(play, spot, SHOULDER)[0]?.character.id ?? `spot.${spot.map(Math.floor).join('.')}`
}
