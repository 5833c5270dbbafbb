import type { LogHead } from '@shared/api'
import type { Entry } from '@shared/journal'
import { unwrap } from '@shared/result'
import type { CampaignRow } from '../db/database'
import { followLog, type Followed } from '../db/follow-log'
import { api } from '../host'

export const JOURNAL_PAGE = 60

/** What is shown beside a campaign's records. */
interface Around {
  journal: Entry[]
  ruleNames: Record<string, string>
}

export type ReadCampaign = Followed & Around

export async function readJournal({ campaignId, seq }: LogHead, length: number): Promise<Entry[]> {
  return unwrap(await api.readEntries({ campaignId, first: seq - length + 1, last: seq }))
}

async function readAround(row: CampaignRow): Promise<Around> {
  const [journal, names] = await Promise.all([readJournal(row, JOURNAL_PAGE), api.loadGame({ system: row.system })])
  return { journal, ruleNames: unwrap(names) }
}

/** `known` is the database's row for it. That is nearly always level with the log, so nothing waits to be told so. */
export async function readCampaign(campaignId: string, known?: CampaignRow): Promise<ReadCampaign> {
  const [followed, early] = await Promise.all([
    followLog(api, campaignId, known),
    known && readAround(known).catch(() => undefined),
  ])
  return { ...followed, ...((followed.lacked === 0 && early) || (await readAround(followed.row))) }
}
