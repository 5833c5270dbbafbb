// How far off a spell's subject or area is.
import { askAimPoint, type AimPoint } from '../../campaign/floor/areas'
import { measure, placedBodies } from '../../campaign/floor/measure'
import { likelyInSight } from '../../campaign/targets'
import type { MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import { constantTerm } from '../../effects/constants'
import { showRadius } from '../fire/blast-area'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { LINE_OF_FIRE } from '../numbers/fighting'
import { drawLine } from './line-of-fire'

export type SpellRange = Pick<AimPoint, 'distance' | 'isBlocked'>

/** Places an area, which starts on a foe if the spell is hostile, and measures the field `subjects`. Range is to its edge. */
export function askAreaRange(
  play: GurpsPlay,
  form: Form,
  caster: GurpsCharacter,
  radius: number,
  isHostile: boolean,
): SpellRange | null {
  const others = placedBodies(play).flatMap(({ character }) => (character.id === caster.id ? [] : character))
  const centre = (isHostile && likelyInSight(play, caster, others)) || caster
  const aim = askAimPoint(play, form, caster, centre, `Round ${centre.name}, or round a hex`)
  if (!aim) return null
  const { near } = showRadius(play, form, aim.at, radius)
  form.measured(
    'subjects',
    near.map(({ id }) => id),
  )
  return { ...aim, distance: Math.max(0, aim.distance - radius + 1) }
}

/** With no subject, it is cast on a hex. */
export function askSubjectRange(
  play: GurpsPlay,
  form: Form,
  caster: GurpsCharacter,
  subject: GurpsCharacter | null,
): SpellRange | null {
  if (!subject) return askAimPoint(play, form, caster, null, 'Where')
  const measured = measure(play, caster, subject)
  if (measured) drawLine(form, measured)
  return measured
}

/** Measures the field `yards`, and asks whether the subject is out of sight. */
export function askSight(play: GurpsPlay, form: Form, caster: GurpsCharacter, range: SpellRange | null): MaybeTerm {
  if (!range) return null
  form.measured('yards', range.distance)
  form.measured('unseen', range.isBlocked, !range.isBlocked)
  return (
    form.more(() => form.toggle('unseen', 'Out of sight')) &&
    constantTerm(play, LINE_OF_FIRE.unseen, 'Out of sight', { character: caster })
  )
}
