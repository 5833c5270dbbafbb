import type { Intent } from '@shared/api'
import type { CommandInput, CommandName } from '@shared/api/commands'
import type { Answers, QueryInput, QueryName } from '@shared/api/queries'
import { newestFirst, reversalTarget, type Direction, type Entry, type EntryBody } from '@shared/model/journal'
import { currentFlowOf, inOrder } from '@shared/model/lookups'
import { emptyRecords, type Records } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import type { Json } from '@shared/model/schema'
import { addDays } from '@shared/text/dates'
import type { D6 } from '../core/dice'
import { frozenWith } from '../core/freeze'
import type { Script } from '../core/script'
import { answerIn, prepareEntry } from './history'
import { foundingEntry, type NewCampaign } from './new-campaign'

type Answered = Record<string, unknown>

/** The same time of day on another date. */
export function daysAfter(stamp: string, days: number): string {
  return addDays(stamp.slice(0, 10), days) + stamp.slice(10)
}

/** A campaign played in memory through the same commands as the app. */
export class MemoryCampaign implements Script {
  records: Records = emptyRecords()
  readonly journal: Entry[] = []

  /** `now` is an ISO time stamp, used for every entry until `wait` moves it on. */
  constructor(
    campaign: NewCampaign,
    public d6: D6,
    private now: string,
  ) {
    this.append(foundingEntry(campaign))
  }

  command<Name extends CommandName>(name: Name, input: CommandInput<Name>, overrule = false): Entry {
    return this.act({ command: { name, input, overrule } })
  }

  query<Name extends QueryName>(name: Name, input: QueryInput<Name>): Answers[Name] {
    return answerIn(this, { name, input })
  }

  /** Returns null when there is nothing to undo or redo. */
  reverse(direction: Direction): Entry | null {
    return reversalTarget(direction, this.newestFirst()) && this.act({ direction })
  }

  newestFirst(): Iterable<Entry> {
    return newestFirst(this.journal)
  }

  run(procedure: string, params: Answered = {}, values: Answered = {}, overrule = false): Entry {
    const target = { procedure, params: params as Record<string, Json> }
    return this.command('step.submit', { target, values: values as Record<string, Json> }, overrule)
  }

  next(values: Answered = {}, overrule = false): Entry {
    const flow = currentFlowOf(this.records)
    if (!flow) throw new Refusal('No action is waiting for its next step.')
    return this.command(
      'step.submit',
      { target: { flowId: flow.id }, values: values as Record<string, Json> },
      overrule,
    )
  }

  wait(days: number): void {
    this.now = daysAfter(this.now, days)
  }

  switchOn(ruleId: string): void {
    this.command('rule.switch', { ruleId, on: true })
  }

  finish(): void {
    while (currentFlowOf(this.records)) this.next()
  }

  character(name: string, { player, sheet, ...texts }: Parameters<Script['character']>[1]): string {
    this.command('character.create', { name, kind: player === undefined ? 'npc' : 'pc' })
    const id = this.idOf(name)
    if (player) this.command('character.set-player', { id, player })
    for (const [field, value] of Object.entries({ sheet, ...texts })) {
      this.command('character.edit', { id, path: [field], value: value as Json, label: FIELD_LABELS[field] ?? field })
    }
    return id
  }

  editSession(field: 'title' | 'plan' | 'notes' | 'gmNotes', value: string): void {
    const id = inOrder(this.records.sessions).at(-1)?.id ?? ''
    this.command('session.edit', { id, path: [field], value, label: FIELD_LABELS[field] ?? field })
  }

  idOf(name: string): string {
    const { characters, players, encounters } = this.records
    const candidates = [...inOrder(encounters), ...inOrder(players), ...inOrder(characters)]
    const found = candidates.findLast((record) => record.name === name)
    if (!found) throw new Refusal(`Nothing in the campaign is called “${name}”.`)
    return found.id
  }

  private act(intent: Intent): Entry {
    const surroundings = { d6: this.d6, seq: this.journal.length + 1, today: this.now.slice(0, 10) }
    return this.append(prepareEntry(this, intent, surroundings))
  }

  private append(body: EntryBody): Entry {
    // Through JSON, as the log would store it.
    const entry = JSON.parse(JSON.stringify({ seq: this.journal.length + 1, at: this.now, ...body })) as Entry
    this.records = frozenWith(this.records, entry.patches)
    this.journal.push(entry)
    return entry
  }
}

const FIELD_LABELS: Record<string, string> = {
  sheet: 'Sheet',
  title: 'Title',
  plan: 'Plan',
  notes: 'Notes',
  gmNotes: 'GM notes',
}
