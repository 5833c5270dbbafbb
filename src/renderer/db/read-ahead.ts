import type { LogHead } from '@shared/api'
import { loadRecords, recordsIn, rowsOf, type StoredRecords } from './campaign-copy'
import { db, type CampaignRow } from './database'

let reading: Promise<(StoredRecords & { head: LogHead }) | undefined> | undefined

/** Finds the campaign that was played last, and goes on to read its records. */
export function readAhead(): Promise<CampaignRow | undefined> {
  const found = db.transaction('r', db.campaigns, db.records, async () => {
    const [head] = (await db.campaigns.toArray()).sort((a, b) => b.playedAt.localeCompare(a.playedAt))
    return head && { head, rows: await rowsOf(head.campaignId).toArray() }
  })
  reading = found
    .then(async (read) => read && { head: read.head, ...(await recordsIn(read.rows)) })
    .catch(() => undefined)
  return found.then((read) => read?.head).catch(() => undefined)
}

/** The database's records, which stand at `head`. What was read ahead serves once, and only if it stood there too. */
export async function recordsAt({ campaignId, logId, seq }: LogHead): Promise<StoredRecords> {
  const read = await reading
  reading = undefined
  const isCurrent = read?.head.campaignId === campaignId && read.head.logId === logId && read.head.seq === seq
  return isCurrent ? read : loadRecords(campaignId)
}
