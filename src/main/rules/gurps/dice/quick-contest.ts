import type { SuccessRoll } from './success-roll'

export interface ContestResult {
  /** Null for a tie. */
  winner: 'first' | 'second' | null
  /** The margin of victory. */
  by: number
}

type Side = Pick<SuccessRoll, 'margin' | 'success'>

/** The higher margin wins. Where the first side is `resisted`, it must also succeed, and loses a tie. */
export function quickContest(first: Side, second: Side, { resisted = false } = {}): ContestResult {
  const lead = first.margin - second.margin
  if (lead > 0 && (first.success || !resisted)) return { winner: 'first', by: lead }
  if (lead < 0) return { winner: 'second', by: -lead }
  return { winner: resisted ? 'second' : null, by: 0 }
}
