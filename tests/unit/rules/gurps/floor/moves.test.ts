import { describe, expect, it } from 'vitest'
import { field, said, shown } from '../../../support/table'
import { objection } from '../combat/duel'
import { across, hex, NORTH, NORTH_EAST, onHexes, SOUTH, SOUTH_EAST } from './hexes'

const allowance = ({ table, ada }) => table.query('table', {}).floor.allowances[ada]

describe('a move on hexes', () => {
  it('counts movement points over the turn, up to Move', () => {
    const fight = onHexes({ Bo: [20] })
    expect(allowance(fight).limits.map(({ most }) => most)).toEqual([1, 3, 6])
    fight.go([hex(2)])
    expect(fight.go([hex(6)]).summary).toBe('Ada moves 4 yards: 6 of 6 movement points')
    expect(() => fight.go([hex(7)])).toThrow('7 movement points, and Ada has Move 6')
    fight.pass(2)
    expect(allowance(fight).spent).toBe(0)
  })

  it('turns freely at the end of half Move, and by one hexside after more', () => {
    const fight = onHexes({ Bo: [20] })
    fight.go([hex(3)], { facing: SOUTH })
    expect(allowance(fight).spent).toBe(3)
    fight.table.reverse('undo')
    fight.go([hex(6)], { facing: NORTH_EAST })
    expect(allowance(fight).spent).toBe(6)
    expect(() => fight.go([], { facing: SOUTH_EAST })).toThrow('7 movement points')
  })

  it('pays for a free turn after all if the move goes on', () => {
    const fight = onHexes({ Bo: [20] })
    fight.go([], { facing: SOUTH })
    fight.go([hex(-3)])
    expect(allowance(fight).spent).toBe(2 + 3)
  })

  it('costs 2 more a hex kneeling, and is one yard lying down', () => {
    const { table, ada, go } = onHexes({ Bo: [20] })
    table.run('gurps.posture', { characterId: ada, posture: 'kneeling' })
    expect(shown(go([hex(2)]), 'Movement points')).toBe(6)
    table.reverse('undo')
    table.run('gurps.posture', { characterId: ada, posture: 'lying' })
    expect(() => go([hex(2)])).toThrow('lying down')
  })

  it('costs 1 more through an ally, and does not pass through a foe', () => {
    const { go, pass, bo } = onHexes({ Bo: [2], Cy: [3] }, { others: { Cy: { attributes: { dx: 8 } } } })
    expect(() => go([hex(4)])).toThrow('Bo is in the way')
    pass()
    expect(shown(go([hex(4)], {}, bo), 'Movement points')).toBe(2 + 2 + 1)
  })

  it('holds a maneuver to the drag before it', () => {
    const { go, form } = onHexes({ Bo: [4] })
    go([hex(3)])
    expect([field(form('strike'), 'style').value, shown(form('strike'), 'Attack')]).toEqual(['moving', 9])
    expect(shown(form('shoot'), 'Attack')).toBe(14 - 2)
    expect(objection(form('strike', { style: 'determined' }))).toBe('')
    expect(objection(form('strike', { style: 'attack' }))).toContain('Attack allows a step')
    expect(objection(form('all-out-defence', { option: 'dodge' }))).toBe('')
    expect(objection(form('all-out-defence', { option: 'parry' }))).toContain('allows a step')
  })

  it('holds a drag to the maneuver before it, and a step goes any way', () => {
    const { run, go, token, ada } = onHexes({ Bo: [9] })
    run('aim')
    expect(() => go([hex(2)])).toThrow('Aim allows a step of 1 yard')
    go([hex(-1)], { facing: SOUTH_EAST })
    expect(token(ada)).toEqual({ at: hex(-1), facing: SOUTH_EAST })
  })

  it('is a Move if nothing else is chosen, loses an Aim, and counts as speed', () => {
    const { table, run, go, pass, ada, bo } = onHexes({ Bo: [10] })
    run('aim')
    pass(2)
    expect(said(go([hex(5)]))).toContain('spoils Ada’s aim')
    pass()
    expect(table.encounter.combatants.find(({ id }) => id === ada).state.turn.maneuver).toBe('move')
    const shot = table.form('gurps.shoot', { characterId: bo }, { location: 'torso' })
    expect([field(shot, 'speed').value, shown(shot, 'Attack')]).toEqual(['5', 10 - 4])
  })

  it('is free out of turn, and refused to someone stunned or held', () => {
    const { table, go, run, set, pass, ada, bo } = onHexes({ Bo: [20] })
    expect(go([hex(0)], {}, bo).summary).toBe('Bo moves 20 yards, out of turn')
    run('close.grapple', { dice: 10 })
    table.next({ defence: 'none' })
    set(ada, 'stunned')
    expect(() => go([hex(1)])).toThrow('stunned')
    table.reverse('undo')
    pass()
    expect(() => go([hex(1)], {}, bo)).toThrow('must break free')
  })

  it('gives a slam the yards of both runs', () => {
    const { go, pass, form, bo } = onHexes({ Bo: [8] })
    pass()
    go([hex(5)], {}, bo)
    pass()
    go([hex(4)])
    expect(field(form('close.slam'), 'speed').value).toBe(String(5 + 3))
  })
})

describe('being moved', () => {
  it('by a retreat is one hex back, which spares nobody a second blow', () => {
    const { table, run, form, token, bo } = onHexes({ Bo: [1] })
    run('strike', { style: 'double', dice: 10 })
    table.next({ retreat: true, dice: 8 })
    expect(token(bo)).toEqual({ at: hex(2), facing: SOUTH })
    expect(objection(form('strike'))).toBe('')
  })

  it('by a retreat needs room', () => {
    const { table, run } = onHexes({ Bo: [1] }, { walls: [across('wall', 1.25)] })
    run('strike', { dice: 10 })
    expect(objection(table.nextForm({ retreat: true }))).toBe('Bo has no room to retreat.')
  })

  it.each([
    [[], 3],
    [[across('wall', 2.5)], 2],
  ])('by a shove is straight back, as far as any wall', (walls, north) => {
    const { table, run, token, bo } = onHexes({ Bo: [1, 0, SOUTH] }, { walls, bo: { attributes: { st: 6 } } })
    run('close.shove', { dice: 10 })
    table.next({ defence: 'none' })
    table.next({ dice: 6 })
    expect(token(bo).at).toEqual(hex(north))
    expect(token(table.idOf('Ada'))).toEqual({ at: hex(0), facing: NORTH })
  })
})
