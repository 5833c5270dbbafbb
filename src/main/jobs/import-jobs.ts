import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { execute } from '@rules/engine/execute'
import type { BackupContents, Duplicate, HistoryComparison, OnDuplicate } from '@shared/api'
import type { Entry } from '@shared/model/journal'
import { campaignOf, inOrder, isPlayerCharacter } from '@shared/model/lookups'
import { MAX_NAME_LENGTH } from '@shared/model/schema'
import { loadCampaignFile, type OpenedFile } from '../storage/campaign-file/reader'
import { JOURNAL_FILE } from '../storage/log/campaign-log'
import type { KnownCampaign } from '../storage/campaign-store'
import { compareHistories, lastActionOf } from '../storage/backups/compare-histories'
import { ImageStore, storesBeside } from '../storage/images'
import { Replay } from '../storage/replay'
import { linesIn } from '../storage/log/salvage'
import { secondFolderImages } from '../storage/backups/second-folder'
import { stagedImages, stagedLogDir, stageLog } from '../storage/log/staged'
import { surroundingsNow } from '../surroundings'
import { partOf, type ReportProgress } from './job'

const LATEST_ENTRIES = 8

interface FileJob {
  campaignsDir: string
  path: string
  fileName: string
  /** The campaigns that the file might duplicate. */
  existing: KnownCampaign[]
}
type ImportJob = FileJob & { onDuplicate: OnDuplicate; secondFolder: string | null; scratch: string }
export type Staged = { staged: string; comparison: HistoryComparison | null }

function* entriesOf(file: OpenedFile, report: ReportProgress): Generator<Entry> {
  for (const entry of file.journal) {
    report(Math.min(1, entry.seq / file.entryCount))
    yield entry
  }
}

/** A copy ends by renaming itself, in `records` too, so that the two can be told apart in the list. */
function* asCopy({ records }: OpenedFile, entries: Iterable<Entry>): Generator<Entry> {
  let seq = 0
  for (const entry of entries) {
    seq = entry.seq
    yield entry
  }
  const name = `${campaignOf(records).name.slice(0, MAX_NAME_LENGTH - 7)} (copy)`
  const body = execute({ name: 'campaign.rename', input: { name } }, structuredClone(records), surroundingsNow(++seq))
  const entry = { seq, at: new Date().toISOString(), ...body }
  new Replay(records).play(entry)
  yield entry
}

function* asLines(entries: Iterable<Entry>, each?: (entry: Entry) => void): Generator<string> {
  for (const entry of entries) {
    each?.(entry)
    yield JSON.stringify(entry)
  }
}

function compareWith(job: FileJob, twin: KnownCampaign | undefined, lines: Iterable<string>): HistoryComparison {
  const here = twin?.logId ? linesIn(join(job.campaignsDir, twin.campaignId, twin.logId, JOURNAL_FILE)) : []
  return compareHistories(here, lines)
}

/** Brings in the images that a backup keeps beside it, from wherever they are, and notes any that are nowhere. */
function gatherImages(job: ImportJob, file: OpenedFile, campaignId: string, report: ReportProgress): void {
  const [own, staged] = [new ImageStore(job.campaignsDir, campaignId), stagedImages(job.scratch)]
  const sources = [
    new ImageStore(job.campaignsDir, file.id),
    ...storesBeside(job.path),
    ...(job.secondFolder === null ? [] : [secondFolderImages(job.secondFolder, file.id)]),
  ]
  file.imagesBeside.forEach((hash, index) => {
    report(index / file.imagesBeside.length)
    if (own.read(hash)) return
    for (const source of sources) {
      const bytes = source.read(hash)
      if (bytes) return staged.write(hash, bytes)
    }
    staged.markAwaited(hash)
  })
}

export const importJobs = {
  /** Writes only in `scratch`, so it can be killed at any moment. */
  async import(job: ImportJob, report: ReportProgress): Promise<Staged | { duplicate: Duplicate }> {
    const images = stagedImages(job.scratch)
    const keep = (hash: string, bytes: Buffer): void => images.write(hash, bytes)
    const file = await loadCampaignFile(job.path, job.fileName, keep, partOf(report, 0, 0.4))
    const entries = entriesOf(file, partOf(report, 0.4, 0.9))
    const twin = job.existing.find(({ campaignId }) => campaignId === file.id)
    if (twin && job.onDuplicate === 'ask') {
      const comparison = compareWith(job, twin, asLines(entries))
      return { duplicate: { name: campaignOf(file.records).name, isDeleted: twin.isDeleted, comparison } }
    }
    const isCopy = twin !== undefined && job.onDuplicate === 'keep-both'
    const staged = isCopy ? randomUUID() : file.id
    stageLog(job.scratch, { records: file.records, journal: isCopy ? asCopy(file, entries) : entries })
    gatherImages(job, file, staged, partOf(report, 0.9, 1))
    const lines = linesIn(join(stagedLogDir(job.scratch), JOURNAL_FILE))
    return { staged, comparison: twin && !isCopy ? compareWith(job, twin, lines) : null }
  },

  async lookInto(job: FileJob, report: ReportProgress): Promise<BackupContents> {
    const file = await loadCampaignFile(job.path, job.fileName, undefined, partOf(report, 0, 0.4))
    const { records, entryCount } = file
    const latest: BackupContents['latest'] = []
    const lines = asLines(entriesOf(file, partOf(report, 0.4, 1)), (entry) => {
      if (entry.seq > entryCount - LATEST_ENTRIES && entry.seq <= entryCount)
        latest.unshift({ at: entry.at, summary: lastActionOf(entry) })
    })
    const twin = job.existing.find(({ campaignId }) => campaignId === file.id)
    const cast = inOrder(records.characters).filter(({ extraIn }) => extraIn === null)
    const session = inOrder(records.sessions).findLast(({ state }) => state !== 'planned')
    return {
      comparison: compareWith(job, twin, lines),
      name: campaignOf(records).name,
      session: session ? { number: session.number, title: session.title } : null,
      party: cast.filter(isPlayerCharacter).map(({ name }) => name),
      npcs: cast.filter(({ kind }) => kind === 'npc').length,
      notes: Object.keys(records.notes).length,
      handouts: Object.keys(records.handouts).length,
      floorPlans: Object.keys(records.floorPlans).length,
      latest,
    }
  },
}
