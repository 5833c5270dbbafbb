import { expect, test } from 'vitest'
import { said, shown, TestTable } from '../../support/table'

function setUp(rules = ['layflat.karma-trade']) {
  const table = new TestTable('sr3', rules)
  const [ada, bo] = [table.pc('Ada'), table.pc('Bo')]
  table.run('session.open')
  table.run('ledger.award', {}, { karma: 9, nuyen: '30k' })
  const trade = (direction, points, character = ada, overrule = false) =>
    table.run('karma.trade', {}, { character, direction, points }, overrule)
  const set = (key, value) => table.command('rule.set', { ruleId: 'layflat.karma-trade', key, value })
  return { table, ada, bo, trade, set }
}

test('buy 2, sell 1, and one more is refused; undo restores both balances and the allowance', () => {
  const { table, ada, trade } = setUp()
  trade('buy', 2)
  trade('sell', 1)
  expect(table.balances(ada)).toMatchObject({ Karma: 10, Nuyen: 25_000 })
  expect(() => trade('buy', 1)).toThrow('Ada may trade 3 points a session, and this would make 4.')
  table.reverse('undo')
  expect(table.balances(ada)).toMatchObject({ Karma: 11, Nuyen: 20_000 })
  expect(shown(trade('buy', 1), 'Points traded')).toBe(3)
})

test('the cap is per character and per session', () => {
  const { table, bo, trade } = setUp()
  trade('buy', 3)
  expect(shown(trade('buy', 3, bo), 'Points traded')).toBe(3)
  table.run('session.close')
  table.run('session.open')
  expect(shown(trade('buy', 1), 'Points traded')).toBe(1)
})

test('the net setting lets a sale make room for a purchase', () => {
  const { trade, set } = setUp()
  set('net', true)
  trade('buy', 3)
  trade('sell', 2)
  expect(shown(trade('buy', 2), 'Points traded')).toBe(3)
  expect(() => trade('sell', 7)).toThrow('would make 4')
})

test('bought karma never feeds the Karma Pool, and earned karma does', () => {
  const { table, ada, trade } = setUp()
  trade('buy', 3)
  expect(table.balances(ada)).toMatchObject({ Karma: 12, 'Karma Pool': 1 })
  table.run('ledger.award', {}, { karma: 12 })
  expect(table.balances(ada)).toMatchObject({ Karma: 19 + 3, 'Karma Pool': 3 })
})

test('a new price applies at once, and past entries keep theirs', () => {
  const { table, ada, trade, set } = setUp()
  const before = trade('buy', 1)
  expect(set('price', 26_000).summary).toBe('Trading karma: Nuyen per point 5,000 → 26,000')
  expect(() => trade('buy', 1)).toThrow('Ada is 1,000¥ short.')
  expect(before.summary).toBe('Ada bought 1 karma for 5,000¥')
  expect(table.balances(ada).Nuyen).toBe(25_000)
  expect(() => set('price', -1)).toThrow('Nuyen per point must be a whole number from 0')
})

test('the GM may overrule the cap, and the journal says so', () => {
  const { ada, trade } = setUp()
  const entry = trade('buy', 4, ada, true)
  expect(entry.summary).toContain('(overruled)')
  expect(said(entry)).toContain('The GM overruled: Ada may trade 3 points')
})

test('with the rule off there is no trading', () => {
  const { table, trade } = setUp([])
  expect(table.query('place', { place: 'ledger', subjectId: null }).offers.map(({ label }) => label)).not.toContain(
    'Trade karma',
  )
  expect(() => trade('buy', 1)).toThrow('not part of this campaign’s rules')
})
