import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { zipSync } from 'fflate'
import type { ApiRequest } from '@shared/api'
import type { ImportReading } from '@shared/api/imports'
import { campaignOf } from '@shared/model/lookups'
import { ledgerCsv } from '../documents/ledger-csv'
import { notesFolder } from '../documents/notes-folder'
import { readImport } from '../importers'
import { ImportFile } from '../importers/import-kind'
import { CampaignLog } from '../storage/log/campaign-log'
import { move, onDisk, safeFileName, safeName } from '../storage/files'
import { ImageStore } from '../storage/images'
import { discard } from '../storage/scratch'
import type { LogJob, MadeFile } from './job'

function notesOf({ campaignsDir, log }: LogJob): { name: string; files: ReturnType<typeof notesFolder> } {
  const [records, images] = [
    new CampaignLog(campaignsDir, log).readRecords(),
    new ImageStore(campaignsDir, log.campaignId),
  ]
  return {
    name: safeName(`Notes - ${campaignOf(records).name}`, 'Notes'),
    files: notesFolder(records, (hash) => images.read(hash)),
  }
}

export const prepJobs = {
  /** Always makes a new folder within `parent`, so that no file of the GM's is replaced. Returns its name. */
  notesFolder({ parent, ...job }: LogJob & { parent: string }): string {
    const { name: stem, files } = notesOf(job)
    let name = stem
    for (let number = 2; existsSync(join(parent, name)); number++) name = `${stem} ${number}`
    const unfinished = join(parent, `.${randomUUID()}.tmp`)
    try {
      onDisk(`Could not write ${join(parent, name)}`, () => {
        for (const [path, bytes] of files) {
          mkdirSync(dirname(join(unfinished, path)), { recursive: true })
          writeFileSync(join(unfinished, path), bytes())
        }
        move(unfinished, join(parent, name))
      })
    } finally {
      discard(unfinished)
    }
    return name
  },

  /** For a browser, which can only download. */
  notesZip({ path: to, ...job }: LogJob & { path: string }): null {
    const entries = [...notesOf(job).files].map(([path, bytes]) => [path, bytes()])
    onDisk('Could not write the notes', () => writeFileSync(to, zipSync(Object.fromEntries(entries), { level: 0 })))
    return null
  },

  ledgerCsv({ campaignsDir, log }: LogJob): MadeFile {
    const records = new CampaignLog(campaignsDir, log).readRecords()
    return { name: safeFileName(`Ledger - ${campaignOf(records).name}`, 'csv'), bytes: Buffer.from(ledgerCsv(records)) }
  },

  readImport: ({ system, files }: ApiRequest<'readImport'>): Promise<ImportReading> =>
    readImport(
      files.map(({ path, base64 }) => new ImportFile(path, base64 === null ? null : Buffer.from(base64, 'base64'))),
      { system },
    ),
}
