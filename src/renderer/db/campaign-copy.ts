import { Dexie, type Collection as Rows } from 'dexie'
import type { LogHead } from '@shared/api'
import type { Entry } from '@shared/journal'
import { campaignOf } from '@shared/lookups'
import { emptyRecords } from '@shared/collections'
import type { Collection, Records } from '@shared/records'
import { db, WHOLE, type CampaignRow, type RecordRow } from './database'
import { recordRow, valueIn } from './record-rows'

export function rowOf(head: LogHead, records: Records, playedAt: string): CampaignRow {
  const { name, system } = campaignOf(records)
  return { ...head, name, system, playedAt }
}

export function rowsOf(campaignId: string): Rows<RecordRow> {
  return db.records.where(':id').between([campaignId], [campaignId, Dexie.maxKey])
}

export interface StoredRecords {
  records: Records
  /** How many rows hold one record each. */
  loose: number
}

export async function recordsIn(rows: RecordRow[]): Promise<StoredRecords> {
  const values = await Promise.all(rows.map(valueIn))
  const records: Record<Collection, Record<string, object>> = emptyRecords()
  for (const [index, { collection, id }] of rows.entries()) {
    const value = values[index]
    if (id === WHOLE) records[collection] = value as Record<string, object>
    else if (value) records[collection][id] = value
    else delete records[collection][id]
  }
  return { records: records as Records, loose: rows.filter(({ id }) => id !== WHOLE).length }
}

export async function loadRecords(campaignId: string): Promise<StoredRecords> {
  return recordsIn(await rowsOf(campaignId).toArray())
}

/** Stores the records that entries touched, all or nothing. `records` already has them applied. */
export function storeEntries(head: LogHead, entries: Entry[], records: Records): Promise<void> {
  const { campaignId } = head
  const paths = entries.flatMap(({ patches }) => patches.map(({ path }) => path as [Collection, string]))
  const touched = new Map(paths.map(([collection, id]) => [`${collection}/${id}`, { collection, id }]))
  return db.transaction('rw', db.campaigns, db.records, async () => {
    const stored = await db.campaigns.get(campaignId)
    // A gap would never be filled: the next catch-up starts after the last entry stored.
    if (stored?.logId !== head.logId || stored.seq !== head.seq - entries.length)
      throw new Error('It is behind the log.')
    await Promise.all([
      db.campaigns.put(rowOf(head, records, entries.at(-1)?.at ?? '')),
      ...[...touched.values()].map(({ collection, id }) =>
        db.records.put(recordRow(campaignId, collection, id, records[collection][id] ?? null)),
      ),
    ])
  })
}

/** Drafts belong to the log that they were typed on, so they go only with it. */
export function storeWhole(row: CampaignRow, records: Records): Promise<void> {
  const { campaignId } = row
  const rows = (Object.keys(records) as Collection[]).map((collection) =>
    recordRow(campaignId, collection, WHOLE, records[collection]),
  )
  return db.transaction('rw', db.campaigns, db.records, db.drafts, async () => {
    if ((await db.campaigns.get(campaignId))?.logId !== row.logId) await db.drafts.where({ campaignId }).delete()
    await rowsOf(campaignId).delete()
    await db.records.bulkPut(rows)
    await db.campaigns.put(row)
  })
}

export function forget(campaignId: string): Promise<void> {
  return db.transaction('rw', db.campaigns, db.records, db.drafts, async () => {
    await Promise.all([
      rowsOf(campaignId).delete(),
      db.drafts.where({ campaignId }).delete(),
      db.campaigns.delete(campaignId),
    ])
  })
}
