// The combat guide's numbers, as the campaign's rules have left them.
import type { NamedNumber } from '@shared/effects/vocabulary'
import { formatNumber, listOf, signed } from '@shared/text'
import { explain, term } from '../core/explain'
import type { GameTypes, Play, SlotsOf } from '../core/game'
import { changesOf } from './carriers'
import type { Constant } from './constants'
import { ruled } from './ruled'

/** A constant, or any other number together with what the book makes it. */
type Figure<G extends GameTypes> = NamedNumber<string> & Pick<Constant<SlotsOf<G>>, 'usual'>
type Values = Record<string, number>

export interface GuideFigures<G extends GameTypes> {
  /** The figure in force, with ◆ if it is not the usual one. */
  plain(constant: Figure<G>, values?: Values): string
  modifier(constant: Figure<G>, times?: number): string
  /** For a line that words a formula: a sentence that names the own rules which change it, or nothing. */
  changed(...numbers: NamedNumber<string>[]): string
}

export function guideFigures<G extends GameTypes>(play: Play<G>): GuideFigures<G> {
  function figure(constant: Figure<G>, write: (value: number) => string, values?: Values): string {
    const usual = typeof constant.usual === 'number' ? constant.usual : constant.usual(play.rules)
    const { value } = ruled(play, constant, null, explain(term(constant.label, usual)), { values })
    return value === usual ? write(value) : `${write(value)}\u00a0◆`
  }
  const isOwn = (ruleId?: string): boolean => play.campaign.ownRules.some(({ id }) => id === ruleId)
  return {
    plain: (constant, values) => figure(constant, formatNumber, values),
    modifier: (constant, times = 1) => figure(constant, (value) => (value ? signed(value * times) : '0')),
    changed(...numbers) {
      const carriers = numbers.flatMap(({ name }) => changesOf(play, null, name)).map(({ carrier }) => carrier)
      const names = new Set(carriers.filter(({ ruleId }) => isOwn(ruleId)).map(({ name }) => `“${name}”`))
      return names.size > 0 ? ` ◆ Changed by ${listOf([...names])}.` : ''
    },
  }
}
