import { expect, test } from 'vitest'
import { field, shown, TestTable } from '../../support/table'

/** A human with 50 earlier karma has a Karma Pool of 6. */
function rolled(dice, values = {}, earlierKarma = 50) {
  const table = new TestTable('sr3')
  const id = table.pc('Vesper', { earlierKarma, skills: [{ id: 'climb', name: 'Climbing', rating: 4 }] })
  table.run('sr3.test', { characterId: id, rating: 'climb' }, { tn: 5, dice, ...values })
  return { table, id }
}

const lastRoll = (entry) => entry.lines.findLast(({ kind }) => kind === 'roll')
const option = (form, key, id) => field(form, key).options.find(({ value }) => value === id)

test('re-rolls only the failures, for 1, then 2, then 3', () => {
  const { table, id } = rolled('5 3 2 1')
  expect(field(table.retakeForm(), 'dice+').summary).toBe('3 dice at TN 5')
  const first = table.retake({ 'dice+': '5 2 2' })
  expect(lastRoll(first).dice.map(({ value }) => value)).toEqual([5, 5, 2, 2])
  expect(table.status(id).karmaPoolSpent).toBe(1)
  table.retake({ 'dice++': '1 2' })
  expect(table.status(id).karmaPoolSpent).toBe(3)
  const third = table.retake({ 'dice+++': '5 1' })
  expect(third.summary).toBe('Vesper rolls Climbing: 3 successes')
  expect(table.status(id).karmaPoolSpent).toBe(6)
  expect(third.retake).toBeUndefined()
})

test('re-rolls a test whose dice were given only as a count', () => {
  const { table } = rolled('1')
  expect(table.retake({ 'dice+': '2' }).summary).toContain('3 successes')
})

test('a bought die joins the test, and can be re-rolled with the rest', () => {
  const { table, id } = rolled('5 3 2 1')
  expect(table.retake({ 'dice.spend': 'die', 'dice+': '2' }).summary).toContain('1 success')
  const form = table.retakeForm()
  expect(option(form, 'dice+.spend', 'die').label).toBe('Buy a die (2 of 5 Karma Pool)')
  expect(field(form, 'dice++').summary).toBe('4 dice at TN 5')
  expect(table.status(id).karmaPoolSpent).toBe(1)
})

test('all ones can only be made a plain failure', () => {
  const { table } = rolled('1 1 1 1')
  expect(table.journal.at(-1).summary).toContain('critical failure')
  expect(field(table.retakeForm(), 'dice.spend').options.map(({ value }) => value)).toEqual(['cancel', 'keep'])
  const entry = table.retake()
  expect([entry.summary, entry.retake]).toEqual(['Vesper rolls Climbing: 0 successes', undefined])
})

test('a success is bought for good, and only beside a rolled one', () => {
  expect(option(rolled('4 3 2 1').table.retakeForm(), 'dice.spend', 'burn').disabled).toMatch(/needs one/)
  const { table, id } = rolled('5 3 2 1')
  expect(table.retake({ 'dice.spend': 'burn' }).summary).toContain('2 successes')
  expect(table.balances(id)['Karma Pool']).toBe(5)
  table.reverse('undo')
  expect(table.balances(id)['Karma Pool']).toBe(6)
})

test('an empty pool offers nothing until the GM refreshes it', () => {
  const { table, id } = rolled('5 3 2 1', {}, 0)
  table.retake({ 'dice+': '1 2 3' })
  expect(table.run('sr3.test', { characterId: id }, { dice: '4 2 1' }).retake).toBeUndefined()
  table.run('sr3.refresh-karma', { characterId: id })
  expect(table.run('sr3.test', { characterId: id }, { dice: '4 2 1' }).retake.label).toBe('Use Karma Pool')
})

test('opening a session refreshes it, unless the GM says not', () => {
  const { table, id } = rolled('5 3 2 1')
  table.retake({ 'dice+': '1 2 3' })
  table.run('session.open', {}, { refreshKarma: false })
  expect(table.status(id).karmaPoolSpent).toBe(1)
  table.reverse('undo')
  table.run('session.open')
  expect(table.status(id).karmaPoolSpent).toBe(0)
})

test('awarded karma feeds the pool: a human with 21 has 3', () => {
  const { table, id } = rolled('5 3 2 1', {}, 0)
  table.run('ledger.award', {}, { karma: 21, reason: 'Jobs' })
  table.run('sr3.test', { characterId: id }, { dice: '4 2 1' })
  expect(shown(table.retake({ 'dice+': '1 2' }), 'Vesper: Karma Pool left')).toBe(2)
})

test('each side of an opposed test pays from its own pool', () => {
  const table = new TestTable('sr3')
  const [vesper, guard] = [table.pc('Vesper'), table.npc('Guard')]
  table.run('sr3.test', { characterId: vesper }, { kind: 'opposed', dice: '4 1 2', theirDice: '1 2 2' })
  const entry = table.retake({ 'dice.spend': 'keep', 'theirDice.spend': 'reroll', 'theirDice+': '5 5 1' })
  expect(entry.summary).toContain('Guard wins by 1')
  expect([table.status(vesper).karmaPoolSpent, table.status(guard).karmaPoolSpent]).toEqual([0, 1])
})

test('a die bought for an open test counts if it is the highest', () => {
  const { table } = rolled('5 3 2 1', { kind: 'open' })
  expect(table.retake({ 'dice+': '6+2' }).summary).toBe('Vesper rolls Climbing, open: 8')
})
