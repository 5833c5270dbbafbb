import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Routes, stridesAlong } from '@rules/lab/routes'
import { distance, snapped, straightLength, walked } from '@shared/floor/grid'
import { wallOnPath } from '@shared/floor/walls'
import { line } from '../../support/floor'

const planOf = (grid, walls) => ({ grid, width: 16, height: 16, walls: { ...walls } })
const RUNS = { seed: 1, numRuns: 25 }

const within = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => tenths / 10 + 0.03)
const wall = fc.tuple(...Array(4).fill(within(3, 13))).map((ends) => line('wall', ...ends))
const point = fc.tuple(within(1, 15), within(1, 15))

describe.each(['square', 'hex'])('on a %s grid', (grid) => {
  const standing = (at) => (grid === 'hex' ? snapped(grid, at) : at)

  test('a route ends at its goal, meets no wall, and is walked in short strides', () => {
    fc.assert(
      fc.property(fc.array(wall, { maxLength: 6 }), point.map(standing), point.map(standing), (walls, from, to) => {
        const bends = new Routes(planOf(grid, walls)).between(from, to)
        fc.pre(bends !== null && distance(grid, from, to) > 0)
        expect(bends.at(-1)).toEqual(to)
        expect(wallOnPath({ solid: walls }, [from, ...bends])).toBeUndefined()
        const stops = [from, ...[...stridesAlong(from, bends)].map(({ at }) => at)]
        expect(Math.max(...stops.slice(1).map((at, index) => straightLength(stops[index], at)))).toBeLessThan(1.02)
      }),
      RUNS,
    )
  })

  test('there is always a way round walls that keep clear of the edge, and earlier searches do not change it', () => {
    fc.assert(
      fc.property(fc.array(wall, { maxLength: 12 }), within(1, 15), point, (walls, y, other) => {
        const [from, to] = [
          [1, y],
          [15, 16 - y],
        ].map(standing)
        const used = new Routes(planOf(grid, walls))
        used.between(standing(other), from)
        const bends = used.between(from, to)
        expect(bends).not.toBeNull()
        expect(bends).toEqual(new Routes(planOf(grid, walls)).between(from, to))
      }),
      RUNS,
    )
  })

  test('with nothing in the way it is as long as the distance', () => {
    fc.assert(
      fc.property(point.map(standing), point.map(standing), (from, to) => {
        const bends = new Routes(planOf(grid, [])).between(from, to)
        expect(walked(grid, [from, ...bends], 0).length).toBe(distance(grid, from, to))
      }),
      RUNS,
    )
  })

  test('it takes a door, and finds no way through a wall', () => {
    const across = (kind) => [line('wall', 8, -1, 8, 11), line(kind, 8, 11, 8, 13), line('wall', 8, 13, 8, 17)]
    const [from, to] = [
      [2, 2],
      [14, 2],
    ].map(standing)
    expect(new Routes(planOf(grid, across('wall'))).between(from, to)).toBeNull()
    // By the door's near post it is twice the root of 6² + 9², which is 21.6.
    const { length } = walked(grid, [from, ...new Routes(planOf(grid, across('door'))).between(from, to)], 0)
    expect(length).toBeGreaterThan(21)
    expect(length).toBeLessThan(27)
  })
})
