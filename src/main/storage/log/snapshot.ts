import { createHash } from 'node:crypto'
import { join } from 'node:path'
import type { Records } from '@shared/model/records'
import { readWhole, writeWhole } from '../files'

const FILE = 'snapshot.jsonl'

/** The records as they stood after entry `seq`. It saves replaying the log from its start, and is never the only copy. */
export interface Snapshot {
  seq: number
  /** Of that entry, which ties the snapshot to its history. Format 1's have none. */
  digest?: string
  records: Records
}

function checksumOf(text: string | Buffer): string {
  return JSON.stringify({ sha256: createHash('sha256').update(text).digest('hex') })
}

export function writeSnapshot(logDir: string, snapshot: Snapshot): void {
  const text = JSON.stringify(snapshot)
  writeWhole(join(logDir, FILE), `${checksumOf(text)}\n${text}\n`)
}

/** Null if it is missing or damaged. */
export function readSnapshot(logDir: string): Snapshot | null {
  try {
    const bytes = readWhole(join(logDir, FILE))
    const start = bytes.indexOf('\n') + 1
    const text = bytes.subarray(start, bytes.indexOf('\n', start))
    return bytes.toString('utf8', 0, start - 1) === checksumOf(text) ? (JSON.parse(text.toString()) as Snapshot) : null
  } catch {
    return null
  }
}
