import { z } from 'zod'
import { freezeObjects } from '@rules/core/freeze'
import { CAMPAIGN_KEY, emptyRecords, type Collection, type Records } from '@shared/records'
import { parseRecords } from '@shared/records-schema'
import { Refusal } from '@shared/result'
import { idSchema } from '@shared/schema'
import type { SentRecords, SentTable } from '@shared/sent-records'

/** How many records a collection keeps besides those that were last asked for. */
const MOST_SPARE = 60
const DAMAGED = 'The campaign’s records are damaged'

type Table = Record<string, object>
const collections = Object.keys(emptyRecords()) as Collection[]
const tableSchema = z.object({ number: z.number(), members: z.record(z.string(), z.number()).optional() })

/** The records themselves are checked as they are unpacked. */
export const sentRecordsShape = {
  records: z.custom<Records>((value) => typeof value === 'object' && value !== null, 'must be an object'),
  known: z.object({ sender: idSchema, tables: z.partialRecord(z.enum(collections), tableSchema) }).optional(),
}

function lacking(): Refusal {
  return new Refusal('Some records must be sent again.', { code: 'resend' })
}

class KeptCollection {
  private readonly kept = new Map<string, { number: number; record: object }>()
  last: { number: number; table: Table } | null = null

  unpack({ number, members }: SentTable, arrived: Table): Table {
    if (this.last?.number === number) return this.last.table
    if (!members) throw lacking()
    const entries = Object.entries(members).map(([id, version]) => [id, this.recordOf(id, version, arrived)])
    const table: Table = Object.freeze(Object.fromEntries(entries))
    if (this.kept.size > entries.length + MOST_SPARE)
      for (const id of this.kept.keys()) if (!Object.hasOwn(table, id)) this.kept.delete(id)
    this.last = { number, table }
    return table
  }

  private recordOf(id: string, number: number, arrived: Table): object {
    const kept = this.kept.get(id)
    if (kept?.number === number) return kept.record
    if (!Object.hasOwn(arrived, id)) throw lacking()
    const record = freezeObjects(arrived[id] as object)
    this.kept.set(id, { number, record })
    return record
  }
}

/** The other end of a `RecordSender`: keeps the latest version of each record, checked and frozen. */
export class RecordCache {
  private readonly collections = new Map<Collection, KeptCollection>()
  private sender = ''
  private system: string | undefined

  unpack({ records, known }: SentRecords): Records {
    if (!known) return parseRecords(records, DAMAGED)
    if (known.sender !== this.sender) this.collections.clear()
    this.sender = known.sender
    const isAllOld = Object.values(known.tables).every(({ members }) => !members)
    const arrived = isAllOld ? emptyRecords() : this.check(records)
    const whole: Record<Collection, Table> = emptyRecords()
    for (const [name, table] of Object.entries(known.tables) as [Collection, SentTable][]) {
      const kept = this.collections.get(name) ?? new KeptCollection()
      this.collections.set(name, kept)
      whole[name] = kept.unpack(table, arrived[name])
    }
    return whole as Records
  }

  /** Against the schemas of the campaign's game, so what was checked for another game is dropped. */
  private check(records: Records): Records {
    const campaign = records.campaign?.[CAMPAIGN_KEY] ?? this.collections.get('campaign')?.last?.table[CAMPAIGN_KEY]
    if (!campaign) throw lacking()
    const checked = parseRecords({ ...records, campaign: { [CAMPAIGN_KEY]: campaign } }, DAMAGED)
    const system = checked.campaign[CAMPAIGN_KEY]?.system
    if (system !== this.system) this.collections.clear()
    this.system = system
    return checked
  }
}
