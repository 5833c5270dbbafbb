import type { Api, CatchUp } from '@shared/api'
import { patched } from '@shared/patches'
import type { Records } from '@shared/records'
import { attempt, unwrap } from '@shared/result'
import { rowOf, storeEntries, storeWhole } from './campaign-copy'
import { db, type CampaignRow } from './database'
import { recordsAt } from './read-ahead'

export interface Followed {
  row: CampaignRow
  records: Records
  /** How many entries the database lacked. Infinity if it had to be filled afresh. */
  lacked: number
  /** How many records the database holds one to a row. */
  loose: number
  /** False if the database could not be written. The log is the campaign, so play can go on. */
  isStored: boolean
}

/** A campaign as its log has it, read from the database where that can be done, and leaving the database level. `row` spares reading that from it again. */
export async function followLog(api: Pick<Api, 'catchUp'>, campaignId: string, row?: CampaignRow): Promise<Followed> {
  const ask = async (have: CampaignRow | null): Promise<CatchUp> => unwrap(await api.catchUp({ campaignId, have }))

  async function store(missing: CatchUp, known: CampaignRow | null): Promise<Followed> {
    const { head } = missing
    if ('whole' in missing) {
      const { records, playedAt } = missing.whole
      const row = rowOf(head, records, playedAt)
      return { row, records, lacked: Infinity, loose: 0, isStored: (await attempt(() => storeWhole(row, records))).ok }
    }
    const { entries } = missing
    const { records: stored, loose } = await recordsAt(known ?? head)
    const records =
      entries.length > 0
        ? patched(
            stored,
            entries.flatMap(({ patches }) => patches),
          )
        : stored
    const row = rowOf(head, records, entries.at(-1)?.at ?? known?.playedAt ?? '')
    const isStored = entries.length === 0 || (await attempt(() => storeEntries(head, entries, records))).ok
    return { row, records, lacked: entries.length, loose, isStored }
  }

  const known = row ?? (await db.campaigns.get(campaignId).catch(() => null)) ?? null
  const missing = await ask(known)
  return store(missing, known).catch(async () => store(await ask(null), null))
}
