import { randomBytes } from 'node:crypto'
import { seededD6 } from '@rules/core/dice'
import type { Surroundings } from '@rules/core/play'

/** The real world's dice and date, for the entry numbered `seq`. */
export function surroundingsNow(seq: number): Surroundings {
  const seed = randomBytes(16)
  const now = new Date()
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
  return { d6: seededD6([0, 4, 8, 12].map((offset) => seed.readInt32LE(offset))), seq, today }
}
