import { z } from 'zod'
import type { PlayersHandlers } from '@shared/api'
import { Refusal } from '@shared/result'
import { idSchema } from '@shared/schema'
import { Broadcast } from '../players/broadcast'
import { RecentEntries } from '../players/recent-entries'
import { imagesOf } from '../players/stored-image'
import type { Feature } from './feature'
import { sentRecordsShape } from './record-cache'
import { campaignRequest } from './request-parts'

/** They bring the Markdown parser with them, which a launch can do without. */
const projections = (): Promise<typeof import('../players/projections')> => import('../players/projections')

export const players: Feature<PlayersHandlers> = {
  requests: {
    openPlayersWindow: z.object({}),
    playersAreWatching: z.object({}),
    showPlayersTable: campaignRequest.extend(sentRecordsShape),
    clearPlayersTable: z.object({}),
    playersPages: z.object(sentRecordsShape),
    exportForPlayers: campaignRequest.extend({ playerId: idSchema.nullable() }),
  },

  handlers({ store, recordCache, runJob, deliver, openPlayersWindow }) {
    const broadcast = new Broadcast()
    const recent = new RecentEntries()
    let isWatched = false
    return {
      async openPlayersWindow() {
        if (!openPlayersWindow) throw new Refusal('There is no players’ window here.')
        isWatched = true
        return { url: await openPlayersWindow(broadcast) }
      },

      playersAreWatching: () => isWatched,

      async showPlayersTable({ campaignId, ...sent }) {
        const [records, entries] = [recordCache.unpack(sent), recent.of(store.open(campaignId))]
        const table = (await projections()).projectTable(records, entries)
        if (isWatched) broadcast.show(table, imagesOf(store.dir, campaignId))
        return table
      },

      clearPlayersTable() {
        broadcast.show(null)
        return null
      },

      async playersPages(sent) {
        const records = recordCache.unpack(sent)
        const { playerPages, projectForPlayers } = await projections()
        return playerPages(projectForPlayers({ records, journal: [] }))
      },

      exportForPlayers: async ({ campaignId, playerId }) =>
        deliver(await runJob('playersExport', { campaignsDir: store.dir, log: store.open(campaignId).head, playerId })),
    }
  },
}
