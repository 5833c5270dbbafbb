import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { parseXml } from '@main/importers/xml'
import { loadCampaignFile } from '@main/storage/campaign-file/reader'
import { readUserFile } from '@main/storage/files'
import { hashOfImage } from '@main/storage/images'
import { attempt } from '@shared/model/result'
import { parseOrRefuse } from '@shared/model/schema'
import { tempDir } from '../support/temp-dir'

const fileWith = (records) => Buffer.from(`{"format":"tablewright-campaign","records":${records}}`)

function saved(bytes) {
  const path = join(tempDir(), 'big.tablewright')
  writeFileSync(path, bytes)
  return path
}

/** A few megabytes of gzip that unpack to `start` and then 5 GB of `filler`. */
function fiveGigabytes(start, filler) {
  return Buffer.concat([gzipSync(start), ...Array(5120).fill(gzipSync(Buffer.alloc(2 ** 20, filler)))])
}

test('a file over the limit is refused before it is read', async () => {
  const path = saved('')
  // Sparse, so it takes no room.
  truncateSync(path, 8000 * 2 ** 20 + 1)
  expect(() => readUserFile(path)).toThrow('is over 1000 MB')
  await expect(loadCampaignFile(path, 'big')).rejects.toThrow('big is over 8,000 MB')
})

test.each([
  ['nesting', () => fileWith('['.repeat(100) + ']'.repeat(100)), 'nested more than 100 deep'],
  ['items', () => fileWith(`[${'0,'.repeat(100_000)}0]`), 'more than 100,000 items'],
  ['values', () => fileWith(JSON.stringify(Array(51).fill(Array(100_000).fill(0)))), 'more than 5,000,000 values'],
  ['5 GB of nothing', () => fiveGigabytes('', 0), 'is not a Tablewright campaign file'],
  ['5 GB of space', () => fiveGigabytes('{"format":"tablewright-campaign",', ' '), 'more than 70 MB in one value'],
  ['5 GB of one image', () => fiveGigabytes('{"images":{"a":"', 'A'), 'more than 70 MB in one value'],
  ['5 GB of entries', () => fiveGigabytes('{"journal":[', '0,'), 'more than 5,000,000 values'],
])('a campaign file past a limit, with %s, is refused by name', async (_what, make, cause) => {
  await expect(loadCampaignFile(saved(make()), 'big.tablewright')).rejects.toThrow(
    new RegExp(`big.tablewright .*${cause}`),
  )
})

test('of very many mistakes, only the first is looked at', () => {
  let looks = 0
  const list = z.array(
    z
      .string()
      .catch(() => void looks++)
      .pipe(z.string()),
  )
  expect(() => parseOrRefuse(list, Array(1000).fill(0), 'The list')).toThrow('at [0]')
  expect(looks).toBe(1)
  const ratings = z.object({ ratings: z.array(z.int().min(1)) })
  expect(() => parseOrRefuse(ratings, { ratings: Array(300_000).fill(0) }, 'The list')).toThrow('The list')
})

test('an image must be small enough, and of a kind that cannot hold a script', () => {
  const png = (bytes) => Buffer.concat([Buffer.from('\x89PNG', 'latin1'), Buffer.alloc(bytes - 4)])
  expect(hashOfImage(png(50 * 2 ** 20))).toHaveLength(64)
  expect(() => hashOfImage(png(50 * 2 ** 20 + 1))).toThrow('50 MB at most')
  expect(() => hashOfImage(Buffer.from('<svg/>'))).toThrow('PNG, JPEG or WebP')
})

test('an XML entity neither reads another file nor grows', async () => {
  const other = join(tempDir(), 'other.txt')
  writeFileSync(other, 'outside')
  const external = await attempt(() =>
    parseXml(`<!DOCTYPE a [<!ENTITY e SYSTEM "${pathToFileURL(other)}">]><a>&e;</a>`),
  )
  expect(external.value?.text ?? '&e;').toBe('&e;')
  expect(parseXml('<!DOCTYPE a [<!ENTITY e "many words">]><a>&e;&e;</a>').text).toBe('&e;&e;')
})
