import { join } from 'node:path'
import { z } from 'zod'
import type { Backup } from '@shared/api'
import type { RunJob } from '../../jobs/jobs'
import { backupsDirOf, isBackedUp, readBackups } from './folder'
import { digestOf, JOURNAL_FILE, journalsIn } from '../log/campaign-log'
import type { CampaignStore } from '../campaign-store'
import { readOptionalJson, writeWhole } from '../files'
import { lastEntryIn } from '../log/salvage'

/** A backup from further back than this is taken to be of the campaign's own past, to spare reading the whole log. */
const MAX_ENTRIES_BACK = 10_000

const settledFile = ({ dir }: CampaignStore, campaignId: string): string => join(dir, campaignId, 'settled.json')

function readSettled(store: CampaignStore, campaignId: string): string[] {
  return readOptionalJson(settledFile(store, campaignId), z.array(z.string())) ?? []
}

/** Notes histories, by their last entries' digests, that the GM has seen or has left on purpose. */
export function settle(store: CampaignStore, campaignId: string, digests: string[]): void {
  writeWhole(
    settledFile(store, campaignId),
    JSON.stringify([...new Set([...readSettled(store, campaignId), ...digests])]),
  )
}

/**
 * Finds play that is in a campaign's folder and not in the campaign, as when a sync service has merged the folders of
 * two computers. It shows as a conflict copy of the journal, as a second log, or only as backups.
 */
export class OtherHistories {
  constructor(
    private readonly store: CampaignStore,
    private readonly runJob: RunJob,
  ) {}

  /** The backup that holds the end of each such history, made now if there was none. */
  async find(campaignId: string): Promise<Backup[]> {
    await this.backUpStrayJournals(campaignId)
    const strays = this.strayBackups(campaignId)
    return strays.filter((backup) => !strays.some((other) => other !== backup && leadsTo(backup, other)))
  }

  settle(campaignId: string, name: string): void {
    const strays = this.strayBackups(campaignId)
    const end = strays.find((backup) => backup.name === name)
    const seen = strays.filter((backup) => end && (backup === end || leadsTo(backup, end)))
    if (seen.length > 0)
      settle(
        this.store,
        campaignId,
        seen.flatMap(({ digest }) => digest ?? []),
      )
  }

  private backups(campaignId: string): Backup[] {
    return readBackups(backupsDirOf(this.store.dir, campaignId)).backups
  }

  private strayBackups(campaignId: string): Backup[] {
    const [log, settled] = [this.store.open(campaignId), readSettled(this.store, campaignId)]
    const unsettled = this.backups(campaignId).filter(
      ({ digest, seq, reason }) =>
        digest && !settled.includes(digest) && (reason === 'conflict' || seq > log.head.seq - MAX_ENTRIES_BACK),
    )
    const own = log.reached(unsettled)
    // Two computers that each only updated the campaign have played nothing.
    return unsettled.filter((backup) => !own.includes(backup) && !backup.endsInMigration)
  }

  private async backUpStrayJournals(campaignId: string): Promise<void> {
    const { head, dir } = this.store.open(campaignId)
    for (const logId of this.store.logIds(campaignId)) {
      for (const path of journalsIn(join(this.store.dir, campaignId, logId))) {
        const last = path === join(dir, JOURNAL_FILE) ? null : lastEntryIn(path)
        if (!last || isBackedUp(this.backups(campaignId), logId, last)) continue
        const checked = `journal ${digestOf(last)}`
        if (readSettled(this.store, campaignId).includes(checked)) continue
        const job = { campaignsDir: this.store.dir, log: head, path, logId }
        await this.store.scratch.lend((scratch) => this.runJob('backUpStray', { ...job, scratch }))
        settle(this.store, campaignId, [checked])
      }
    }
  }
}

/** Whether `backup` is taken to be an earlier point of the history that ends in `end`. */
function leadsTo(backup: Backup, end: Backup): boolean {
  if (backup.reason === 'conflict' || backup.logId !== end.logId) return false
  return backup.seq < end.seq || (backup.digest === end.digest && backup.name < end.name)
}
