import { randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { CampaignData, LogHead } from '@shared/api'
import type { Entry, EntryBody } from '@shared/journal'
import { patched } from '@shared/patches'
import type { Records } from '@shared/records'
import { Refusal } from '@shared/result'
import { onDisk, writeWhole } from './files'
import { appendLine, piecesBackwards, truncate } from './line-file'

const JOURNAL = 'journal.jsonl'
const SNAPSHOT = 'snapshot.json'

/** The records as they stood after entry `seq`. */
interface Snapshot {
  seq: number
  records: Records
}

export type LogAddress = Omit<LogHead, 'seq'>

/** A campaign's write-ahead log: every journal entry, one to a line, beside a snapshot to replay them onto. */
export class CampaignLog {
  private readonly dir: string
  private readonly journalFile: string
  private seq: number

  /** Only reads, so another process may open a log while the writer appends. */
  constructor(
    campaignsDir: string,
    private readonly address: LogAddress,
  ) {
    this.dir = join(campaignsDir, address.campaignId, address.logId)
    this.journalFile = join(this.dir, JOURNAL)
    const [last] = this.newestFirst()
    if (!last) throw new Refusal(`The log ${this.journalFile} is empty.`, { code: 'storage' })
    this.seq = last.seq
  }

  /** Writes a whole new log. It is not the campaign's current one until the store points at it. */
  static write(campaignsDir: string, campaignId: string, { records, journal }: CampaignData): LogAddress {
    const logId = randomUUID()
    const dir = join(campaignsDir, campaignId, logId)
    onDisk(`Could not create ${dir}`, () => mkdirSync(dir, { recursive: true }))
    writeWhole(join(dir, SNAPSHOT), JSON.stringify({ seq: journal.length, records } satisfies Snapshot))
    writeWhole(join(dir, JOURNAL), journal.map((entry) => `${JSON.stringify(entry)}\n`).join(''))
    return { campaignId, logId }
  }

  get head(): LogHead {
    return { ...this.address, seq: this.seq }
  }

  /** Sets aside a last line that was cut short. It was never confirmed, so no action is lost with it. */
  dropTornTail(): boolean {
    const [tail] = piecesBackwards(this.journalFile)
    if (!tail?.length) return false
    writeWhole(join(this.dir, `torn-after-${this.seq}.txt`), tail)
    truncate(this.journalFile, statSync(this.journalFile).size - tail.length)
    return true
  }

  /** Refuses a request that was built on anything but this log's last entry. */
  expect({ logId, seq }: LogHead): void {
    if (logId === this.address.logId && seq === this.seq) return
    throw new Refusal('The campaign changed in another window. It has been reloaded: try again.', { code: 'stale' })
  }

  /** The commit. Returns the entries exactly as they will read back. */
  append(...bodies: EntryBody[]): Entry[] {
    const at = new Date().toISOString()
    const lines = bodies.map((body, index) => JSON.stringify({ seq: this.seq + 1 + index, at, ...body }))
    onDisk('That action was not saved', () => appendLine(this.journalFile, lines.join('\n')))
    this.seq += lines.length
    return lines.map((line) => JSON.parse(line) as Entry)
  }

  *newestFirst(): Generator<Entry> {
    let isTail = true
    for (const piece of piecesBackwards(this.journalFile)) {
      if (!isTail) yield this.parse<Entry>(piece, JOURNAL)
      isTail = false
    }
  }

  entriesAfter(seq: number): Entry[] {
    const entries: Entry[] = []
    for (const entry of this.newestFirst()) {
      if (entry.seq <= seq) break
      entries.push(entry)
    }
    return entries.reverse()
  }

  readWhole(): CampaignData {
    const journal = this.entriesAfter(0)
    const snapshot = this.parse<Snapshot>(readFileSync(join(this.dir, SNAPSHOT)), SNAPSHOT)
    const patches = journal.filter(({ seq }) => seq > snapshot.seq).flatMap((entry) => entry.patches)
    return { records: patched(snapshot.records, patches), journal }
  }

  private parse<T>(bytes: Buffer, file: string): T {
    try {
      return JSON.parse(bytes.toString('utf8')) as T
    } catch {
      throw new Refusal(`${join(this.dir, file)} is damaged. It has been left as it is.`, { code: 'storage' })
    }
  }
}
