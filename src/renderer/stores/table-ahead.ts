import type { LogHead } from '@shared/api'
import { isWithin } from '@shared/needs'
import { withChanges, type RecordChange } from '@shared/record-changes'
import type { Records } from '@shared/records'
import type { Result } from '@shared/result'
import { sameJson } from '@shared/same-json'
import type { TableScreenView } from '@shared/views'
import { api } from '../host'
import { answerTo, keep, selectionFor } from './answers'
import { changesTo, withAction, type Intent, type Outcome } from './send-action'
import { tableExchange, type TableQuery } from './table-exchange'
import { sender, withRecords } from './with-records'

/** What the Table will ask about new records. */
type Foresight = (records: Records) => TableQuery

/** An action that main has worked out, and holds under `name` until it is told to commit it. */
interface Prepared {
  name: string
  changes: RecordChange[]
  records: Records
  table: { query: TableQuery; selection: Records; view: TableScreenView } | null
}

/** Each letter typed into a form prepares another. */
const MOST_WAITING = 16

const viewsAhead = new WeakMap<Records, TableScreenView>()
/** Only for the latest records: each holds the records that follow, and a chain of them would never be collected. */
let waiting: { from: Records; ready: Map<string, Prepared> } | null = null
let foresee: Foresight | null = null

/** For the Table, while it shows. Returns what ends that. */
export function foreseeWith(foresight: Foresight): () => void {
  foresee = foresight
  return () => {
    if (foresee === foresight) foresee = null
  }
}

/** What the Table asks about these records. Undefined unless it is showing. */
export function tableQueryOn(records: Records): TableQuery | undefined {
  return foresee?.(records)
}

function readyOn(records: Records): Map<string, Prepared> {
  if (waiting?.from !== records) waiting = { from: records, ready: new Map() }
  return waiting.ready
}

async function prepare(head: LogHead, intent: Intent, before: Records, query: TableQuery): Promise<Result<Prepared>> {
  const sent = selectionFor(query, before)
  const { name, request, viewOf } = tableExchange(query)
  const reply = await withAction(intent, before, (action) =>
    withRecords(sent, (packed) => api.prepareAtTable({ head, action, table: request(packed) })),
  )
  if (!reply.ok) return reply
  const changes = changesTo(before, reply.value.patches)
  const records = withChanges(before, changes)
  const view = reply.value.table && viewOf(reply.value.table)
  const selection = selectionFor(query, records)
  const added = changes.filter((change) => !change.before)
  const table = view && isWithin(selection, withChanges(sent, added)) ? { query, selection, view } : null
  return { ok: true, value: { name, changes, records, table } }
}

async function commit(head: LogHead, { name, changes, records, table }: Prepared): Promise<Result<Outcome>> {
  const reply = await api.commitPrepared({ head, name })
  if (!reply.ok) return reply
  sender.follow(changes)
  if (table && sameJson(table.query, tableQueryOn(records))) {
    keep(table.query, { records, selection: table.selection, reply: Promise.resolve({ ok: true, value: table.view }) })
    viewsAhead.set(records, table.view)
  }
  return { ok: true, value: { entries: [reply.value], records } }
}

/** Works out an action that the GM may take next, so that its key has only to commit it. A refusal waits for the key. */
export async function prepareAhead(head: LogHead, intent: Intent, records: Records): Promise<void> {
  const query = tableQueryOn(records)
  const key = JSON.stringify([intent, query])
  const ready = readyOn(records)
  if (!query || ready.has(key)) return
  const prepared = await prepare(head, intent, records, query)
  if (ready.size === MOST_WAITING) ready.clear()
  if (prepared.ok) ready.set(key, prepared.value)
}

export async function actAtTable(
  head: LogHead,
  intent: Intent,
  records: Records,
  query: TableQuery,
): Promise<Result<Outcome>> {
  const ahead = readyOn(records).get(JSON.stringify([intent, query]))
  const outcome = ahead && (await commit(head, ahead))
  if (outcome && (outcome.ok || outcome.error.code !== 'resend')) return outcome
  const prepared = await prepare(head, intent, records, query)
  return prepared.ok ? commit(head, prepared.value) : prepared
}

/** Has the Table's view of the records ready before they are shown, so that it is all drawn in one frame. */
export async function answerAhead(records: Records): Promise<void> {
  const query = !viewsAhead.has(records) && tableQueryOn(records)
  if (query) await Promise.allSettled([answerTo(query, records)])
}

/** The view that was prepared with the entry that made these records, if one was. */
export function viewAhead(records: Records): TableScreenView | undefined {
  return viewsAhead.get(records)
}
