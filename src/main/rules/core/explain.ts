import type { Explained, Term } from '@shared/explanation'
import { sum } from './dice'

/** Lets a caller write `isRunning && term('Running', 4)`. */
export type MaybeTerm = Term | false | null | undefined

export function term(label: string, amount: number, ruleId?: string): Term {
  return { label, amount: amount || 0, ...(ruleId && { ruleId }), applied: true }
}

/** A modifier that the GM might expect and that does not count. The label says why. */
export function skipped(label: string, amount: number, ruleId?: string): Term {
  return { ...term(label, amount, ruleId), applied: false }
}

/** Adds up a number from its steps. Modifiers of zero are left out; the first step always stays. */
export function explain(...terms: MaybeTerm[]): Explained {
  const steps = terms.filter((each) => !!each).filter((each, index) => index === 0 || each.amount !== 0)
  return { value: sum(steps.filter((step) => step.applied).map((step) => step.amount)), steps }
}

export function plus(explained: Explained, ...terms: MaybeTerm[]): Explained {
  return explain(...explained.steps, ...terms)
}

/** Records a step that is no addition, such as halving, as the difference that it makes. */
export function becomes(explained: Explained, value: number, label: string, ruleId?: string): Explained {
  return plus(explained, term(label, value - explained.value, ruleId))
}

export function dividedBy(explained: Explained, divisor: number, ruleId?: string): Explained {
  return becomes(explained, Math.floor(explained.value / divisor), `÷ ${divisor}, rounded down`, ruleId)
}

export function atLeast(explained: Explained, floor: number, ruleId?: string): Explained {
  return becomes(explained, Math.max(explained.value, floor), `Never below ${floor}`, ruleId)
}

export function atMost(explained: Explained, cap: number, label = `Never above ${cap}`, ruleId?: string): Explained {
  return becomes(explained, Math.min(explained.value, cap), label, ruleId)
}
