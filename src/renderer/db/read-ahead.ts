import type { LogHead } from '@shared/api'
import { loadRecords, recordsIn, rowsOf, type StoredRecords } from './campaign-copy'
import { db } from './database'

let reading: Promise<(StoredRecords & { head: LogHead }) | undefined> | undefined

/** Reads the campaign that was played last, while main is still loading and cannot say which one will open. */
export function readAhead(): void {
  reading = db
    .transaction('r', db.campaigns, db.records, async () => {
      const [head] = (await db.campaigns.toArray()).sort((a, b) => b.playedAt.localeCompare(a.playedAt))
      return head && { head, rows: await rowsOf(head.campaignId).toArray() }
    })
    .then(async (read) => read && { head: read.head, ...(await recordsIn(read.rows)) })
    .catch(() => undefined)
}

/** The database's records, which stand at `head`. What was read ahead serves once, and only if it stood there too. */
export async function recordsAt({ campaignId, logId, seq }: LogHead): Promise<StoredRecords> {
  const read = await reading
  reading = undefined
  const isCurrent = read?.head.campaignId === campaignId && read.head.logId === logId && read.head.seq === seq
  return isCurrent ? read : loadRecords(campaignId)
}
