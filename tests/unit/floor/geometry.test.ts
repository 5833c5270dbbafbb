import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { distance, hexesAlong, neighbour, sideOf, snapped, straightLength, walked } from '@shared/floor/grid'
import { isInRectangle, isInside, passesThrough, rectangleBetween, strip, touches, without } from '@shared/floor/shapes'
import { canSee, obstaclesOf, sightOf, stoppedByWalls, wallOnPath } from '@shared/floor/walls'

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 26, numRuns: 300 })
const tenths = fc.integer({ min: 0, max: 300 }).map((each) => each / 10)
const spot = fc.tuple(tenths, tenths)
const hex = spot.map((each) => snapped('hex', each))
const hexside = fc.integer({ min: 0, max: 5 })
const line = (kind, ax, ay, bx, by) => ({ kind, from: [ax, ay], to: [bx, by] })
const among = (walls, doors = {}) => obstaclesOf({ walls: { ...walls } }, { doors })
const someWalls = fc.array(fc.record({ kind: fc.constant('wall'), from: spot, to: spot }), { maxLength: 6 }).map(among)
const steps = (...hexsides) => hexsides.reduce((path, way) => [...path, neighbour(path.at(-1), way)], [[0, 10]])

describe('distance', () => {
  it('is metres to a tenth on squares', () => {
    expect(distance('square', [1, 1], [4, 5])).toBe(5)
    expect(distance('square', [0, 0], [1, 1])).toBe(1.4)
  })

  it('on hexes is the number entered on the way, each beside the last', () => {
    holds(hex, hex, (a, b) => {
      const way = [a, ...hexesAlong([a, b])]
      expect(way).toHaveLength(distance('hex', b, a) + 1)
      expect(way.at(-1)).toEqual(b)
      for (let step = 1; step < way.length; step++) expect(straightLength(way[step - 1], way[step])).toBeCloseTo(1, 2)
    })
  })

  it('snaps to the nearest hex', () => {
    holds(spot, hexside, (at, way) => {
      const middle = snapped('hex', at)
      expect(straightLength(at, middle)).toBeLessThanOrEqual(straightLength(at, neighbour(middle, way)) + 0.002)
    })
  })
})

describe('facing', () => {
  it('has three front hexes, two side hexes and one behind', () => {
    holds(hex, hexside, (at, facing) => {
      const round = [0, 1, 2, 3, 4, 5].map((turn) => sideOf({ at, facing }, neighbour(at, (facing + turn) % 6)))
      expect(round).toEqual(['front', 'front', 'right', 'rear', 'left', 'front'])
    })
  })

  it('costs 1 forwards, 2 sideways or back, and 1 to turn a hexside', () => {
    expect(walked('hex', steps(0, 1, 1), 0)).toEqual({ length: 3, cost: 3, facing: 1 })
    expect(walked('hex', steps(3), 0)).toEqual({ length: 1, cost: 2, facing: 0 })
    expect(walked('hex', steps(2), 0)).toEqual({ length: 1, cost: 2, facing: 0 })
    // Two hexsides turned, and then four hexes forwards.
    expect(walked('hex', steps(3, 3, 3, 3), 0)).toEqual({ length: 4, cost: 6, facing: 3 })
  })
})

describe('walls', () => {
  it('hide each of two points from the other alike', () => {
    holds(someWalls, spot, spot, (walls, a, b) => canSee(walls, a, b) === canSee(walls, b, a))
  })

  it('let nothing out of a shut room, not even through a corner', () => {
    const sides = [line('wall', 10, 10, 20, 10), line('wall', 20, 10, 20, 20), line('wall', 20, 20, 10, 20)]
    const room = [...sides, line('door', 10, 20, 10, 10)]
    const isOutside = (at) => at.some((each) => each < 10 || each > 20)
    holds(spot.filter(isOutside), (at) => {
      expect(sightOf(among(room), [15, 15], at).isBlocked).toBe(true)
      expect(wallOnPath(among(room), [[15, 15], at])).toBeDefined()
      expect(isOutside(stoppedByWalls(among(room), [15, 15], at))).toBe(false)
    })
    expect(canSee(among(room), [15, 15], [25, 25])).toBe(false)
    expect(canSee(among(room, { 3: true }), [15, 15], [5, 15])).toBe(true)
  })

  it('give cover by how much of a figure their corner hides', () => {
    const upTo = (y) => sightOf(among([line('wall', 9, 0, 9, y)]), [0, 5], [10, 5])
    expect([4, 4.8, 5.2].map((y) => upTo(y).cover)).toEqual(['none', 'partial', 'good'])
    expect([5.2, 6].map((y) => upTo(y).isBlocked)).toEqual([false, true])
  })

  it('let a shooter fire over the cover that they stand behind', () => {
    const counter = among([line('good', 1, 0, 1, 10)])
    expect(sightOf(counter, [0.5, 5], [10, 5])).toEqual({ isBlocked: false, cover: 'none', ownCover: 'good' })
    expect(sightOf(counter, [10, 5], [0.5, 5])).toEqual({ isBlocked: false, cover: 'good', ownCover: 'none' })
  })
})

describe('shapes', () => {
  it('catch who is in a strip, or crosses it', () => {
    const spread = strip([0, 5], [10, 5], 0, 4)
    expect([isInside(spread, [5, 6]), isInside(spread, [5, 6.1]), isInside(spread, [11, 5])]).toEqual([
      true,
      false,
      false,
    ])
    const across = (x) => [0, 10].map((y) => [x, y])
    expect([touches(spread, across(5)), touches(spread, across(12))]).toEqual([true, false])
  })

  it('find a body between two others, and none beyond or beside them', () => {
    const meets = (x, y) => passesThrough([0, 0], [10, 0], [x, y], 0.4)
    expect([meets(5, 0.3), meets(5, 0.5), meets(10.2, 0), meets(0, 0)]).toEqual([true, false, false, false])
  })

  it('cut exactly one rectangle out of another', () => {
    const rectangle = fc.tuple(spot, spot).map(([a, b]) => rectangleBetween(a, b))
    holds(rectangle, rectangle, spot, (whole, cut, [x, y]) => {
      const at = [x + 0.05, y + 0.05]
      const holding = without([whole], cut).filter((each) => isInRectangle(each, at))
      return holding.length === Number(isInRectangle(whole, at) && !isInRectangle(cut, at))
    })
  })
})
