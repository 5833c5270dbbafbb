import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { DeletedCampaign } from '@shared/api'
import { messageOf, unwrap } from '@shared/result'
import { forget } from '../db/campaign-copy'
import { db, type CampaignRow } from '../db/database'
import { followLog } from '../db/follow-log'
import { api } from '../host'
import { useCampaign } from './campaign'
import { useNotices } from './notices'

/** The campaigns that there are, which the logs decide. */
export const useCampaignList = defineStore('campaign-list', () => {
  const campaign = useCampaign()
  const notices = useNotices()
  const campaigns = shallowRef<CampaignRow[]>([])
  const deleted = shallowRef<DeletedCampaign[]>([])

  async function refreshNow(): Promise<number> {
    await campaign.copied()
    const [listing, known] = await Promise.all([
      api.listCampaigns({}).then(unwrap),
      db.campaigns.toArray().catch(() => []),
    ])
    const rows: CampaignRow[] = []
    let mostLacked = 0
    for (const { campaignId, logId, seq } of listing.heads) {
      const level = known.find((row) => row.campaignId === campaignId && row.logId === logId && row.seq === seq)
      try {
        const { row, lacked } = level ? { row: level, lacked: 0 } : await followLog(api, campaignId)
        rows.push(row)
        mostLacked = Math.max(mostLacked, lacked)
      } catch (error) {
        listing.problems.push(messageOf(error))
      }
    }
    const isDeleted = ({ campaignId }: CampaignRow): boolean =>
      listing.deleted.some((each) => each.campaignId === campaignId)
    await Promise.allSettled(known.filter(isDeleted).map(({ campaignId }) => forget(campaignId)))
    campaigns.value = rows.sort((a, b) => b.playedAt.localeCompare(a.playedAt))
    deleted.value = listing.deleted.sort((a, b) => b.at.localeCompare(a.at))
    for (const problem of listing.problems) notices.fail(problem)
    return mostLacked
  }

  return {
    campaigns,
    deleted,
    /** Brings the database level with every log. Gives the most entries that it lacked of any. */
    refresh: () => campaign.enqueue(refreshNow),
  }
})
