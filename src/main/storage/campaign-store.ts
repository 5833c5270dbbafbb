import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import type { CampaignData, CampaignListing, LogHead } from '@shared/api'
import { FORMAT_VERSION } from '@shared/format'
import { messageOf, Refusal } from '@shared/result'
import { idSchema } from '@shared/schema'
import { CampaignLog, type LogAddress } from './campaign-log'
import { onDisk, readOptionalJson, syncFolder, writeWhole } from './files'

const pointerSchema = z.object({ formatVersion: z.int(), logId: idSchema })

/** The campaigns in a data folder. Each one's `current.json` names its log; logs that it named before are kept. */
export class CampaignStore {
  private readonly logs = new Map<string, CampaignLog>()
  private readonly repairs: string[] = []

  constructor(readonly dir: string) {}

  has(campaignId: string): boolean {
    return existsSync(this.pointerFile(campaignId))
  }

  /** One campaign that cannot be opened does not keep the others shut. */
  list(): CampaignListing {
    const ids = existsSync(this.dir) ? readdirSync(this.dir).filter((id) => this.has(id)) : []
    const problems: string[] = []
    const heads = ids.flatMap((id) => {
      try {
        return this.open(id).head
      } catch (error) {
        problems.push(messageOf(error))
        return []
      }
    })
    return { heads, problems: [...problems, ...this.repairs.splice(0)] }
  }

  open(campaignId: string): CampaignLog {
    const log = this.logs.get(campaignId) ?? this.load(campaignId)
    this.logs.set(campaignId, log)
    return log
  }

  create(data: CampaignData): LogHead {
    return this.adopt(CampaignLog.write(this.dir, randomUUID(), data))
  }

  /** Makes a finished log the campaign's current one, in one atomic step. */
  adopt({ campaignId, logId }: LogAddress): LogHead {
    writeWhole(this.pointerFile(campaignId), JSON.stringify({ formatVersion: FORMAT_VERSION, logId }))
    syncFolder(this.dir)
    this.logs.delete(campaignId)
    return this.open(campaignId).head
  }

  private load(campaignId: string): CampaignLog {
    const file = this.pointerFile(campaignId)
    const pointer = readOptionalJson(file, pointerSchema)
    if (!pointer)
      throw new Refusal(`${file} is missing or damaged, so that campaign cannot be opened.`, { code: 'storage' })
    if (pointer.formatVersion > FORMAT_VERSION) {
      throw new Refusal(
        `The campaign in ${join(this.dir, campaignId)} was saved by a newer Tablewright. Update to open it.`,
      )
    }
    return onDisk(`Could not open the campaign in ${join(this.dir, campaignId)}`, () => {
      const log = new CampaignLog(this.dir, { campaignId, logId: pointer.logId })
      if (log.dropTornTail()) {
        this.repairs.push('Tablewright was stopped in the middle of saving one action. Everything before it is intact.')
      }
      return log
    })
  }

  private pointerFile(campaignId: string): string {
    return join(this.dir, campaignId, 'current.json')
  }
}
