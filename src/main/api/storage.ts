import { z } from 'zod'
import { foundingEntry } from '@rules/engine/new-campaign'
import { sampleCampaign } from '@rules/engine/sample'
import type { StorageHandlers } from '@shared/api'
import { patched } from '@shared/patches'
import { emptyRecords } from '@shared/records'
import { idSchema, imageHashSchema } from '@shared/schema'
import { ImageStore } from '../storage/images'
import type { Feature } from './feature'
import { campaignRequest, fileSchema, headSchema } from './request-parts'

export const storage: Feature<StorageHandlers> = {
  requests: {
    listCampaigns: z.object({}),
    catchUp: campaignRequest.extend({ have: headSchema.nullable() }),
    createCampaign: z.object({ name: z.string(), system: idSchema, books: z.array(idSchema) }),
    createSample: z.object({ system: idSchema }),
    importCampaign: fileSchema.extend({ onDuplicate: z.enum(['ask', 'keep-both', 'replace']) }),
    exportCampaign: campaignRequest,
    storeImage: campaignRequest.extend({ base64: fileSchema.shape.base64 }),
    loadImage: campaignRequest.extend({ hash: imageHashSchema }),
  },

  handlers({ store, runJob, deliver }) {
    const campaignsDir = store.dir
    const imagesOf = (campaignId: string): ImageStore =>
      new ImageStore(campaignsDir, store.open(campaignId).head.campaignId)
    return {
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

      storeImage: ({ campaignId, base64 }) => imagesOf(campaignId).put(base64),

      loadImage: ({ campaignId, hash }) => imagesOf(campaignId).dataUrl(hash),
    }
  },
}
