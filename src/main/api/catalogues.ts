import { z } from 'zod'
import { readOnlyPlay } from '@rules/engine/query'
import { catalogueSchema, librarySearchSchema, type CatalogueHandlers } from '@shared/api/catalogues'
import { MAX_IMPORT_FILES } from '@shared/api/imports'
import { idSchema } from '@shared/model/schema'
import { searchLibrary } from '../campaign/library-search'
import type { Feature } from './feature'

export const catalogues: Feature<CatalogueHandlers> = {
  requests: {
    listCatalogues: z.object({ system: idSchema }),
    changeCatalogues: z.object({
      system: idSchema,
      add: z.array(catalogueSchema).max(MAX_IMPORT_FILES),
      remove: z.array(idSchema),
      summary: z.string().max(3000),
    }),
    lastCatalogueChange: z.object({ system: idSchema }),
    undoCatalogues: z.object({ system: idSchema, number: z.int() }),
    searchLibrary: librarySearchSchema,
  },

  handlers: ({ campaigns, catalogues }) => ({
    listCatalogues: ({ system }) => catalogues.list(system),

    changeCatalogues: ({ system, add, remove, summary }) => catalogues.change(system, add, remove, summary),

    lastCatalogueChange: ({ system }) => catalogues.lastChange(system),

    undoCatalogues({ system, number }) {
      catalogues.undo(system, number)
      return null
    },

    searchLibrary({ campaignId, words, kinds }) {
      const play = readOnlyPlay(campaigns.open(campaignId).records)
      return searchLibrary(play, catalogues.of(play.campaign.system), words, kinds)
    },
  }),
}
