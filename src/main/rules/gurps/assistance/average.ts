import type { Explained } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import { formatNumber, signed } from '@shared/text'
import { becomes, plus, skipped } from '../../core/explain'
import type { Ability } from '../character/abilities'
import { ruled } from '../../effects/ruled'
import { HELP } from '../numbers/scenes'
import type { GurpsCharacter, GurpsPlay } from '../kit'

export const ASSISTANCE = 'daniverse.assistance'

const EXPERT_LEVEL = 16

/** The least that some help is worth. A null `bonus` is forced help, which takes every minimum away. */
export interface Minimum {
  bonus: number | null
  reason: string
}

/** A helper's level or margin. `count` is above 1 for a crew. */
export interface Share {
  value: number
  count: number
}

export const ADVICE: Minimum = { bonus: 0, reason: 'advice' }
export const FORCED: Minimum = { bonus: null, reason: 'forced help' }

/** It goes by the helper's skill alone, whatever the modifiers of the moment. */
export function handsOn({ trained, level }: Ability): Minimum {
  if (!trained) return { bonus: 0, reason: 'untrained help' }
  return level.value >= EXPERT_LEVEL ? { bonus: 2, reason: 'expert help' } : { bonus: 1, reason: 'trained help' }
}

/** The primary's level or margin, averaged with the helpers' and then raised to the best minimum. */
function averaged(own: Explained, shares: Share[], minimums: Minimum[], ruleId: string): Explained {
  const heads = 1 + sum(shares.map(({ count }) => count))
  const total = own.value + sum(shares.map(({ value, count }) => value * count))
  const parts = shares.map(({ value, count }) => `${count > 1 ? `${count} × ` : ''}${formatNumber(value)}`)
  const label = `Average: (${[formatNumber(own.value), ...parts].join(' + ')}) ÷ ${heads}`
  const average = becomes(own, Math.floor(total / heads), label, ruleId)
  const [best] = minimums.toSorted((a, b) => (b.bonus ?? 0) - (a.bonus ?? 0))
  const least = own.value + (best?.bonus ?? 0)
  if (!best || average.value >= least) return average
  if (minimums.some(({ bonus }) => bonus === null)) {
    return plus(average, skipped('No minimum with forced help', least - average.value, ruleId))
  }
  return becomes(
    average,
    least,
    `At least ${formatNumber(own.value)} ${signed(best.bonus ?? 0)} with ${best.reason}`,
    ruleId,
  )
}

export function assisted(
  play: GurpsPlay,
  primary: GurpsCharacter,
  own: Explained,
  help: { shares: Share[]; minimums: Minimum[]; of?: 'level' | 'margin'; ruleId?: string },
): Explained {
  const { shares, minimums, of = 'level', ruleId = ASSISTANCE } = help
  const values = { own: own.value, helpers: sum(shares.map(({ count }) => count)) }
  return ruled(play, HELP[of], primary, averaged(own, shares, minimums, ruleId), { values })
}
