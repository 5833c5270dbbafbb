import { z } from 'zod'
import type { Entry } from '../model/journal'
import type { Records } from '../model/records'
import type { SaveOutcome } from './files'

export const UPLOAD_PIECE_BYTES = 2 ** 19

/** Where a campaign's log stands. Replacing, restoring or mending a campaign starts a log with a new id. */
export interface LogHead {
  campaignId: string
  logId: string
  seq: number
  /** Names entry `seq` by its content, so that another history of the same length is not taken for this one. */
  digest: string
}

export interface CampaignData {
  records: Records
  journal: Entry[]
}

export interface ListedCampaign {
  campaignId: string
  name: string
  system: string
  playedAt: string
}

export interface DeletedCampaign {
  campaignId: string
  name: string
  at: string
}

export interface CampaignListing {
  /** The last played first. */
  campaigns: ListedCampaign[]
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

/** Where one copy of a campaign ends. */
export interface HistoryEnd {
  /** Null if its log cannot be read. */
  at: string | null
  lastAction: string
  /** How many entries it has that the other copy lacks. */
  ownEntries: number
}

/** The campaign that is here, beside a file or a backup that would replace it. */
export interface HistoryComparison {
  here: HistoryEnd
  other: HistoryEnd
}

export interface Duplicate {
  name: string
  isDeleted: boolean
  comparison: HistoryComparison
}
export type ImportOutcome = { imported: LogHead } | { duplicate: Duplicate }

/** What a backup says of itself, at the top of its file. */
export const backupDetailsSchema = z.object({
  campaign: z.string(),
  at: z.iso.datetime(),
  /** Orders a campaign's backups, whatever the clock said. Format 1's have none, and no digest. */
  number: z.int().optional(),
  /** A `conflict` is a history that was found beside the campaign's own. */
  reason: z.enum(['play', 'session', 'request', 'restore', 'replace', 'delete', 'migration', 'conflict']),
  logId: z.string(),
  seq: z.int().min(1),
  /** Of entry `seq`, as in a `LogHead`. */
  digest: z.string().optional(),
  /** Its last entry is the update from an older format. */
  endsInMigration: z.boolean().optional(),
  session: z.int().nullable(),
  lastAction: z.string(),
})
export type BackupDetails = z.infer<typeof backupDetailsSchema>
export type BackupReason = BackupDetails['reason']
export type Backup = BackupDetails & { name: string; bytes: number }

/** Enough to tell whether a backup is the one wanted. */
export interface BackupContents {
  name: string
  session: { number: number; title: string } | null
  party: string[]
  npcs: number
  notes: number
  handouts: number
  floorPlans: number
  /** Newest first. */
  latest: { at: string; summary: string }[]
  comparison: HistoryComparison
}

/** What the GM should hear of once a campaign is open. */
export interface FolderCheck {
  /** For each history in its folder that the campaign lacks, the backup that holds it. */
  otherHistories: Backup[]
  /** The hashes of images that a backup named and did not bring. */
  awaitedImages: string[]
}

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
type BackupRequest = CampaignRequest & { name: string }
type Followed<Request> = Request & { taskId?: string }

export interface StorageHandlers {
  /** Mends and migrates whichever campaigns need it. */
  listCampaigns(request: Followed<object>): Promise<CampaignListing>
  /** Problems and repairs that the GM has not been told of, such as a backup that failed in the background. */
  storageNews(request: object): string[]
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
  lookIntoBackup(request: Followed<BackupRequest>): Promise<BackupContents>
  /** The comparison is with the campaign as it was. */
  restoreBackup(request: Followed<BackupRequest>): Promise<{ comparison: HistoryComparison | null }>
  /** Makes a new campaign of it. */
  copyBackup(request: Followed<BackupRequest>): Promise<LogHead>
  checkFolder(request: CampaignRequest): Promise<FolderCheck>
  /** The GM has dealt with the other history that this backup holds. */
  settleHistory(request: BackupRequest): null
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
  'lookIntoBackup',
  'restoreBackup',
  'copyBackup',
  'checkFolder',
  'settleHistory',
  'setSecondFolder',
  'storeImage',
  'loadImage',
] as const satisfies (keyof StorageHandlers)[]
