import { z } from 'zod'
import type { DocumentHandlers } from '@shared/api'
import type { Feature } from './feature'
import { campaignRequest } from './request-parts'

export const documents: Feature<DocumentHandlers> = {
  requests: {
    saveSessionPdf: campaignRequest.extend({ session: z.int().min(1), audience: z.enum(['gm', 'players']) }),
  },

  handlers: ({ store, resourcesDir, runJob, deliver }) => ({
    saveSessionPdf: async ({ campaignId, ...which }) =>
      deliver(
        await runJob('sessionPdf', {
          campaignsDir: store.dir,
          resourcesDir,
          log: store.open(campaignId).head,
          ...which,
        }),
      ),
  }),
}
