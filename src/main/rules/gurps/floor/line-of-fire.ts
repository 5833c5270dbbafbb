// What lies between a shooter and a target.
import type { AimedAt } from '@shared/systems/gurps/body'
import { listOf, plural } from '@shared/text'
import type { Measured } from '../../campaign/floor/measure'
import { skipped, type MaybeTerm } from '../../core/explain'
import { labelled, type Form } from '../../core/form'
import { constantTerm } from '../../effects/constants'
import { isTuckedAway } from '../fire/low-target'
import type { Gurps, GurpsCharacter, GurpsPlay } from '../kit'
import { LINE_OF_FIRE } from '../numbers/fighting'
import { speedOf } from './pace'

const COVERS = { none: 'None', partial: 'Partial cover', good: 'Good cover', wall: 'A wall' }

export interface Shot {
  shooter: GurpsCharacter
  target: GurpsCharacter
}

/** Nobody who lies down is in the way. */
function figuresIn({ bodies }: Measured<Gurps>): GurpsCharacter[] {
  return bodies.filter(({ status }) => status.posture !== 'lying')
}

export function drawLine(form: Form, { from, to, distance, isBlocked }: Measured<Gurps>): void {
  form.drawings.push({ kind: 'line', from, to, label: `${distance} yd`, ...(isBlocked && { tone: 'bad' as const }) })
}

/** Asks about cover and figures in the way, and objects to a wall. With several shooters, each has a `prefix`. */
export function askLineOfFire(
  play: GurpsPlay,
  form: Form,
  { shooter, target }: Shot,
  measured: Measured<Gurps> | null,
  prefix = '',
): (aimedAt: AimedAt) => MaybeTerm[] {
  if (!measured) return () => []
  const [coverKey, figuresKey, whose] = [`${prefix}cover`, `${prefix}figures`, prefix && `${shooter.name}: `]
  const [found, between] = [measured.isBlocked ? 'wall' : measured.cover, figuresIn(measured)]
  form.measured(coverKey, found, found === 'none')
  form.measured(figuresKey, between.length, between.length === 0)
  const cover = form.more(() => form.choice(coverKey, `${whose}Cover`, labelled(COVERS)))
  const times = form.more(() => form.number(figuresKey, `${whose}Figures in the way`, { max: 99 }))
  drawLine(form, measured)
  if (cover === 'wall') play.raiseObjection(`A wall is between ${shooter.name} and ${target.name}.`)
  const own = { character: shooter }
  const covered =
    (cover === 'partial' || cover === 'good') && constantTerm(play, LINE_OF_FIRE[cover], COVERS[cover], own)
  const who = times === between.length ? listOf(between.map(({ name }) => name)) : plural(times, 'figure')
  return (aimedAt) => [
    covered && (isTuckedAway(target, aimedAt) ? covered : skipped(`${covered.label}: that part shows`, covered.amount)),
    times > 0 && constantTerm(play, LINE_OF_FIRE.figure, `${who} in the way`, { times, ...own }),
  ]
}

/** Starts the field `speed` from the target's latest move. */
export function measureSpeed(play: GurpsPlay, form: Form, target: GurpsCharacter): void {
  const speed = speedOf(play, target)
  form.measured('speed', speed, speed === 0)
}
