type Table<T> = Record<string, T>

export type Filter = <T>(table: Table<T>, wanted: (record: T) => boolean) => Table<T>

export const where: Filter = (table, wanted) => {
  const kept: typeof table = {}
  for (const id in table) if (wanted(table[id] as never)) kept[id] = table[id] as never
  return kept
}

/** Several times as fast as a spread, for a table of thousands. */
export function copyOfTable<T>(table: Table<T>): Table<T> {
  const copy: Table<T> = {}
  for (const id in table) copy[id] = table[id] as T
  return copy
}

const filtered = new WeakMap<object, Map<(record: never) => boolean, Table<unknown>>>()

/** For tables that never change in place. It spares every key a search through the whole campaign. */
export const whereRemembered: Filter = (table, wanted) => {
  let results = filtered.get(table)
  if (!results) filtered.set(table, (results = new Map()))
  if (!results.has(wanted)) results.set(wanted, where(table, wanted))
  return results.get(wanted) as typeof table
}

/** Carries what `whereRemembered` knows of a table over to its next version, in which only `ids` differ. */
export function rememberChange<T>(before: Table<T>, after: Table<T>, ids: string[]): void {
  const carried = new Map(filtered.get(before))
  for (const [wanted, part] of carried) {
    const isWanted = (id: string): boolean => Object.hasOwn(after, id) && wanted(after[id] as never)
    if (!ids.some((id) => Object.hasOwn(part, id) || isWanted(id))) continue
    const next = copyOfTable(part)
    for (const id of ids) {
      if (isWanted(id)) next[id] = after[id]
      else delete next[id]
    }
    carried.set(wanted, next)
  }
  filtered.set(after, carried)
}
