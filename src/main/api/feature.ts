import type { z } from 'zod'
import type { SaveOutcome } from '@shared/api'
import type { Campaigns } from '../campaign/campaigns'
import type { LargeFile, MadeFile } from '../jobs/job'
import type { RunJob } from '../jobs/jobs'
import type { Tasks } from '../jobs/tasks'
import type { Broadcast } from '../players/broadcast'
import type { BackupKeeper } from '../storage/backups/keeper'
import type { CampaignStore } from '../storage/campaign-store'
import type { CatalogueStore } from '../storage/catalogue-store'

/** What Electron and the browser host each do in their own way. */
export interface Host {
  dataDir: string
  resourcesDir: string
  runJob: RunJob
  /** Opens the players' window, or gives the address at which the page may. */
  openPlayersWindow?(broadcast: Broadcast): Promise<string | null>
  deliver(file: MadeFile): Promise<SaveOutcome>
  deliverLarge(file: LargeFile): Promise<SaveOutcome>
  /** The paths of campaign files that the system has asked the app to open. */
  openedFiles?: string[]
  /** Asks the GM for a folder, and gives null if they decline. A host with no dialogs has none. */
  pickFolder?(title: string): Promise<string | null>
  /** Opens a PDF in the system's viewer, which prints it. Without this, the page shows it in a tab. */
  openFile?(file: MadeFile): Promise<void>
}

export interface Context extends Host {
  store: CampaignStore
  catalogues: CatalogueStore
  tasks: Tasks
  campaigns: Campaigns
  keeper: BackupKeeper
}

/** One part of the Api. Nothing from a page reaches a handler without passing its schema in `requests`. */
export interface Feature<Handlers> {
  requests: {
    [Method in keyof Handlers]: Handlers[Method] extends (request: infer Request) => unknown
      ? z.ZodType<Request>
      : never
  }
  handlers(context: Context): Handlers
}
