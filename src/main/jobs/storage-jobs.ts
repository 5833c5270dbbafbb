import { randomUUID } from 'node:crypto'
import { execute } from '@rules/engine/execute'
import { CAMPAIGN_EXTENSION, type CampaignData, type OnDuplicate } from '@shared/api'
import { campaignOf } from '@shared/lookups'
import { patched } from '@shared/patches'
import { MAX_NAME_LENGTH } from '@shared/schema'
import { campaignFileText, readCampaignFile } from '../storage/campaign-file'
import { CampaignLog, type LogAddress } from '../storage/campaign-log'
import { CampaignStore } from '../storage/campaign-store'
import { safeFileName } from '../storage/files'
import { ImageStore } from '../storage/images'
import { surroundingsNow } from '../surroundings'
import type { LogJob, MadeFile } from './job'

/** So that the two can be told apart in the list. */
function renamedAsCopy({ records, journal }: CampaignData): CampaignData {
  const name = `${campaignOf(records).name.slice(0, MAX_NAME_LENGTH - 7)} (copy)`
  const seq = journal.length + 1
  const body = execute({ name: 'campaign.rename', input: { name } }, records, surroundingsNow(seq))
  return {
    records: patched(records, body.patches),
    journal: [...journal, { seq, at: new Date().toISOString(), ...body }],
  }
}

export const storageJobs = {
  export({ campaignsDir, log }: LogJob): MadeFile {
    const data = new CampaignLog(campaignsDir, log).readWhole()
    const images = new ImageStore(campaignsDir, log.campaignId).namedIn(JSON.stringify(data))
    const text = campaignFileText({ id: log.campaignId, images, ...data })
    return { name: safeFileName(campaignOf(data.records).name, CAMPAIGN_EXTENSION), bytes: Buffer.from(text) }
  },

  /** Writes the file as a new log, which changes nothing until the main process adopts it. */
  import(job: {
    campaignsDir: string
    fileName: string
    base64: string
    onDuplicate: OnDuplicate
  }): { written: LogAddress } | { duplicate: { name: string } } {
    const { id, images, ...data } = readCampaignFile(Buffer.from(job.base64, 'base64'), job.fileName)
    const isDuplicate = new CampaignStore(job.campaignsDir).has(id) && job.onDuplicate !== 'replace'
    if (isDuplicate && job.onDuplicate === 'ask') return { duplicate: { name: campaignOf(data.records).name } }
    const campaignId = isDuplicate ? randomUUID() : id
    for (const base64 of Object.values(images)) new ImageStore(job.campaignsDir, campaignId).put(base64)
    return { written: CampaignLog.write(job.campaignsDir, campaignId, isDuplicate ? renamedAsCopy(data) : data) }
  },
}
