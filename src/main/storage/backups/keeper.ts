import { join } from 'node:path'
import type { BackupReason, BackupsView, LogHead } from '@shared/api'
import { FORMAT_VERSION } from '@shared/model/format'
import type { Entry } from '@shared/model/journal'
import { attempt, messageOf, Refusal, toFailure } from '@shared/model/result'
import { partOf, type ReportProgress } from '../../jobs/job'
import type { RunJob, Watch } from '../../jobs/jobs'
import { backupsDirOf, readBackups } from './folder'
import type { CampaignStore } from '../campaign-store'
import { settle } from './other-histories'
import { readSecondFolder } from './second-folder'

const BACK_UP_WITHIN_MS = 5 * 60_000
/** For what the last sitting left without a backup. Long enough to stay out of start-up's way. */
const CATCH_UP_AFTER_MS = 20_000
const LULL_MS = 5000
/** The progress of a repair that has just started. The page shows none until there is some. */
const BEGUN = 0.02

/** Decides when campaigns are backed up, and carries out whatever swaps one log for another. */
export class BackupKeeper {
  private readonly timers = new Map<string, NodeJS.Timeout>()
  private readonly problems = new Map<string, string>()
  private queue: Promise<unknown> = Promise.resolve()
  private repairs: Promise<unknown> = Promise.resolve()
  private playedAt = -Infinity

  constructor(
    private readonly dataDir: string,
    private readonly store: CampaignStore,
    private readonly runJob: RunJob,
  ) {
    store.onAppend = (campaignId, entries) => this.noticePlay(campaignId, entries)
  }

  view(campaignId: string): Omit<BackupsView, 'canPickFolder'> {
    const folder = backupsDirOf(this.store.dir, campaignId)
    const problem = this.problems.get(campaignId) ?? null
    return { ...readBackups(folder), folder, secondFolder: readSecondFolder(this.dataDir), problem }
  }

  noticeOpening(campaignId: string): void {
    this.schedule(campaignId, CATCH_UP_AFTER_MS, () => {
      const { logId, digest } = this.store.open(campaignId).head
      return !this.view(campaignId).backups.some((backup) => backup.logId === logId && backup.digest === digest)
    })
  }

  /** One at a time. Returns the entry that the backup reaches, and the digests of the backups whose work it holds. */
  backUp(campaignId: string, reason: BackupReason, watch?: Watch): Promise<{ head: LogHead; reached: string[] }> {
    const work = this.queue.then(() =>
      this.store.scratch.lend(async (scratch) => {
        clearTimeout(this.timers.get(campaignId))
        this.timers.delete(campaignId)
        const { head } = this.store.open(campaignId)
        const job = { campaignsDir: this.store.dir, log: head, secondFolder: readSecondFolder(this.dataDir) }
        const { reached, problem } = await this.runJob('backUp', { ...job, reason, scratch }, watch)
        this.note(campaignId, problem)
        return { head, reached }
      }),
    )
    this.queue = work.catch(() => {})
    return work
  }

  /** Runs `change` only once a backup holds every entry, including any that were played while it was being made. */
  async afterBackup<T>(campaignId: string, reason: BackupReason, change: () => T, watch?: Watch): Promise<T> {
    for (;;) {
      const { head, reached } = await this.repairing(campaignId, () => this.backUp(campaignId, reason, watch))
      const now = this.store.open(campaignId).head
      if (now.logId !== head.logId || now.seq !== head.seq) continue
      settle(this.store, campaignId, reached)
      return change()
    }
  }

  /** Makes an imported log the campaign's current one. A deleted campaign was backed up as it was deleted. */
  async adopt(campaignId: string, stage: string, watch?: Watch): Promise<LogHead> {
    const adopt = (): LogHead => this.store.adopt(campaignId, stage)
    if (!this.store.ids().includes(campaignId)) return adopt()
    // A campaign that is past mending has nothing to back up, and its log is kept.
    const { ok } = await attempt(() => this.repairing(campaignId, () => this.store.open(campaignId)))
    if (!ok && this.store.condition(campaignId).isDamaged) return adopt()
    return this.afterBackup(campaignId, 'replace', adopt, watch)
  }

  /** Refuses a name that is not one of the campaign's backups. */
  pathOf(campaignId: string, name: string): string {
    const { backups, folder } = this.view(campaignId)
    if (!backups.some((backup) => backup.name === name)) throw new Refusal('That backup is no longer there.')
    return join(folder, name)
  }

  /** Runs `work` on a log that is whole and of today's format, mending or migrating it first if need be. */
  async repairing<T>(campaignId: string, work: () => T | Promise<T>, watch?: Watch): Promise<T> {
    await this.repair(campaignId, watch?.onProgress)
    try {
      return await work()
    } catch (error) {
      if (!(await this.repair(campaignId, watch?.onProgress))) throw error
      return work()
    }
  }

  /** Returns whether there was anything to do. It cannot be cancelled, since the campaign is no use without it. */
  private repair(campaignId: string, report: ReportProgress = () => {}): Promise<boolean> {
    const work = this.repairs.then(async () => {
      const wasMended = await this.mend(campaignId, report)
      try {
        return (await this.migrate(campaignId, report)) || wasMended
      } catch (error) {
        // Migrating reads the whole log, and may be the first to find its damage.
        if (!(await this.mend(campaignId, report))) throw error
        await this.migrate(campaignId, report)
        return true
      }
    })
    this.repairs = work.catch(() => {})
    return work
  }

  private async mend(campaignId: string, report: ReportProgress): Promise<boolean> {
    const { logId, formatVersion, isDamaged } = this.store.condition(campaignId)
    if (!isDamaged || formatVersion > FORMAT_VERSION) return false
    if (logId === null && this.view(campaignId).backups.length === 0) return false
    report(BEGUN)
    await this.store.scratch.lend(async (scratch) => {
      const { account, format } = await this.runJob('mend', {
        campaignsDir: this.store.dir,
        campaignId,
        logId,
        scratch,
      })
      this.store.adopt(campaignId, scratch, format)
      this.store.news.push(account)
    })
    return true
  }

  private async migrate(campaignId: string, report: ReportProgress): Promise<boolean> {
    if (this.store.condition(campaignId).formatVersion >= FORMAT_VERSION) return false
    const { signal } = new AbortController()
    report(BEGUN)
    // Finds a log that has lost its end, which a job cannot tell from one that is still being written.
    this.store.open(campaignId).refuseIfBehindSnapshot()
    const { head } = await this.backUp(campaignId, 'migration', { signal, onProgress: partOf(report, BEGUN, 0.6) })
    await this.store.scratch.lend(async (scratch) => {
      const job = { campaignsDir: this.store.dir, log: head, scratch }
      await this.runJob('migrate', job, { signal, onProgress: partOf(report, 0.6, 1) })
      this.store.adopt(campaignId, scratch)
    })
    return true
  }

  private noticePlay(campaignId: string, entries: Entry[]): void {
    this.playedAt = performance.now()
    if (entries.some(({ kind, command }) => kind === 'action' && command === 'session.close'))
      void this.backUpUnasked(campaignId, 'session')
    else this.schedule(campaignId, BACK_UP_WITHIN_MS)
  }

  /** A backup slows the keys, so after `delay` it waits for a lull in them, for as long as it has time to `spare`. */
  private schedule(campaignId: string, delay: number, isDue?: () => boolean, spare = BACK_UP_WITHIN_MS - delay): void {
    if (this.timers.has(campaignId)) return
    const timer = setTimeout(() => {
      this.timers.delete(campaignId)
      const isBusy = performance.now() - this.playedAt < LULL_MS
      if (isBusy && spare >= LULL_MS) this.schedule(campaignId, LULL_MS, isDue, spare - LULL_MS)
      else void this.backUpUnasked(campaignId, 'play', isDue)
    }, delay)
    this.timers.set(campaignId, timer.unref())
  }

  private async backUpUnasked(campaignId: string, reason: BackupReason, isDue = (): boolean => true): Promise<void> {
    try {
      if (this.store.ids().includes(campaignId) && isDue()) await this.backUp(campaignId, reason)
    } catch (error) {
      this.note(
        campaignId,
        toFailure(error).code === 'storage' ? messageOf(error) : `The backup was not made. ${messageOf(error)}`,
      )
    }
  }

  /** The GM is interrupted once for each problem. It stays on the Campaign screen until a backup succeeds. */
  private note(campaignId: string, problem: string | null): void {
    if (problem === null) return void this.problems.delete(campaignId)
    if (this.problems.get(campaignId) !== problem) this.store.news.push(problem)
    this.problems.set(campaignId, problem)
  }
}
