import type { CommandInput, CommandName } from '@shared/api/commands'
import type { Answers, QueryInput, QueryName } from '@shared/api/queries'
import type { Records } from '@shared/model/records'

/** Drives the engine to build a sample campaign, so that its journal is real. */
export interface Script {
  readonly records: Records
  command<Name extends CommandName>(name: Name, input: CommandInput<Name>): void
  query<Name extends QueryName>(name: Name, input: QueryInput<Name>): Answers[Name]
  /** Moves the real world's date on. */
  wait(days: number): void
  /** Makes a character and returns its id. */
  character(name: string, options: { player?: string; notes?: string; gmNotes?: string; sheet: object }): string
  run(procedure: string, params?: Record<string, unknown>, values?: Record<string, unknown>): void
  switchOn(ruleId: string): void
  /** Submits the next step of the flow in progress. */
  next(values?: Record<string, unknown>): void
  /** Submits every remaining step of the flow in progress with its own values. */
  finish(): void
  editSession(field: 'title' | 'plan' | 'notes' | 'gmNotes', value: string): void
  /** The id of the character, player or encounter with this name. */
  idOf(name: string): string
}
