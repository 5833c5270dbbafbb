// Reads what it can of a journal file that may be damaged, or be another copy's.
import { existsSync } from 'node:fs'
import type { Entry } from '@shared/model/journal'
import { emptyRecords, type Records } from '@shared/model/records'
import { entryIn } from './campaign-log'
import { linesForwards, piecesBackwards } from './line-file'
import { Replay } from '../replay'
import type { Snapshot } from './snapshot'

export function linesIn(path: string): Iterable<string> {
  return existsSync(path) ? linesForwards(path) : []
}

export function lastEntryIn(path: string): Entry | null {
  if (!existsSync(path)) return null
  // The first piece is what follows the last whole line.
  let isTail = true
  for (const piece of piecesBackwards(path)) {
    const entry = !isTail && entryIn(piece.toString())
    if (entry) return entry
    isTail = false
  }
  return null
}

/** The entries that can be read, by number, and how many were written. */
export function entriesIn(path: string): { entries: Map<number, Entry>; written: number } {
  const entries = new Map<number, Entry>()
  let written = 0
  for (const line of linesIn(path)) {
    const entry = entryIn(line)
    written = entry?.seq ?? written + 1
    if (entry) entries.set(entry.seq, entry)
  }
  return { entries, written }
}

/** Plays on from the latest of `starts`, or from a later barrier, for as long as the entries are there and fit. */
export function furthest(entries: Map<number, Entry>, ...starts: (Snapshot | null)[]): Snapshot {
  const barrier = [...entries.values()].findLast(({ kind }) => kind === 'barrier')
  let start: Snapshot = { seq: (barrier?.seq ?? 1) - 1, records: emptyRecords() }
  for (const each of starts) if (each && each.seq > start.seq) start = each
  const replay = new Replay(structuredClone(start.records))
  let { seq } = start
  for (let next; (next = entries.get(seq + 1)); seq++) {
    // An entry that fails part-way would leave half of its changes, so those are put back.
    const { records } = replay
    const touched = next.patches.map(({ path }) => path as [keyof Records, string])
    const before = touched.map(([collection, id]) => records[collection]?.[id])
    try {
      replay.play(next)
    } catch {
      touched.forEach(([collection, id], index) => {
        if (!before[index]) delete records[collection]?.[id]
        else Reflect.set(records[collection], id, before[index])
      })
      return { seq, records }
    }
  }
  return { seq, records: replay.records }
}
