import { dirname, join } from 'node:path'
import type { BackupReason } from '@shared/api'
import type { Entry } from '@shared/model/journal'
import { campaignOf } from '@shared/model/lookups'
import { attempt } from '@shared/model/result'
import { backupsDirOf, isBackedUp, readBackups, rotate } from '../storage/backups/folder'
import { campaignFilePieces } from '../storage/campaign-file'
import { CampaignLog, JOURNAL_FILE } from '../storage/log/campaign-log'
import { compareHistories } from '../storage/backups/compare-histories'
import { diskRefusal, onDisk } from '../storage/files'
import { ImageStore } from '../storage/images'
import { writePieces } from '../storage/log/line-file'
import { formatOf } from '../storage/log/id'
import { historyParts } from '../storage/campaign-file/from-log'
import { mendLog } from '../storage/log/mend'
import { migrated, migrationBarrier } from '../storage/migrations'
import { entriesIn, furthest, linesIn } from '../storage/log/salvage'
import { copyCatalogues, copyToSecondFolder } from '../storage/backups/second-folder'
import { writeSnapshot } from '../storage/log/snapshot'
import { stageLog } from '../storage/log/staged'
import { writeBackup } from '../storage/backups/write'
import { importJobs } from './import-jobs'
import type { LogJob, ReportProgress } from './job'

type ScratchJob = LogJob & { scratch: string }

function* linesOf(log: CampaignLog, report: ReportProgress): Generator<string> {
  const { seq } = log.head
  for (const { entry, line } of log.oldestFirst()) {
    report(entry.seq / seq)
    yield line
  }
}

// Each writes only in the scratch path that it is given until it has finished, so it can be killed at any moment.
export const storageJobs = {
  ...importJobs,

  export(job: ScratchJob, report: ReportProgress): null {
    const [log, id] = [new CampaignLog(job.campaignsDir, job.log), job.log.campaignId]
    const history = historyParts(linesOf(log, report), new ImageStore(job.campaignsDir, id), 'inside')
    const pieces = campaignFilePieces({ id, records: log.readRecords(), ...history })
    onDisk('Could not write the campaign file', () => writePieces(job.scratch, pieces))
    return null
  },

  /**
   * Also renews the log's snapshot. A second folder that fails does not undo the backup, and is only reported.
   * `reached` has the digests of the backups whose work this one holds, its own among them.
   */
  async backUp(
    job: ScratchJob & { reason: BackupReason; secondFolder: string | null },
    report: ReportProgress,
  ): Promise<{ reached: string[]; problem: string | null }> {
    const { campaignsDir, secondFolder } = job
    const log = new CampaignLog(campaignsDir, job.log)
    const { campaignId, logId, seq, digest } = log.head
    const records = log.readRecords()
    const history = { campaignId, logId, records, lines: linesOf(log, report), last: log.entries(seq)[0] as Entry }
    const { name, images } = writeBackup(campaignsDir, history, job.reason, job.scratch)
    // It only saves time, so one that cannot be written is done without.
    await attempt(() => writeSnapshot(log.dir, { seq, digest, records }))
    const dir = backupsDirOf(campaignsDir, campaignId)
    const reached = rotate(dir, name, log).flatMap((backup) => backup.digest ?? [])
    const copy = await attempt(async () => {
      const backup = { path: join(dir, name), images, store: new ImageStore(campaignsDir, campaignId) }
      if (secondFolder === null) return
      try {
        await copyToSecondFolder(secondFolder, log, backup)
        copyCatalogues(dirname(campaignsDir), secondFolder)
      } catch (error) {
        throw diskRefusal(`Could not write to ${secondFolder}`, error)
      }
    })
    return { reached, problem: copy.ok ? null : `The second folder did not get the backup. ${copy.error.message}` }
  },

  /** Backs up a journal that is not the campaign's, if it holds anything that neither the campaign nor a backup does. */
  backUpStray({ campaignsDir, log, path, logId, scratch }: ScratchJob & { path: string; logId: string }): null {
    const { campaignId } = log
    const { entries } = entriesIn(path)
    const { seq, records } = furthest(entries)
    const journal = Array.from({ length: seq }, (_, index) => entries.get(index + 1))
    const last = journal.at(-1)
    if (!last || journal.includes(undefined)) return null
    if (isBackedUp(readBackups(backupsDirOf(campaignsDir, campaignId)).backups, logId, last)) return null
    const lines = journal.map((entry) => JSON.stringify(entry))
    const here = linesIn(join(campaignsDir, campaignId, log.logId, JOURNAL_FILE))
    if (compareHistories(here, lines).other.ownEntries > 0)
      writeBackup(campaignsDir, { campaignId, logId, records, lines, last }, 'conflict', scratch)
    return null
  },

  /** Stages a log of today's format from an older one. */
  migrate(job: ScratchJob, report: ReportProgress): null {
    const log = new CampaignLog(job.campaignsDir, job.log)
    const [old, format, { seq }] = [log.readRecords(), formatOf(job.log.logId), log.head]
    const records = migrated(old, format, campaignOf(old).name)
    function* journal(): Generator<Entry> {
      for (const { entry } of log.oldestFirst()) {
        report(entry.seq / seq)
        yield entry
      }
      yield { seq: seq + 1, at: new Date().toISOString(), ...migrationBarrier(format, records) }
    }
    stageLog(job.scratch, { records, journal: journal() })
    return null
  },

  mend: mendLog,
}
