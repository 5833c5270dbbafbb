import { describe, expect, test } from 'vitest'
import { field, shown, TestTable } from '../../support/table'

const RULES = ['heavy-fire.open-locks', 'heavy-fire.impersonation', 'heavy-fire.sleight-of-hand']
const skills = [
  { id: 'locks', name: 'Open Locks', rating: 5 },
  { id: 'act', name: 'Impersonation', attribute: 'cha', rating: 6 },
  { id: 'hands', name: 'Sleight of Hand', rating: 4 },
]

function setUp(rules = RULES, sheet = { skills }) {
  const table = new TestTable('sr3', rules)
  const id = table.pc('Punk', sheet)
  table.run('ledger.award', {}, { nuyen: 1000, reason: 'Job' })
  const who = { characterId: id }
  return { table, id, who, buy: (values) => table.run('sr3.buy-kit', who, values) }
}

describe('kits', () => {
  test.each([
    [{ kit: 'hard-lock' }, 200],
    [{ kit: 'electronic-lock' }, 400],
    [{ kit: 'computer-lock' }, 800],
    [{ kit: 'tricks' }, 50],
    [{ kit: 'disguise', rating: 5 }, 250],
  ])('%o costs %i nuyen, and undo returns it', (values, price) => {
    const { table, id, buy } = setUp()
    buy(values)
    expect(table.balances(id).Nuyen).toBe(1000 - price)
    expect(table.records.characters[id].sheet.gear).toMatchObject([{ kind: values.kit }])
    table.reverse('undo')
    expect([table.balances(id).Nuyen, table.records.characters[id].sheet.gear]).toEqual([1000, []])
  })

  test('a rating 5 disguise kit weighs 15 kg', () => {
    expect(shown(setUp().buy({ kit: 'disguise', rating: 5 }), 'Kilograms')).toBe(15)
  })

  test('one that cannot be paid for is objected to', () => {
    expect(() => setUp().buy({ kit: 'tricks', price: '1,200' })).toThrow('200¥ short')
  })
})

describe('Open Locks', () => {
  test('needs the kit for that kind of lock', () => {
    const { table, who, buy } = setUp()
    buy({ kit: 'hard-lock' })
    expect(() => table.run('sr3.open-lock', who, { lock: 'computer-lock' })).toThrow('no computer lock kit')
  })

  test('takes one success more than the threshold, and divides the time by those above it', () => {
    const { table, who, buy } = setUp()
    buy({ kit: 'hard-lock' })
    const attempt = (dice) => table.run('sr3.open-lock', who, { rating: 5, threshold: 2, seconds: 90, dice }).summary
    expect(attempt('5 5 4 2 1')).toBe('Punk fails to open the lock')
    expect(attempt('5 5 5 2 1')).toBe('Punk opens the lock in 90 seconds')
    expect(attempt('5 5 5 5 1')).toBe('Punk opens the lock in 45 seconds')
    expect(field(table.form('sr3.open-lock', who, { rating: 3, threshold: 4 }), 'threshold').error).toMatch(/no higher/)
  })

  test('starts on the specialisation for that kind of lock', () => {
    const specialisations = [{ id: 'maglocks', name: 'Electronic', skillId: 'locks', rating: 7 }]
    const { table, who } = setUp(RULES, { skills, specialisations })
    expect(shown(table.form('sr3.open-lock', who, { lock: 'electronic-lock' }), 'Dice')).toBe(7)
  })

  test('defaults to Quickness, or the attribute in its setting', () => {
    const { table, who } = setUp(RULES, { attributes: { qui: 5, int: 2 } })
    expect(shown(table.form('sr3.open-lock', who), 'Dice')).toBe(5)
    table.command('rule.set', { ruleId: RULES[0], key: 'linked', value: 'int' })
    expect(shown(table.form('sr3.open-lock', who), 'Dice')).toBe(2)
  })
})

describe('Impersonation', () => {
  test('TN 6 with one success at study is TN 5, after 6 days', () => {
    const { table, who } = setUp()
    const study = table.run('sr3.study-part', who, { role: 'the CEO', mental: 6, dice: '6 3 1' })
    expect(study.summary).toBe('Punk studies the CEO for 6 days: 1 success')
    expect(shown(table.form('sr3.impersonate', who), 'Target number')).toBe(5)
    expect(shown(table.form('sr3.impersonate', who, { role: 'a cook', mental: 6 }), 'Target number')).toBe(6)
  })

  test('study never lowers the physical part, and a worse second try changes nothing', () => {
    const { table, who } = setUp()
    table.run('sr3.study-part', who, { role: 'a troll', mental: 1, physical: 5, dice: '3' })
    table.run('sr3.study-part', who, { dice: '0' })
    expect(shown(table.form('sr3.impersonate', who), 'Target number')).toBe(5)
  })

  test.each([
    ['stranger', 1],
    ['familiar', 2],
    ['intimate', 5],
  ])('an audience that is %s, with Intelligence 4, takes %i successes', (audience, needed) => {
    const { table, who } = setUp()
    table.npc('Spouse', { attributes: { int: 4 } })
    const attempt = (successes) =>
      table.run('sr3.impersonate', who, { role: 'the CEO', audience, dice: `=${successes}` })
    expect(attempt(needed - 1).summary).toBe('Punk fails to pass as the CEO')
    expect(attempt(needed).summary).toBe('Punk passes as the CEO')
  })

  test('a disguise kit manages target numbers up to its rating', () => {
    const { table, who, buy } = setUp()
    const objections = (mental) =>
      table.form('sr3.impersonate', who, { role: 'a cook', means: 'disguise', mental }).objections
    expect(objections(2)).toHaveLength(1)
    buy({ kit: 'disguise', rating: 5 })
    expect([objections(5).length, objections(6).length]).toEqual([0, 1])
  })
})

test('Sleight of Hand is against the mark’s Intelligence, with a threshold of 2 at most', () => {
  const { table, who } = setUp()
  table.npc('Clerk', { attributes: { int: 5 } })
  const attempt = (dice) => table.run('sr3.sleight-of-hand', who, { threshold: 1, dice }).summary
  expect(attempt('5 4 4 1')).toBe('Punk fails at picking pockets on Clerk')
  expect(attempt('5 5 4 1')).toBe('Punk succeeds at picking pockets on Clerk')
  expect(field(table.form('sr3.sleight-of-hand', who, { threshold: 3 }), 'threshold').error).toMatch(/2 or less/)
})

test.each([
  [RULES[0], 'locks', 'sr3.open-lock'],
  [RULES[1], 'act', 'sr3.impersonate'],
  [RULES[2], 'hands', 'sr3.sleight-of-hand'],
])('with %s off, its skill is a plain test and no kit is for sale', (rule, skill, procedure) => {
  const opens = ({ table, id }) => table.query('sheet', { id }).items[skill].offer.procedure
  expect([opens(setUp([rule])), opens(setUp([]))]).toEqual([procedure, 'sr3.test'])
  expect(() => setUp([]).buy({})).toThrow('No rule that has a kit')
})
