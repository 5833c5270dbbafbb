import type { LogAddress } from '../storage/log/campaign-log'

export interface MadeFile {
  name: string
  bytes: Uint8Array
}

/** A file that may be too large to hold in memory. `write` makes it at a path where there is nothing yet. */
export interface LargeFile {
  name: string
  write(path: string): Promise<unknown>
}

/** The input of a job that reads one campaign. */
export interface LogJob {
  campaignsDir: string
  log: LogAddress
}

/** A job's second argument, through which it says how far it has come, from 0 to 1. */
export type ReportProgress = (done: number) => void

/** For one stage of the work, which takes the whole from `start` to `end`. */
export function partOf(report: ReportProgress, start: number, end: number): ReportProgress {
  return (done) => report(start + done * (end - start))
}
