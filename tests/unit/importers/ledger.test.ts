import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ledgerCsv } from '@main/documents/ledger-csv'
import { inspectFound, readImport } from '@main/importers'
import { ImportFile } from '@main/importers/import-kind'
import { playedSessions } from '@rules/campaign/periods'
import { ledgerImportSchema, TO_NEW } from '@shared/api/ledger-import'
import { inOrder } from '@shared/model/lookups'
import { workbookParts, zipped } from '../../support/workbook'
import { TestTable } from '../support/table'

const SAMPLES = '../shared/samples/ledgers'
const HISTORY = `Date,Session,Character,Karma,Nuyen,Note
2024-01-06,1,Ada,6,"4,000",First run
2024-01-13,,Ada,,-500,Rent
2024-02-03,3,Ada,6,,Second run
2024-02-03,3,Bo,2,100,Second run`

const read = (content, name = 'ledger.csv') => readImport([new ImportFile(name, Buffer.from(content))], {})
const inspected = async (content, name) => inspectFound((await read(content, name)).found[0], {}).json

async function inputOf(content, choices = {}) {
  const { fileName, sheets } = (await read(content)).found[0].preview
  return ledgerImportSchema.parse({ fileName, sheet: sheets[0], ...choices })
}
const bringIn = async (table, content, choices) => table.command('ledger.import', await inputOf(content, choices))
const preview = async (table, content, choices) => table.query('ledgerImport', await inputOf(content, choices))
const figures = ({ rows }) =>
  Object.fromEntries(rows.map(({ name, figures }) => [name, figures.map((each) => each?.explained.value)]))
const balances = (table) => figures(table.query('balances', {}))

test.skipIf(!existsSync(SAMPLES)).each(['one-row-each', 'column-per-character', 'excel-german'])(
  'the sample %s',
  async (name) => {
    const content = readFileSync(`${SAMPLES}/${name}.csv`)
    expect(await inspected(content)).toEqual({
      kind: 'ledger',
      balances: { Razor: { karma: 4, nuyen: 11_000 }, Crow: { karma: 6, nuyen: 9500 } },
      warnings: [],
    })
    const table = new TestTable('sr4')
    await bringIn(table, content)
    expect(balances(table)).toEqual({ Razor: [4, 11_000], Crow: [6, 9500] })
    expect([...new Set(inOrder(table.records.ledger).map(({ date }) => date))]).toEqual(['2024-03-02', '2024-03-16'])
  },
)

test.each([
  ['pasted cells', 'Who\tKarma\tNuyen\nAda\t5\t1 200¥\nAda\t−2\t200-'],
  ['a Markdown table', '| Who | Karma | Nuyen |\n|---|---|---|\n| Ada | 3 | 1k |'],
  ['names above the currencies', 'Run,Ada,,Bo,\n,Karma,Nuyen,Karma,Nuyen\nOne,3,1000,,'],
  ['a currency column', 'Date,Type,Ada,Bo\n2024-01-06,Karma,3,\n2024-01-06,Nuyen,1000,'],
  [
    'earned, spent and running totals',
    'Name,Karma earned,Karma spent,Total karma,Nuyen in,Nuyen out\nAda,5,2,3,1500,500',
  ],
  ['costs with minus signs', 'Name,Karma,Nuyen,Nuyen spent\nAda,3,1500,-500'],
  ['a job called Total', 'Name,Karma,Nuyen,Note\nAda,1,0,x\nAda,2,1000,Total Recall\nAda,3,1000,Total'],
  ['totals with no label', 'Name,Karma,Nuyen\nAda,1,400\nada,2,600\n,3,1000'],
  ['cents', 'Name,Karma,Nuyen\nAda,1.5,333.40\nAda,1.5,333.30\nAda,,333.30'],
  ['a repeated header', 'Name,Karma,Nuyen\nAda,1,400\n\nName,Karma,Nuyen\nAda,2,600'],
])('%s', async (_, text) => expect((await inspected(text)).balances).toEqual({ Ada: { karma: 3, nuyen: 1000 } }))

test('a workbook keeps its dates and numbers, and an error is no empty cell', async () => {
  const rows = [
    ['Date', 'Character', 'Points', 'Money'],
    [new Date('2024-03-02'), 'Ada', 3, 1250],
    [new Date('2024-03-09'), 'Ada', 1, '#REF!'],
  ]
  const bytes = zipped(workbookParts({ Cover: [['Our game']], Log: rows }))
  expect(await inspected(bytes, 'book.xlsx')).toMatchObject({
    balances: { Ada: { points: 3, money: 1250 } },
    warnings: ['Left out: Row 3, column D: “#REF!” is not an amount.'],
  })
  const table = new TestTable('gurps')
  await expect(bringIn(table, bytes)).rejects.toThrow('#REF!')
  await bringIn(table, bytes, { leavesOutProblems: true })
  expect(inOrder(table.records.ledger)[0].date).toBe('2024-03-02')
  expect((await read(bytes.slice(0, 400), 'book.xlsx')).refused).toEqual([
    expect.stringMatching(/^book.xlsx is damaged/),
  ])
})

test('what can be read two ways is asked about, and nothing is imported until it is answered', async () => {
  const text = 'Date,Name,Money\n01/02/2024,Ada,1.250\n03/02/2024,Ada,2.75'
  const table = new TestTable('gurps')
  expect(await preview(table, text)).toMatchObject({
    balances: null,
    questions: [{ text: 'Row 2: is “01/02/2024” 1 February 2024 or 2 January 2024?' }, { key: 'thousands.' }],
  })
  await expect(bringIn(table, text)).rejects.toThrow('01/02/2024')
  await expect(inspected(text)).rejects.toThrow('--thousands')
  await bringIn(table, text, { answers: { dates: 'monthFirst', 'thousands.': 'no' } })
  expect(inOrder(table.records.ledger).map(({ date, amount }) => [date, amount])).toEqual([
    ['2024-01-02', 1],
    ['2024-03-02', 3],
  ])
  expect((await preview(table, 'Date,Name,Money\n01/02/2024,Bo,5\n01/13/2024,Bo,5')).questions).toEqual([])
})

test('a column is corrected, and a name is given to someone else', async () => {
  const table = new TestTable('gurps')
  const id = table.pc('Adelaide')
  const columns = { 2: { role: 'money', whose: '', isSpent: true } }
  await bringIn(table, 'Name,Points,Loot\nAda,2,30', { columns, accounts: [{ name: 'Ada', to: id }] })
  expect(balances(table)).toEqual({ Adelaide: [2, -30] })
})

test('sessions are kept, the Pool takes its share as previewed, and it undoes as one step', async () => {
  const table = new TestTable('sr3')
  table.run('session.plan')
  const before = table.records
  const foreseen = await preview(table, HISTORY)
  await bringIn(table, HISTORY)
  // Of 12 karma, the tenth goes to the Pool.
  expect(balances(table)).toEqual({ Ada: [11, 2, 3500], Bo: [2, 1, 100] })
  expect(figures(foreseen.balances)).toEqual(balances(table))
  expect(inOrder(table.records.sessions).map(({ number, state }) => `${number} ${state}`)).toEqual([
    '1 closed',
    '2 closed',
    '3 closed',
    '4 planned',
  ])
  const ada = table
    .query('ledger', {})
    .history.points.slice(1)
    .map(({ balances }) => balances[0].amounts)
  expect(ada).toEqual([
    [6, 1, 4000],
    [6, 1, 3500],
    [11, 2, 3500],
  ])
  table.reverse('undo')
  expect(table.records).toEqual(before)
})

test('our own export reads back, into another campaign or the same', async () => {
  const [table, other] = [new TestTable('sr3'), new TestTable('sr3')]
  await bringIn(table, `${HISTORY}\n2024-02-03,3,Party fund,,900,=Safehouse`)
  const csv = ledgerCsv(table.records)
  await bringIn(other, csv)
  expect(ledgerCsv(other.records)).toBe(csv)
  expect((await inspected(csv)).balances.Ada).toEqual({ karma: 11, nuyen: 3500 })
  await expect(bringIn(table, csv)).rejects.toThrow('no new entries')
  expect((await bringIn(table, `${HISTORY}\n2024-02-10,4,Bo,1,,Third run`)).summary).toBe(
    'Imported 1 ledger entry and 1 session',
  )
})

test('history replaces what a character file opened with, and goes before the sessions here', async () => {
  const table = new TestTable('sr3')
  const character = {
    format: 'x',
    name: 'Ada',
    player: 'P',
    notes: '',
    upkeep: [],
    monitors: {},
    companions: [],
    warnings: [],
  }
  const file = { ...character, sheet: { earlierKarma: 12 }, balances: { karma: 11, nuyen: 3500 } }
  table.command('character.import', { imports: [{ character: file, kind: 'pc', replaceId: null, portrait: null }] })
  table.run('session.open')
  await expect(bringIn(table, HISTORY)).rejects.toThrow('already has a session 1')
  await bringIn(table, HISTORY, { answers: { sessions: 'later' } })
  expect(balances(table).Ada).toEqual([11, 2, 3500])
  expect(
    playedSessions(table.records.sessions)
      .map(({ number, state }) => `${number} ${state}`)
      .slice(2),
  ).toEqual(['3 closed', '4 open'])
})

test('what is no ledger, or too large for one, is not taken for one', async () => {
  expect((await read('Date,Player,Roll\n2024-01-06,Ada,12\n2024-01-06,Ada,9')).found[0].kind).toBe('pre-rolls')
  expect((await read(`Name,Karma\n${'Ada,1\n'.repeat(50_001)}`)).refused).toEqual([
    expect.stringMatching(/^ledger.csv is too large/),
  ])
})

test('a name in the history is never taken for a drone’s', async () => {
  const table = new TestTable('sr4')
  const [ownerId, drone] = [table.pc('Ada'), table.npc('Bo', { vehicle: {} })]
  const { characters } = table.records
  const owned = { ...characters[drone], companion: { ownerId, kind: 'drone' } }
  table.records = { ...table.records, characters: { ...characters, [drone]: owned } }
  expect((await preview(table, HISTORY)).accounts.map(({ to }) => to)).toEqual([ownerId, TO_NEW])
})
