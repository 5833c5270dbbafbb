import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { BackupDetails, BackupReason } from '@shared/api'
import type { Entry } from '@shared/model/journal'
import { campaignOf, inOrder } from '@shared/model/lookups'
import type { Records } from '@shared/model/records'
import { backupName, backupsDirOf, readBackups } from './folder'
import { campaignFilePieces } from '../campaign-file'
import { digestOf } from '../log/campaign-log'
import { lastActionOf } from './compare-histories'
import { move, onDisk, syncFolder } from '../files'
import { ImageStore } from '../images'
import { writePieces } from '../log/line-file'
import { formatOf } from '../log/id'
import { historyParts } from '../campaign-file/from-log'
import { MIGRATE_COMMAND } from '../migrations'

/** A history of a campaign, in the format of the log that it comes from. */
interface History {
  campaignId: string
  logId: string
  records: Records
  lines: Iterable<string>
  last: Entry
}

/** Makes the backup at `scratch`, and then moves it among the campaign's others. Gives the images that it relies on. */
export function writeBackup(
  campaignsDir: string,
  { campaignId, logId, records, lines, last }: History,
  reason: BackupReason,
  scratch: string,
): { name: string; images: string[] } {
  const dir = backupsDirOf(campaignsDir, campaignId)
  const backup: BackupDetails = {
    campaign: campaignOf(records).name,
    at: new Date().toISOString(),
    number: (readBackups(dir).backups[0]?.number ?? 0) + 1,
    reason,
    logId,
    seq: last.seq,
    digest: digestOf(last),
    endsInMigration: last.command === MIGRATE_COMMAND || undefined,
    session: inOrder(records.sessions).findLast(({ state }) => state !== 'planned')?.number ?? null,
    lastAction: lastActionOf(last),
  }
  const name = backupName(backup)
  const history = historyParts(lines, new ImageStore(campaignsDir, campaignId), 'beside')
  onDisk('The backup was not made', () => {
    const pieces = campaignFilePieces({ id: campaignId, formatVersion: formatOf(logId), backup, records, ...history })
    writePieces(scratch, pieces, (text) => gzipSync(text, { level: 4 }))
    mkdirSync(dir, { recursive: true })
    move(scratch, join(dir, name))
    syncFolder(dir)
  })
  return { name, images: history.imagesBeside ?? [] }
}
