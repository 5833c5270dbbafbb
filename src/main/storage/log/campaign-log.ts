import { createHash } from 'node:crypto'
import { existsSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CampaignData, LogHead } from '@shared/api'
import type { Entry, EntryBody } from '@shared/model/journal'
import type { Records } from '@shared/model/records'
import { attempt, Refusal } from '@shared/model/result'
import { namesIn, onDisk, writeWhole } from '../files'
import { appendLines, linesForwards, piecesBackwards, truncate } from './line-file'
import { Replay } from '../replay'
import { readSnapshot } from './snapshot'

export const JOURNAL_FILE = 'journal.jsonl'
/** Left in a log's folder by whichever process finds the damage. */
export const DAMAGE_MARK = 'damaged'
/** Ends a line whose commit goes on in the next one. */
const CONTINUED = ' '

/** With `seq`, the log as it stood at that entry, whatever has been appended since. */
export type LogAddress = Pick<LogHead, 'campaignId' | 'logId'> & { seq?: number }

export function digestOf(entry: Entry): string {
  return createHash('sha256').update(JSON.stringify(entry)).digest('hex').slice(0, 16)
}

export function entryIn(line: string): Entry | null {
  try {
    const entry = JSON.parse(line) as Entry
    return Number.isInteger(entry.seq) && Array.isArray(entry.patches) ? entry : null
  } catch {
    return null
  }
}

/** A log's journal, and any conflict copies of it. Each sync service adds words of its own to the name. */
export function journalsIn(logDir: string): string[] {
  return namesIn(logDir).flatMap((name) => (/^[^.]*journal.*\.jsonl/i.test(name) ? join(logDir, name) : []))
}

/** A campaign's write-ahead log: every journal entry, one to a line, beside a snapshot to replay the latest onto. */
export class CampaignLog {
  readonly dir: string
  private readonly journalFile: string
  private seq: number
  private size: number
  private digest: string | undefined

  /** Only reads, so another process may open a log while the writer appends. */
  constructor(
    campaignsDir: string,
    private readonly address: LogAddress,
    private readonly onAppend?: (entries: Entry[]) => void,
  ) {
    this.dir = join(campaignsDir, address.campaignId, address.logId)
    this.journalFile = join(this.dir, JOURNAL_FILE)
    if (!existsSync(this.journalFile)) throw this.damaged()
    this.size = statSync(this.journalFile).size
    const [last] = this.newestFirst()
    if (!last) throw this.damaged()
    this.seq = last.seq
  }

  get head(): LogHead {
    this.digest ??= digestOf(this.entries(this.seq)[0] as Entry)
    return { ...this.address, seq: this.seq, digest: this.digest }
  }

  /** Sets aside a commit that was cut short. It was never confirmed, so no action is lost with it. */
  dropTornTail(): boolean {
    const torn: Buffer[] = []
    for (const piece of piecesBackwards(this.journalFile)) {
      if (torn.length > 0 && !piece.toString().endsWith(CONTINUED)) break
      torn.unshift(torn.length > 0 ? Buffer.concat([piece, Buffer.from('\n')]) : piece)
    }
    const bytes = Buffer.concat(torn)
    if (bytes.length === 0) return false
    this.seq -= torn.length - 1
    this.size -= bytes.length
    this.digest = undefined
    // A full disk may be why it was torn, and must not keep the campaign shut.
    void attempt(() => writeWhole(join(this.dir, `torn-after-${this.seq}.txt`), bytes))
    truncate(this.journalFile, this.size)
    return true
  }

  /** Refuses a request that was built on anything but this log's last entry. */
  expect({ logId, seq, digest }: LogHead): void {
    if (logId === this.address.logId && seq === this.seq && digest === this.head.digest) return
    throw new Refusal('The campaign changed in another window. It has been reloaded: try again.', { code: 'stale' })
  }

  /** The commit. Returns the entries exactly as they will read back. */
  append(...bodies: EntryBody[]): Entry[] {
    const at = new Date().toISOString()
    const lines = bodies.map((body, index) => JSON.stringify({ seq: this.seq + 1 + index, at, ...body }))
    const text = lines.join(`${CONTINUED}\n`)
    this.size = onDisk('That action was not saved', () => appendLines(this.journalFile, this.size, text))
    this.seq += lines.length
    const entries = lines.map((line) => JSON.parse(line) as Entry)
    this.digest = digestOf(entries.at(-1) as Entry)
    this.onAppend?.(entries)
    return entries
  }

  *newestFirst(): Generator<Entry> {
    let isTail = true
    let later: Entry | undefined
    for (const piece of piecesBackwards(this.journalFile)) {
      if (isTail) {
        isTail = false
        continue
      }
      const entry = entryIn(piece.toString())
      if (!entry || (later && entry.seq !== later.seq - 1)) throw this.damaged()
      later = entry
      if (entry.seq <= (this.address.seq ?? Infinity)) yield entry
    }
    if (later?.seq !== 1) throw this.damaged()
  }

  *oldestFirst(): Generator<{ entry: Entry; line: string }> {
    let seq = 0
    for (const line of linesForwards(this.journalFile)) {
      const entry = entryIn(line)
      if (entry?.seq !== ++seq) break
      yield { entry, line: line.trimEnd() }
      if (seq === this.seq) return
    }
    throw this.damaged()
  }

  /** The entries numbered from `first` to `last`. The cost grows with how far back `first` lies. */
  entries(first: number, last = this.seq): Entry[] {
    const entries: Entry[] = []
    if (first > last) return entries
    for (const entry of this.newestFirst()) {
      if (entry.seq <= last) entries.push(entry)
      if (entry.seq <= first) break
    }
    return entries.reverse()
  }

  /** Those of `ends`, such as backups, that this history has passed through, so that it holds all their work. */
  reached<End extends { seq: number; digest?: string }>(ends: End[]): End[] {
    const wanted = new Set(ends.flatMap(({ seq, digest }) => (digest && seq <= this.seq ? seq : [])))
    const digests = new Map<number, string>()
    // Lines are counted rather than parsed, from the last whole one.
    let seq: number | undefined
    let isTail = true
    for (const piece of piecesBackwards(this.journalFile)) {
      if (wanted.size === 0) break
      if (!isTail) seq = seq === undefined ? entryIn(piece.toString())?.seq : seq - 1
      isTail = false
      const entry = seq !== undefined && wanted.delete(seq) && entryIn(piece.toString())
      if (entry) digests.set(entry.seq, digestOf(entry))
    }
    return ends.filter(({ seq, digest }) => digest && digests.get(seq) === digest)
  }

  /** Either the log has lost its end, or the snapshot is another history's. Mending tells which. */
  refuseIfBehindSnapshot(snapshot = readSnapshot(this.dir)): void {
    if (snapshot && snapshot.seq > this.seq && this.address.seq === undefined) throw this.damaged()
  }

  /** `onNoSnapshot` is told when the snapshot is unusable, and the whole log has to be replayed. */
  readRecords(onNoSnapshot?: () => void): Records {
    const found = readSnapshot(this.dir)
    this.refuseIfBehindSnapshot(found)
    const snapshot = found && this.reached([found]).length > 0 ? found : null
    if (!snapshot) onNoSnapshot?.()
    const replay = new Replay(snapshot?.records)
    const play = (entry: Entry): boolean => {
      try {
        replay.play(entry)
        return true
      } catch {
        return false
      }
    }
    let isWhole = true
    if (snapshot) isWhole = this.entries(snapshot.seq + 1).every(play)
    else for (const { entry } of this.oldestFirst()) isWhole = play(entry) && (isWhole || entry.kind === 'barrier')
    if (!isWhole) throw this.damaged()
    return replay.records
  }

  readWhole(): CampaignData {
    return { records: this.readRecords(), journal: Array.from(this.oldestFirst(), ({ entry }) => entry) }
  }

  private damaged(): Refusal {
    void attempt(() => writeFileSync(join(this.dir, DAMAGE_MARK), ''))
    return new Refusal('Part of the campaign’s log is damaged. Go to All campaigns, and it will be mended.', {
      code: 'storage',
    })
  }
}
