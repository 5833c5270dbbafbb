import type { HistoryComparison, HistoryEnd } from '@shared/api'
import type { Entry } from '@shared/model/journal'
import { MAX_NAME_LENGTH } from '@shared/model/schema'
import { entryIn } from '../log/campaign-log'
import { MIGRATE_COMMAND } from '../migrations'

export function lastActionOf({ kind, summary }: Entry): string {
  return `${kind === 'undo' ? 'Undone: ' : ''}${summary}`.slice(0, MAX_NAME_LENGTH)
}

/** Each copy of a campaign is migrated on its own, and that is nobody's work. */
function* played(lines: Iterable<string>): Generator<string, undefined> {
  for (const line of lines)
    if (!line.includes(MIGRATE_COMMAND) || entryIn(line)?.command !== MIGRATE_COMMAND) yield line
}

/** An editor may have laid one of them out afresh. */
function isSameEntry(a: string, b: string): boolean {
  if (a === b) return true
  const [one, other] = [entryIn(a), entryIn(b)]
  return one?.at === other?.at && one?.kind === other?.kind && one?.summary === other?.summary
}

function endOf(line: string, ownEntries: number): HistoryEnd {
  const entry = entryIn(line)
  return { at: entry?.at ?? null, lastAction: entry ? lastActionOf(entry) : '', ownEntries }
}

/** Takes two journals, an entry to a line, and finds how far each goes past the point where they part. */
export function compareHistories(here: Iterable<string>, other: Iterable<string>): HistoryComparison {
  const [ours, theirs] = [played(here), played(other)]
  let [lastHere, lastThere, onlyHere, onlyThere] = ['', '', 0, 0]
  try {
    for (;;) {
      const [a, b] = [ours.next().value, theirs.next().value]
      if (a === undefined && b === undefined)
        return { here: endOf(lastHere, onlyHere), other: endOf(lastThere, onlyThere) }
      lastHere = a ?? lastHere
      lastThere = b ?? lastThere
      if (onlyHere + onlyThere === 0 && a !== undefined && b !== undefined && isSameEntry(a, b)) continue
      if (a !== undefined) onlyHere++
      if (b !== undefined) onlyThere++
    }
  } finally {
    // Closes their files.
    ours.return(undefined)
    theirs.return(undefined)
  }
}
