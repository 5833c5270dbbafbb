import { playersFile } from '../players/players-file'
import { imagesOf } from '../players/stored-image'
import { CampaignLog } from '../storage/log/campaign-log'
import type { LogJob, MadeFile } from './job'

export const playersJobs = {
  playersExport({ campaignsDir, log, playerId }: LogJob & { playerId: string | null }): MadeFile {
    const urlOf = imagesOf(campaignsDir, log.campaignId)
    const data = new CampaignLog(campaignsDir, log).readWhole()
    return playersFile(data, playerId, (hash) => urlOf(hash)?.split(',')[1] ?? null)
  },
}
