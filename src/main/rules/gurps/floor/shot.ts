// The floor plan's part in one shot or throw.
import type { Point } from '@shared/model/floor-plans'
import type { RangedWeapon } from '@shared/systems/gurps/weapons'
import { askAimPoint } from '../../campaign/floor/areas'
import { measure, type Measured } from '../../campaign/floor/measure'
import type { Form } from '../../core/form'
import { damageOf } from '../combat/muscle'
import { showBlast } from '../fire/blast-area'
import type { Gurps, GurpsCharacter, GurpsPlay } from '../kit'
import { measureSpeed } from './line-of-fire'

export interface Placing {
  /** Where it is aimed. */
  to: Point
  /** Null for one at the ground. */
  measured: Measured<Gurps> | null
  /** The hex that the GM picked. */
  spot?: Point
}

/** Measures the fields `range` and `speed`, and shows whom an explosive would catch. Null off the plan. */
export function askPlacing(
  play: GurpsPlay,
  form: Form,
  { shooter, target, weapon }: { shooter: GurpsCharacter; target: GurpsCharacter; weapon: RangedWeapon },
  atGround: boolean,
): Placing | null {
  const aim = atGround ? askAimPoint(play, form, shooter, target, 'Or at a hex') : null
  const measured = atGround ? null : measure(play, shooter, target)
  const [to, yards] = [aim?.at ?? measured?.to, aim?.distance ?? measured?.distance]
  if (!to || yards === undefined) return null
  form.measured('range', yards)
  if (measured) measureSpeed(play, form, target)
  if (aim?.isBlocked)
    play.raiseObjection(`A wall is between ${shooter.name} and ${aim.isSpot ? 'that hex' : target.name}.`)
  if (weapon.explosive && form.use === 'preview')
    showBlast(play, form, { ...weapon, damage: damageOf(play, shooter, weapon) }, to, atGround ? undefined : target.id)
  return { to, measured, ...(aim?.isSpot && { spot: to }) }
}
