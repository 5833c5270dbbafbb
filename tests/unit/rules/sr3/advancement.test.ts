import { describe, expect, test } from 'vitest'
import { field, said, shown, TestTable } from '../../support/table'

const skill = (name, rating, attribute = 'qui', kind = 'active') => ({ id: name, name, rating, attribute, kind })

/** Every attribute is 3. Nine karma awarded are too few to feed the Karma Pool. */
function runner(sheet = {}, rules = []) {
  const table = new TestTable('sr3', rules)
  const id = table.pc('Ann', sheet)
  table.run('ledger.award', {}, { karma: 9, reason: 'A job' })
  return {
    table,
    id,
    plan: (values) => table.form('sr3.improve', { characterId: id }, values),
    buy: (values) => table.run('sr3.improve', { characterId: id }, values),
    sheet: () => table.records.characters[id].sheet,
  }
}

test.each([
  ['active', 2, 4],
  ['active', 3, 8],
  ['active', 6, 17],
  ['knowledge', 2, 3],
  ['knowledge', 4, 7],
  ['language', 6, 14],
])('raising an %s skill from %d beside an attribute of 3 costs %d', (kind, rating, cost) => {
  expect(shown(runner({ skills: [skill('It', rating, 'qui', kind)] }).plan({}), 'Cost')).toBe(cost)
})

test.each([
  ['human', 'bod', 5, 12, 0],
  ['human', 'bod', 6, 21, 0],
  ['human', 'bod', 9, 30, 1],
  ['troll', 'bod', 10, 22, 0],
  ['troll', 'bod', 16, 51, 0],
  ['troll', 'cha', 4, 15, 0],
  ['troll', 'cha', 6, 21, 1],
])('a %s’s %s from %d costs %d, with %d objections to the rating', (metatype, key, rating, cost, objections) => {
  const form = runner({ metatype, attributes: { [key]: rating } }).plan({ purchase: 'attribute', raised: key })
  const toRating = form.objections.filter(({ message }) => message.includes('stops at'))
  expect([shown(form, 'Cost'), toRating.length]).toEqual([cost, objections])
})

test('the karma and the skill move together, and undo returns both', () => {
  const { table, id, buy, sheet } = runner({ skills: [skill('Pistols', 3)] })
  const state = () => [sheet().skills[0].rating, table.balances(id).Karma]
  expect(buy({}).summary).toBe('Ann spends 8 karma: Pistols 3 → 4')
  expect(state()).toEqual([4, 1])
  expect(() => buy({})).toThrow('9 karma short')
  table.reverse('undo')
  expect(state()).toEqual([3, 9])
})

test('a new skill costs 1, and takes its usual attribute', () => {
  const { table, id, buy, plan, sheet } = runner()
  buy({ purchase: 'new-skill', name: 'sorcery' })
  expect([sheet().skills[0], table.balances(id).Karma]).toMatchObject([{ rating: 1, attribute: 'wil' }, 8])
  expect(field(plan({ purchase: 'new-skill', name: 'Sorcery' }), 'name').error).toMatch('already')
})

test('a new specialisation is bought one above its skill, which stays', () => {
  const { buy, sheet } = runner({ skills: [skill('Pistols', 2)] })
  expect(shown(buy({ purchase: 'specialisation', name: 'Revolvers' }), 'Cost')).toBe(1)
  expect(shown(buy({ purchase: 'specialisation' }), 'Cost')).toBe(4)
  expect([sheet().skills[0].rating, sheet().specialisations[0].rating]).toEqual([2, 4])
})

test('a spell costs its Force', () => {
  const { table, id, buy, sheet } = runner({ magic: 6 })
  buy({ purchase: 'spell', name: 'Veil', force: 5 })
  expect([sheet().spells[0].force, table.balances(id).Karma]).toEqual([5, 4])
})

describe('a specialisation at twice its skill', () => {
  const atCap = (name, rules) =>
    runner(
      { skills: [skill(name, 2)], specialisations: [{ id: 's', name: 'Street', skillId: name, rating: 4 }] },
      rules,
    )

  test('rises further for Etiquette under the house rule, which the journal names', () => {
    const entry = atCap('Etiquette', ['layflat.etiquette']).buy({ purchase: 'specialisation' })
    expect([entry.summary, said(entry)]).toEqual([
      'Ann spends 5 karma: Etiquette (Street) 4 → 5',
      'Etiquette has no cap on its specialisations.',
    ])
  })

  test.each([
    ['Etiquette', []],
    ['Pistols', ['layflat.etiquette']],
  ])('stops for %s with %o', (name, rules) => {
    expect(() => atCap(name, rules).buy({ purchase: 'specialisation' })).toThrow('caps its specialisations at 4')
  })
})
