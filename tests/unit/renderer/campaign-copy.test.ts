import 'fake-indexeddb/auto'
import { expect, test } from 'vitest'
import { loadRecords, storeEntries, storeWhole } from '@renderer/db/campaign-copy'
import { db } from '@renderer/db/database'
import { followLog } from '@renderer/db/follow-log'
import { readAhead } from '@renderer/db/read-ahead'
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

test('damage that is still JSON is noticed', async () => {
  const { table, follow } = await stored('garbled')
  const row = await db.records.get(['garbled', 'characters', ''])
  await db.records.put({ ...row, record: row.record.replace('Ada', 'Adb') })
  expect(await follow()).toMatchObject({ lacked: Infinity, records: table.records })
})

async function storedWithLongNotes(campaignId) {
  const { table, ada, follow } = await stored(campaignId)
  table.command('character.edit', { id: ada, path: ['notes'], value: 'Zoë — 龍 🐉 \\u0041 '.repeat(5000) })
  await follow()
  const row = await db.records.get([campaignId, 'characters', ada])
  expect(row.record).toBeInstanceOf(Blob)
  return { table, follow, row }
}

test('a large row reads back with its text as typed', async () => {
  const { table, follow } = await storedWithLongNotes('long')
  expect(await follow()).toMatchObject({ lacked: 0, records: table.records })
})

test('packed characters read back whole, and take later entries', async () => {
  const { table, follow, row } = await storedWithLongNotes('long-packed')
  table.pc('Zoë\u2028龍')
  const followed = await follow()
  await storeWhole(followed.row, followed.records)
  expect((await db.records.get(['long-packed', 'characters', ''])).record).toBeInstanceOf(Blob)
  table.command('character.set-monitor', { id: row.id, key: 'stun', filled: 3 })
  const { records, lacked } = await follow()
  expect(lacked).toBe(1)
  expect(JSON.parse(JSON.stringify(records))).toEqual(table.records)
})

test('damage to a large row is noticed', async () => {
  const { table, follow, row } = await storedWithLongNotes('long-garbled')
  await db.records.put({ ...row, record: new Blob([(await row.record.text()).replace('Ada', 'Adb')]) })
  expect(await follow()).toMatchObject({ lacked: Infinity, records: table.records })
})

test('a large row that an earlier release stored as text is read as it is', async () => {
  const { table, follow, row } = await storedWithLongNotes('long-text')
  await db.records.put({ ...row, checksum: undefined, record: JSON.stringify(table.records.characters[row.id]) })
  expect(await follow()).toMatchObject({ lacked: 0, records: table.records })
})

test('an entry that would leave a gap stores nothing', async () => {
  const { table, head } = await stored('gap')
  const before = table.records
  table.command('campaign.rename', { name: 'Missed' })
  const entry = table.command('campaign.rename', { name: 'Next' })
  await expect(storeEntries(head(), [entry], table.records)).rejects.toThrow('behind the log')
  expect((await loadRecords('gap')).records).toEqual(before)
})

test('what was read ahead is not used once the database has moved on', async () => {
  await db.campaigns.clear()
  const { table, head, follow } = await stored('ahead')
  readAhead()
  const entry = table.command('campaign.rename', { name: 'Later' })
  await storeEntries(head(), [entry], table.records)
  expect(await follow()).toMatchObject({ lacked: 0, records: table.records })
})

test('what was read ahead of one campaign is not taken for another’s', async () => {
  await db.campaigns.clear()
  const other = await stored('other')
  const last = await stored('last')
  const entry = last.table.command('campaign.rename', { name: 'Played last' })
  await storeEntries(last.head(), [entry], last.table.records)
  readAhead()
  expect((await other.follow()).records).toEqual(other.table.records)
})
