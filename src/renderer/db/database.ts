import { Dexie, type Table } from 'dexie'
import type { LogHead } from '@shared/api'
import { FORMAT_VERSION } from '@shared/format'
import type { Entry } from '@shared/journal'
import type { Collection } from '@shared/records'
import { Refusal } from '@shared/result'

/** How far this database has followed a campaign's log, and what the campaign list shows. */
export interface CampaignRow extends LogHead {
  name: string
  system: string
  playedAt: string
}

interface Tables {
  campaigns: Table<CampaignRow, string>
  records: Table<{ campaignId: string; collection: Collection; id: string; record: unknown }, [string, string, string]>
  journal: Table<{ campaignId: string; seq: number; entry: Entry }, [string, number]>
  drafts: Table<{ campaignId: string; key: string; value: unknown }, [string, string]>
}

// Without `strict`, Chromium reports a commit before it has reached the disk.
export const db = new Dexie('tablewright', { chromeTransactionDurability: 'strict' }) as Dexie & Tables

db.version(FORMAT_VERSION).stores({
  campaigns: 'campaignId',
  records: '[campaignId+collection+id], campaignId',
  journal: '[campaignId+seq], campaignId',
  drafts: '[campaignId+key], campaignId',
})

export async function openDatabase(): Promise<void> {
  await db.open()
  // Dexie opens a newer schema without complaint, and counts versions in tenths.
  if (Math.floor(db.backendDB().version / 10) > FORMAT_VERSION) {
    db.close()
    throw new Refusal('This profile was last used by a newer Tablewright. Update to open it.')
  }
}
