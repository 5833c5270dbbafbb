import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { PARTY_FUND } from '@shared/model/records'
import { ledgerCsv } from '../../../../src/main/documents/ledger-csv'
import { field, shown, TestTable } from '../../support/table'

function party(system = 'sr3') {
  const table = new TestTable(system)
  const ids = ['Ash', 'Birch', 'Cedar'].map((name) => table.pc(name))
  table.run('session.open')
  return { table, ids, nuyen: () => ids.map((id) => table.balances(id).Nuyen) }
}

describe('the ledger', () => {
  it('adds each character’s own adjustment to a party award', () => {
    const { table, ids, nuyen } = party()
    table.run('ledger.award', {}, { nuyen: '5k', [`${ids[0]}.nuyen`]: '500', [`${ids[2]}.nuyen`]: '-1,000' })
    expect(nuyen()).toEqual([5500, 5000, 4000])
  })

  it('splits a payout evenly, and gives the fund its part and the remainder', () => {
    const { table, nuyen } = party()
    table.run('ledger.split', {}, { total: '12.000', fund: '2 000¥' })
    expect(nuyen()).toEqual([3333, 3333, 3333])
    expect(table.balances(PARTY_FUND).Nuyen).toBe(2001)
    table.reverse('undo')
    expect(nuyen()).toEqual([0, 0, 0])
  })

  it('refuses to set aside more than the payout', () => {
    expect(field(party().table.form('ledger.split', {}, { total: '100', fund: '200' }), 'fund').error).toMatch(
      /more than/,
    )
  })

  it('moves money in a transfer, and objects to an overdraft', () => {
    const { table, ids, nuyen } = party()
    table.run('ledger.award', {}, { nuyen: '1000' })
    table.run('ledger.transfer', {}, { amount: '400', from: ids[0], to: ids[1] })
    expect(nuyen()).toEqual([600, 1400, 1000])
    expect(() => table.run('ledger.transfer', {}, { amount: '601', from: ids[0] })).toThrow('Ash is 1 nuyen short')
  })

  it('charts each balance as its session left it, and counts what came after with the next', () => {
    const { table } = party()
    table.run('ledger.award', {}, { nuyen: '100' })
    table.run('session.close')
    table.run('ledger.award', {}, { nuyen: '20' })
    table.run('session.open')
    table.run('ledger.award', {}, { nuyen: '3' })
    const { columns, points } = table.query('ledger', {}).history
    const first = points.map(({ session, balances }) => [session, balances[0].amounts[columns.indexOf('Nuyen')]])
    expect(first).toEqual([
      [0, 0],
      [1, 100],
      [2, 123],
    ])
  })

  it('writes a CSV in which no text is a formula and a spend is still a number', () => {
    const { table, ids } = party()
    table.run('ledger.adjust', {}, { character: ids[0], nuyen: '900', reason: '=SUM(A1:A9), "at once"' })
    table.run('ledger.adjust', {}, { character: ids[0], nuyen: '-250', reason: '@door' })
    const rows = Papa.parse(ledgerCsv(table.records), { header: true, skipEmptyLines: true }).data
    expect(rows.map(({ Reason, Amount }) => [Reason, Amount])).toEqual([
      ['\'=SUM(A1:A9), "at once"', '900'],
      ["'@door", '-250'],
    ])
  })
})

describe('the calendar', () => {
  it('previews and charges each first of the month that passes, as one step that undoes', () => {
    const { table, ids, nuyen } = party()
    table.run('ledger.award', {}, { nuyen: '5000' })
    table.command('character.add-item', {
      id: ids[0],
      path: ['upkeep'],
      label: 'Cost',
      value: { name: 'Flat', amount: 1000 },
    })
    table.run('calendar.set', {}, { date: '2060-01-31' })
    // 2060 is a leap year, so 30 days reach 1 March.
    expect(shown(table.form('calendar.advance', {}, { days: '29' }), 'Ash: Nuyen')).toBe(4000)
    table.run('calendar.advance', {}, { days: '30' })
    expect([table.records.campaign.campaign.date, nuyen()[0]]).toEqual(['2060-03-01', 3000])
    table.reverse('undo')
    expect([table.records.campaign.campaign.date, nuyen()[0]]).toEqual(['2060-01-31', 5000])
  })

  it('refuses a day that does not exist', () => {
    expect(() => party().table.run('calendar.set', {}, { date: '2061-02-29' })).toThrow('not a date')
  })
})
