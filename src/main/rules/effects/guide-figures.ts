import { formatNumber, listOf, signed } from '@shared/text'
import { explain, term } from '../core/explain'
import type { GameTypes, Play, SlotsOf } from '../core/game'
import type { GuideFigure, GuideFigures } from '../core/paper'
import { changesOf } from './carriers'
import { ruled } from './ruled'

export function guideFigures<G extends GameTypes>(play: Play<G>): GuideFigures<SlotsOf<G>> {
  function figure(
    constant: GuideFigure<SlotsOf<G>>,
    write: (value: number) => string,
    values?: Record<string, number>,
  ): string {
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
