import { describe, expect, test } from 'vitest'
import { rollOpenDie, seededD6 } from '@rules/core/dice'
import { gameOf } from '@rules/games'
import { poolChances } from '@rules/sr4/dice/odds'
import { sum } from '@shared/numbers'

const oddsOf = (system, ...values) => gameOf(system).vocabulary.odds.of(...values).json

/** Every way that `count` dice can fall, each face with its chance. */
function falls(count, faces = [1, 2, 3, 4, 5, 6].map((value) => [value, 1 / 6])) {
  if (count === 0) return [{ dice: [], chance: 1 }]
  return falls(count - 1, faces).flatMap(({ dice, chance }) =>
    faces.map(([value, each]) => ({ dice: [...dice, value], chance: chance * each })),
  )
}

const chanceThat = (all, holds) => sum(all.filter(({ dice }) => holds(dice)).map(({ chance }) => chance))

/** An exploding die, followed to three sixes. The last entry stands for everything beyond. */
const EXPLODING = [
  ...[0, 1, 2].flatMap((sixes) => [1, 2, 3, 4, 5].map((face) => [sixes * 6 + face, (1 / 6) ** (sixes + 1)])),
  [19, (1 / 6) ** 3],
]

describe('against brute force', () => {
  test.each([2, 4, 6, 7, 8, 12, 13, 14, 19])('SR3 at TN %i', (tn) => {
    const all = falls(3, EXPLODING)
    const { atLeast } = oddsOf('sr3', 3, tn)
    expect(atLeast).toHaveLength(4)
    atLeast.forEach((chance, count) =>
      expect(chance).toBeCloseTo(
        chanceThat(all, (dice) => dice.filter((die) => die >= tn).length >= count),
        12,
      ),
    )
  })

  test.each([1, 2, 3, 4, 5, 6])('SR4 with %i dice', (count) => {
    const all = falls(count)
    const hits = (dice) => dice.filter((die) => die >= 5).length
    const glitches = (dice) => dice.filter((die) => die === 1).length * 2 >= count
    const { atLeast, glitch, criticalGlitch } = oddsOf('sr4', count)
    expect(atLeast).toHaveLength(count + 1)
    atLeast.forEach((chance, needed) =>
      expect(chance).toBeCloseTo(
        chanceThat(all, (dice) => hits(dice) >= needed),
        10,
      ),
    )
    expect(glitch).toBeCloseTo(chanceThat(all, glitches), 10)
    expect(criticalGlitch).toBeCloseTo(
      chanceThat(all, (dice) => glitches(dice) && hits(dice) === 0),
      10,
    )
  })

  test('SR4 under the Rule of Six', () => {
    const all = falls(3, EXPLODING)
    const hits = (dice) => sum(dice.map((die) => Math.floor(die / 6) + Number(die % 6 === 5)))
    for (const count of [0, 1, 2])
      expect(poolChances(3, { ruleOfSix: true })[count]).toBeCloseTo(
        chanceThat(all, (dice) => hits(dice) === count),
        12,
      )
    expect(sum(poolChances(40, { ruleOfSix: true }))).toBeCloseTo(1, 12)
  })

  // The level, then the highest success, the highest critical success and the lowest critical failure.
  test.each([
    [3, 4, 4, 13],
    [6, 6, 4, 16],
    [10, 10, 4, 17],
    [15, 15, 5, 17],
    [16, 16, 6, 18],
    [25, 16, 6, 18],
  ])('GURPS at %i', (level, success, critical, fumble) => {
    const all = falls(3)
    expect(oddsOf('gurps', level)).toEqual({
      success: expect.closeTo(
        chanceThat(all, (dice) => sum(dice) <= success),
        12,
      ),
      criticalSuccess: expect.closeTo(
        chanceThat(all, (dice) => sum(dice) <= critical),
        12,
      ),
      criticalFailure: expect.closeTo(
        chanceThat(all, (dice) => sum(dice) >= fumble),
        12,
      ),
    })
  })
})

test('no dice are certain to give nothing, and a TN below 2 is 2', () => {
  expect(oddsOf('sr3', 0, 4)).toEqual({ atLeast: [1] })
  expect(oddsOf('sr4', 0)).toEqual({ atLeast: [1], glitch: 0, criticalGlitch: 0 })
  expect(oddsOf('sr3', 1, -3).atLeast[1]).toBeCloseTo(5 / 6, 12)
})

describe('the dice are fair', () => {
  const ROLLS = 360_000

  function chiSquare(draw, chances) {
    const counts = chances.map(() => 0)
    for (let roll = 0; roll < ROLLS; roll++) counts[draw()]++
    return sum(chances.map((chance, at) => (counts[at] - chance * ROLLS) ** 2 / (chance * ROLLS)))
  }

  // Each limit is the chi-square that fair dice pass once in a thousand runs.
  test.each([[1], [2060], [[0x1badd00d, -7, 123456789, 42]]])('from the seed %j', (seed) => {
    const d6 = seededD6(seed)
    expect(chiSquare(() => d6() - 1, Array(6).fill(1 / 6))).toBeLessThan(20.52)
    expect(chiSquare(() => (d6() - 1) * 6 + d6() - 1, Array(36).fill(1 / 36))).toBeLessThan(66.62)
    const exploded = () => {
      const total = rollOpenDie(d6)
      return EXPLODING.findLastIndex(([value]) => value <= total)
    }
    expect(
      chiSquare(
        exploded,
        EXPLODING.map(([, chance]) => chance),
      ),
    ).toBeLessThan(37.7)
  })
})
