import 'fake-indexeddb/auto'
import { expect, test } from 'vitest'
import { loadEntries, loadRecords, storeCatchUp, storeEntries } from '@renderer/db/campaign-copy'
import { journalItems } from '@renderer/features/journal/journal-items'
import { TestTable } from '../support/table'

async function stored(campaignId) {
  const table = new TestTable('sr3')
  const ada = table.pc('Ada')
  const head = () => ({ campaignId, logId: 'log', seq: table.journal.length })
  await storeCatchUp({ head: head(), whole: table })
  return { table, ada, head }
}

test('replaying the entries that the database lacks gives the log’s records', async () => {
  const { table, ada, head } = await stored('behind')
  const { seq } = head()
  table.pc('Bo')
  table.command('character.delete', { id: ada })
  await storeCatchUp({ head: head(), entries: table.journal.slice(seq) })
  expect(await loadRecords('behind')).toEqual(table.records)
  expect(await loadEntries('behind', 1, head().seq)).toEqual(table.journal)
})

test('an entry that would leave a gap stores nothing', async () => {
  const { table, head } = await stored('gap')
  const before = table.records
  table.command('campaign.rename', { name: 'Missed' })
  const entry = table.command('campaign.rename', { name: 'Next' })
  await expect(storeEntries(head(), [entry], table.records)).rejects.toThrow('behind the log')
  expect(await loadRecords('gap')).toEqual(before)
})

test('the journal shows an undone action as undone, not as a second entry', () => {
  const table = new TestTable('sr3')
  table.command('campaign.rename', { name: 'Oops' })
  table.reverse('undo')
  expect(journalItems(table.journal).map(({ undone }) => undone)).toEqual([true, false])
})
