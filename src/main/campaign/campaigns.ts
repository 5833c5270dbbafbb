import type { ListedCampaign, LogHead, OpenedCampaign } from '@shared/api'
import { campaignOf } from '@shared/model/lookups'
import type { Records } from '@shared/model/records'
import { attempt } from '@shared/model/result'
import { plural } from '@shared/text'
import { digestOf, type CampaignLog } from '../storage/log/campaign-log'
import type { CampaignStore } from '../storage/campaign-store'
import { writeSnapshot } from '../storage/log/snapshot'
import { OpenCampaign } from './open-campaign'

/** A copy that is further behind than this is quicker to fill afresh. */
const MAX_ENTRIES_BEHIND = 2000

/** Holds one campaign open at a time. */
export class Campaigns {
  private current: OpenCampaign | null = null

  constructor(private readonly store: CampaignStore) {}

  /** Reads the records again if the campaign's log has been replaced, as by a restore. */
  open(campaignId: string): OpenCampaign {
    const log = this.store.open(campaignId)
    if (this.current?.log !== log) this.current = new OpenCampaign(log, this.recordsOf(log))
    return this.current
  }

  /** Refuses a head that is not the campaign's own. */
  at(head: LogHead): OpenCampaign {
    this.store.open(head.campaignId).expect(head)
    return this.open(head.campaignId)
  }

  listed(campaignId: string): ListedCampaign {
    const log = this.store.open(campaignId)
    const { name, system } = campaignOf(this.current?.log === log ? this.current.records : this.recordsOf(log))
    const [last] = log.newestFirst()
    return { campaignId, name, system, playedAt: last?.at ?? '' }
  }

  /** What a copy of the records that stands at `have` lacks. */
  missingFrom(campaignId: string, have: LogHead | null): OpenedCampaign['missing'] {
    const { log, head, records } = this.open(campaignId)
    if (have?.logId !== head.logId || head.seq - have.seq > MAX_ENTRIES_BEHIND) return { records }
    const [known, ...entries] = log.entries(have.seq)
    if (known && digestOf(known) === have.digest) return { entries }
    this.store.news.push(
      known
        ? 'The campaign’s log is not the one that was last played here. Has the data folder been synced with another computer’s?'
        : `The campaign’s log has lost its last ${plural(have.seq - head.seq, 'entry', 'entries')}. Was the data folder synced, or put back from an older copy?`,
    )
    return { records }
  }

  private recordsOf(log: CampaignLog): Records {
    let hadSnapshot = true
    const records = log.readRecords(() => (hadSnapshot = false))
    if (!hadSnapshot) {
      this.store.news.push(
        'A snapshot was damaged or another copy’s, so the campaign was rebuilt from its log. Nothing was lost.',
      )
      void attempt(() => writeSnapshot(log.dir, { seq: log.head.seq, digest: log.head.digest, records }))
    }
    return records
  }
}
