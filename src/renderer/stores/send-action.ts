import type { Action, LogHead } from '@shared/api'
import type { Command } from '@shared/commands'
import { whereRemembered } from '@shared/filters'
import type { Direction, Entry } from '@shared/journal'
import { selectRecords } from '@shared/needs'
import type { Patch } from '@shared/patches'
import { changesBy, withChanges, type RecordChange } from '@shared/record-changes'
import type { Records } from '@shared/records'
import { commandNeeds } from '@shared/request-needs'
import type { Result } from '@shared/result'
import { api } from '../host'
import { sender, withRecords } from './with-records'

/** An action, before its records are packed. */
export type Intent = { command: Command } | { direction: Direction }

/** Entries that are in the log, and the records as they leave them. */
export interface Outcome {
  entries: Entry[]
  records: Records
}

export function changesTo(records: Records, patches: Patch[]): RecordChange[] {
  return changesBy(patches, (collection, id) => records[collection][id])
}

function applied(records: Records, { patches }: Entry): Records {
  const changes = changesTo(records, patches)
  sender.follow(changes)
  return withChanges(records, changes)
}

function outcomeOf(reply: Result<Entry | Entry[]>, records: Records): Result<Outcome> {
  if (!reply.ok) return reply
  const entries = [reply.value].flat()
  return { ok: true, value: { entries, records: entries.reduce(applied, records) } }
}

function selectionOf(command: Command, records: Records): Records {
  return selectRecords(records, commandNeeds(command, records), whereRemembered)
}

export function withAction<T>(
  intent: Intent,
  records: Records,
  request: (action: Action) => Promise<Result<T>>,
): Promise<Result<T>> {
  if ('direction' in intent) return request(intent)
  return withRecords(selectionOf(intent.command, records), (sent) => request({ ...intent, ...sent }))
}

export async function sendAction(head: LogHead, intent: Intent, records: Records): Promise<Result<Outcome>> {
  const send = (action: Action): Promise<Result<Entry>> =>
    'command' in action ? api.execute({ head, ...action }) : api.reverse({ head, ...action })
  return outcomeOf(await withAction(intent, records, send), records)
}

/** `earlier` is the records as they stood before the entry that is taken again. */
export async function sendRetake(
  head: LogHead,
  command: Command,
  earlier: Records,
  records: Records,
): Promise<Result<Outcome>> {
  const reply = await withRecords(selectionOf(command, earlier), (sent) => api.retake({ head, command, ...sent }))
  return outcomeOf(reply, records)
}
