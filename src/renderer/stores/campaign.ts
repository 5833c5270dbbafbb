import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { LogHead } from '@shared/api'
import type { Command } from '@shared/commands'
import type { Direction, Entry } from '@shared/journal'
import { whereRemembered } from '@shared/filters'
import { campaignOf, openSessionOf } from '@shared/lookups'
import { isRunning } from '@shared/needs'
import { patched } from '@shared/patches'
import type { Answers, Query, QueryName } from '@shared/queries'
import { emptyRecords } from '@shared/collections'
import type { Encounter, Records } from '@shared/records'
import type { Result } from '@shared/result'
import { Copier } from '../db/copier'
import { answerTo } from './answers'
import { useNotices } from './notices'
import { JOURNAL_PAGE, readCampaign, readJournal, type ReadCampaign } from './read-campaign'
import { sendAction, sendRetake, type Intent, type Outcome } from './send-action'
import { actAtTable, answerAhead, prepareAhead, tableQueryOn } from './table-ahead'

const NO_DATABASE =
  'The database cannot be written. Your actions are still being saved, in the campaign’s log; text is saved when you leave its field.'

/** Whatever else changes with an entry, so that it is all drawn once. */
type Alongside = (entry: Entry) => void

function isRetake(input: object): boolean {
  return 'held' in input && input.held !== undefined
}

/** The running encounter. */
export function fightIn({ encounters }: Records): Encounter | null {
  return Object.values(whereRemembered(encounters, isRunning))[0] ?? null
}

/** The open campaign, and the one queue through which everything changes it. */
export const useCampaign = defineStore('campaign', () => {
  const notices = useNotices()
  const head = shallowRef<LogHead | null>(null)
  const records = shallowRef<Records>(emptyRecords())
  /** The latest entries, oldest first. Those read from the log lack their patches. */
  const journal = shallowRef<Entry[]>([])
  const ruleNames = shallowRef<Record<string, string>>({})
  const sessions = computed(() => records.value.sessions)
  const copier = new Copier(() => notices.fail(NO_DATABASE))
  let journalLength = JOURNAL_PAGE
  let queue: Promise<unknown> = Promise.resolve()

  /** Runs work after everything asked for before it, so that fast keys never race. */
  function enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.then(work)
    queue = result.catch(() => {})
    return result
  }

  /** `read` is for a campaign that has just been read. */
  async function load(campaignId: string, read?: ReadCampaign): Promise<void> {
    await copier.flush()
    read ??= await readCampaign(campaignId)
    journalLength = JOURNAL_PAGE
    ruleNames.value = read.ruleNames
    journal.value = read.journal
    records.value = read.records
    head.value = { campaignId, logId: read.row.logId, seq: read.row.seq }
    copier.opened(read)
  }

  /** Asks main for entries, and shows them only once they are in its log. Returns the last. */
  async function commit(
    request: (head: LogHead) => Promise<Result<Outcome>>,
    alongside?: Alongside,
  ): Promise<Result<Entry>> {
    const before = head.value
    if (!before) return { ok: false, error: { code: 'invalid', message: 'No campaign is open.' } }
    const result = await request(before)
    if (!result.ok) {
      if (result.error.code === 'stale') await load(before.campaignId)
      return result
    }
    const { entries, records: changed } = result.value
    const after = { ...before, seq: before.seq + entries.length }
    await answerAhead(changed)
    notices.clearErrors()
    copier.add(after, entries, changed)
    head.value = after
    records.value = changed
    journal.value = [...journal.value, ...entries].slice(-journalLength)
    const last = entries.at(-1) as Entry
    alongside?.(last)
    return { ok: true, value: last }
  }

  /** A step with held dice is the last entry taken again, so it starts from the records as they stood before that. */
  function recordsFor({ input }: Command | Query): Records {
    return isRetake(input) ? patched(records.value, journal.value.at(-1)?.inverse ?? []) : records.value
  }

  function send(at: LogHead, intent: Intent): Promise<Result<Outcome>> {
    if ('command' in intent && isRetake(intent.command.input))
      return sendRetake(at, intent.command, recordsFor(intent.command), records.value)
    const query = tableQueryOn(records.value)
    return query ? actAtTable(at, intent, records.value, query) : sendAction(at, intent, records.value)
  }

  /** For work that is already in the queue. Everything else calls `run`. */
  function runNow(command: Command, alongside?: Alongside): Promise<Result<Entry>> {
    return commit((at) => send(at, { command }), alongside)
  }

  function run(command: Command): Promise<Result<Entry>> {
    return enqueue(() => runNow(command))
  }

  /** Shows a failure that has no field to sit beside, with a way to overrule an objection. */
  function report(command: Command, result: Result<Entry>): Entry | null {
    if (result.ok) return result.value
    const overrule = { label: 'Overrule', run: () => act({ ...command, overrule: true }) }
    notices.fail(result.error.message, result.error.code === 'objection' ? overrule : undefined)
    return null
  }

  async function act(command: Command): Promise<Entry | null> {
    return report(command, await run(command))
  }

  async function reverse(direction: Direction): Promise<void> {
    const result = await enqueue(() => commit((at) => send(at, { direction })))
    if (result.ok) notices.tell(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${result.value.summary}`)
    else if (result.error.code === 'invalid') notices.tell(result.error.message)
    else notices.fail(result.error.message)
  }

  function ask<Name extends QueryName>(query: Query<Name>): Promise<Result<Answers[Name]>> {
    return answerTo(query, recordsFor(query))
  }

  function showEarlier(): Promise<void> {
    return enqueue(async () => {
      if (!head.value) return
      journalLength += JOURNAL_PAGE
      journal.value = await readJournal(head.value, journalLength)
    })
  }

  return {
    head,
    records,
    journal,
    ruleNames,
    settings: computed(() => campaignOf(records.value)),
    session: computed(() => openSessionOf({ sessions: sessions.value })),
    encounter: computed(() => fightIn(records.value)),
    enqueue,
    /** Resolves once the database has all that the screen shows. */
    copied: () => copier.flush(),
    load,
    runNow,
    prepareNow: (intent: Intent) => head.value && prepareAhead(head.value, intent, records.value),
    run,
    report,
    act,
    reverse,
    ask,
    showEarlier,
  }
})
