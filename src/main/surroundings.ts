import { randomBytes } from 'node:crypto'
import { seededD6, type D6 } from '@rules/core/dice'
import type { Surroundings } from '@rules/core/game'

/** With `TABLEWRIGHT_TEST_SEED`, an entry's dice follow from its number, so that a test rolls the same in every run. */
function diceFor(seq: number): D6 {
  const testSeed = process.env.TABLEWRIGHT_TEST_SEED
  if (testSeed) return seededD6(Number(testSeed) * 1_000_003 + seq)
  const seed = randomBytes(16)
  return seededD6([0, 4, 8, 12].map((offset) => seed.readInt32LE(offset)))
}

function today(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

/** The real world's dice and date, for the entry numbered `seq`. */
export function surroundingsNow(seq: number): Surroundings {
  return { d6: diceFor(seq), seq, today: today() }
}
