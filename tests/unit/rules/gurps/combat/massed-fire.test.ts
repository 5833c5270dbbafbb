import { describe, expect, it } from 'vitest'
import { field, shown, shownAll, TestTable } from '../../../support/table'

const RULE = 'daniverse.massed-fire'

/** Guards with skill 12 and Recoil 2, who act before Ada. */
function firingLine(count, rules = [RULE]) {
  const table = new TestTable('gurps', rules)
  const ada = table.pc('Ada', { attributes: { st: 20, dx: 9 } })
  table.run('encounter.prepare', {}, { name: 'Yard' })
  const encounterId = table.idOf('Yard')
  table.run('encounter.add-extras', { encounterId }, { count })
  table.run('encounter.start', { encounterId })
  const leader = { characterId: table.encounter.activeId }
  const close = { range: 2, location: 'torso' }
  return {
    table,
    ada,
    leader,
    form: (values) => table.form('gurps.massed-fire', leader, { ...close, ...values }),
    fire: (values) => table.run('gurps.massed-fire', leader, { ...close, ...values }),
  }
}

function dodgeAll(table) {
  const titles = []
  while (table.step) {
    titles.push(table.nextForm().title)
    table.next({ dice: 4 })
  }
  return titles
}

describe('massed fire', () => {
  it('makes six shots at skill 12 and Recoil 2 a level of 13, and a roll of 9 three hits, dodged separately', () => {
    const { table, fire } = firingLine(6)
    const entry = fire({ dice: 9 })
    expect([shown(entry, 'Attack'), shownAll(entry, 'Hits')]).toEqual([13, [3]])
    expect(dodgeAll(table)).toEqual(Array(3).fill('Ada defends against 1 hit'))
  })

  it('gives one Dodge against each shooter’s burst', () => {
    const { table, fire } = firingLine(2)
    fire({ shots: 3, dice: 9 })
    expect(dodgeAll(table)).toEqual(['Ada defends against 2 hits', 'Ada defends against 1 hit'])
  })

  it('averages skill and Recoil, rounding down', () => {
    const { table, form } = firingLine(1)
    table.run('encounter.add-extras', {}, { name: 'Ace', skill: 17 })
    table.command('character.edit', {
      id: table.idOf('Ace'),
      path: ['sheet', 'weapons', 0, 'recoil'],
      value: 5,
      label: 'Recoil',
    })
    expect([shown(form(), 'Attack'), shown(form(), 'Recoil')]).toEqual([14, 3])
  })

  it('can go without the rapid-fire bonus', () => {
    const { table, form } = firingLine(6)
    table.command('rule.set', { ruleId: RULE, key: 'bonus', value: false })
    expect(shown(form(), 'Attack')).toBe(12)
  })

  it('spends every shooter’s round and turn', () => {
    const { table, fire } = firingLine(3)
    fire({ dice: 15 })
    const guards = table.rows.filter(({ kind }) => kind === 'npc')
    expect(guards.map(({ id }) => table.status(id).roundsFired.pistol)).toEqual([1, 1, 1])
    table.run('gurps.next')
    expect(table.actor).toBe('Ada')
    table.run('gurps.next')
    table.run('gurps.next')
    expect(table.actor).toMatch(/^Guard/)
  })

  it('keeps a hidden shooter from the players', () => {
    const { table, leader, fire } = firingLine(2)
    const sniper = table.rows.find(({ id, kind }) => kind === 'npc' && id !== leader.characterId).id
    table.run('encounter.toggle-hidden', { characterId: sniper })
    expect(fire({ shooters: [leader.characterId, sniper], dice: 15 }).sharedSummary).toBeNull()
  })

  it('leaves out at first a shooter who must roll to stay conscious', () => {
    const { table, leader, form } = firingLine(3)
    const hurt = table.rows.find(({ id, kind }) => kind === 'npc' && id !== leader.characterId).id
    table.run('gurps.wound', { characterId: hurt }, { amount: 10 })
    table.next({ dice: 5 })
    const { options, value } = field(form(), 'shooters')
    expect([options.length, value.length, value.includes(hurt)]).toEqual([3, 2, false])
  })

  it('is not offered with the rule off', () => {
    const offered = (rules) =>
      firingLine(3, rules)
        .table.query('table', {})
        .actor.some(({ label }) => label === 'Massed fire')
    expect([offered([RULE]), offered([])]).toEqual([true, false])
  })
})
