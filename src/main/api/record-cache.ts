import { z } from 'zod'
import { freezeObjects } from '@rules/core/freeze'
import type { Entry } from '@shared/journal'
import type { Patch } from '@shared/patches'
import { changesBy, withChanges } from '@shared/record-changes'
import { CAMPAIGN_KEY, emptyRecords } from '@shared/collections'
import type { Collection, Records } from '@shared/records'
import { parseRecords, parseSharedRecords } from '@rules/engine/parse-records'
import { Refusal } from '@shared/result'
import { idSchema, UNCOMPILED } from '@shared/schema'
import { nextVersion, type SentRecords, type SentTable } from '@shared/sent-records'

const WORTH_COMPILING = 300
const DAMAGED = 'The campaign’s records are damaged'

type Table = Record<string, object>
const collections = Object.keys(emptyRecords()) as Collection[]
const tableSchema = z.object({ number: z.number(), members: z.record(z.string(), z.string()).optional() })

/** The records themselves are checked as they are unpacked. */
export const sentRecordsShape = {
  records: z.custom<Records>((value) => typeof value === 'object' && value !== null, 'must be an object'),
  known: z.object({ sender: idSchema, tables: z.partialRecord(z.enum(collections), tableSchema) }).optional(),
}

function lacking(): Refusal {
  return new Refusal('Some records must be sent again.', { code: 'resend' })
}

class KeptCollection {
  readonly kept = new Map<string, { version: string; record: object }>()
  last: { number: number; table: Table } | null = null

  unpack({ number, members }: SentTable, arrived: Table): Table {
    if (this.last?.number === number) return this.last.table
    if (!members) throw lacking()
    const table: Table = {}
    for (const id in members) table[id] = this.recordOf(id, members[id] as string, arrived)
    Object.freeze(table)
    this.last = { number, table }
    return table
  }

  private recordOf(id: string, version: string, arrived: Table): object {
    const kept = this.kept.get(id)
    if (kept?.version === version) return kept.record
    if (!Object.hasOwn(arrived, id)) throw lacking()
    const record = freezeObjects(arrived[id] as object)
    this.kept.set(id, { version, record })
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
    const isAllOld = collections.every((name) => Object.keys(records[name] ?? {}).length === 0)
    const arrived = isAllOld ? emptyRecords() : this.check(records)
    const whole: Record<Collection, Table> = emptyRecords()
    for (const [name, table] of Object.entries(known.tables) as [Collection, SentTable][]) {
      const kept = this.collections.get(name) ?? new KeptCollection()
      this.collections.set(name, kept)
      whole[name] = kept.unpack(table, arrived[name])
    }
    return whole as Records
  }

  /** Applies an entry to the records that are kept, as the page will to its own. */
  follow({ patches }: Entry): void {
    const keptOf = (name: Collection): KeptCollection['kept'] | undefined => this.collections.get(name)?.kept
    try {
      for (const { collection, id, before, after } of changesBy(
        patches,
        (name, id) => keptOf(name)?.get(id)?.record ?? null,
      )) {
        const kept = keptOf(collection)
        const version = kept?.get(id)?.version ?? ''
        if (!after) kept?.delete(id)
        else if (after !== before) kept?.set(id, { version: nextVersion(version), record: freezeObjects(after) })
      }
    } catch {
      // What is kept may be another campaign's, or older than the entry. The page sends it again if it is wanted.
      this.collections.clear()
    }
  }

  /** A selection as `patches` would leave it, with the records that they add. What is kept stays as it is. */
  after(selection: Records, patches: Patch[], isTrusted: boolean): Records {
    const added = new Set(patches.flatMap(({ op, path }) => (op === 'add' && path.length === 2 ? path.join('/') : [])))
    const changes = changesBy(
      patches,
      (name, id) => selection[name][id] ?? (added.has(`${name}/${id}`) ? undefined : null),
    )
    const checked = isTrusted ? null : this.check(withChanges(emptyRecords(), changes))
    for (const change of changes) change.after = freezeObjects(checked?.[change.collection][change.id] ?? change.after)
    return withChanges(selection, changes)
  }

  /** Against the schemas of the campaign's game, so what was checked for another game is dropped. */
  private check(records: Records): Records {
    const campaign = records.campaign?.[CAMPAIGN_KEY] ?? this.collections.get('campaign')?.last?.table[CAMPAIGN_KEY]
    if (!campaign) throw lacking()
    const count = collections.reduce((sum, name) => sum + Object.keys(records[name] ?? {}).length, 0)
    const how = count < WORTH_COMPILING ? UNCOMPILED : undefined
    const checked = parseSharedRecords({ ...records, campaign: { [CAMPAIGN_KEY]: campaign } }, DAMAGED, how)
    const system = checked.campaign[CAMPAIGN_KEY]?.system
    if (system !== this.system) this.collections.clear()
    this.system = system
    return checked
  }
}
