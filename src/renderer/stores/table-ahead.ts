import type { Action, LogHead } from '@shared/api'
import type { Entry } from '@shared/journal'
import { isWithin } from '@shared/needs'
import type { Records } from '@shared/records'
import type { Result } from '@shared/result'
import { sameJson } from '@shared/same-json'
import type { TableScreenView } from '@shared/views'
import { api } from '../host'
import { answerTo, keep, selectionFor } from './answers'
import { tableExchange, type TableQuery } from './table-exchange'
import { withRecords } from './with-records'

/** What the Table will ask about new records. */
type Foresight = (records: Records) => TableQuery

const viewsAhead = new WeakMap<Records, TableScreenView>()
let foresee: Foresight | null = null
/** The view that came with the last entry, and the records that main had to work it out from. */
let early: { query: TableQuery; sent: Records; view: TableScreenView } | null = null

/** For the Table, while it shows. Returns what ends that. */
export function foreseeWith(foresight: Foresight): () => void {
  foresee = foresight
  return () => {
    if (foresee === foresight) foresee = null
  }
}

/** While the Table shows, its next view comes with the entry, which spares each key a second call. */
export async function sendAction(head: LogHead, action: Action, records: Records): Promise<Result<Entry>> {
  if (!foresee) return 'command' in action ? api.execute({ head, ...action }) : api.reverse({ head, ...action })
  const query = foresee(records)
  const sent = selectionFor(query, records)
  const { request, viewOf } = tableExchange(query)
  const reply = await withRecords(sent, (packed) => api.actAtTable({ head, action, table: request(packed) }))
  if (!reply.ok) return reply
  early = reply.value.table && { query, sent, view: viewOf(reply.value.table) }
  return { ok: true, value: reply.value.entry }
}

/** Has the Table's view of the records ready before they are shown, so that it is all drawn in one frame. */
export async function answerAhead(records: Records): Promise<void> {
  const [query, came] = [foresee?.(records), early]
  early = null
  if (!query) return
  const selection = selectionFor(query, records)
  if (came && sameJson(came.query, query) && isWithin(selection, came.sent)) {
    keep(query, { records, selection, reply: Promise.resolve({ ok: true, value: came.view }) })
    viewsAhead.set(records, came.view)
  } else await Promise.allSettled([answerTo(query, records)])
}

/** The view that came with the entry that made these records, if one did. */
export function viewAhead(records: Records): TableScreenView | undefined {
  return viewsAhead.get(records)
}
