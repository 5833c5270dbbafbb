import { z } from 'zod'
import { foundingEntry } from '@rules/engine/new-campaign'
import { sampleCampaign } from '@rules/engine/sample'
import {
  CAMPAIGN_EXTENSION,
  MAX_IMAGE_MEGABYTES,
  UPLOAD_PIECE_BYTES,
  type ListedCampaign,
  type OnDuplicate,
  type StorageHandlers,
} from '@shared/api'
import { patched } from '@shared/model/patches'
import { emptyRecords } from '@shared/model/records'
import { attempt, Refusal } from '@shared/model/result'
import { idSchema, imageHashSchema, labelSchema } from '@shared/model/schema'
import type { Staged } from '../jobs/import-jobs'
import type { JobOutput, Watch } from '../jobs/jobs'
import { safeFileName } from '../storage/files'
import { ImageStore } from '../storage/images'
import { OtherHistories } from '../storage/backups/other-histories'
import { readSecondFolder, setSecondFolder } from '../storage/backups/second-folder'
import { Uploads } from '../storage/uploads'
import type { Feature } from './feature'
import { base64Schema, campaignRequest, fileSchema } from './request-parts'

const task = { taskId: idSchema.optional() }
const backupRequest = campaignRequest.extend({ name: z.string(), ...task })
const imageSchema = base64Schema(MAX_IMAGE_MEGABYTES)

export const storage: Feature<StorageHandlers> = {
  requests: {
    listCampaigns: z.object(task),
    storageNews: z.object({}),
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
    lookIntoBackup: backupRequest,
    restoreBackup: backupRequest,
    copyBackup: backupRequest,
    checkFolder: campaignRequest,
    settleHistory: backupRequest,
    setSecondFolder: z.object({ to: z.enum(['chosen', 'none']) }),
    storeImage: campaignRequest.extend({ base64: imageSchema }),
    loadImage: campaignRequest.extend({ hash: imageHashSchema }),
  },

  handlers({ dataDir, store, campaigns, keeper, tasks, runJob, deliverLarge, pickFolder, openedFiles }) {
    const campaignsDir = store.dir
    const uploads = new Uploads(store.scratch)
    const imagesOf = (campaignId: string): ImageStore =>
      new ImageStore(campaignsDir, store.open(campaignId).head.campaignId)
    const otherHistories = new OtherHistories(store, runJob)
    store.scratch.clear()

    function stage(
      file: { path: string; fileName: string; onDuplicate: OnDuplicate; scratch: string },
      watch?: Watch,
    ): Promise<JobOutput<'import'>> {
      const surroundings = { campaignsDir, existing: store.known(), secondFolder: readSecondFolder(dataDir) }
      return runJob('import', { ...file, ...surroundings }, watch)
    }

    /** Reads a backup in full before anything else is done, so that a damaged one changes nothing. */
    function withBackup<T>(
      { campaignId, name, taskId }: z.infer<typeof backupRequest>,
      onDuplicate: 'replace' | 'keep-both',
      finish: (staged: Staged, scratch: string, watch?: Watch) => Promise<T>,
    ): Promise<T> {
      return tasks.run(taskId, (watch) =>
        store.scratch.lend(async (scratch) => {
          const file = { path: keeper.pathOf(campaignId, name), fileName: name, onDuplicate, scratch }
          return finish((await stage(file, watch)) as Staged, scratch, watch)
        }),
      )
    }

    return {
      /** One campaign that cannot be opened does not keep the others shut. */
      async listCampaigns({ taskId }) {
        const listed: ListedCampaign[] = []
        for (const id of store.ids()) {
          const opened = await attempt(() =>
            tasks.run(taskId, (watch) => keeper.repairing(id, () => campaigns.listed(id), watch)),
          )
          if (opened.ok) listed.push(opened.value)
          else store.news.push(opened.error.message)
        }
        listed.sort((a, b) => b.playedAt.localeCompare(a.playedAt))
        return { campaigns: listed, deleted: store.deleted(), problems: store.news.splice(0) }
      },

      storageNews: () => store.news.splice(0),

      async createCampaign(campaign) {
        const entry = { seq: 1, at: new Date().toISOString(), ...foundingEntry(campaign) }
        return store.create({ records: patched(emptyRecords(), entry.patches), journal: [entry] })
      },

      async createSample({ system }) {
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
            const file = { ...request, path: uploads.pathOf(uploadId), scratch }
            const outcome = await stage(file, watch).catch((error: unknown) => {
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

      lookIntoBackup({ campaignId, name, taskId }) {
        const job = { campaignsDir, path: keeper.pathOf(campaignId, name), fileName: name, existing: store.known() }
        return tasks.run(taskId, (watch) => runJob('lookInto', job, watch))
      },

      restoreBackup: (request) =>
        withBackup(request, 'replace', async ({ comparison }, scratch, watch) => {
          await keeper.afterBackup(request.campaignId, 'restore', () => store.adopt(request.campaignId, scratch), watch)
          return { comparison }
        }),

      copyBackup: (request) =>
        withBackup(request, 'keep-both', async ({ staged }, scratch) => store.adopt(staged, scratch)),

      checkFolder: async ({ campaignId }) => ({
        otherHistories: await otherHistories.find(campaignId),
        awaitedImages: imagesOf(campaignId).awaited(),
      }),

      settleHistory({ campaignId, name }) {
        otherHistories.settle(campaignId, name)
        return null
      },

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
