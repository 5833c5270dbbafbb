import { undoneActions, type Entry } from '@shared/journal'

/** One action as the GM thinks of it: a single entry, or all the steps of a flow. */
export interface JournalItem {
  key: string
  /** The latest step that stands, or the latest of all if every one is undone. */
  headline: Entry
  undone: boolean
  steps: { entry: Entry; undone: boolean }[]
}

/** Newest first. Undo and redo show as the state of what they reversed. */
export function journalItems(journal: Entry[]): JournalItem[] {
  const undoneSeqs = undoneActions(journal)
  const items = new Map<string, JournalItem>()
  for (const entry of journal) {
    if (entry.reverses) continue
    const key = entry.flowId ?? String(entry.seq)
    const undone = undoneSeqs.has(entry.seq)
    const earlier = items.get(key)
    const { headline, undone: isUndone } = earlier && undone && !earlier.undone ? earlier : { headline: entry, undone }
    items.delete(key)
    items.set(key, { key, headline, undone: isUndone, steps: [...(earlier?.steps ?? []), { entry, undone }] })
  }
  return [...items.values()].reverse()
}
