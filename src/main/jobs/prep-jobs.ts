import { readCharacterFile } from '@rules/engine/character-files'
import type { ApiRequest } from '@shared/api'
import type { CharacterFile } from '@shared/character-import'
import { decodeText } from '@shared/decode-text'
import { campaignOf } from '@shared/lookups'
import { ledgerCsv } from '../documents/ledger-csv'
import { CampaignLog } from '../storage/campaign-log'
import { safeFileName } from '../storage/files'
import type { LogJob, MadeFile } from './job'

export const prepJobs = {
  ledgerCsv({ campaignsDir, log }: LogJob): MadeFile {
    const records = new CampaignLog(campaignsDir, log).readRecords()
    return { name: safeFileName(`Ledger - ${campaignOf(records).name}`, 'csv'), bytes: Buffer.from(ledgerCsv(records)) }
  },

  readCharacter: ({ system, fileName, base64 }: ApiRequest<'readCharacter'>): CharacterFile =>
    readCharacterFile(decodeText(Buffer.from(base64, 'base64')), fileName, system),
}
