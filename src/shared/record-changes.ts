import { copyOfTable, rememberChange } from './filters'
import { patched, type Patch } from './patches'
import type { Collection, Records } from './records'

/** One record on either side of a journal entry. It is undefined where the record does not exist. */
export interface RecordChange {
  collection: Collection
  id: string
  before: object | undefined
  after: object | undefined
}

/** What an entry's patches do to each record that they touch. Records for which `find` gives null are passed over. */
export function changesBy(
  patches: Patch[],
  find: (collection: Collection, id: string) => object | undefined | null,
): RecordChange[] {
  const byRecord = new Map<string, Patch[]>()
  for (const patch of patches) {
    const key = `${patch.path[0]}/${patch.path[1]}`
    const own = byRecord.get(key)
    if (own) own.push(patch)
    else byRecord.set(key, [patch])
  }
  const changes: RecordChange[] = []
  for (const own of byRecord.values()) {
    const [collection, id] = own[0]?.path as [Collection, string]
    const before = find(collection, id)
    if (before === null) continue
    const after = patched({ [collection]: before ? { [id]: before } : {} }, own)[collection]?.[id]
    changes.push({ collection, id, before, after })
  }
  return changes
}

export function withChanges(records: Records, changes: RecordChange[]): Records {
  const tables: Record<Collection, Record<string, object>> = { ...records }
  for (const name of new Set(changes.map(({ collection }) => collection))) {
    const own = changes.filter(({ collection }) => collection === name)
    const table = copyOfTable(tables[name])
    for (const { id, after } of own) {
      if (after) table[id] = after
      else delete table[id]
    }
    rememberChange(
      tables[name],
      table,
      own.map(({ id }) => id),
    )
    tables[name] = table
  }
  return tables as Records
}
