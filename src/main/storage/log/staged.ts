import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Entry } from '@shared/model/journal'
import type { Records } from '@shared/model/records'
import { digestOf, JOURNAL_FILE } from './campaign-log'
import { onDisk } from '../files'
import { ImageStore } from '../images'
import { writePieces } from './line-file'
import { writeSnapshot } from './snapshot'

export function stagedLogDir(stage: string): string {
  return join(stage, 'log')
}

export function stagedImages(stage: string): ImageStore {
  return new ImageStore(stage, 'campaign')
}

/** Writes a whole new log in the scratch folder `stage`. Nothing changes until the store adopts it. */
export function stageLog(stage: string, data: { records: Records; journal: Iterable<Entry> }): void {
  const dir = stagedLogDir(stage)
  let last = null as Entry | null
  function* lines(): Generator<string> {
    for (const entry of data.journal) {
      last = entry
      yield `${JSON.stringify(entry)}\n`
    }
  }
  onDisk('Could not write the campaign', () => {
    mkdirSync(dir, { recursive: true })
    writePieces(join(dir, JOURNAL_FILE), lines())
  })
  if (last) writeSnapshot(dir, { seq: last.seq, digest: digestOf(last), records: data.records })
}
