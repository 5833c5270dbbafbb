import type { ReadCharacter } from './character-import'
import type { Command } from './commands'
import type { Direction, Entry } from './journal'
import type { Preferences } from './preferences'
import type { Answers, Query, QueryName } from './queries'
import type { Records } from './records'
import type { Result } from './result'
import type { GameInfo } from './views'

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

export interface Startup {
  games: GameInfo[]
  ruleNames: Record<string, string>
  preferences: Preferences
}

export interface CampaignListing {
  heads: LogHead[]
  /** What was wrong with any log, and what was done about it. */
  problems: string[]
}

export type OnDuplicate = 'ask' | 'keep-both' | 'replace'
export type ImportOutcome = { imported: LogHead } | { duplicate: { name: string } }

/** Electron writes the file where the GM says; the browser host hands it to the page to download. */
export type SaveOutcome = { savedAs: string } | { download: { name: string; base64: string } } | { cancelled: true }

export type Audience = 'gm' | 'players'

/** The contract between the renderer and the main process. Handlers throw; `Api` is what crosses the border. */
export interface Handlers {
  startup(request: object): Startup
  setPreferences(request: Partial<Preferences>): Preferences
  listCampaigns(request: object): CampaignListing
  catchUp(request: { campaignId: string; have: LogHead | null }): CatchUp
  createCampaign(request: { name: string; system: string; books: string[] }): LogHead
  createSample(request: { system: string }): LogHead
  importCampaign(request: { fileName: string; base64: string; onDuplicate: OnDuplicate }): Promise<ImportOutcome>
  exportCampaign(request: { campaignId: string }): Promise<SaveOutcome>
  exportLedger(request: { campaignId: string }): Promise<SaveOutcome>
  /** One result for each file, so that a bad one does not stop the rest. */
  readCharacters(request: { system: string; files: { fileName: string; base64: string }[] }): Promise<ReadCharacter[]>
  /** Returns the image's hash. */
  storeImage(request: { campaignId: string; base64: string }): string
  /** Returns a data URL. */
  loadImage(request: { campaignId: string; hash: string }): string
  saveSessionPdf(request: { campaignId: string; session: number; audience: Audience }): Promise<SaveOutcome>
  execute(request: { head: LogHead; command: Command; records: Records }): Entry
  /** Undoes the last entry and takes its step again, or does neither. `records` are as they stood before it. */
  retake(request: { head: LogHead; command: Command; records: Records }): Entry[]
  reverse(request: { head: LogHead; direction: Direction }): Entry
  query(request: { query: Query; records: Records }): Answers[QueryName]
}

export type ApiMethod = keyof Handlers
export type ApiRequest<Method extends ApiMethod> = Parameters<Handlers[Method]>[0]
export type ApiReply<Method extends ApiMethod> = Awaited<ReturnType<Handlers[Method]>>

export type Api = { [Method in ApiMethod]: (request: ApiRequest<Method>) => Promise<Result<ApiReply<Method>>> }

export const API_METHODS = [
  'startup',
  'setPreferences',
  'listCampaigns',
  'catchUp',
  'createCampaign',
  'createSample',
  'importCampaign',
  'exportCampaign',
  'exportLedger',
  'readCharacters',
  'storeImage',
  'loadImage',
  'saveSessionPdf',
  'execute',
  'retake',
  'reverse',
  'query',
] as const satisfies ApiMethod[]

/** Builds an `Api` over a transport that sends one method name and request. */
export function apiOver(send: (method: ApiMethod, request: unknown) => Promise<unknown>): Api {
  return Object.fromEntries(API_METHODS.map((method) => [method, (request: unknown) => send(method, request)])) as Api
}

export type MenuAction =
  'new' | 'import' | 'import-characters' | 'find' | 'export' | 'switch' | 'undo' | 'redo' | 'theme' | 'journal'

/** What Electron's preload script puts on `window.tablewright`. */
export interface Bridge {
  api: Api
  onMenu(listener: (action: MenuAction) => void): void
}

export const API_CHANNEL = 'tablewright:api'
export const MENU_CHANNEL = 'tablewright:menu'
export const TOKEN_HEADER = 'x-tablewright-token'
export const CAMPAIGN_EXTENSION = 'tablewright'
export const MAX_FILE_MEGABYTES = 256
export const MAX_IMAGE_MEGABYTES = 8
