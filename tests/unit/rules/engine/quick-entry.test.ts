import { describe, expect, it } from 'vitest'
import { field, said, shown, TestTable } from '../../support/table'

const SIXES = { bod: 6, qui: 6, str: 6, cha: 6, int: 6, wil: 6 }
const pistol = (id) => ({ id, name: 'Pistol', power: 9, level: 'M', magazine: 12 })
const SHEET = { attributes: SIXES, skills: [{ id: 's', name: 'Pistols', rating: 6 }], weapons: [pistol('a')] }

/** Ann, a player, and Guard: each has a Combat Pool of 9. */
function standoff(first = 'Ann', ann = {}) {
  const table = new TestTable('sr3')
  const ids = { Ann: table.pc('Ann', { ...SHEET, ...ann }), Guard: table.npc('Guard', SHEET) }
  table.fight(ids.Guard)
  for (const [name, characterId] of Object.entries(ids))
    table.run('sr3.initiative', { characterId }, { dice: name === first ? '4' : '1' })
  const policy = (key, value) => table.command('rule.set', { ruleId: 'table.npc-pools', key, value })
  return { table, ids, policy, params: { characterId: ids[first] } }
}

describe('the NPCs’ rolls', () => {
  it('follow a player’s shot in one entry, which one undo takes back', () => {
    const { table, ids, params } = standoff()
    const before = table.records
    // Five dice to dodge and six to resist, all failures: 9M and 2 successes make a Serious wound. Then knockdown fails.
    table.rig(...new Array(17).fill(2))
    const entry = table.withNpcRolls({ dice: '2' }, 'sr3.shoot', params)
    expect(entry.summary).toBe('Ann shoots Guard: Serious wound. Guard is knocked down')
    expect(entry.sharedSummary).toBe(entry.summary)
    expect(said(entry)).toContain('Guard dodges with 0 successes: not enough.')
    expect([table.step, table.status(ids.Guard).combatPoolSpent]).toEqual([null, 5])
    table.reverse('undo')
    expect(table.records).toEqual(before)
  })

  it('stop at a player’s roll, and are cancelled with the action', () => {
    const { table, params } = standoff('Guard')
    const before = table.records
    const entry = table.withNpcRolls({ dice: '2' }, 'sr3.shoot', params)
    expect([table.step, entry.sharedSummary]).toEqual(['sr3.dodge', null])
    table.withNpcRolls()
    expect(table.step).toBe('sr3.soak')
    table.command('flow.cancel', { flowId: entry.flowId })
    expect(table.records).toEqual(before)
  })

  it('fall the same way when the player’s roll is taken again', () => {
    const { table, params } = standoff()
    const dodge = ({ lines }) => lines.find(({ kind, label }) => kind === 'roll' && label === 'Dodge').dice
    const first = table.withNpcRolls({ dice: '5 5 2 2 2 2' }, 'sr3.shoot', params)
    expect(dodge(table.retake())).toEqual(dodge(first))
    expect(table.step).toBeNull()
  })

  it('tell the players nothing of someone hidden', () => {
    const { table, ids, params } = standoff()
    table.run('encounter.toggle-hidden', { characterId: ids.Guard })
    expect(table.withNpcRolls({ dice: '6' }, 'sr3.shoot', params).sharedSummary).toBeNull()
  })
})

describe('the NPCs’ pool policy', () => {
  it('has a guard dodge with half, as the odds assume', () => {
    const { table, params } = standoff()
    expect(table.form('sr3.shoot', params).forecast.assumes).toMatch(/dodges with 5 dice.*resists with 6 dice/)
    table.run('sr3.shoot', params, { dice: '2' })
    expect(shown(table.nextForm(), 'Dice')).toBe(5)
  })

  it('is the GM’s to set, for the odds too', () => {
    const { table, params, policy } = standoff()
    policy('defence', 'third')
    policy('resistance', 'all')
    expect(table.form('sr3.shoot', params).forecast.assumes).toMatch(/dodges with 3 dice.*resists with 12 dice/)
    table.run('sr3.shoot', params, { dice: '2' })
    table.next({ dice: '0' })
    expect(shown(table.nextForm(), 'Dice')).toBe(12)
  })

  it('stops at the skill, and leaves a player’s pool alone', () => {
    const { table, params, policy } = standoff('Guard')
    policy('attack', 'all')
    expect(field(table.form('sr3.shoot', params), 'pool').value).toBe('6')
    table.run('sr3.shoot', params, { dice: '2' })
    expect(field(table.nextForm(), 'pool').value).toBe('0')
  })
})

it('opens a player’s shot at the dice, and an NPC’s at its first field', () => {
  const starts = ['Ann', 'Guard']
    .map((name) => standoff(name))
    .map(({ table, params }) => table.form('sr3.shoot', params).startAt)
  expect(starts).toEqual(['dice', null])
})

it('offers to reveal a hidden attacker, for that attack alone', () => {
  const { table, ids, params } = standoff('Guard')
  table.run('encounter.toggle-hidden', params)
  expect(field(table.form('sr3.shoot', params), 'actor.reveal').value).toBe(false)
  expect(table.run('sr3.shoot', params, { dice: '0', 'actor.reveal': true }).sharedSummary).toContain('Guard shoots')
  expect(table.row(ids.Guard).hidden).toBe(false)
  table.run('encounter.toggle-hidden', params)
  expect(field(table.form('sr3.shoot', { ...params, repeat: true }), 'actor.reveal').value).toBe(false)
})

it('numbers twin weapons, and copies alike in the turn order and in a form', () => {
  const { table, ids, params } = standoff('Ann', { weapons: [pistol('a'), pistol('b')] })
  table.run('encounter.add-cast', {}, { characters: [table.npc('Guard', SHEET)] })
  const labels = (form, key) => field(form, key).options.map(({ label }) => label.split(' · ')[0])
  expect(labels(table.form('sr3.shoot', params), 'weapon')).toEqual(['Pistol #1', 'Pistol #2'])
  expect(labels(table.form('sr3.shoot', { characterId: ids.Guard }), 'target')).toEqual(['Ann', 'Guard #2'])
  expect(table.row(ids.Guard).name).toBe('Guard #1')
})

it('gives hidden opponents new numbers when others take theirs, and leaves no gap for the players to see', () => {
  const { table } = standoff()
  table.run('encounter.add-extras', {}, { name: 'Thug', count: 2, hidden: true })
  table.run('encounter.add-extras', {}, { name: 'Thug', count: 2 })
  const thugs = table.rows.filter(({ name }) => name.startsWith('Thug'))
  expect(Object.fromEntries(thugs.map(({ name, hidden }) => [name, hidden]))).toEqual({
    'Thug 1': false,
    'Thug 2': false,
    'Thug 3': true,
    'Thug 4': true,
  })
})
