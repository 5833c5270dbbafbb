import { Dexie, type Table } from 'dexie'
import type { LogHead } from '@shared/api'
import { FORMAT_VERSION } from '@shared/format'
import type { Collection } from '@shared/records'
import { Refusal } from '@shared/result'

/** How far this database has followed a campaign's log, and what the campaign list shows. */
export interface CampaignRow extends LogHead {
  name: string
  system: string
  playedAt: string
}

/** The id of the row that holds a whole collection. It sorts first, and ten rows read far faster than ten thousand. */
export const WHOLE = ''

/** A whole collection, or one record that has changed since that was stored. A deleted record is `null`. */
export interface RecordRow {
  campaignId: string
  collection: Collection
  id: string
  /** Chromium keeps a large row in a file that it does not check. Rows from earlier releases have none. */
  checksum?: number
  /** As JSON, which a large campaign reads back faster than cloned objects. */
  record: string | Blob
}

interface Tables {
  campaigns: Table<CampaignRow, string>
  records: Table<RecordRow, [string, string, string]>
  drafts: Table<{ campaignId: string; key: string; value: unknown }, [string, string]>
}

// Without `strict`, Chromium reports a commit before it has reached the disk.
export const db = new Dexie('tablewright', { chromeTransactionDurability: 'strict' }) as Dexie & Tables

db.version(FORMAT_VERSION).stores({
  campaigns: 'campaignId',
  records: '[campaignId+collection+id]',
  drafts: '[campaignId+key], campaignId',
})

/** It is only a copy, so one that is too damaged to open is thrown away. If there is no room for another, there is none. */
export async function openDatabase(): Promise<void> {
  try {
    await db.open()
  } catch {
    await db
      .delete()
      .then(() => db.open())
      .catch(() => {})
  }
  // Dexie opens a newer schema without complaint, and counts versions in tenths.
  if (db.isOpen() && Math.floor(db.backendDB().version / 10) > FORMAT_VERSION) {
    db.close()
    throw new Refusal('This profile was last used by a newer Tablewright. Update to open it.')
  }
}
