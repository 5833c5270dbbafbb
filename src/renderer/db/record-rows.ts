import type { Collection } from '@shared/records'
import type { RecordRow } from './database'

/** Above this, Chromium keeps a row in a file. It reads such rows one by one, but blobs side by side. */
const MOST_INLINE = 64 * 1024
const FNV_START = 0x811c9dc5 | 0

const mix = (sum: number, value: number): number => Math.imul(sum ^ value, 0x01000193)

/** FNV-1a. The browser's own digests are asynchronous, and would end the transaction. */
function checksumOfText(text: string): number {
  let sum = FNV_START
  for (let index = 0; index < text.length; index++) sum = mix(sum, text.charCodeAt(index))
  return sum
}

/** The same, four bytes at a step. Multiplying carries a change only upwards, so the high bits are folded back in. */
function checksumOfBytes(bytes: Uint8Array): number {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2)
  let sum = FNV_START
  for (let index = 0; index < words.length; index++) sum = mix(sum ^ (sum >>> 15), words[index] as number)
  return bytes.subarray(words.byteLength).reduce(mix, sum)
}

/** One dash in a collection would double its size once decoded, and slow the reading of all of it. */
function inAscii(json: string): string {
  return json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

export function recordRow(campaignId: string, collection: Collection, id: string, value: object | null): RecordRow {
  const json = JSON.stringify(value)
  if (json.length <= MOST_INLINE) return { campaignId, collection, id, checksum: checksumOfText(json), record: json }
  const bytes = new TextEncoder().encode(inAscii(json))
  return { campaignId, collection, id, checksum: checksumOfBytes(bytes), record: new Blob([bytes]) }
}

export async function valueIn({ checksum, record }: RecordRow): Promise<object | null> {
  const stored = typeof record === 'string' ? record : new Uint8Array(await record.arrayBuffer())
  const isText = typeof stored === 'string'
  if (checksum !== undefined && checksum !== (isText ? checksumOfText(stored) : checksumOfBytes(stored)))
    throw new Error('The database is damaged.')
  return JSON.parse(isText ? stored : new TextDecoder().decode(stored))
}
