// Firing a mount by its sensors, once they have a lock.
import type { Term } from '@shared/model/explanation'
import { dividedBy, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import { asTerm } from '../../effects/ruled'
import { isVehicle } from '../character/attributes'
import { drawLine, lineTo, objectToWall } from '../floor/sight'
import type { Sr3Character, Sr3Play } from '../kit'
import { figure } from '../numbers/figure'
import type { Fighter } from '../slots'
import { GUNNERY_TNS } from './numbers'
import { vehicleRating } from './vehicle'

/** The target's Signature, and what the surroundings add. */
export function askSignature(play: Sr3Play, form: Form, vehicle: Sr3Character, target: Sr3Character): MaybeTerm[] {
  const label = `${target.name}’s Signature`
  const line = lineTo(play, vehicle, target)
  if (line) {
    form.measured('inTheOpen', line.cover === 'none')
    drawLine(form, line)
  }
  return [
    isVehicle(target)
      ? asTerm(label, vehicleRating(play, target, 'signature'))
      : figure(play, target, GUNNERY_TNS.person, label),
    form.toggle('inTheOpen', 'Clear line, in the open') && figure(play, vehicle, GUNNERY_TNS.inTheOpen),
    form.toggle('urban', 'Built-up area') && figure(play, vehicle, GUNNERY_TNS.urban),
  ]
}

export function usesSensors(form: Form, { state }: Fighter, target: Sr3Character): boolean {
  if (state.lockedOn !== target.id) return false
  return form.once('sensors', () =>
    form.toggle('sensors', 'Aim by sensors', { initial: true, hint: 'A Complex Action' }),
  )
}

export interface SensorFire {
  dice: Term
  /** In place of range, sights, movement, visibility and cover. */
  terms: MaybeTerm[]
}

export function askSensorFire(play: Sr3Play, form: Form, shooter: Fighter, target: Sr3Character): SensorFire | null {
  if (!usesSensors(form, shooter, target)) return null
  if (lineTo(play, shooter.character, target)?.isBlocked) objectToWall(play, shooter.character, target.name)
  const dice = asTerm('Half Sensor', dividedBy(vehicleRating(play, shooter.character, 'sensor'), 2))
  return { dice, terms: askSignature(play, form, shooter.character, target) }
}
