import { describe, expect, it } from 'vitest'
import { distance, snapped, walked } from '@shared/floor/grid'
import { canSee, obstaclesOf, wallOnPath } from '@shared/floor/walls'
import { cellBeside, cornerNear } from '../../../src/renderer/features/floor/cells'
import { facingAt, placesFor } from '../../../src/renderer/features/floor/figures'
import { Route } from '../../../src/renderer/features/floor/route'
import { layFloor, line } from '../support/floor'
import { TestTable } from '../support/table'

function dragged(walls, [start, ...trail]) {
  const route = new Route('square', walls, start)
  for (const cell of trail) route.extendTo(cell)
  return route
}

const points = (text) => text.split(' ').map((pair) => pair.split(',').map(Number))

describe('dragging a token', () => {
  const wall = [line('wall', 5, 0, 5, 5)]

  it('goes straight over open ground, however the pointer wandered', () => {
    expect(dragged([], points('0.5,0.5 9.5,1.5 2.5,8.5 3.5,4.5')).path).toEqual(points('0.5,0.5 3.5,4.5'))
  })

  it('bends round a wall, and straightens when the pointer comes back', () => {
    const round = '2.5,2.5 2.5,5.5 7.5,5.5 7.5,2.5'
    const { path, isBlocked } = dragged(wall, points(round))
    expect([path.length, isBlocked, wallOnPath({ solid: wall }, path)]).toEqual([4, false, undefined])
    expect(walked('square', path, 0).length).toBe(8.2)
    expect(dragged(wall, points(`${round} 3.5,2.5`)).path).toEqual(points('2.5,2.5 3.5,2.5'))
  })

  it('goes through a wall that the pointer went through, and says so', () => {
    expect(dragged(wall, points('2.5,2.5 7.5,2.5'))).toMatchObject({ path: points('2.5,2.5 7.5,2.5'), isBlocked: true })
  })
})

describe('on hexes', () => {
  const plan = { grid: 'hex', width: 20, height: 20 }

  it('the right arrow goes a hex at a time along a row, and the left comes back', () => {
    const start = snapped('hex', [5, 5])
    const next = cellBeside(plan, start, [1, 0])
    const third = cellBeside(plan, next, [1, 0])
    expect([distance('hex', start, next), distance('hex', start, third), third[1]]).toEqual([1, 2, start[1]])
    expect(cellBeside(plan, next, [-1, 0])).toEqual(start)
    expect(cellBeside(plan, [0, 0], [0, -1])).toBeNull()
  })

  it('a wall’s corner is in line with no hex’s middle', () => {
    expect(cornerNear('hex', [0.1, 0.9])).toEqual([0.433, 0.75])
  })
})

describe('placing everyone', () => {
  const room = [line('wall', 0, 2, 2, 2), line('wall', 2, 0, 2, 2)]
  const plan = { grid: 'square', width: 20, height: 20, walls: { ...room } }

  it('puts a guard in the same place whether or not someone lurks', () => {
    const [guard, lurker] = [
      { id: 'guard', side: 'other', token: null },
      { id: 'lurker', side: 'other', isHidden: true },
    ]
    const [alone] = placesFor(plan, { doors: {} }, [guard])
    for (const token of [null, { at: [1.5, 1.5] }, alone])
      expect(placesFor(plan, { doors: {} }, [{ ...lurker, token }, guard])[0]).toEqual(alone)
  })

  it('fills the room that their side is in before it goes beyond, and gives each a square', () => {
    const guards = [...'abcde'].map((id) => ({ id, side: 'other', token: id === 'a' ? { at: [1.5, 1.5] } : null }))
    const places = placesFor(plan, { doors: {} }, guards).map(({ at }) => at)
    const obstacles = obstaclesOf(plan, { doors: {} })
    expect(places.map((at) => canSee(obstacles, [1.5, 1.5], at))).toEqual([true, true, true, false])
    expect(new Set([[1.5, 1.5], ...places].map(String)).size).toBe(5)
  })
})

it('someone who is put down faces the nearest foe, or else the middle', () => {
  const plan = { grid: 'hex', width: 20, height: 20 }
  const guard = { id: 'guard', side: 'other', token: null }
  const hero = { id: 'hero', side: 'party', token: { at: [10, 18] } }
  expect([[guard, hero], [guard]].map((figures) => facingAt(plan, figures, 'guard', [10, 13]))).toEqual([3, 0])
})

describe('a door drawn along a wall', () => {
  it('takes the place of that part, and stays free of a later wall', () => {
    const table = new TestTable('sr3')
    table.fight(table.npc('Guard'))
    const { id: planId } = layFloor(table, {}, [line('wall', 0, 5, 10, 5), line('wall', 4, 0, 4, 5)])
    const walls = () => Object.values(table.records.floorPlans[planId].walls)
    const before = walls()
    table.command('plan.draw', { planId, walls: [line('door', 6, 5, 4, 5)] })
    expect(walls()).toEqual([before[1], line('door', 6, 5, 4, 5), line('wall', 0, 5, 4, 5), line('wall', 6, 5, 10, 5)])
    table.command('plan.draw', { planId, walls: [line('wall', 5, 5, 12, 5)] })
    expect(walls().at(-1)).toEqual(line('wall', 6, 5, 12, 5))
  })
})
