import { parseRecords } from '@rules/engine/parse-records'
import { FORMAT_VERSION } from '@shared/model/format'
import { freshStart, type EntryBody } from '@shared/model/journal'
import { patched } from '@shared/model/patches'
import type { Flow, Records } from '@shared/model/records'
import { messageOf, Refusal } from '@shared/model/result'
import { toFormat2 } from './format-2'
import type { Old } from './format-2/step'
import { patchesBetween } from './patches-between'

/** Each changes the records of one format into the next one's, starting with format 1. */
const MIGRATIONS = [toFormat2]

export const MIGRATE_COMMAND = 'campaign.migrate'

export function migrationBarrier(from: number, records: Records): EntryBody {
  return freshStart(MIGRATE_COMMAND, `Updated from format ${from}. Undo stops here.`, records)
}

/** Leaves out what flows have changed, which is made of patches to the old shapes. */
function converted(old: Old, from: number, what: string): Records {
  // Through JSON, so that a value which two records share is changed once in each.
  const records = JSON.parse(JSON.stringify(old))
  try {
    for (const flow of Object.values<Old>(records.flows)) flow.changes = []
    for (const migrate of MIGRATIONS.slice(from - 1)) migrate(records)
  } catch (error) {
    throw new Refusal(`${what}: they are not those of format ${from} (${messageOf(error)}).`)
  }
  return parseRecords(records, what)
}

/** Rebuilds the old records on each side of every change, converts both, and takes the difference. */
function convertedChanges(old: Old, flowId: string, convert: (old: Old) => Records): Flow['changes'] {
  let records = old
  const changes = (old.flows[flowId]?.changes ?? []) as Flow['changes']
  return changes
    .toReversed()
    .map(({ patches, inverse }) => {
      try {
        records = patched(records, inverse)
        const [before, after] = [convert(records), convert(patched(records, patches))]
        return { patches: patchesBetween(before, after), inverse: patchesBetween(after, before) }
      } catch {
        // What it changed has gone since. This patch never holds either, so cancelling gives nothing back, and says so.
        return { patches: [{ op: 'remove' as const, path: ['flows', flowId, 'gone', 'gone'] }], inverse: [] }
      }
    })
    .reverse()
}

/**
 * Checked records of today's format, from those of any. Files, logs and backups all come through here. Old entries
 * keep their patches, which are never played again, because a barrier follows them.
 */
export function migrated(old: unknown, from: number, name: string): Records {
  const what = `${name} has damaged records`
  if (from >= FORMAT_VERSION) return parseRecords(old, what)
  if (from < 1) throw new Refusal(`${name} claims format ${from}, which Tablewright has never had.`)
  const convert = (records: Old): Records => converted(records, from, what)
  const records = convert(old)
  for (const flow of Object.values(records.flows)) flow.changes = convertedChanges(old, flow.id, convert)
  return records
}
