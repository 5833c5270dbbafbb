export const CAMPAIGN_EXTENSION = 'tablewright'
export const MAX_FILE_MEGABYTES = 256
export const MAX_IMAGE_MEGABYTES = 8

/** A file that the page has read. No path ever crosses the border. */
export interface SentFile {
  fileName: string
  base64: string
}

/** Electron writes the file where the GM says; the browser host hands it to the page to download. */
export type SaveOutcome = { savedAs: string } | { download: { name: string; base64: string } } | { cancelled: true }
