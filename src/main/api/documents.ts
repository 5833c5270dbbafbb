import { z } from 'zod'
import { AUDIENCES, DOCUMENTS, PAPER_SIZES, type DocumentHandlers, type DocumentOrder } from '@shared/api'
import { idSchema, keyOf } from '@shared/model/schema'
import type { JobOutput } from '../jobs/jobs'
import type { Feature } from './feature'
import { campaignRequest } from './request-parts'

const documentRequestSchema = z.object({
  kind: keyOf(DOCUMENTS),
  audience: keyOf(AUDIENCES).optional(),
  session: z.int().min(1).optional(),
  journal: z.boolean().optional(),
  characterId: idSchema.optional(),
  handoutId: idSchema.optional(),
  playerId: idSchema.optional(),
  planId: idSchema.optional(),
})

const orderSchema = campaignRequest.extend({
  document: documentRequestSchema,
  paper: keyOf(PAPER_SIZES),
  taskId: idSchema.optional(),
})

export const documents: Feature<DocumentHandlers> = {
  requests: { previewDocument: orderSchema, saveDocument: orderSchema, printDocument: orderSchema },

  handlers({ store, resourcesDir, runJob, tasks, deliver, openFile }) {
    function make<Name extends 'documentPdf' | 'documentPreview'>(
      name: Name,
      { campaignId, document, paper, taskId }: DocumentOrder,
    ): Promise<JobOutput<Name>> {
      const job = { campaignsDir: store.dir, log: store.open(campaignId).head, resourcesDir, document, paper }
      return tasks.run(taskId, (watch) => runJob(name, job, watch))
    }

    return {
      previewDocument: (order) => make('documentPreview', order),

      async saveDocument(order) {
        const { file, warnings } = await make('documentPdf', order)
        return { outcome: await deliver(file), warnings }
      },

      async printDocument(order) {
        const { file, warnings } = await make('documentPdf', order)
        await openFile?.(file)
        return { base64: openFile ? null : Buffer.from(file.bytes).toString('base64'), warnings }
      },
    }
  },
}
