import { describe, expect, test } from 'vitest'
import { withValues } from '@shared/effects/evaluate'
import { field, said, shown, TestTable } from '../../support/table'
import { change, chipsOf, trigger, writeRule } from './support'

const GRIT = { kind: 'resource', name: 'Grit', maximum: '3', refill: 'session' }
const spend = (amount, rest) => ({ do: 'spend', pool: 'Grit', amount, ...rest })

function climber() {
  const table = new TestTable('sr3')
  const id = table.pc('Ana', { skills: [{ id: 'climb', name: 'Climbing', rating: 4 }] })
  const params = { characterId: id, rating: 'climb' }
  const act = (name, values, overrule) => table.run('effect.action', { characterId: id, name }, values, overrule)
  return { table, id, params, act, form: (values) => table.form('sr3.test', params, values) }
}
const stepsOf = (form, label) => form.items.find(({ line }) => line?.label === label).line.explained.steps

describe('a resource', () => {
  test('is offered on the rolls that it serves, is spent with them, and refills when its rule says', () => {
    const { table, id, params, form } = climber()
    writeRule(table, 'Grit', { ...GRIT, buys: [{ target: 'test.dice', amount: '2', when: 'uses("Climbing")' }] })
    expect(shown(form({ 'box.Grit': 2 }), 'Dice')).toBe(4 + 2 * 2)
    expect(field(form({ 'box.Grit': 4 }), 'box.Grit').error).toContain('3 or less')
    table.run('sr3.test', params, { 'box.Grit': 2 })
    expect(chipsOf(table, id)).toContain('Grit 1/3')
    table.run('session.open')
    expect(chipsOf(table, id)).toContain('Grit 3/3')
    table.reverse('undo')
    table.reverse('undo')
    expect(chipsOf(table, id)).toContain('Grit 3/3')
  })

  test('is read by formulas, which show their working', () => {
    const { table, form } = climber()
    writeRule(table, 'Grit', GRIT, change('test.dice', 'grit / 2'))
    expect(stepsOf(form(), 'Dice').at(-1)).toMatchObject({ label: 'Grit: grit 3 / 2', amount: 1 })
  })
})

test('a formula’s working is in words', () => {
  const { table, form } = climber()
  writeRule(table, 'Heft', change('test.dice', 'bod * 2 + karmaPoolLeft'))
  expect(stepsOf(form(), 'Dice').at(-1).label).toBe('Heft: Body 3 × 2 + Karma Pool left 1')
  expect(withValues('other.bod + 1', new Map([['other.bod', 4]]), () => 'Body')).toBe('the other’s Body 4 + 1')
})

describe('an action', () => {
  test('has a price, which the GM must overrule to go without', () => {
    const { table, id, act } = climber()
    const outcomes = [spend('2'), { do: 'gain', pool: 'nuyen', amount: '2d6 * 10' }]
    writeRule(table, 'Hustle', GRIT, { kind: 'action', name: 'Hustle', outcomes })
    act('Hustle', { dice: '7' })
    expect([table.balances(id).Nuyen, chipsOf(table, id)]).toEqual([70, expect.arrayContaining(['Grit 1/3'])])
    expect(() => act('Hustle')).toThrow('It costs 2 Grit, and Ana has 1.')
  })

  test('gives a condition that keeps its strength, and ends by the clock with its after-effect', () => {
    const { table, id, act, form } = climber()
    const effects = [change('test.dice', 'strength'), trigger('ends', '', spend('1'))]
    const high = { kind: 'condition', name: 'High', lasts: 'minutes', count: '10 * strength', effects }
    writeRule(table, 'Jolt', GRIT, high, {
      kind: 'action',
      name: 'Dose',
      outcomes: [{ do: 'give', condition: 'High', amount: '1d6' }],
    })
    act('Dose', { dice: '2' })
    table.run('time.pass', {}, { minutes: 19 })
    expect([shown(form(), 'Dice'), chipsOf(table, id)]).toEqual([6, expect.arrayContaining(['High, 1 minute'])])
    expect(said(table.run('time.pass', {}, { minutes: 1 }))).toContain('Ana: High ends.')
    expect([shown(form(), 'Dice'), chipsOf(table, id)]).toEqual([4, expect.arrayContaining(['Grit 2/3'])])
  })
})

test('a table is looked up by a formula, and its rows have outcomes', () => {
  const { table, id, form } = climber()
  const rows = [
    { upTo: 3, text: 'A slip', value: '0', outcomes: [spend('value')] },
    { upTo: 6, text: 'Safe', value: 'value - 2' },
  ]
  writeRule(
    table,
    'Ledges',
    GRIT,
    { kind: 'table', name: 'Ledge size', dice: '1d6', rows },
    change('test.dice', 'ledgeSize(9)'),
  )
  expect(shown(form(), 'Dice')).toBe(4 + 7)
  expect(table.run('own.table', { name: 'Ledge size', characterId: id }, { dice: '2' }).summary).toBe(
    'Ana: Ledge size: A slip',
  )
  expect(chipsOf(table, id)).toContain('Grit 1/3')
})

test('each minute is played for as long as a trigger wants it', () => {
  const { table, id } = climber()
  writeRule(table, 'Cold', GRIT, trigger('minutePasses', 'grit > 1', spend('1')))
  table.run('time.pass', {}, { minutes: 600 })
  expect([table.step, chipsOf(table, id)]).toEqual([null, expect.arrayContaining(['Grit 1/3'])])
})

describe('bad rules', () => {
  test('a division by zero leaves that rule out by name, and the roll goes on', () => {
    const { table, params, form } = climber()
    writeRule(table, 'Odd', GRIT, change('test.dice', '6 / (grit - 3)'))
    expect(stepsOf(form(), 'Dice').at(-1)).toMatchObject({
      label: 'Odd is left out. It divides by zero.',
      applied: false,
    })
    expect(shown(table.run('sr3.test', params), 'Dice')).toBe(4)
  })

  test('rules that refer to each other in a circle are refused, with both named', () => {
    const { table } = climber()
    const first = writeRule(table, 'Hen', { ...GRIT, name: 'Hens' })
    writeRule(table, 'Egg', { ...GRIT, name: 'Eggs', maximum: 'hens' })
    const rule = { name: 'Hen', effects: [{ ...GRIT, name: 'Hens', maximum: 'eggs' }] }
    expect(() => table.command('own-rule.save', { id: first, rule })).toThrow('“Hen” and “Egg” refer to each other')
    expect(() => table.command('own-rule.delete', { id: first })).toThrow('“Egg” rests on this rule')
  })

  test('triggers that would never stop are stopped by name', () => {
    const { table, id } = climber()
    const again = (name, next) => ({
      kind: 'condition',
      name,
      effects: [trigger('begins', '', { do: 'give', condition: next })],
    })
    writeRule(table, 'Echo', again('Ping', 'Pong'), again('Pong', 'Ping'))
    const entry = table.run('own.condition', { characterId: id, name: 'Ping' })
    expect(said(entry)).toContain('“Ping” is stopped: it set itself off again.')
    expect(table.step).toBeNull()
  })
})

test('an outcome knows what the roll used, and what it tells the players outlasts the step’s own words', () => {
  const table = new TestTable('sr4')
  const characterId = table.pc('Ada', { skills: [{ id: 'eyes', name: 'Perception', rating: 3, attribute: 'int' }] })
  const tell = (when, text) => ({ do: 'tell', when, text, players: true })
  const { name } = table.query('vocabulary', {}).events.find(({ variables }) => variables?.uses)
  writeRule(table, 'Echo', trigger(name, '', tell('uses("Perception")', 'Keen'), tell('uses("Pistols")', 'Loud')))
  const { sharedSummary } = table.run('sr4.test', { characterId, skillId: 'eyes' }, { dice: '0' })
  expect(sharedSummary).toMatch(/^Ada.*\. Keen$/)
})

test('a go starts again for someone who acts in two passes running', () => {
  const table = new TestTable('sr3')
  const characterId = table.pc('Ada', { reactionBonus: 15 })
  writeRule(table, 'Drum', trigger('goStarts', '', { do: 'tell', text: 'Boom' }))
  table.fight()
  const entries = [table.run('sr3.initiative', { characterId }, { dice: '1' }), table.run('sr3.next')]
  expect(entries.map((entry) => said(entry).match(/Boom/g)?.length)).toEqual([1, 1])
})
