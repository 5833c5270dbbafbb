import { randomUUID } from 'node:crypto'
import { readCharacterFile } from '@rules/engine/character-files'
import { execute } from '@rules/engine/execute'
import { CAMPAIGN_EXTENSION, type ApiRequest, type Audience, type CampaignData, type OnDuplicate } from '@shared/api'
import type { CharacterFile, ReadCharacter } from '@shared/character-import'
import { decodeText } from '@shared/decode-text'
import { campaignOf } from '@shared/lookups'
import { patched } from '@shared/patches'
import { attempt } from '@shared/result'
import { MAX_NAME_LENGTH } from '@shared/schema'
import { ledgerCsv } from '../documents/ledger-csv'
import { sessionReport } from '../documents/session-report'
import { compilePdf } from '../documents/typst'
import { campaignFileText, readCampaignFile } from '../storage/campaign-file'
import { CampaignLog, type LogAddress } from '../storage/campaign-log'
import { CampaignStore } from '../storage/campaign-store'
import { safeFileName } from '../storage/files'
import { ImageStore } from '../storage/images'
import { surroundingsNow } from '../surroundings'

export interface MadeFile {
  name: string
  bytes: Uint8Array
}

interface LogJob {
  campaignsDir: string
  log: LogAddress
}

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

/** Work that reads or writes a whole campaign. It runs in a child process, so that the app keeps answering keys. */
export const jobs = {
  export({ campaignsDir, log }: LogJob): MadeFile {
    const data = new CampaignLog(campaignsDir, log).readWhole()
    const images = new ImageStore(campaignsDir, log.campaignId).namedIn(JSON.stringify(data))
    const text = campaignFileText({ id: log.campaignId, images, ...data })
    return { name: safeFileName(campaignOf(data.records).name, CAMPAIGN_EXTENSION), bytes: Buffer.from(text) }
  },

  ledgerCsv({ campaignsDir, log }: LogJob): MadeFile {
    const { records } = new CampaignLog(campaignsDir, log).readWhole()
    return { name: safeFileName(`Ledger - ${campaignOf(records).name}`, 'csv'), bytes: Buffer.from(ledgerCsv(records)) }
  },

  readCharacters({ system, files }: ApiRequest<'readCharacters'>): Promise<ReadCharacter[]> {
    const read = ({ fileName, base64 }: (typeof files)[number]): CharacterFile =>
      readCharacterFile(decodeText(Buffer.from(base64, 'base64')), fileName, system)
    return Promise.all(files.map((file) => attempt(() => read(file))))
  },

  async sessionPdf(job: LogJob & { resourcesDir: string; session: number; audience: Audience }): Promise<MadeFile> {
    const report = sessionReport(new CampaignLog(job.campaignsDir, job.log).readWhole(), job.session, job.audience)
    const name = `Session ${job.session}${job.audience === 'gm' ? ' (GM)' : ''} - ${report.campaign}`
    return { name: safeFileName(name, 'pdf'), bytes: await compilePdf(job.resourcesDir, 'session', report) }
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

export type JobName = keyof typeof jobs
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>
export type RunJob = <Name extends JobName>(name: Name, input: JobInput<Name>) => Promise<JobOutput<Name>>
