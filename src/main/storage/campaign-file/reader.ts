import { z } from 'zod'
import { readOnlyPlay } from '@rules/engine/query'
import { FORMAT_VERSION } from '@shared/model/format'
import { entrySchema, freshStart, type Entry } from '@shared/model/journal'
import type { Records } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { sameJson } from '@shared/model/same-json'
import { FIRST_MISTAKE_ONLY, parseOrRefuse } from '@shared/model/schema'
import { envelopeSchema, FILE_FORMAT } from './schema'
import { readChunks, sizeUp } from '../file-chunks'
import { FileScan, notACampaignFile } from './scan'
import { hashOfImage } from '../images'
import { JsonOutline } from './json-outline'
import { migrated, migrationBarrier } from '../migrations'
import { Replay } from '../replay'

const identitySchema = z.object({ format: z.literal(FILE_FORMAT), formatVersion: z.unknown().optional() })
/** Only the last entry can be taken again, so an earlier one's way of doing so may be an older format's. */
const pastEntrySchema = entrySchema.omit({ retake: true })

export interface OpenedFile {
  id: string
  records: Records
  /** As the file has them, in its own format. */
  storedRecords: unknown
  imagesBeside: string[]
  /** Checks each entry as it comes, so it may refuse part-way. It can be read once. */
  journal: Iterable<Entry>
  /** In the file. The journal may add a barrier. */
  entryCount: number
}

/** Is given each image as it is read, which may be before the file is refused. */
export type KeepImage = (hash: string, bytes: Buffer) => void

function hashOrNull(bytes: Buffer): string | null {
  try {
    return hashOfImage(bytes)
  } catch {
    return null
  }
}

/** The first thing that the schemas allow and that still makes no sense, if there is one. */
function inconsistency(records: Records): string | null {
  const encounters = Object.values(records.encounters)
  if (encounters.filter(({ state }) => state === 'running').length > 1) return 'two fights are running at once'
  if (Object.values(records.sessions).filter(({ state }) => state === 'open').length > 1) return 'two sessions are open'
  for (const { name, combatants, activeId } of encounters) {
    if (combatants.some(({ id }) => !Object.hasOwn(records.characters, id)))
      return `the fight “${name}” names a character who is missing`
    if (activeId && !combatants.some(({ id }) => id === activeId))
      return `the actor in “${name}” is not one of its combatants`
  }
  return null
}

function checkedEntry(outline: JsonOutline, index: number, canRetake: boolean, name: string): Entry {
  const value = outline.item(index)
  const [issue] = (canRetake ? entrySchema : pastEntrySchema).safeParse(value, FIRST_MISTAKE_ONLY).error?.issues ?? []
  if (issue)
    throw new Refusal(`${name} is damaged at ${z.core.toDotPath(['journal', index, ...issue.path])}: ${issue.message}`)
  // Kept as it was written, so that exporting it again gives the same bytes.
  const entry = value as Entry
  if (entry.seq !== index + 1 || (entry.reverses && entry.reverses.seq >= entry.seq))
    throw new Refusal(`${name} is damaged: journal entry ${index + 1} is missing or out of order.`)
  return entry
}

/** Unless the entries lead to the records and back again, undo cannot be trusted, and a barrier follows them. */
function* checkedJournal(outline: JsonOutline, records: Records, format: number, name: string): Generator<Entry> {
  const replay = new Replay()
  const count = outline.itemCount
  const isOlder = format < FORMAT_VERSION
  let isSound = false
  for (let index = 0; index < count; index++) {
    const entry = checkedEntry(outline, index, !isOlder && index === count - 1, name)
    if (isSound || entry.kind === 'barrier') isSound = replay.playReversibly(entry)
    yield entry
  }
  if (isSound && !isOlder && sameJson(replay.records, records)) return
  const body = isOlder
    ? migrationBarrier(format, records)
    : freshStart('campaign.import', 'Imported with changes made outside Tablewright. Undo stops here.', records)
  yield { seq: count + 1, at: new Date().toISOString(), ...body }
}

function opened(bytes: Buffer, scan: FileScan, wholeImages: Set<string>, name: string): OpenedFile {
  if (!scan.hasBegun) throw new Refusal(`${name} is empty.`)
  if (!bytes.includes(`"${FILE_FORMAT}"`)) throw notACampaignFile(name)
  const outline = new JsonOutline(bytes, scan.marks, name)
  if (scan.section === 'journal') outline.refuseUnclosed('journal')
  const json = outline.rest()
  const identity = identitySchema.safeParse(json).data
  if (!identity) throw notACampaignFile(name)
  if (typeof identity.formatVersion === 'number' && identity.formatVersion > FORMAT_VERSION) {
    throw new Refusal(
      `${name} was saved by a newer Tablewright (format ${identity.formatVersion}; this one reads up to ${FORMAT_VERSION}). Update to open it.`,
    )
  }
  const { id, images, formatVersion, ...body } = parseOrRefuse(envelopeSchema, json, `${name} is damaged`)
  const records = migrated(body.records, formatVersion, name)
  const broken = Object.keys(images).find((hash) => !wholeImages.has(hash))
  if (broken) throw new Refusal(`${name} is damaged: the image ${broken} is not whole.`)
  const problem = outline.itemCount === 0 ? 'its journal is empty' : inconsistency(records)
  if (problem) throw new Refusal(`${name} is damaged: ${problem}.`)
  // Refuses house rules that conflict.
  readOnlyPlay(records)
  return {
    id: id.toLowerCase(),
    records,
    storedRecords: body.records,
    imagesBeside: body.imagesBeside ?? [],
    journal: checkedJournal(outline, records, formatVersion, name),
    entryCount: outline.itemCount,
  }
}

/** Without `keep`, nothing is kept and the file can only be refused. */
function startReading(name: string, keep?: KeepImage): { scan: FileScan; finish(): OpenedFile } {
  const text: Buffer[] = []
  const wholeImages = new Set<string>()
  const onImage = (base64: string): boolean => {
    const bytes = Buffer.from(base64, 'base64')
    const hash = hashOrNull(bytes)
    if (hash === null || wholeImages.has(hash)) return false
    wholeImages.add(hash)
    keep?.(hash, bytes)
    return true
  }
  // Copied, since a slice would hold on to its whole chunk.
  const scan = new FileScan(name, (piece) => void (keep && text.push(Buffer.from(piece))), onImage)
  return { scan, finish: () => opened(Buffer.concat(text.splice(0)), scan, wholeImages, name) }
}

/** Refuses, naming the cause, anything that is not a whole campaign of a format that this version knows. */
export async function loadCampaignFile(
  path: string,
  name: string,
  keep: KeepImage = () => {},
  report: (done: number) => void = () => {},
): Promise<OpenedFile> {
  // A small file may unpack to any size, so it is measured before any of it is held.
  if (sizeUp(path, name).isPacked) {
    const trial = startReading(name).scan
    await readChunks(path, name, (chunk) => trial.feed(chunk))
  }
  const { scan, finish } = startReading(name, keep)
  await readChunks(path, name, (chunk, done) => {
    scan.feed(chunk)
    report(done)
  })
  return finish()
}

/** As `loadCampaignFile`, for a file that is in memory already and not packed. */
export function openCampaignFile(bytes: Uint8Array, name: string, keep: KeepImage = () => {}): OpenedFile {
  const { scan, finish } = startReading(name, keep)
  scan.feed(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))
  return finish()
}
