import type { Term } from '@shared/model/explanation'
import type { Measured } from '../../campaign/floor/measure'
import { labelled, named, type Form } from '../../core/form'
import { has, setCondition } from '../character/conditions'
import { isLimp } from '../character/limp'
import type { Sr4, Sr4Character, Sr4Play } from '../kit'
import { COVER_DICE } from '../numbers/combat'
import { figureTerm } from '../numbers/figures'

const COVERS = { none: 'None', 'partial-cover': 'Partial', 'good-cover': 'Good' }
export type Cover = keyof typeof COVERS

export function coverOf(target: Sr4Character): Cover {
  return (['good-cover', 'partial-cover'] as const).find((each) => has(target, each)) ?? 'none'
}

export function setCover(target: Sr4Character, cover: Cover): void {
  for (const each of ['good-cover', 'partial-cover'] as const) setCondition(target, each, each === cover)
}

/** What cover is worth, as dice for whichever side it favours. */
export function coverTerms(play: Sr4Play, target: Sr4Character, cover: Cover, side: 'attack' | 'defence'): Term[] {
  if (cover === 'none' || play.rules.edition.coverChanges !== side) return []
  return [
    figureTerm(play, target, cover === 'good-cover' ? COVER_DICE.good : COVER_DICE.partial, side === 'attack' ? -1 : 1),
  ]
}

const DRAWN = { none: 'none', partial: 'partial-cover', good: 'good-cover' } as const
const WORTH = Object.keys(COVERS)

/** Someone on their feet in the line of fire is partial cover. */
function askBetween(form: Form, { bodies }: Measured<Sr4>): boolean {
  const upright = bodies.filter((each) => !has(each, 'prone') && !isLimp(each))
  if (upright.length === 0) return false
  form.measured(
    'between',
    upright.map(({ id }) => id),
  )
  return form.many('between', 'In the line of fire', named(upright)).length > 0
}

/**
 * The floor plan's cover holds against this attacker alone. Cover that the GM has given the target holds against all,
 * and counts where it is better: `isDeclared` then says that the answer is to stay with the target.
 */
export function askCover(
  form: Form,
  target: Sr4Character,
  seen: Measured<Sr4> | null,
): { cover: Cover; isDeclared: boolean } {
  const declared = coverOf(target)
  // A wall counts as a barrier and as blind fire, and not a third time as cover.
  const isInSight = seen && !seen.isBlocked
  const isScreened = isInSight && askBetween(form, seen)
  const drawn = !isInSight ? 'none' : isScreened && seen.cover === 'none' ? 'partial-cover' : DRAWN[seen.cover]
  const isDeclared = !seen || WORTH.indexOf(declared) > WORTH.indexOf(drawn)
  if (!isDeclared) form.measured('cover', drawn, drawn === 'none')
  else if (seen) form.startFrom({ cover: declared })
  return { cover: form.choice('cover', 'Target’s cover', labelled(COVERS), { initial: declared }), isDeclared }
}

export function askFromCover(form: Form, shooter: Sr4Character, seen: Measured<Sr4> | null): boolean {
  if (coverOf(shooter) !== 'none') return true
  if (!seen || seen.ownCover === 'none') return false
  form.measured('fromCover', true)
  return form.toggle('fromCover', 'Firing from cover')
}
