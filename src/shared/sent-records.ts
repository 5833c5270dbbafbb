import { sameTable } from './needs'
import { emptyRecords, type Collection, type Records } from './records'

/** One collection's share of a request. It lists its records' numbers, by id, unless it is the same as last time. */
export interface SentTable {
  number: number
  members?: Record<string, number>
}

/** The records that a command or query needs. With `known`, `records` holds only those that main has not yet seen. */
export interface SentRecords {
  records: Records
  /** Numbers start again with each page, which `sender` names. */
  known?: { sender: string; tables: Partial<Record<Collection, SentTable>> }
}

type Table = Record<string, object>

/** Sends each version of a record once. Fifty sheets and ten years' ledger would otherwise be copied for every key. */
export class RecordSender {
  private readonly numbers = new WeakMap<object, number>()
  private readonly last = new Map<Collection, { table: Table; number: number }>()
  private count = 0

  constructor(private readonly sender: string) {}

  /** `whole` is for when main has answered that it lacks some of them. */
  pack(selection: Records, whole = false): SentRecords {
    const records: Record<Collection, Table> = emptyRecords()
    const tables: Partial<Record<Collection, SentTable>> = {}
    for (const [name, table] of Object.entries(selection) as [Collection, Table][]) {
      const last = this.last.get(name)
      if (last?.table !== table && Object.keys(table).length === 0) continue
      if (!whole && last && sameTable(last.table, table)) tables[name] = { number: last.number }
      else {
        const members = this.numbered(table, whole, records[name])
        this.last.set(name, { table, number: ++this.count })
        tables[name] = { number: this.count, members }
      }
    }
    return { records: records as Records, known: { sender: this.sender, tables } }
  }

  private numbered(table: Table, whole: boolean, toSend: Table): Record<string, number> {
    const members: Record<string, number> = {}
    for (const [id, record] of Object.entries(table)) {
      const number = this.numbers.get(record)
      if (number === undefined) this.numbers.set(record, ++this.count)
      if (number === undefined || whole) toSend[id] = record
      members[id] = number ?? this.count
    }
    return members
  }
}
