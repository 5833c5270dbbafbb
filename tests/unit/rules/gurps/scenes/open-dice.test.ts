import { describe, expect, it } from 'vitest'
import { shown, TestTable } from '../../../support/table'
import { place } from './support'

function roll(values, ...faces) {
  const table = new TestTable('gurps', ['daniverse.open-dice'])
  table.rig(...faces)
  return shown(table.run('gurps.open-roll', {}, values), 'Result')
}

describe('open dice', () => {
  it('make 11 of a 6 and then a 5', () => {
    expect(roll({}, 6, 5)).toBe(11)
  })

  it('go on for as long as sixes come, die by die', () => {
    expect(roll({ count: 2, modifier: -1 }, 6, 6, 1, 3)).toBe(15)
  })

  it('take real dice as faces or a total', () => {
    expect([roll({ dice: '6+5' }), roll({ count: 2, dice: '6+5 2' }), roll({ count: 2, dice: '13' })]).toEqual([
      11, 13, 13,
    ])
  })

  it('refuse what cannot have been rolled', () => {
    expect(() => roll({ dice: '6' })).toThrow('never stops on a 6')
    expect(() => roll({ count: 2, dice: '12 3' })).toThrow('never stops on a 6')
    expect(() => roll({ count: 3, dice: '2' })).toThrow('at least 3')
  })

  it('are not offered with the rule off', () => {
    expect(JSON.stringify(place(new TestTable('gurps')))).not.toContain('gurps.open-roll')
  })
})
