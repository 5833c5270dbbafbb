import { describe, expect, it } from 'vitest'
import { field, shown, TestTable } from '../../../support/table'

describe('a forward observer', () => {
  const RULES = ['daniverse.assistance', 'daniverse.forward-observer']

  /** Ada shoots with skill 12 at no range penalty. */
  function shot(rules, observerLevel, skill = 'Gunner (Cannon)') {
    const table = new TestTable('gurps', rules)
    const characterId = table.pc('Ada', {
      attributes: { dx: 12 },
      skills: [{ id: 's', name: skill, difficulty: 'easy' }],
      weapons: [{ id: 'w', name: 'Weapon', skill }],
    })
    const observer = table.pc('Bo', {
      attributes: { iq: observerLevel },
      skills: [{ id: 's', name: 'Forward Observer', base: 'iq', points: 2 }],
    })
    table.fight(table.npc('Guard'))
    return table.form('gurps.shoot', { characterId }, { range: 2, observer })
  }

  it('assists Gunner or Guns as a hands-on helper', () => {
    expect(shown(shot(RULES, 10), 'Attack')).toBe(13)
    expect(shown(shot(RULES, 18, 'Guns (Rifle)'), 'Attack')).toBe(15)
  })

  it('does nothing for a bow', () => expect(field(shot(RULES, 18, 'Bow'), 'observer')).toBeUndefined())

  it('does nothing with its own rule off, or without assistance', () => {
    for (const rule of RULES) expect(shown(shot([rule], 18), 'Attack')).toBe(12)
  })
})

describe('in a fight', () => {
  /** The guard acts first, and Ada has just lost `amount` HP. */
  function wounded(amount) {
    const table = new TestTable('gurps')
    const characterId = table.pc('Ada')
    table.run('ledger.award', {}, { points: 1 })
    table.fight(table.npc('Guard', { attributes: { dx: 14 } }))
    table.run('gurps.wound', { characterId }, { amount })
    while (table.step) table.next({ dice: 8 })
    table.run('gurps.next')
    return { table, characterId }
  }

  it('shock lowers a check on DX, but not on HT', () => {
    const { table, characterId } = wounded(3)
    expect(shown(table.form('gurps.check', { characterId }), 'DX')).toBe(7)
    expect(shown(table.form('gurps.check', { characterId }, { ability: 'ht' }), 'HT')).toBe(10)
  })

  it('a point can buy the roll that a turn opens with', () => {
    const { table, characterId } = wounded(10)
    table.next({ dice: 13 })
    expect(table.status(characterId).unconscious).toBe(true)
    table.retake()
    expect(table.status(characterId).unconscious).toBe(false)
    expect(table.balances(characterId)['Character points']).toBe(0)
  })
})
