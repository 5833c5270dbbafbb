import { z } from 'zod'
import { foundingEntry } from '@rules/engine/new-campaign'
import { sampleCampaign } from '@rules/engine/sample'
import { loadGame } from '@rules/loaded-games'
import { CAMPAIGN_EXTENSION, UPLOAD_PIECE_BYTES, type CatchUp, type LogHead, type StorageHandlers } from '@shared/api'
import { patched } from '@shared/patches'
import { emptyRecords } from '@shared/collections'
import { attempt, Refusal } from '@shared/result'
import { idSchema, imageHashSchema, labelSchema } from '@shared/schema'
import { plural } from '@shared/text'
import { BackupKeeper } from '../storage/backup-keeper'
import type { CampaignStore } from '../storage/campaign-store'
import { safeFileName } from '../storage/files'
import { ImageStore } from '../storage/images'
import { setSecondFolder } from '../storage/second-folder'
import { writeSnapshot } from '../storage/snapshot'
import { Uploads } from '../storage/uploads'
import type { Feature } from './feature'
import { campaignRequest, fileSchema, headSchema } from './request-parts'

/** A database that is further behind than this is quicker to fill afresh. */
const MAX_ENTRIES_BEHIND = 2000

const task = { taskId: idSchema.optional() }

function catchUp(store: CampaignStore, campaignId: string, have: LogHead | null): CatchUp {
  const log = store.open(campaignId)
  const { head } = log
  const behind = have?.logId === head.logId ? head.seq - have.seq : Infinity
  if (behind >= 0 && behind <= MAX_ENTRIES_BEHIND) return { head, entries: log.entries(head.seq - behind + 1) }
  if (behind < 0)
    store.news.push(
      `The campaign’s log has lost its last ${plural(-behind, 'entry', 'entries')}. Was the data folder put back from an older copy?`,
    )
  let hadSnapshot = true
  const records = log.readRecords(() => (hadSnapshot = false))
  if (!hadSnapshot) {
    store.news.push('A snapshot was damaged, so the campaign was rebuilt from its log. Nothing was lost.')
    void attempt(() => writeSnapshot(log.dir, { seq: head.seq, records }))
  }
  return { head, whole: { records, playedAt: log.entries(head.seq)[0]?.at ?? '' } }
}

export const storage: Feature<StorageHandlers> = {
  requests: {
    listCampaigns: z.object({}),
    storageNews: z.object({}),
    catchUp: campaignRequest.extend({ have: headSchema.nullable() }),
    readEntries: campaignRequest.extend({ first: z.int(), last: z.int() }),
    createCampaign: z.object({ name: z.string(), system: idSchema, books: z.array(idSchema) }),
    createSample: z.object({ system: idSchema }),
    deleteCampaign: campaignRequest.extend({ name: labelSchema, ...task }),
    recoverCampaign: campaignRequest,
    eraseCampaign: campaignRequest,
    upload: z.object({ uploadId: idSchema.nullable(), base64: z.string().max(UPLOAD_PIECE_BYTES * 2) }),
    takeOpenedFile: z.object({}),
    importCampaign: z.object({
      uploadId: idSchema,
      fileName: fileSchema.shape.fileName,
      onDuplicate: z.enum(['ask', 'keep-both', 'replace']),
      ...task,
    }),
    exportCampaign: campaignRequest.extend({ name: labelSchema, ...task }),
    listBackups: campaignRequest,
    backUp: campaignRequest.extend(task),
    restoreBackup: campaignRequest.extend({ name: z.string(), ...task }),
    setSecondFolder: z.object({ to: z.enum(['chosen', 'none']) }),
    storeImage: campaignRequest.extend({ base64: fileSchema.shape.base64 }),
    loadImage: campaignRequest.extend({ hash: imageHashSchema }),
  },

  handlers({ dataDir, store, tasks, runJob, deliverLarge, pickFolder, openedFiles }) {
    const campaignsDir = store.dir
    const keeper = new BackupKeeper(dataDir, store, runJob)
    const uploads = new Uploads(store.scratch)
    const imagesOf = (campaignId: string): ImageStore =>
      new ImageStore(campaignsDir, store.open(campaignId).head.campaignId)
    store.scratch.clear()

    return {
      /** One campaign that cannot be opened does not keep the others shut. */
      async listCampaigns() {
        const heads: LogHead[] = []
        for (const id of store.ids()) {
          const opened = await attempt(() => keeper.repairing(id, () => store.open(id).head))
          if (opened.ok) heads.push(opened.value)
          else store.news.push(opened.error.message)
        }
        return { heads, deleted: store.deleted(), problems: store.news.splice(0) }
      },

      storageNews: () => store.news.splice(0),

      async catchUp({ campaignId, have }) {
        const missing = await keeper.repairing(campaignId, () => catchUp(store, campaignId, have))
        keeper.noticeOpening(campaignId)
        return missing
      },

      readEntries: ({ campaignId, first, last }) =>
        store
          .open(campaignId)
          .entries(Math.max(1, first), last)
          .map((entry) => ({ ...entry, patches: [], inverse: entry.retake ? entry.inverse : [] })),

      async createCampaign(campaign) {
        await loadGame(campaign.system)
        const entry = { seq: 1, at: new Date().toISOString(), ...foundingEntry(campaign) }
        return store.create({ records: patched(emptyRecords(), entry.patches), journal: [entry] })
      },

      async createSample({ system }) {
        await loadGame(system)
        return store.create(sampleCampaign(system, new Date().toISOString()))
      },

      async deleteCampaign({ campaignId, name, taskId }) {
        const remove = (): void => store.delete(campaignId, name)
        await tasks.run(taskId, (watch) => keeper.afterBackup(campaignId, 'delete', remove, watch))
        return null
      },

      recoverCampaign({ campaignId }) {
        store.recover(campaignId)
        return null
      },

      eraseCampaign({ campaignId }) {
        store.erase(campaignId)
        return null
      },

      upload: ({ uploadId, base64 }) => uploads.append(uploadId, Buffer.from(base64, 'base64')),

      takeOpenedFile() {
        const path = openedFiles?.shift()
        return path === undefined ? null : uploads.offer(path)
      },

      importCampaign: ({ uploadId, taskId, ...request }) =>
        tasks.run(taskId, (watch) =>
          store.scratch.lend(async (scratch) => {
            const job = { ...request, path: uploads.pathOf(uploadId), existing: store.ids(), scratch }
            const outcome = await runJob('import', job, watch).catch((error: unknown) => {
              uploads.drop(uploadId)
              throw error
            })
            if ('duplicate' in outcome) return outcome
            uploads.drop(uploadId)
            return { imported: await keeper.adopt(outcome.staged, scratch, watch) }
          }),
        ),

      // Written straight to where it is going, so that a campaign can be rescued from a disk that is full.
      exportCampaign: ({ campaignId, name, taskId }) =>
        tasks.run(taskId, (watch) =>
          deliverLarge({
            name: safeFileName(name, CAMPAIGN_EXTENSION),
            write: (scratch) => runJob('export', { campaignsDir, log: store.open(campaignId).head, scratch }, watch),
          }),
        ),

      listBackups: ({ campaignId }) => ({ ...keeper.view(campaignId), canPickFolder: !!pickFolder }),

      async backUp({ campaignId, taskId }) {
        await tasks.run(taskId, (watch) => keeper.backUp(campaignId, 'request', watch))
        return null
      },

      restoreBackup: ({ campaignId, name, taskId }) =>
        tasks.run(taskId, (watch) => keeper.restore(campaignId, name, watch)),

      async setSecondFolder({ to }) {
        if (to === 'chosen' && !pickFolder) throw new Refusal('Start Tablewright with --backup-folder to choose one.')
        const folder = to === 'chosen' ? ((await pickFolder?.('A second folder for backups')) ?? null) : null
        if (folder !== null || to === 'none') setSecondFolder(dataDir, folder)
        return folder
      },

      storeImage: ({ campaignId, base64 }) => imagesOf(campaignId).put(base64),

      loadImage: ({ campaignId, hash }) => imagesOf(campaignId).dataUrl(hash),
    }
  },
}
