import { z } from 'zod'
import { execute } from '@rules/engine/execute'
import { answer } from '@rules/engine/query'
import { loadGame } from '@rules/loaded-games'
import type { Action, LogHead, PlayHandlers, TableReply, TableRequest } from '@shared/api'
import { commands, type Command } from '@shared/commands'
import { reversalOf, reversalTarget, type Entry, type EntryBody } from '@shared/journal'
import { selectRecords } from '@shared/needs'
import { queries, type Query } from '@shared/queries'
import type { Records } from '@shared/records'
import { queryNeeds } from '@shared/request-needs'
import { Refusal } from '@shared/result'
import { idSchema, parseOrRefuse } from '@shared/schema'
import type { CampaignLog } from '../storage/campaign-log'
import { changePreferences, preferencesSchema, readPreferences } from '../storage/preferences'
import { surroundingsNow } from '../surroundings'
import type { Feature } from './feature'
import { PreparedEntries } from './prepared-entries'
import { sentRecordsShape } from './record-cache'
import { campaignRequest, fileSchema, headSchema } from './request-parts'
import { SentRows } from './sent-rows'

function oneOf<T>(inputs: Record<string, z.ZodType>): z.ZodType<T> {
  return z
    .object({ name: z.enum(Object.keys(inputs)), input: z.unknown(), overrule: z.boolean().optional() })
    .transform((request) => {
      const input = inputs[request.name] as z.ZodType
      return { ...request, input: parseOrRefuse(input, request.input, `Bad input to ${request.name}`) } as T
    })
}

const commandAction = z.object({ command: oneOf<Command>(commands), ...sentRecordsShape })
const reversalAction = z.object({ direction: z.enum(['undo', 'redo']) })
const commandRequest = commandAction.extend({ head: headSchema })
const tableRequest = z.object({
  input: queries.tableScreen,
  have: idSchema.nullable(),
  as: idSchema,
  ...sentRecordsShape,
})
const taskRequest = z.object({ taskId: idSchema })

export const play: Feature<PlayHandlers> = {
  requests: {
    startup: z.object({}),
    loadGame: z.object({ system: idSchema }),
    setPreferences: preferencesSchema.partial(),
    execute: commandRequest,
    retake: commandRequest,
    reverse: reversalAction.extend({ head: headSchema }),
    query: z.object({ query: oneOf<Query>(queries), ...sentRecordsShape }),
    queryTable: tableRequest,
    prepareAtTable: z.object({
      head: headSchema,
      action: z.union([reversalAction, commandAction]),
      table: tableRequest,
    }),
    commitPrepared: z.object({ head: headSchema, name: idSchema }),
    exportLedger: campaignRequest,
    readCharacter: fileSchema.extend({ system: idSchema }),
    taskProgress: taskRequest,
    cancelTask: taskRequest,
  },

  handlers({ dataDir, store, tasks, recordCache, runJob, deliver }) {
    const sentRows = new SentRows()
    const prepared = new PreparedEntries()
    const firstOwnEntry = new WeakMap<CampaignLog, number>()

    /** Undoing an entry from before this launch may bring back what no schema has seen, so the page must send that. */
    function isTrusted(log: CampaignLog, { reverses }: EntryBody): boolean {
      return !reverses || reverses.action >= (firstOwnEntry.get(log) ?? Infinity)
    }

    function commit(log: CampaignLog, ...bodies: EntryBody[]): Entry[] {
      if (!firstOwnEntry.has(log)) firstOwnEntry.set(log, log.head.seq + 1)
      const entries = log.append(...bodies)
      for (const entry of entries) if (isTrusted(log, entry)) recordCache.follow(entry)
      return entries
    }

    function logAt(head: LogHead): CampaignLog {
      const log = store.open(head.campaignId)
      log.expect(head)
      return log
    }

    /** Unpacks the action's records at once, since they must be taken in the order that they were packed. */
    function workFor(action: Action): (log: CampaignLog) => EntryBody {
      if ('command' in action) {
        const records = recordCache.unpack(action)
        return (log) => execute(action.command, records, surroundingsNow(log.head.seq + 1))
      }
      return (log) => {
        const target = reversalTarget(action.direction, log.newestFirst())
        if (!target) throw new Refusal(`There is nothing to ${action.direction}.`)
        return reversalOf(target)
      }
    }

    function act({ head, ...action }: Action & { head: LogHead }): Entry {
      const work = workFor(action)
      const log = logAt(head)
      return commit(log, work(log))[0] as Entry
    }

    function tableOf({ input, have, as }: TableRequest, records: Records): TableReply {
      const view = answer({ name: 'tableScreen', input }, records)
      return { ...view, rows: sentRows.shorten(view.rows, have, as) }
    }

    return {
      async startup() {
        const preferences = readPreferences(dataDir)
        // The page will ask for it, but not before it has read its database.
        if (preferences.game) await loadGame(preferences.game).catch(() => {})
        return { preferences }
      },

      async loadGame({ system }) {
        const { houseRules } = await loadGame(system)
        return Object.fromEntries(houseRules.map(({ id, name }) => [id, name]))
      },

      setPreferences: (changes) => changePreferences(dataDir, changes),

      execute: act,

      retake({ head, command, ...sent }) {
        const records = recordCache.unpack(sent)
        const log = logAt(head)
        const [last] = log.newestFirst()
        if (!last?.retake) throw new Refusal('That roll can no longer be changed.')
        return commit(log, reversalOf(last), execute(command, records, surroundingsNow(head.seq + 2)))
      },

      reverse: act,

      query: ({ query, ...sent }) => answer(query, recordCache.unpack(sent)),

      queryTable: (request) => tableOf(request, recordCache.unpack(request)),

      prepareAtTable({ head, action, table }) {
        const work = workFor(action)
        const before = recordCache.unpack(table)
        const log = logAt(head)
        // As it will read back from the log.
        const body = JSON.parse(JSON.stringify(work(log))) as EntryBody
        const { patches } = body
        prepared.keep(table.as, head, body)
        try {
          const after = recordCache.after(before, patches, isTrusted(log, body))
          const needs = queryNeeds({ name: 'tableScreen', input: table.input }, after)
          return { patches, table: tableOf(table, selectRecords(after, needs)) }
        } catch {
          // The entry stands whatever befalls the view, which the page will ask for again.
          return { patches, table: null }
        }
      },

      commitPrepared: ({ head, name }) => commit(logAt(head), prepared.take(name, head))[0] as Entry,

      exportLedger: async ({ campaignId }) =>
        deliver(await runJob('ledgerCsv', { campaignsDir: store.dir, log: store.open(campaignId).head })),

      readCharacter: (request) => runJob('readCharacter', request),

      taskProgress: ({ taskId }) => tasks.progressOf(taskId),

      cancelTask({ taskId }) {
        tasks.cancel(taskId)
        return null
      },
    }
  },
}
