import { join } from 'node:path'
import type { Backup } from '@shared/api'
import { FORMAT_VERSION } from '@shared/model/format'
import { barrier, freshStart, type Entry } from '@shared/model/journal'
import { campaignOf } from '@shared/model/lookups'
import type { Records } from '@shared/model/records'
import { attempt, Refusal } from '@shared/model/result'
import { plural } from '@shared/text'
import { backupsDirOf, readBackups } from '../backups/folder'
import { loadCampaignFile, type OpenedFile } from '../campaign-file/reader'
import { digestOf, JOURNAL_FILE } from './campaign-log'
import { formatOf } from './id'
import { migrated } from '../migrations'
import { entriesIn, furthest } from './salvage'
import { readSnapshot, type Snapshot } from './snapshot'
import { stagedImages, stageLog } from './staged'
import { writeBackup } from '../backups/write'

interface Damaged {
  campaignsDir: string
  campaignId: string
  logId: string | null
  scratch: string
}
type WholeBackup = Omit<OpenedFile, 'journal'> & { journal: Entry[]; at: string }

async function* wholeOf(
  backups: Backup[],
  { campaignsDir, campaignId, scratch }: Damaged,
): AsyncGenerator<WholeBackup> {
  const images = stagedImages(scratch)
  for (const { name, at } of backups) {
    const read = await attempt(async () => {
      const path = join(backupsDirOf(campaignsDir, campaignId), name)
      const file = await loadCampaignFile(path, name, (hash, bytes) => images.write(hash, bytes))
      return { ...file, journal: [...file.journal], at }
    })
    if (read.ok) yield read.value
  }
}

/** Two histories that have parted never agree again, so the last entry that both have tells. */
function agrees(journal: Entry[], entries: Map<number, Entry>): boolean {
  const shared = journal.findLast(({ seq }) => entries.has(seq))
  return !shared || digestOf(shared) === digestOf(entries.get(shared.seq) as Entry)
}

/** Keeps records that no log or backup leads to, as a history of their own. */
function keepAside({ records }: Snapshot, { campaignsDir, campaignId, scratch }: Damaged, logId: string): void {
  const start = freshStart('campaign.mend', 'Recovered from a snapshot, without its journal.', records)
  const last = { seq: 1, at: new Date().toISOString(), ...start }
  writeBackup(campaignsDir, { campaignId, logId, records, lines: [JSON.stringify(last)], last }, 'conflict', scratch)
}

function stageMended(stage: string, entries: Map<number, Entry>, seq: number, records: Records): { gaps: number } {
  const at = new Date().toISOString()
  const gap = { ...barrier('campaign.mend', 'This entry was lost to damage on the disk.'), kind: 'action' as const }
  const journal = Array.from({ length: seq }, (_, index) => entries.get(index + 1) ?? { seq: index + 1, at, ...gap })
  const gaps = journal.filter((entry) => !entries.has(entry.seq)).length
  if (gaps > 0)
    journal.push({ seq: seq + 1, at, ...freshStart('campaign.mend', 'Mended after damage. Undo stops here.', records) })
  stageLog(stage, { records, journal })
  return { gaps }
}

async function stageNewestBackup(damaged: Damaged, backups: Backup[]): Promise<string> {
  for await (const backup of wholeOf(backups, damaged)) {
    stageLog(damaged.scratch, backup)
    return `The log of ${campaignOf(backup.records).name} could not be read, so its backup of ${backup.at.slice(0, 10)} has been restored.`
  }
  throw new Refusal(
    `The campaign in ${join(damaged.campaignsDir, damaged.campaignId)} is damaged and has no backup. It has been left as it is.`,
  )
}

/**
 * Stages a new log from what is whole in a damaged one, in its format, and says what to tell the GM. A snapshot or a
 * backup of another history, as a sync service leaves, is never mixed in. The damaged log is left as it is.
 */
export async function mendLog(damaged: Damaged): Promise<{ account: string; format: number }> {
  const { campaignsDir, campaignId, logId, scratch } = damaged
  const { backups } = readBackups(backupsDirOf(campaignsDir, campaignId))
  if (logId === null) return { account: await stageNewestBackup(damaged, backups), format: FORMAT_VERSION }
  const [logDir, format] = [join(campaignsDir, campaignId, logId), formatOf(logId)]
  const { entries, written } = entriesIn(join(logDir, JOURNAL_FILE))
  const wasWhole = written > 0 && entries.size === written

  const ofThisLog = backups.filter((each) => each.logId === logId)
  const foreignEnds = new Set<number>()
  let backedUp: Snapshot | null = null
  for await (const { journal, entryCount, storedRecords } of wholeOf(ofThisLog, damaged)) {
    const stored = journal.slice(0, entryCount)
    if (!agrees(stored, entries)) {
      foreignEnds.add(entryCount)
      continue
    }
    for (const entry of stored) entries.set(entry.seq, entry)
    backedUp = { seq: entryCount, records: storedRecords as Records }
    break
  }

  const snapshot = readSnapshot(logDir)
  let reached = furthest(entries, backedUp)
  const isComplete = written > 0 && reached.seq >= written
  if (snapshot && !isComplete) {
    const entry = entries.get(snapshot.seq)
    const fits = entry && snapshot.digest ? digestOf(entry) === snapshot.digest : !foreignEnds.has(snapshot.seq)
    if (fits) reached = furthest(entries, reached, snapshot)
  }
  const { seq, records } = reached
  if (seq === 0) return { account: await stageNewestBackup(damaged, backups), format: FORMAT_VERSION }
  migrated(records, format, `The campaign in ${logDir}`)
  const { gaps } = stageMended(scratch, entries, seq, records)
  const isAhead = snapshot !== null && snapshot.seq > seq
  if (isAhead && !foreignEnds.has(snapshot.seq))
    keepAside(snapshot, { ...damaged, scratch: join(scratch, 'aside') }, logId)

  const [{ name }, last] = [campaignOf(records), entries.get(seq)?.summary]
  if (wasWhole && isAhead && seq === written)
    return { account: `The snapshot of ${name} was not its log’s. The log has been kept, up to “${last}”.`, format }
  const sentences = [
    `The log of ${name} was damaged, and has been mended up to ${last ? `“${last}”` : 'its last snapshot'}.`,
    written > seq && `${plural(written - seq, 'later entry', 'later entries')} could not be used.`,
    gaps > 0 && `The journal lacks the account of ${plural(gaps, 'earlier action')}, but not the effects.`,
    `The damaged log is kept in ${logDir}.`,
  ]
  return { account: sentences.filter(Boolean).join(' '), format }
}
