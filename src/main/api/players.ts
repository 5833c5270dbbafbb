import { z } from 'zod'
import { projectForPlayers } from '@rules/engine/players-view'
import type { Cutting } from '@rules/engine/players/floor'
import { projectTable } from '@rules/engine/players/table'
import type { PlayersHandlers } from '@shared/api'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { Broadcast } from '../players/broadcast'
import { playerPages } from '../players/pages'
import { RecentEntries } from '../players/recent-entries'
import { imagesOf } from '../players/stored-image'
import { dataUrlOf, hashOfImage } from '../storage/images'
import type { Feature } from './feature'
import { campaignRequest, fileSchema } from './request-parts'

export const players: Feature<PlayersHandlers> = {
  requests: {
    openPlayersWindow: z.object({}),
    playersAreWatching: z.object({}),
    showPlayersTable: campaignRequest.extend({
      picture: z.object({ key: z.string(), base64: fileSchema.shape.base64 }).optional(),
    }),
    clearPlayersTable: z.object({}),
    playersPages: campaignRequest,
    exportForPlayers: campaignRequest.extend({ playerId: idSchema.nullable() }),
  },

  handlers({ store, campaigns, runJob, deliver, openPlayersWindow }) {
    const broadcast = new Broadcast()
    const recent = new RecentEntries()
    let isWatched = false
    let cutting: (Cutting & { url: string }) | null = null
    return {
      async openPlayersWindow() {
        if (!openPlayersWindow) throw new Refusal('There is no players’ window here.')
        isWatched = true
        return { url: await openPlayersWindow(broadcast) }
      },

      playersAreWatching: () => isWatched,

      showPlayersTable({ campaignId, picture }) {
        const { records, log } = campaigns.open(campaignId)
        if (picture) {
          const bytes = Buffer.from(picture.base64, 'base64')
          cutting = { key: picture.key, hash: hashOfImage(bytes), url: dataUrlOf(bytes) }
        }
        const table = projectTable(records, recent.of(log), cutting)
        const stored = imagesOf(store.dir, campaignId)
        if (isWatched) broadcast.show(table, (hash) => (hash === cutting?.hash ? cutting.url : stored(hash)))
        return table
      },

      clearPlayersTable() {
        broadcast.show(null)
        return null
      },

      playersPages: ({ campaignId }) =>
        playerPages(projectForPlayers({ records: campaigns.open(campaignId).records, journal: [] })),

      exportForPlayers: async ({ campaignId, playerId }) =>
        deliver(await runJob('playersExport', { campaignsDir: store.dir, log: store.open(campaignId).head, playerId })),
    }
  },
}
