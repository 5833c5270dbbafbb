import type { Collection, Records } from '@shared/records'
import { inAscii, parseBytes } from './ascii-json'
import { WHOLE, type RecordRow } from './database'
import { packCharacters, unpackCharacters } from './packed-characters'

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

const isPacked = (collection: Collection, id: string): boolean => collection === 'characters' && id === WHOLE

export function recordRow(campaignId: string, collection: Collection, id: string, value: object | null): RecordRow {
  const json = JSON.stringify(value)
  if (json.length <= MOST_INLINE) return { campaignId, collection, id, checksum: checksumOfText(json), record: json }
  const text = isPacked(collection, id) ? packCharacters(value as Records['characters']) : inAscii(json)
  const bytes = new TextEncoder().encode(text)
  return { campaignId, collection, id, checksum: checksumOfBytes(bytes), record: new Blob([bytes]) }
}

export async function valueIn({ collection, id, checksum, record }: RecordRow): Promise<object | null> {
  const stored = typeof record === 'string' ? record : new Uint8Array(await record.arrayBuffer())
  const isText = typeof stored === 'string'
  if (checksum !== undefined && checksum !== (isText ? checksumOfText(stored) : checksumOfBytes(stored)))
    throw new Error('The database is damaged.')
  if (isText) return JSON.parse(stored)
  return isPacked(collection, id) ? unpackCharacters(stored) : (parseBytes(stored) as object)
}
