import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import type { CampaignData, DeletedCampaign, LogHead } from '@shared/api'
import { FORMAT_VERSION } from '@shared/model/format'
import type { Entry } from '@shared/model/journal'
import { attempt, Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { backupsDirOf, isBackedUp, readBackups } from './backups/folder'
import { CampaignLog, DAMAGE_MARK, JOURNAL_FILE, journalsIn } from './log/campaign-log'
import { move, namesIn, onDisk, readOptionalJson, readWhole, syncFolder, writeWhole } from './files'
import { ImageStore } from './images'
import { formatOf, isLogId, isUuid, newLogId } from './log/id'
import { lastEntryIn } from './log/salvage'
import { discard, Scratch } from './scratch'
import { stagedImages, stagedLogDir, stageLog } from './log/staged'

const pointerSchema = z.object({
  formatVersion: z.int(),
  logId: idSchema,
  deleted: z.object({ name: z.string(), at: z.string() }).optional(),
})
type Pointer = z.infer<typeof pointerSchema>

/** A campaign that has a folder, whatever state it is in. */
export interface KnownCampaign {
  campaignId: string
  logId: string | null
  isDeleted: boolean
}

/** The campaigns in a data folder. Each one's `current.json` names its log. */
export class CampaignStore {
  readonly scratch: Scratch
  /** What the GM has yet to be told. */
  readonly news: string[] = []
  onAppend?: (campaignId: string, entries: Entry[]) => void
  private readonly logs = new Map<string, CampaignLog>()

  constructor(readonly dir: string) {
    this.scratch = new Scratch(dir)
  }

  /** Those that have not been deleted, whatever state they are in. */
  ids(): string[] {
    return this.folders().filter((id) => !this.storedPointer(id)?.deleted)
  }

  deleted(): DeletedCampaign[] {
    return this.folders().flatMap((campaignId) => {
      const deleted = this.storedPointer(campaignId)?.deleted
      return deleted ? [{ campaignId, ...deleted }] : []
    })
  }

  known(): KnownCampaign[] {
    return this.folders().map((campaignId) => {
      const pointer = this.storedPointer(campaignId)
      return { campaignId, logId: pointer?.logId ?? null, isDeleted: !!pointer?.deleted }
    })
  }

  logIds(campaignId: string): string[] {
    return namesIn(join(this.dir, campaignId)).filter(isLogId)
  }

  open(campaignId: string): CampaignLog {
    const log = this.logs.get(campaignId) ?? this.load(campaignId)
    this.logs.set(campaignId, log)
    return log
  }

  /** Which log is current, its format, and whether anything has found it damaged. Its id is null if there is none. */
  condition(campaignId: string): { logId: string | null; formatVersion: number; isDamaged: boolean } {
    const { logId = null, formatVersion = FORMAT_VERSION } = this.pointer(campaignId) ?? {}
    const has = (file: string): boolean => logId !== null && existsSync(join(this.dir, campaignId, logId, file))
    return { logId, formatVersion, isDamaged: has(DAMAGE_MARK) || !has(JOURNAL_FILE) }
  }

  create(data: CampaignData): Promise<LogHead> {
    return this.scratch.lend(async (stage) => {
      stageLog(stage, data)
      return this.adopt(randomUUID(), stage)
    })
  }

  /** Makes a staged log the campaign's current one. Writing the pointer is the one step that does it. */
  adopt(campaignId: string, stage: string, formatVersion = FORMAT_VERSION): LogHead {
    const [folder, logId] = [join(this.dir, campaignId), newLogId(formatVersion)]
    const previous = this.storedPointer(campaignId)?.logId
    const added = existsSync(folder) ? join(folder, logId) : folder
    try {
      onDisk('Could not write the campaign', () => {
        mkdirSync(folder, { recursive: true })
        new ImageStore(this.dir, campaignId).takeFrom(stagedImages(stage))
        move(stagedLogDir(stage), join(folder, logId))
      })
      this.point(campaignId, { formatVersion, logId })
    } catch (error) {
      discard(added)
      throw error
    }
    syncFolder(this.dir)
    const older = this.logIds(campaignId).filter((id) => id !== logId && id !== previous)
    void attempt(() => this.discardBackedUp(campaignId, older))
    return this.open(campaignId).head
  }

  /** Only marks the campaign, so that it can be recovered. */
  delete(campaignId: string, name: string): void {
    const { logId } = this.open(campaignId).head
    this.point(campaignId, { formatVersion: formatOf(logId), logId, deleted: { name, at: new Date().toISOString() } })
  }

  recover(campaignId: string): void {
    const { deleted, ...pointer } = this.deletedPointer(campaignId)
    this.point(campaignId, pointer)
  }

  erase(campaignId: string): void {
    this.deletedPointer(campaignId)
    // Moved first, so that a crash cannot leave half of it to be taken for a damaged campaign.
    const doomed = this.scratch.pathOf(randomUUID())
    onDisk('Could not erase the campaign', () => move(join(this.dir, campaignId), doomed))
    discard(doomed)
  }

  /** A log that is damaged, or that holds anything which no backup does, stays. */
  private discardBackedUp(campaignId: string, logIds: string[]): void {
    const { backups } = readBackups(backupsDirOf(this.dir, campaignId))
    for (const logId of logIds) {
      const dir = join(this.dir, campaignId, logId)
      const ends = journalsIn(dir).map(lastEntryIn)
      const isSpare = ends.length > 0 && ends.every((last) => last && isBackedUp(backups, logId, last))
      if (isSpare && !existsSync(join(dir, DAMAGE_MARK))) discard(dir)
    }
  }

  private load(campaignId: string): CampaignLog {
    const folder = join(this.dir, campaignId)
    const pointer = this.pointer(campaignId)
    if (!pointer) throw new Refusal(`There is no campaign in ${folder}.`, { code: 'storage' })
    if (pointer.deleted) throw new Refusal(`${pointer.deleted.name} has been deleted. Recover it from All campaigns.`)
    if (pointer.formatVersion > FORMAT_VERSION)
      throw new Refusal(`The campaign in ${folder} was saved by a newer Tablewright. Update to open it.`)
    return onDisk(`Could not open the campaign in ${folder}`, () => {
      const address = { campaignId, logId: pointer.logId }
      const log = new CampaignLog(this.dir, address, (entries) => this.onAppend?.(campaignId, entries))
      if (log.dropTornTail())
        this.news.push('Tablewright was stopped in the middle of saving one action. Everything before it is intact.')
      return log
    })
  }

  private folders(): string[] {
    return namesIn(this.dir).filter((id) => isUuid(id) && namesIn(join(this.dir, id)).length > 0)
  }

  private storedPointer(campaignId: string): Pointer | null {
    return readOptionalJson(join(this.dir, campaignId, 'current.json'), pointerSchema)
  }

  /** A pointer that is missing or damaged is made again, for the log that was written to last. */
  private pointer(campaignId: string): Pointer | null {
    const stored = this.storedPointer(campaignId)
    if (stored) return stored
    const folder = join(this.dir, campaignId)
    const path = join(folder, 'current.json')
    // One that another program is holding is not damaged.
    if (existsSync(path)) onDisk(`Could not read ${path}`, () => readWhole(path))
    const writtenAt = (id: string): number =>
      statSync(join(folder, id, JOURNAL_FILE), { throwIfNoEntry: false })?.mtimeMs ?? 0
    const [logId] = this.logIds(campaignId).sort((a, b) => writtenAt(b) - writtenAt(a))
    if (!logId) return null
    const pointer = { formatVersion: formatOf(logId), logId }
    this.point(campaignId, pointer)
    this.news.push(`${path} was missing or damaged, and has been made again.`)
    return pointer
  }

  private deletedPointer(campaignId: string): Pointer {
    const pointer = this.storedPointer(campaignId)
    if (!pointer?.deleted) throw new Refusal('That is not a deleted campaign.')
    return pointer
  }

  private point(campaignId: string, pointer: Pointer): void {
    writeWhole(join(this.dir, campaignId, 'current.json'), JSON.stringify(pointer))
    this.logs.delete(campaignId)
  }
}
