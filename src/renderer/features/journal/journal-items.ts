import { undoneActions, type Entry } from '@shared/journal'

interface JournalStep {
  entry: Entry
  undone: boolean
}

/** One action as the GM thinks of it: a single entry, or all the steps of a flow. */
export interface JournalItem {
  key: string
  headline: string
  /** The latest step that stands, or the latest of all if every one is undone. */
  latest: Entry
  undone: boolean
  /** The players are told of some of it. */
  shared: boolean
  steps: JournalStep[]
}

function itemOf(key: string, steps: JournalStep[]): JournalItem {
  const standing = steps.filter(({ undone }) => !undone)
  const entries = (standing.length > 0 ? standing : steps).map(({ entry }) => entry)
  const latest = entries.at(-1) as Entry
  // What the players are told is what came of it: the wound, and not the rolls on the way there.
  // Where they are told nothing, the first step says what it was all about.
  const isSecret = entries.every(({ sharedSummary }) => sharedSummary === null)
  const outcomes = entries.filter(
    (entry, index) => entry.sharedSummary !== null || entry === latest || (isSecret && index === 0),
  )
  return {
    key,
    headline: outcomes.map(({ summary }) => summary).join('. '),
    latest,
    undone: standing.length === 0,
    shared: standing.some(({ entry }) => entry.sharedSummary !== null),
    steps,
  }
}

/** Newest first. Undo and redo show as the state of what they reversed. */
export function journalItems(journal: Entry[]): JournalItem[] {
  const undoneSeqs = undoneActions(journal)
  const groups = new Map<string, JournalStep[]>()
  for (const entry of journal) {
    if (entry.reverses) continue
    const key = entry.flowId ?? String(entry.seq)
    const steps = [...(groups.get(key) ?? []), { entry, undone: undoneSeqs.has(entry.seq) }]
    // Set afresh, so that a flow stands where its latest step does.
    groups.delete(key)
    groups.set(key, steps)
  }
  return [...groups].map(([key, steps]) => itemOf(key, steps)).reverse()
}
