import type { Term } from '@shared/explanation'
import type { Modifier } from '@shared/systems/modifiers'
import { term } from '../core/explain'

/** One step for each modifier of this kind, named after the item that carries it. */
export function modifierTerms<Kind extends string>(
  items: readonly { name: string; modifiers: readonly Modifier<Kind>[] }[],
  wanted: Kind,
): Term[] {
  return items.flatMap(({ name, modifiers }) =>
    modifiers.filter(({ kind }) => kind === wanted).map(({ amount }) => term(name, amount)),
  )
}
