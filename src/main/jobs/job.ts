import type { LogAddress } from '../storage/campaign-log'

export interface MadeFile {
  name: string
  bytes: Uint8Array
}

/** A file that may be too large to hold in memory. It is removed once it has been delivered. */
export interface StoredFile {
  name: string
  path: string
}

/** The input of a job that reads one campaign. */
export interface LogJob {
  campaignsDir: string
  log: LogAddress
}

/** A job's second argument, through which it says how far it has come, from 0 to 1. */
export type ReportProgress = (done: number) => void
