import { randomBytes } from 'node:crypto'
import { seededD6, type D6 } from '@rules/core/dice'
import type { Surroundings } from '@rules/core/play'

function secureD6(): D6 {
  const seed = randomBytes(16)
  return seededD6([0, 4, 8, 12].map((offset) => seed.readInt32LE(offset)))
}

export function today(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

/** The real world's dice and date, for the entry numbered `seq`. */
export function surroundingsNow(seq: number): Surroundings {
  // Most commands roll nothing, and are spared the seeding.
  let d6: D6 | undefined
  return { d6: () => (d6 ??= secureD6())(), seq, today: today() }
}
