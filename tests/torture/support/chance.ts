import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Set TABLEWRIGHT_SEED to search elsewhere. Where a kill lands also depends on the machine. */
export const SEED = Number(process.env.TABLEWRIGHT_SEED ?? 2060)

export function chance(seed = SEED) {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  const below = (count) => uniformInt(generator, 0, count - 1)
  return { below, pick: (items) => items[below(items.length)] }
}
