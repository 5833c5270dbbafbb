import { describe, expect, it } from 'vitest'
import { field, shown } from '../../../support/table'
import { objection, PISTOL } from '../combat/duel'
import { across, hex, NORTH_EAST, onHexes, SOUTH } from './hexes'

const others = { Cy: { attributes: { dx: 8 } }, Di: { attributes: { dx: 7 } } }
const spot = (...place) => hex(...place).join(', ')
const marks = ({ drawings }) => drawings.filter(({ kind }) => kind === 'mark').map(({ label }) => label)

describe('an explosion', () => {
  const launcher = { ...PISTOL, damage: '4d', type: 'cr', explosive: true, rateOfFire: 1, firearm: false }
  const fight = () =>
    onHexes(
      { Bo: [12], Cy: [10, 3], Di: [14] },
      { others, ada: { weapons: [launcher] }, walls: [across('wall', 13.5)] },
    )

  it('at a hex is +4, and shares its damage by distance among those whom no wall shields', () => {
    const { table, form, run, bo, rest } = fight()
    const values = { ground: true, spot: spot(10) }
    expect(shown(form('shoot', values), 'Attack')).toBe(14 - 4 + 4)
    expect(marks(form('shoot', values))).toEqual(['Damage ÷ 6', 'Damage ÷ 9', 'Behind a wall'])
    run('shoot', { ...values, dice: 10 })
    expect(field(table.nextForm(), 'caught').value).toEqual([bo, rest[0]])
    expect(table.next({ dice: 18 }).summary).toContain('Bo loses 3 HP, Cy loses 2 HP')
  })

  it('scatters by its margin, and then catches others', () => {
    const { table, run, ada, bo } = fight()
    table.rig(4)
    run('shoot', { ground: true, spot: spot(10), dice: 16 })
    const form = table.nextForm()
    expect([field(form, `${ada}.yards`).value, field(form, `${bo}.yards`).value]).toEqual(['8', '4'])
  })

  it('scatters from hex to hex, whatever the line of the throw', () => {
    const { table, run } = fight()
    table.rig(2)
    run('shoot', { ground: true, spot: hex(9, 1).join(', '), dice: 16 })
    expect(table.nextForm().drawings.find(({ kind }) => kind === 'circle').at).toEqual(hex(9, 1 + 2))
  })

  it('moves whoever dives clear', () => {
    const { table, run, token, bo } = fight()
    run('shoot', { ground: true, spot: spot(10), dice: 10 })
    expect(table.next({ diving: [bo], [`${bo}.dive`]: 8 }).sharedSummary).toBe('Bo dives for cover')
    expect([token(bo).at, field(table.nextForm(), `${bo}.yards`).value]).toEqual([hex(13), '3'])
  })

  it('may be a cone', () => {
    const { table, ada, bo } = fight()
    const caught = (width) =>
      field(table.form('gurps.explosion', {}, { even: true, spot: spot(15), shape: ada, width }), 'caught').value
    expect([caught(2), caught(8).length]).toEqual([[bo], 2])
  })
})

describe('a spell', () => {
  const spells = [
    { id: 'daze', name: 'Daze', resistedBy: 'ht', points: 4 },
    { id: 'fire', name: 'Fire', kind: 'area', damage: '1d burn', points: 4 },
  ]
  const fight = (walls) => onHexes({ Bo: [4], Cy: [5], Di: [6] }, { others, walls, ada: { spells } })

  it('is −1 a yard, and −5 more out of sight', () => {
    const level = (walls) => shown(fight(walls).form('cast', { modifier: 10 }, { spellId: 'daze' }), 'Daze')
    expect([level([]), level([across('wall', 2.5)])]).toEqual([20 - 4, 20 - 4 - 5])
  })

  it('on an area catches those within its radius, and is measured to its edge', () => {
    const { form, bo, rest } = fight([])
    const cast = form('cast', { radius: 2, spot: spot(4) }, { spellId: 'fire' })
    expect([field(cast, 'subjects').value, field(cast, 'yards').value]).toEqual([[bo, rest[0]], '3'])
  })
})

describe('suppression fire', () => {
  it('is drawn while it lasts, and attacks once whoever is in it or crosses it', () => {
    const { table, run, go, pass, bo, rest } = onHexes({ Bo: [6, -2, NORTH_EAST], Cy: [9], Di: [20] }, { others })
    const drawn = () => table.query('table', {}).floor.drawings.length
    run('suppress', { spot: spot(10) })
    expect(table.nextForm().title).toContain('Cy')
    table.next({ dice: 14 })
    expect([table.step, drawn()]).toEqual([null, 1])
    expect(JSON.stringify(table.query('table', {}).rows)).not.toContain('Enters')
    pass()
    go([hex(6, 2)], {}, bo)
    expect([field(table.nextForm(), 'range').value, shown(table.nextForm(), 'Attack')]).toEqual(['6', 6 + 2])
    table.next({ dice: 14 })
    go([hex(8)], {}, rest[0])
    expect(table.step).toBeNull()
    pass(3)
    expect(drawn()).toBe(0)
  })
})

describe('a Gun Kata', () => {
  const ada = {
    skills: [{ id: 'mind', name: 'Battlemind', base: 'iq', points: 40 }],
    techniques: [{ id: 'kata', name: 'Kata', kind: 'static-kata', skill: 'Guns (Pistol)', points: 5 }],
  }

  it('takes the nearest through each hexside from the way that she faces, and ends facing as told', () => {
    const fight = onHexes(
      { Ada: [0, 0, NORTH_EAST], Bo: [0, 5], Cy: [0, 3], Di: [-4] },
      { rules: ['gun-kata'], others, ada },
    )
    const { table, form, rest } = fight
    const facings = field(form('kata'), 'facings').value.map(({ targetId }) => targetId)
    expect(facings).toEqual([rest[0], null, rest[1], null, null, null])
    table.run('gurps.kata', { characterId: fight.ada }, { ends: 'Rear right' }, true)
    expect([fight.token(fight.ada).facing, field(table.nextForm(), 'range').value]).toEqual([SOUTH, '3'])
    expect(() => fight.go([hex(1)])).toThrow('allows no movement')
  })

  it('that is static cannot follow a step', () => {
    const { go, form } = onHexes({ Bo: [5] }, { rules: ['gun-kata'], ada })
    go([hex(1)])
    expect(objection(form('kata'))).toContain('allows no movement')
  })
})
