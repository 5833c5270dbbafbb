import 'fake-indexeddb/auto'
import { expect, test } from 'vitest'
import { loadRecords, storeEntries, storeWhole } from '@renderer/db/campaign-copy'
import { db } from '@renderer/db/database'
import { followLog } from '@renderer/db/follow-log'
import { journalItems } from '@renderer/features/journal/journal-items'
import { TestTable } from '../support/table'

async function stored(campaignId) {
  const table = new TestTable('sr3')
  const ada = table.pc('Ada')
  const head = () => ({ campaignId, logId: 'log', seq: table.journal.length })
  const catchUp = async ({ have }) => {
    const missing = have
      ? { entries: table.journal.slice(have.seq) }
      : { whole: { records: table.records, playedAt: '' } }
    return { ok: true, value: { head: head(), ...missing } }
  }
  const follow = () => followLog({ catchUp }, campaignId)
  await follow()
  return { table, ada, head, follow }
}

test('replaying the entries that the database lacks gives the log’s records', async () => {
  const { table, ada, follow } = await stored('behind')
  table.command('character.create', { name: 'Bo', kind: 'pc' })
  table.command('character.delete', { id: ada })
  expect(await follow()).toMatchObject({ lacked: 2, isStored: true })
  expect((await loadRecords('behind')).records).toEqual(table.records)
})

test('packing the changed records back into their collections loses nothing', async () => {
  const { table, ada, follow } = await stored('packed')
  table.command('character.create', { name: 'Bo', kind: 'pc' })
  table.command('character.delete', { id: ada })
  const { row, records } = await follow()
  expect((await loadRecords('packed')).loose).toBeGreaterThanOrEqual(2)
  await storeWhole(row, records)
  expect(await loadRecords('packed')).toEqual({ records: table.records, loose: 0 })
})

test('a database that cannot be read is filled afresh', async () => {
  const { table, ada, follow } = await stored('spoilt')
  await db.records.put({ campaignId: 'spoilt', collection: 'characters', id: ada, record: '{"id' })
  expect(await follow()).toMatchObject({ lacked: Infinity, records: table.records })
  expect((await loadRecords('spoilt')).records).toEqual(table.records)
})

test('an entry that would leave a gap stores nothing', async () => {
  const { table, head } = await stored('gap')
  const before = table.records
  table.command('campaign.rename', { name: 'Missed' })
  const entry = table.command('campaign.rename', { name: 'Next' })
  await expect(storeEntries(head(), [entry], table.records)).rejects.toThrow('behind the log')
  expect((await loadRecords('gap')).records).toEqual(before)
})

test('the journal shows an undone action as undone, not as a second entry', () => {
  const table = new TestTable('sr3')
  table.command('campaign.rename', { name: 'Oops' })
  table.reverse('undo')
  expect(journalItems(table.journal).map(({ undone }) => undone)).toEqual([true, false])
})
