import type { Explained } from '@shared/explanation'
import type { Form } from '../../core/form'
import type { Roll } from '../../core/form-rolls'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { successRoll, type SuccessRoll } from './success-roll'

export interface RollRequest {
  label: string
  /** The effective level, with every modifier in. */
  level: Explained
  key?: string
  /** A Perception or sense roll. */
  sense?: boolean
  /** Made in a fight or another action scene. By default, whenever a fight is running. */
  action?: boolean
  /** A defence may be rolled below an effective level of 3. */
  defence?: boolean
}

/** Shows the effective level and asks for the roll. Every open success roll goes through here. */
export function askSuccessRoll(
  play: GurpsPlay,
  form: Form,
  _roller: GurpsCharacter,
  request: RollRequest,
): Roll<SuccessRoll> {
  const { label, level, key = 'dice', sense = false } = request
  const roll = form.roll(key, label, successRoll(form.show(label, level), play.rules.colouredDice))
  return () => {
    const result = roll()
    play.lines.push(...play.rules.rollReadings.flatMap((read) => read(play, result, sense) ?? []))
    return result
  }
}
