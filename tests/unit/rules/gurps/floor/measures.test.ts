import { describe, expect, it } from 'vitest'
import { reachesOf } from '@rules/gurps/floor/reach'
import { field, said, shown } from '../../../support/table'
import { objection, optionLabels } from '../combat/duel'
import { gifted } from '../traits'
import { across, hex, NORTH, NORTH_EAST, NORTH_WEST, onHexes, SOUTH } from './hexes'

const others = { Cy: { attributes: { dx: 8 } }, Di: { attributes: { dx: 7 } } }

describe('a shot', () => {
  it('has its range, cover and the figures in the way, each of which the GM may change', () => {
    const { form, bo } = onHexes({ Bo: [10], Cy: [4], Di: [4, 3] }, { others, walls: [across('partial', 9.5)] })
    const level = (values) => shown(form('shoot', { target: bo, ...values }), 'Attack')
    expect(level()).toBe(14 - 4 - 2 - 4)
    expect([level({ range: 2 }), level({ cover: 'none' }), level({ figures: 0 })]).toEqual([8, 6, 8])
    expect(level({ location: 'face', figures: 0 })).toBe(14 - 4 - 5)
    expect(form('shoot', { target: bo }).drawings).toEqual([
      { kind: 'line', label: '10 yd', from: hex(0), to: hex(10) },
    ])
  })

  it('is stopped by a wall, as an Aim is', () => {
    const { form } = onHexes({ Bo: [5] }, { walls: [across('wall', 2.5)] })
    for (const each of ['shoot', 'aim']) expect(objection(form(each))).toBe('A wall is between Ada and Bo.')
    expect(objection(form('shoot', { cover: 'none' }))).toBe('')
  })

  it('takes Bulk in close combat', () => {
    expect(shown(onHexes({ Bo: [0] }).form('shoot'), 'Attack')).toBe(14 - 2)
  })

  it('in massed fire has the average range, and leaves out those behind a wall', () => {
    const gunner = { weapons: [{ id: 'gun', name: 'Gun' }], attributes: { dx: 8 } }
    const { table, pass, bo, rest } = onHexes(
      { Bo: [4], Cy: [0, 8], Di: [-6] },
      { rules: ['massed-fire'], others: { Cy: gunner, Di: gunner }, walls: [across('wall', -2.5)] },
    )
    pass()
    const form = table.form('gurps.massed-fire', { characterId: bo })
    expect([field(form, 'shooters').value, field(form, 'range').value]).toEqual([[bo, rest[0]], '6'])
  })
})

describe('a blow', () => {
  it.each([
    ['C', 0, 0],
    ['C, 1', 0, 1],
    ['2,3*', 2, 3],
    ['1-7*', 1, 7],
    ['', 0, 1],
  ])('with reach “%s” lands from %i to %i yards', (reach, least, most) => {
    expect(reachesOf({ reach })).toEqual({ least, most })
  })

  it('must be within reach', () => {
    expect(objection(onHexes({ Bo: [2] }).form('strike'))).toBe('Sword has reach 1, and Bo is 2 yards away.')
    const close = onHexes({ Bo: [0] })
    expect(objection(close.form('strike', { weapon: 'sword' }))).toContain('in the same hex')
    expect(objection(close.form('strike'))).toBe('')
    expect(objection(onHexes({ Bo: [2] }).form('strike', { distance: 1 }))).toBe('')
  })

  it('turns to its target if it may, and is otherwise a Wild Swing', () => {
    const still = onHexes({ Bo: [-1] })
    expect(shown(still.form('strike', { wild: true, style: 'determined' }), 'Attack')).toBe(9)
    expect(shown(still.run('strike', { dice: 16 }), 'Attack')).toBe(14)
    expect(still.token(still.ada).facing).toBe(SOUTH)
    const running = onHexes({ Bo: [3, 4] })
    running.go([hex(6)])
    expect(shown(running.form('shoot', { range: 2, speed: 0 }), 'Attack')).toBe(14 - 2)
    const past = onHexes({ Bo: [-1] })
    past.go([hex(6)])
    expect(shown(past.form('shoot', { range: 2 }), 'Attack')).toBe(14 - 2 - 5)
  })
})

describe('a forward observer', () => {
  it('must see the rounds strike', () => {
    const fight = onHexes(
      { Bo: [5], Cy: [8] },
      {
        rules: ['assistance', 'forward-observer'],
        others: { Cy: { attributes: { dx: 8 }, skills: [{ id: 'spot', name: 'Forward Observer' }] } },
        walls: [across('wall', 6.5)],
      },
    )
    fight.pass()
    const shot = fight.form('shoot', { observer: fight.rest[0] }, { characterId: fight.bo })
    expect(objection(shot)).toBe('A wall keeps Cy from seeing the rounds strike.')
  })
})

describe('a defence', () => {
  const struck = (facing, sheet = {}, values = {}) => {
    const fight = onHexes({ Bo: [1, 0, facing] }, { bo: sheet })
    return { ...fight, entry: fight.run('strike', { dice: 10, ...values }) }
  }
  const dodge = ({ table }, values) => shown(table.nextForm({ defence: 'dodge', ...values }), 'Dodge')
  const kinds = ({ table }) => optionLabels(table.nextForm(), 'defence').map((label) => label.replace(/ \d+$/, ''))

  it('is −2 from the side, and there is none from behind', () => {
    expect([dodge(struck(SOUTH)), dodge(struck(NORTH_EAST)), dodge(struck(NORTH_EAST), { side: false })]).toEqual([
      8, 6, 8,
    ])
    const behind = struck(NORTH)
    expect([behind.table.step, said(behind.entry)]).toEqual(['gurps.damage', expect.stringContaining('from behind')])
    expect(dodge(struck(NORTH, {}, { arc: 'front' }))).toBe(8)
  })

  it('against someone who ran round is as from the side', () => {
    const fight = onHexes({ Bo: [1] })
    fight.go([hex(0, 1), hex(1, 1), hex(2)])
    fight.run('strike', { dice: 6 })
    expect(dodge(fight)).toBe(6)
  })

  it('blocks only on the shield side, and parries with one hand only on the other', () => {
    const [right, left] = [NORTH_EAST, NORTH_WEST].map((facing) => kinds(struck(facing, gifted({ shield: 2 }))))
    expect([right.includes('Parry (Sword)'), right.includes('Block')]).toEqual([true, false])
    expect([left.includes('Parry (Sword)'), left.includes('Block')]).toEqual([false, true])
  })

  it('in close combat is no Block, and no Parry with a sword', () => {
    const fight = onHexes({ Bo: [1] }, { bo: gifted({ shield: 2 }) })
    fight.go([hex(1)])
    fight.run('close.grapple', { dice: 10 })
    expect(kinds(fight).sort()).toEqual(['Dodge', 'No defence', 'Parry (Bare hands)'])
  })

  it('is helped by Peripheral and 360° Vision', () => {
    const levels = (trait) => [NORTH_EAST, NORTH].map((facing) => dodge(struck(facing, gifted({ [trait]: 1 }))))
    expect([levels('peripheral'), levels('allRound')]).toEqual([
      [8, 6],
      [8, 8],
    ])
  })
})
