import type { NamedNumber } from '@shared/effects/vocabulary'
import type { Term } from '@shared/model/explanation'
import type { Character } from '@shared/model/records'
import { explain, term } from '../core/explain'
import type { GameTypes, Play, SlotsOf } from '../core/game'
import { asTerm, ruled, type Occasion } from './ruled'

/** A named number that is only a figure in the book, such as the target number at short range. */
export interface Constant<Rules = unknown> extends NamedNumber {
  usual: number | ((rules: Rules) => number)
}

/** One topic's figures, from rows of a label and the usual value. Each is named `prefix.key`. */
export function constantGroup<Key extends string, Rules = unknown>(
  { prefix, ...shared }: Omit<Constant, 'name' | 'label' | 'usual'> & { prefix: string },
  rows: Record<Key, [label: string, usual: Constant<Rules>['usual']]>,
): Record<Key, Constant<Rules>> {
  const constants = Object.entries<(typeof rows)[Key]>(rows).map(([key, [label, usual]]) => [
    key,
    { ...shared, name: `${prefix}.${key}`, label, usual },
  ])
  return Object.fromEntries(constants) as Record<Key, Constant<Rules>>
}

export interface ConstantUse<G extends GameTypes> {
  times?: number
  /** The rule to name, unless an effect has changed the figure. */
  ruleId?: string
  /** Whose it is. Leave it out only for one that is `impersonal`, or in the combat guide. */
  character?: Character<G> | null
  /** For one that has variables. */
  values?: Occasion<G, string>['values']
}

/** The figure in force, as a step. */
export function constantTerm<G extends GameTypes>(
  play: Play<G>,
  constant: Constant<NoInfer<SlotsOf<G>>>,
  label = constant.label,
  { times = 1, ruleId, character = null, values }: ConstantUse<G> = {},
): Term {
  const { usual } = constant
  const published = explain(term(label, typeof usual === 'number' ? usual : usual(play.rules), ruleId))
  return asTerm(label, ruled(play, constant, character, published, { values }), times)
}

/** The figure in force, for a commit that uses it outside any sum. The journal says so if it is not the usual one. */
export function loggedConstant<G extends GameTypes>(
  play: Play<G>,
  constant: Constant<NoInfer<SlotsOf<G>>>,
  character?: Character<G>,
): number {
  const { amount, ruleId } = constantTerm(play, constant, constant.label, { character })
  if (ruleId) play.log(`${constant.topic}, ${constant.label.toLowerCase()}: ${amount}.`, ruleId)
  return amount
}
