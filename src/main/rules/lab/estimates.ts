import type { Estimate } from '@shared/api/comparison'
import { sum } from '@shared/numbers'

/** Standard errors to either side of a 95% interval. */
const Z_95 = 1.959964

/** Wilson's interval, which stays honest for a share near 0 or 1. */
export function shareOf(count: number, total: number, z = Z_95): Estimate {
  const value = count / total
  const spread = (z * z) / total
  const centre = (value + spread / 2) / (1 + spread)
  const half = (z * Math.sqrt((value * (1 - value)) / total + spread / (4 * total))) / (1 + spread)
  return { value, low: count === 0 ? 0 : centre - half, high: count === total ? 1 : centre + half }
}

/** For counts, which are never below 0. */
export function meanOf(samples: number[]): Estimate {
  const value = sum(samples) / samples.length
  const variance = sum(samples.map((each) => (each - value) ** 2)) / Math.max(1, samples.length - 1)
  const half = Z_95 * Math.sqrt(variance / samples.length)
  return { value, low: Math.max(0, value - half), high: value + half }
}
