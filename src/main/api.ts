import { join } from 'node:path'
import { execute } from '@rules/engine/execute'
import { foundingEntry } from '@rules/engine/new-campaign'
import { answer } from '@rules/engine/query'
import { sampleCampaign } from '@rules/engine/sample'
import { GAMES } from '@rules/games'
import { API_METHODS, type Handlers, type SaveOutcome } from '@shared/api'
import { reversalOf, reversalTarget, type Entry } from '@shared/journal'
import { patched } from '@shared/patches'
import { emptyRecords } from '@shared/records'
import { attempt, Refusal, type Result } from '@shared/result'
import { parseOrRefuse } from '@shared/schema'
import type { MadeFile, RunJob } from './jobs/jobs'
import { requestSchemas } from './requests'
import { CampaignStore } from './storage/campaign-store'
import { ImageStore } from './storage/images'
import { changePreferences, readPreferences } from './storage/preferences'
import { surroundingsNow } from './surroundings'

/** What Electron and the browser host each do in their own way. */
export interface Host {
  dataDir: string
  resourcesDir: string
  runJob: RunJob
  deliver(file: MadeFile): Promise<SaveOutcome>
}

export type Dispatch = (method: unknown, request: unknown) => Promise<Result<unknown>>

function handlersFor({ dataDir, resourcesDir, runJob, deliver }: Host): Handlers {
  const campaignsDir = join(dataDir, 'campaigns')
  const store = new CampaignStore(campaignsDir)
  const imagesOf = (campaignId: string): ImageStore =>
    new ImageStore(campaignsDir, store.open(campaignId).head.campaignId)
  return {
    startup: () => ({
      games: GAMES.map(({ system, books }) => ({ id: system.id, name: system.name, books })),
      ruleNames: Object.fromEntries(GAMES.flatMap(({ houseRules }) => houseRules.map(({ id, name }) => [id, name]))),
      preferences: readPreferences(dataDir),
    }),

    setPreferences: (changes) => changePreferences(dataDir, changes),

    listCampaigns: () => store.list(),

    catchUp({ campaignId, have }) {
      const log = store.open(campaignId)
      const { head } = log
      const follows = have?.logId === head.logId && have.seq <= head.seq
      return follows ? { head, entries: log.entriesAfter(have.seq) } : { head, whole: log.readWhole() }
    },

    createCampaign(campaign) {
      const entry = { seq: 1, at: new Date().toISOString(), ...foundingEntry(campaign) }
      return store.create({ records: patched(emptyRecords(), entry.patches), journal: [entry] })
    },

    createSample: ({ system }) => store.create(sampleCampaign(system, new Date().toISOString())),

    async importCampaign(request) {
      const outcome = await runJob('import', { campaignsDir, ...request })
      return 'written' in outcome ? { imported: store.adopt(outcome.written) } : outcome
    },

    exportCampaign: async ({ campaignId }) =>
      deliver(await runJob('export', { campaignsDir, log: store.open(campaignId).head })),

    exportLedger: async ({ campaignId }) =>
      deliver(await runJob('ledgerCsv', { campaignsDir, log: store.open(campaignId).head })),

    readCharacters: (request) => runJob('readCharacters', request),

    storeImage: ({ campaignId, base64 }) => imagesOf(campaignId).put(base64),

    loadImage: ({ campaignId, hash }) => imagesOf(campaignId).dataUrl(hash),

    saveSessionPdf: async ({ campaignId, ...which }) =>
      deliver(await runJob('sessionPdf', { campaignsDir, resourcesDir, log: store.open(campaignId).head, ...which })),

    execute({ head, command, records }) {
      const log = store.open(head.campaignId)
      log.expect(head)
      return log.append(execute(command, records, surroundingsNow(head.seq + 1)))[0] as Entry
    },

    retake({ head, command, records }) {
      const log = store.open(head.campaignId)
      log.expect(head)
      const [last] = log.newestFirst()
      if (!last?.retake) throw new Refusal('That roll can no longer be changed.')
      return log.append(reversalOf(last), execute(command, records, surroundingsNow(head.seq + 2)))
    },

    reverse({ head, direction }) {
      const log = store.open(head.campaignId)
      log.expect(head)
      const target = reversalTarget(direction, log.newestFirst())
      if (!target) throw new Refusal(`There is nothing to ${direction}.`)
      return log.append(reversalOf(target))[0] as Entry
    },

    query: ({ query, records }) => answer(query, records),
  }
}

/** The one door into the main process, for both hosts. It validates every request and never throws. */
export function createDispatch(host: Host): Dispatch {
  const handlers = handlersFor(host)
  return (method, request) =>
    attempt<unknown>(() => {
      const name = API_METHODS.find((each) => each === method)
      if (!name) throw new Refusal('There is no such method.')
      return handlers[name](parseOrRefuse<unknown>(requestSchemas[name], request, `Bad request to ${name}`) as never)
    })
}
