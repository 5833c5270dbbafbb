import { z } from 'zod'
import { beatSchema, fateSchema } from './beats'
import { lineSchema } from './explanation'
import { patchSchema } from './patches'
import type { Records } from './records'
import { idSchema } from './schema'
import { retakeSchema, stepRequestSchema } from './step-request'

const entryNumber = z.int().min(1)

export const entrySchema = z.object({
  seq: entryNumber,
  at: z.iso.datetime(),
  /** A `barrier` is the campaign's creation or a change from outside. Its patches start from nothing; undo stops at it. */
  kind: z.enum(['action', 'undo', 'redo', 'barrier']),
  /** The command or procedure that made the entry. */
  command: z.string(),
  summary: z.string(),
  /** What the players may be told. Null keeps the whole entry GM-only. */
  sharedSummary: z.string().nullable(),
  /** One for each step that it took. Left out where the two summaries say it all. */
  beats: z.array(beatSchema).optional(),
  /** Whose health it changed. */
  fates: z.array(fateSchema).optional(),
  /** The turn of the fight that it was made in. */
  round: z.int().optional(),
  lines: z.array(lineSchema),
  sessionId: idSchema.nullable(),
  encounterId: idSchema.nullable(),
  /** Shared by the entries of one flow, such as an attack, its dodge and its soak. */
  flowId: idSchema.nullable(),
  /** On undo and redo: the entry that this one reverses, and the action at the root of that chain. */
  reverses: z.object({ seq: entryNumber, action: entryNumber }).nullable(),
  retake: retakeSchema.optional(),
  /** On a roll that was taken again: the action that this one stands in for, whose changes its patches first take back. */
  replaces: entryNumber.optional(),
  /** On a step that the GM typed into, and on its undo: what was typed, so that the form can come back as it was. */
  typed: stepRequestSchema.optional(),
  patches: z.array(patchSchema),
  inverse: z.array(patchSchema),
})

export type Entry = z.infer<typeof entrySchema>

/** An entry before the log has numbered and dated it. */
export type EntryBody = Omit<Entry, 'seq' | 'at'>

export type Direction = 'undo' | 'redo'

/** The entry that undo or redo would reverse now. Both stacks are read off the journal, so they survive a restart. */
export function reversalTarget(direction: Direction, newestFirst: Iterable<Entry>): Entry | null {
  let skipFrom = Infinity
  for (const entry of newestFirst) {
    if (entry.seq >= skipFrom) continue
    // An earlier press of the same key cancels out against its target and everything between the two.
    if (entry.kind === direction && entry.reverses) skipFrom = entry.reverses.seq
    else if (direction === 'undo') return entry.kind === 'barrier' ? null : entry
    else return entry.kind === 'undo' ? entry : null
  }
  return null
}

/** The latest action that is in effect, however much has been undone to come back to it. */
export function lastAction(newestFirst: () => Iterable<Entry>): Entry | null {
  const target = reversalTarget('undo', newestFirst())
  return target?.reverses ? entryNumbered(target.reverses.action, newestFirst()) : target
}

export function entryNumbered(seq: number, newestFirst: Iterable<Entry>): Entry | null {
  for (const entry of newestFirst) if (entry.seq <= seq) return entry.seq === seq ? entry : null
  return null
}

export function reversalOf(target: Entry): EntryBody {
  return {
    kind: target.kind === 'undo' ? 'redo' : 'undo',
    command: target.command,
    summary: target.summary,
    sharedSummary: null,
    lines: [],
    sessionId: target.sessionId,
    encounterId: target.encounterId,
    flowId: null,
    reverses: { seq: target.seq, action: target.reverses?.action ?? target.seq },
    ...(target.typed && { typed: target.typed }),
    patches: target.inverse,
    inverse: target.patches,
  }
}

export function barrier(command: string, summary: string): EntryBody {
  const links = { sessionId: null, encounterId: null, flowId: null, reverses: null }
  return { kind: 'barrier', command, summary, sharedSummary: null, lines: [], patches: [], inverse: [], ...links }
}

/** A barrier that holds all of the records, for when the entries before it do not lead to them. */
export function freshStart(command: string, summary: string, records: Records): EntryBody {
  const patches = Object.entries(records).flatMap(([collection, table]) =>
    Object.entries(table).map(([id, value]) => ({ op: 'add' as const, path: [collection, id], value })),
  )
  return { ...barrier(command, summary), patches }
}

/** The numbers of the actions that stand undone or replaced at the end of `journal`. */
export function undoneActions(journal: readonly Entry[]): Set<number> {
  const undone = new Set<number>()
  const replacedBy = new Map<number, number>()
  for (const { seq, kind, reverses, replaces } of journal) {
    if (replaces) replacedBy.set(seq, replaces)
    const action = reverses?.action ?? seq
    const [gone, back] = kind === 'undo' ? [action, replacedBy.get(action)] : [replacedBy.get(action), action]
    if (gone) undone.add(gone)
    if (back) undone.delete(back)
  }
  return undone
}

export function isCancel({ kind, command }: Entry): boolean {
  return kind === 'action' && command === 'flow.cancel'
}

/** The actions that are in effect, oldest first. Of a cancelled flow, only the cancel is. */
export function standingActions(journal: readonly Entry[]): Entry[] {
  const undone = undoneActions(journal)
  const actions = journal.filter((entry) => entry.kind === 'action' && !undone.has(entry.seq))
  const cancelled = new Set(actions.filter(isCancel).map(({ flowId }) => flowId))
  return actions.filter((entry) => isCancel(entry) || !cancelled.has(entry.flowId))
}

export function* newestFirst(journal: readonly Entry[]): Generator<Entry> {
  for (let index = journal.length - 1; index >= 0; index--) yield journal[index] as Entry
}
