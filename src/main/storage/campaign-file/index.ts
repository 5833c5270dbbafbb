import type { BackupDetails, CampaignData } from '@shared/api'
import { FORMAT_VERSION } from '@shared/model/format'
import type { Records } from '@shared/model/records'
import { FILE_FORMAT } from './schema'
import type { Images } from '../images'

export interface CampaignFile extends CampaignData {
  id: string
  images: Images
}

/** A campaign on its way to a file. Its images come last, once the entries have shown which of them are named. */
export interface FileParts {
  id: string
  formatVersion?: number
  backup?: BackupDetails
  records: Records
  /** Each entry as one line of JSON. */
  lines: Iterable<string>
  images: Iterable<[hash: string, base64: string]>
  /** Read last of all. */
  imagesBeside?: string[]
}

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys)
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
  return Object.fromEntries(entries.map(([key, each]) => [key, withSortedKeys(each)]))
}

/** The records' keys are sorted, so the same campaign always gives the same bytes. */
export function* campaignFilePieces(parts: FileParts): Generator<string> {
  const { id, formatVersion = FORMAT_VERSION, backup, records } = parts
  const head = { format: FILE_FORMAT, formatVersion, id, backup, records: withSortedKeys(records) }
  yield `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "journal": [`
  let comma = ''
  for (const line of parts.lines) {
    yield `${comma}\n    ${line}`
    comma = ','
  }
  yield '\n  ],\n  "images": {'
  comma = ''
  for (const [hash, base64] of parts.images) {
    yield `${comma}\n    "${hash}": "${base64}"`
    comma = ','
  }
  yield `${comma && '\n  '}}`
  if (parts.imagesBeside?.length) yield `,\n  "imagesBeside": ${JSON.stringify(parts.imagesBeside)}`
  yield '\n}\n'
}

export function campaignFileText({ id, records, journal, images }: CampaignFile): string {
  const lines = journal.map((entry) => JSON.stringify(entry))
  return [...campaignFilePieces({ id, records, lines, images: Object.entries(images).sort() })].join('')
}

export function looksLikeCampaignFile(text: string): boolean {
  return text.includes(`"${FILE_FORMAT}"`)
}
