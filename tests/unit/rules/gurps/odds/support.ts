import { expect } from 'vitest'
import { field } from '../../../support/table'

export function chancesOf({ bars }) {
  return Object.fromEntries(bars.map(({ label, chance }) => [label, chance]))
}

/** The chart beside one roll of a form. */
export function rollOdds(form, key = 'dice') {
  return chancesOf(field(form, key).chart)
}

/** Expects just these outcomes, each in so many cases `outOf` all. */
export function cases(counts, outOf) {
  return Object.fromEntries(Object.entries(counts).map(([label, count]) => [label, expect.closeTo(count / outOf, 10)]))
}

/** How many of 216 throws give each total from 3 to 18. */
export const THROWS = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1].map((count, at) => [at + 3, count])
