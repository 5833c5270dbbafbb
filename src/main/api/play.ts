import { z } from 'zod'
import { gameOf } from '@rules/games'
import type { PlayHandlers } from '@shared/api'
import { commands, type Command } from '@shared/api/commands'
import { MAX_IMPORT_FILES } from '@shared/api/imports'
import { MAX_MAP_MEGABYTES } from '@shared/api/map-import'
import { queries, type Query } from '@shared/api/queries'
import { campaignOf } from '@shared/model/lookups'
import { idSchema, parseOrRefuse } from '@shared/model/schema'
import { wareNamed } from '../campaign/library-search'
import type { LogJob } from '../jobs/job'
import { changePreferences, preferencesSchema, readPreferences } from '../storage/preferences'
import type { Feature } from './feature'
import { base64Schema, campaignRequest, fileSchema, headSchema } from './request-parts'

function oneOf<T>(inputs: Record<string, z.ZodType>): z.ZodType<T> {
  return z
    .object({ name: z.enum(Object.keys(inputs)), input: z.unknown(), overrule: z.boolean().optional() })
    .transform((request) => {
      const input = inputs[request.name] as z.ZodType
      return { ...request, input: parseOrRefuse(input, request.input, `Bad input to ${request.name}`) } as T
    })
}

const querySchema = oneOf<Query>(queries)
const actRequest = z.object({ head: headSchema, view: querySchema.optional() })
const taskRequest = z.object({ taskId: idSchema })

export const play: Feature<PlayHandlers> = {
  requests: {
    startup: z.object({}),
    setPreferences: preferencesSchema.partial(),
    openCampaign: campaignRequest.extend({ have: headSchema.nullable(), taskId: idSchema.optional() }),
    act: z.discriminatedUnion('direction', [
      actRequest.extend({ direction: z.enum(['undo', 'redo']) }),
      actRequest.extend({ direction: z.undefined().optional(), command: oneOf<Command>(commands) }),
    ]),
    ask: z.object({ head: headSchema, query: querySchema }),
    readEntries: campaignRequest.extend({ first: z.int(), last: z.int() }),
    exportLedger: campaignRequest,
    exportNotes: campaignRequest,
    readText: fileSchema,
    readImport: z.object({
      system: idSchema,
      files: z
        .array(z.object({ path: fileSchema.shape.fileName, base64: base64Schema(MAX_MAP_MEGABYTES).nullable() }))
        .max(MAX_IMPORT_FILES),
      taskId: idSchema.optional(),
    }),
    taskProgress: taskRequest,
    cancelTask: taskRequest,
  },

  handlers: ({ dataDir, store, campaigns, catalogues, keeper, tasks, runJob, deliver, deliverLarge, pickFolder }) => ({
    startup() {
      const preferences = readPreferences(dataDir)
      const campaignId = store.ids().find((id) => id === preferences.campaignId) ?? null
      return { preferences: { ...preferences, campaignId } }
    },

    setPreferences: (changes) => changePreferences(dataDir, changes),

    async openCampaign({ campaignId, have, taskId }) {
      const missing = await tasks.run(taskId, (watch) =>
        keeper.repairing(campaignId, () => campaigns.missingFrom(campaignId, have), watch),
      )
      keeper.noticeOpening(campaignId)
      const { head, records } = campaigns.open(campaignId)
      const { houseRules } = gameOf(campaignOf(records).system)
      return { head, missing, ruleNames: Object.fromEntries(houseRules.map(({ id, name }) => [id, name])) }
    },

    act({ head, view, ...intent }) {
      const campaign = campaigns.at(head)
      const { system } = campaignOf(campaign.records)
      const entry = campaign.act(intent, (list, name) => wareNamed(catalogues.of(system), list, name))
      try {
        return { head: campaign.head, entry, view: view ? campaign.ask(view) : null }
      } catch {
        // The entry stands whatever befalls the view. The page asks for it again, and shows why it fails.
        return { head: campaign.head, entry, view: null }
      }
    },

    ask: ({ head, query }) => campaigns.at(head).ask(query),

    readEntries: ({ campaignId, first, last }) =>
      store
        .open(campaignId)
        .entries(Math.max(1, first), last)
        .map((entry) => ({ ...entry, patches: [], inverse: [] })),

    exportLedger: async ({ campaignId }) =>
      deliver(await runJob('ledgerCsv', { campaignsDir: store.dir, log: store.open(campaignId).head })),

    async exportNotes({ campaignId }) {
      const job = (): LogJob => ({ campaignsDir: store.dir, log: store.open(campaignId).head })
      if (!pickFolder)
        return deliverLarge({ name: 'Notes.zip', write: (path) => runJob('notesZip', { ...job(), path }) })
      const parent = await pickFolder('Where to make the folder of notes')
      return parent === null ? { cancelled: true } : { savedAs: await runJob('notesFolder', { ...job(), parent }) }
    },

    // Its tables of encodings are half of all the code, so a launch does not wait for them.
    readText: async ({ base64 }) => (await import('../storage/decode-text')).decodeText(Buffer.from(base64, 'base64')),

    readImport: (request) => tasks.run(request.taskId, (watch) => runJob('readImport', request, watch)),

    taskProgress: ({ taskId }) => tasks.progressOf(taskId),

    cancelTask({ taskId }) {
      tasks.cancel(taskId)
      return null
    },
  }),
}
