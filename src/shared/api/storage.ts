import type { Entry } from '../journal'
import type { Records } from '../records'
import type { SaveOutcome, SentFile } from './files'

/** Where a campaign's log stands. Replacing a campaign starts a log with a new id. */
export interface LogHead {
  campaignId: string
  logId: string
  seq: number
}

export interface CampaignData {
  records: Records
  journal: Entry[]
}

/** What a database lacks: the entries after its last one, or everything if it does not follow this log. */
export type CatchUp = { head: LogHead } & ({ entries: Entry[] } | { whole: CampaignData })

export interface CampaignListing {
  heads: LogHead[]
  /** What was wrong with any log, and what was done about it. */
  problems: string[]
}

export type OnDuplicate = 'ask' | 'keep-both' | 'replace'
export type ImportOutcome = { imported: LogHead } | { duplicate: { name: string } }

export interface StorageHandlers {
  listCampaigns(request: object): CampaignListing
  catchUp(request: { campaignId: string; have: LogHead | null }): CatchUp
  createCampaign(request: { name: string; system: string; books: string[] }): LogHead
  createSample(request: { system: string }): LogHead
  importCampaign(request: SentFile & { onDuplicate: OnDuplicate }): Promise<ImportOutcome>
  exportCampaign(request: { campaignId: string }): Promise<SaveOutcome>
  /** Returns the image's hash. */
  storeImage(request: { campaignId: string; base64: string }): string
  /** Returns a data URL. */
  loadImage(request: { campaignId: string; hash: string }): string
}

export const STORAGE_METHODS = [
  'listCampaigns',
  'catchUp',
  'createCampaign',
  'createSample',
  'importCampaign',
  'exportCampaign',
  'storeImage',
  'loadImage',
] as const satisfies (keyof StorageHandlers)[]
