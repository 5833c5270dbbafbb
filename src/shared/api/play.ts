import type { CharacterFile } from '../character-import'
import type { Command } from '../commands'
import type { Direction, Entry } from '../journal'
import type { Patch } from '../patches'
import type { Preferences } from '../preferences'
import type { Answers, Query, QueryInput, QueryName } from '../queries'
import type { SentRecords } from '../sent-records'
import type { TableRow, TableScreenView } from '../views'
import type { SaveOutcome, SentFile } from './files'
import type { LogHead } from './storage'

/** The `tableScreen` query. A row that is the same as in the reply named `have` comes as its id. */
export type TableRequest = { input: QueryInput<'tableScreen'>; have: string | null; as: string } & SentRecords
export type TableReply = Omit<TableScreenView, 'rows'> & { rows: (TableRow | string)[] }

/** What `execute` or `reverse` is asked to do. */
export type Action = ({ command: Command } & SentRecords) | { direction: Direction }

export interface PlayHandlers {
  startup(request: object): Promise<{ preferences: Preferences }>
  /** Must come before any request with that game's records. Gives the names of its house rules, by id. */
  loadGame(request: { system: string }): Promise<Record<string, string>>
  setPreferences(request: Partial<Preferences>): Preferences
  execute(request: { head: LogHead; command: Command } & SentRecords): Entry
  /** Undoes the last entry and takes its step again, or does neither. `records` are as they stood before it. */
  retake(request: { head: LogHead; command: Command } & SentRecords): Entry[]
  reverse(request: { head: LogHead; direction: Direction }): Entry
  query(request: { query: Query } & SentRecords): Answers[QueryName]
  queryTable(request: TableRequest): TableReply
  /**
   * Works out an action, changing nothing, and holds its entry under the name `table.as`. The Table that it would leave
   * comes from the records sent for it, and is null where those are not enough.
   */
  prepareAtTable(request: { head: LogHead; action: Action; table: TableRequest }): {
    patches: Patch[]
    table: TableReply | null
  }
  /** Refused as `resend` once the entry is no longer held. */
  commitPrepared(request: { head: LogHead; name: string }): Entry
  exportLedger(request: { campaignId: string }): Promise<SaveOutcome>
  readCharacter(request: SentFile & { system: string }): Promise<CharacterFile>
  /** From 0 to 1, for a request that was given this `taskId` and is still running. */
  taskProgress(request: { taskId: string }): number | null
  cancelTask(request: { taskId: string }): null
}

export const PLAY_METHODS = [
  'startup',
  'loadGame',
  'setPreferences',
  'execute',
  'retake',
  'reverse',
  'query',
  'queryTable',
  'prepareAtTable',
  'commitPrepared',
  'exportLedger',
  'readCharacter',
  'taskProgress',
  'cancelTask',
] as const satisfies (keyof PlayHandlers)[]
