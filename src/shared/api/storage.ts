import type { z } from 'zod'
import type { backupDetailsSchema } from '../backup-schema'
import type { Entry } from '../journal'
import type { Records } from '../records'
import type { SaveOutcome } from './files'

export const UPLOAD_PIECE_BYTES = 2 ** 19

/** Where a campaign's log stands. Replacing, restoring or mending a campaign starts a log with a new id. */
export interface LogHead {
  campaignId: string
  logId: string
  seq: number
}

export interface CampaignData {
  records: Records
  journal: Entry[]
}

/** What a database lacks: the entries after its last one, or all of the records if it does not follow this log. */
export type CatchUp = { head: LogHead } & ({ entries: Entry[] } | { whole: { records: Records; playedAt: string } })

export interface DeletedCampaign {
  campaignId: string
  name: string
  at: string
}

export interface CampaignListing {
  heads: LogHead[]
  deleted: DeletedCampaign[]
  /** What was wrong with any log, and what was done about it. */
  problems: string[]
}

/** A campaign file that the main process holds. */
export interface Upload {
  uploadId: string
  fileName: string
}

export type OnDuplicate = 'ask' | 'keep-both' | 'replace'
export type ImportOutcome = { imported: LogHead } | { duplicate: { name: string } }

export type BackupDetails = z.infer<typeof backupDetailsSchema>
export type BackupReason = BackupDetails['reason']
export type Backup = BackupDetails & { name: string; bytes: number }

export interface BackupsView {
  /** Newest first. */
  backups: Backup[]
  unreadable: string[]
  folder: string
  secondFolder: string | null
  canPickFolder: boolean
  /** What went wrong with the latest attempt. */
  problem: string | null
}

interface CampaignRequest {
  campaignId: string
}
type Followed<Request> = Request & { taskId?: string }

export interface StorageHandlers {
  /** Mends and migrates whichever campaigns need it. */
  listCampaigns(request: object): Promise<CampaignListing>
  /** Problems and repairs that the GM has not been told of, such as a backup that failed in the background. */
  storageNews(request: object): string[]
  catchUp(request: CampaignRequest & { have: LogHead | null }): Promise<CatchUp>
  /** For showing: without their patches, which can be long, but for the `inverse` that a second chance starts from. */
  readEntries(request: CampaignRequest & { first: number; last: number }): Entry[]
  createCampaign(request: { name: string; system: string; books: string[] }): Promise<LogHead>
  createSample(request: { system: string }): Promise<LogHead>
  deleteCampaign(request: Followed<CampaignRequest & { name: string }>): Promise<null>
  recoverCampaign(request: CampaignRequest): null
  /** Removes a deleted campaign for good, with its backups in the data folder. */
  eraseCampaign(request: CampaignRequest): null
  /** Takes the next piece of a campaign file, or with no id the first. Returns the id. */
  upload(request: { uploadId: string | null; base64: string }): Promise<string>
  /** A file that was double-clicked or named on the command line. */
  takeOpenedFile(request: object): Upload | null
  importCampaign(request: Followed<Upload & { onDuplicate: OnDuplicate }>): Promise<ImportOutcome>
  exportCampaign(request: Followed<CampaignRequest & { name: string }>): Promise<SaveOutcome>
  listBackups(request: CampaignRequest): BackupsView
  backUp(request: Followed<CampaignRequest>): Promise<null>
  restoreBackup(request: Followed<CampaignRequest & { name: string }>): Promise<LogHead>
  /** Returns the folder, if the GM chose one. */
  setSecondFolder(request: { to: 'chosen' | 'none' }): Promise<string | null>
  /** Returns the image's hash. */
  storeImage(request: CampaignRequest & { base64: string }): string
  /** Returns a data URL. */
  loadImage(request: CampaignRequest & { hash: string }): string
}

export const STORAGE_METHODS = [
  'listCampaigns',
  'storageNews',
  'catchUp',
  'readEntries',
  'createCampaign',
  'createSample',
  'deleteCampaign',
  'recoverCampaign',
  'eraseCampaign',
  'upload',
  'takeOpenedFile',
  'importCampaign',
  'exportCampaign',
  'listBackups',
  'backUp',
  'restoreBackup',
  'setSecondFolder',
  'storeImage',
  'loadImage',
] as const satisfies (keyof StorageHandlers)[]
