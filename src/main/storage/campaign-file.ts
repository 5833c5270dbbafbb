import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { readOnlyPlay } from '@rules/engine/query'
import type { CampaignData } from '@shared/api'
import { decodeText } from '@shared/decode-text'
import { FORMAT_VERSION } from '@shared/format'
import { barrier, entrySchema, type Entry } from '@shared/journal'
import { patched } from '@shared/patches'
import { emptyRecords, type Records } from '@shared/records'
import { parseRecords } from '@shared/records-schema'
import { messageOf, Refusal } from '@shared/result'
import { imageHashSchema, parseOrRefuse } from '@shared/schema'
import { hashOfImage, type Images } from './images'

const FORMAT = 'tablewright-campaign'

export interface CampaignFile extends CampaignData {
  /** Tells a campaign that is already there from a new one. */
  id: string
  images: Images
}

const envelopeSchema = z.object({ format: z.literal(FORMAT), formatVersion: z.unknown() })
const bodySchema = z.object({
  formatVersion: z.int().min(1),
  id: z.uuid(),
  records: z.unknown(),
  images: z.record(imageHashSchema, z.string()),
  journal: z.array(entrySchema).min(1),
})

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys)
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
  return Object.fromEntries(entries.map(([key, each]) => [key, withSortedKeys(each)]))
}

/** Keys are sorted, so the same campaign always gives the same bytes. */
export function campaignFileText({ id, records, journal, images }: CampaignFile): string {
  const head = {
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    id,
    records: withSortedKeys(records),
    images: withSortedKeys(images),
  }
  const entries = journal.map((entry) => `    ${JSON.stringify(withSortedKeys(entry))}`).join(',\n')
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "journal": [\n${entries}\n  ]\n}\n`
}

export function looksLikeCampaignFile(text: string): boolean {
  return text.includes(`"${FORMAT}"`)
}

function readJson(text: string, name: string): unknown {
  if (!text.trim()) throw new Refusal(`${name} is empty.`)
  if (!looksLikeCampaignFile(text)) throw new Refusal(`${name} is not a Tablewright campaign file.`)
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new Refusal(`${name} is damaged or cut short: ${messageOf(error).replace(/\s+/g, ' ')}.`)
  }
}

/** The first thing that the schemas allow and that still makes no sense, if there is one. */
function inconsistency({ records, journal, images }: Omit<CampaignFile, 'id'>): string | null {
  const isWhole = ([hash, base64]: [string, string]): boolean => {
    try {
      return hashOfImage(base64) === hash
    } catch {
      return false
    }
  }
  if (!Object.entries(images).every(isWhole)) return 'one of its images is not whole'
  const gap = journal.findIndex(({ seq, reverses }, index) => seq !== index + 1 || (reverses && reverses.seq >= seq))
  if (gap >= 0) return `journal entry ${gap + 1} is missing or out of order`
  const encounters = Object.values(records.encounters)
  if (encounters.filter(({ state }) => state === 'running').length > 1) return 'two fights are running at once'
  if (Object.values(records.sessions).filter(({ state }) => state === 'open').length > 1) return 'two sessions are open'
  for (const { name, combatants, activeId } of encounters) {
    if (combatants.some(({ id }) => !records.characters[id]))
      return `the fight “${name}” names a character who is missing`
    if (activeId && !combatants.some(({ id }) => id === activeId))
      return `the actor in “${name}” is not one of its combatants`
  }
  return null
}

/** Whether the journal leads to the records and back again, so that undo can be trusted on them. */
function journalExplains(records: Records, journal: Entry[]): boolean {
  try {
    const replayed = patched(
      emptyRecords(),
      journal.flatMap(({ patches }) => patches),
    )
    patched(
      replayed,
      journal.flatMap((_, index) => journal.at(-1 - index)?.inverse ?? []),
    )
    return isDeepStrictEqual(replayed, records)
  } catch {
    return false
  }
}

/** Refuses, naming the cause, anything that is not a whole campaign of a format that this version knows. */
export function readCampaignFile(bytes: Uint8Array, name: string): CampaignFile {
  const json = readJson(decodeText(bytes), name)
  const envelope = envelopeSchema.safeParse(json)
  if (!envelope.success) throw new Refusal(`${name} is not a Tablewright campaign file.`)
  const { formatVersion } = envelope.data
  if (typeof formatVersion === 'number' && formatVersion > FORMAT_VERSION) {
    throw new Refusal(
      `${name} was saved by a newer Tablewright (format ${formatVersion}; this one reads up to ${FORMAT_VERSION}). Update to open it.`,
    )
  }
  const { id, journal, images, ...body } = parseOrRefuse(bodySchema, json, `${name} is damaged`)
  const records = parseRecords(body.records, `${name} has damaged records`)
  const problem = inconsistency({ records, journal, images })
  if (problem) throw new Refusal(`${name} is damaged: ${problem}.`)
  // Refuses house rules that conflict.
  readOnlyPlay(records, new Set())
  if (journal.at(-1)?.kind === 'barrier' || journalExplains(records, journal)) return { id, images, records, journal }
  const edited = barrier('campaign.import', 'Imported with changes made outside Tablewright. Undo stops here.')
  return {
    id,
    images,
    records,
    journal: [...journal, { seq: journal.length + 1, at: new Date().toISOString(), ...edited }],
  }
}
