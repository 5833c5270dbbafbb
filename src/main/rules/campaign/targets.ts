import type { Character } from '@shared/records'
import { named, type Form } from '../core/form'
import type { GameTypes } from '../core/game'
import type { Play } from '../core/play'

/** Asks whom an attack is aimed at. It starts on the last target if they still stand, or else on the first foe who does. */
export function askTarget<G extends GameTypes>(
  play: Play<G>,
  form: Form,
  attacker: Character<G>,
  { lastId, key = 'target', label = 'Target' }: { lastId?: string | null; key?: string; label?: string } = {},
): Character<G> {
  const others = play.present.filter(({ id }) => id !== attacker.id)
  const stands = (each: Character<G>): boolean => !play.game.lab.isOut(each)
  const likely =
    others.find((each) => each.id === lastId && stands(each)) ??
    others.find((each) => each.kind !== attacker.kind && stands(each))
  return form.choice(key, label, named(others), { initial: likely?.id, none: 'There is nobody to attack.' })
}
