import type { CampaignData, CatchUp, LogHead } from '@shared/api'
import type { Entry } from '@shared/journal'
import { campaignOf } from '@shared/lookups'
import { patched } from '@shared/patches'
import { emptyRecords, type Collection, type Records } from '@shared/records'
import { db, type CampaignRow } from './database'

function rowOf(head: LogHead, records: Records, entries: Entry[]): CampaignRow {
  const { name, system } = campaignOf(records)
  return { ...head, name, system, playedAt: entries.at(-1)?.at ?? '' }
}

export async function loadRecords(campaignId: string): Promise<Records> {
  const records = emptyRecords()
  for (const { collection, id, record } of await db.records.where({ campaignId }).toArray()) {
    Reflect.set(records[collection], id, record)
  }
  return records
}

/** The entries numbered from `first` to `last`. */
export async function loadEntries(campaignId: string, first: number, last: number): Promise<Entry[]> {
  const rows = await db.journal
    .where('[campaignId+seq]')
    .between([campaignId, first], [campaignId, last], true, true)
    .toArray()
  return rows.map(({ entry }) => entry)
}

/** Stores entries and the records that they touched, all or nothing. `records` already has them applied. */
export function storeEntries(head: LogHead, entries: Entry[], records: Records): Promise<void> {
  const { campaignId } = head
  const paths = entries.flatMap(({ patches }) => patches.map(({ path }) => path as [Collection, string]))
  const touched = new Map(paths.map(([collection, id]) => [`${collection}/${id}`, { collection, id }]))
  return db.transaction('rw', db.campaigns, db.records, db.journal, async () => {
    const stored = await db.campaigns.get(campaignId)
    // A gap would never be filled: the next catch-up starts after the last entry stored.
    if (stored?.logId !== head.logId || stored.seq !== head.seq - entries.length)
      throw new Error('It is behind the log.')
    await Promise.all([
      db.campaigns.put(rowOf(head, records, entries)),
      db.journal.bulkPut(entries.map((entry) => ({ campaignId, seq: entry.seq, entry }))),
      ...[...touched.values()].map(({ collection, id }) => {
        const record = records[collection][id]
        return record
          ? db.records.put({ campaignId, collection, id, record })
          : db.records.delete([campaignId, collection, id])
      }),
    ])
  })
}

function storeWhole(head: LogHead, { records, journal }: CampaignData): Promise<void> {
  const { campaignId } = head
  const rows = (Object.keys(records) as Collection[]).flatMap((collection) =>
    Object.entries(records[collection]).map(([id, record]) => ({ campaignId, collection, id, record })),
  )
  return db.transaction('rw', db.campaigns, db.records, db.journal, db.drafts, async () => {
    await Promise.all([db.records, db.journal, db.drafts].map((table) => table.where({ campaignId }).delete()))
    await db.records.bulkPut(rows)
    await db.journal.bulkPut(journal.map((entry) => ({ campaignId, seq: entry.seq, entry })))
    await db.campaigns.put(rowOf(head, records, journal))
  })
}

/** Brings the database level with the log. */
export async function storeCatchUp(catchUp: CatchUp): Promise<void> {
  if ('whole' in catchUp) return storeWhole(catchUp.head, catchUp.whole)
  const { head, entries } = catchUp
  if (entries.length === 0) return
  const records = patched(
    await loadRecords(head.campaignId),
    entries.flatMap(({ patches }) => patches),
  )
  await storeEntries(head, entries, records)
}
