import type { LogHead } from '@shared/api'
import type { Entry } from '@shared/journal'
import type { Records } from '@shared/records'
import { storeEntries, storeWhole } from './campaign-copy'
import type { Followed } from './follow-log'

const QUIET_MS = 250
const MOST_WAITING = 50
const MOST_LOOSE_ROWS = 300
const PACK_AFTER_MS = 600

/** Keeps the database level with the open campaign. The log has the entries already, so it waits for a lull in the keys. */
export class Copier {
  private waiting: { head: LogHead; entries: Entry[]; records: Records } | null = null
  private timer: ReturnType<typeof setTimeout> | undefined
  private writing: Promise<unknown> = Promise.resolve()
  private isLevel = true

  /** After a failure it writes nothing more, until the campaign is opened again. */
  constructor(private readonly onFailure: () => void) {}

  opened({ row, records, loose, isStored }: Followed): void {
    this.isLevel = isStored
    if (!isStored) this.onFailure()
    else if (loose > MOST_LOOSE_ROWS) {
      this.writing = new Promise((resolve) => setTimeout(resolve, PACK_AFTER_MS))
      this.write(() => storeWhole(row, records))
    }
  }

  /** `head` and `records` are as the entries leave them. */
  add(head: LogHead, entries: Entry[], records: Records): void {
    this.waiting = { head, entries: [...(this.waiting?.entries ?? []), ...entries], records }
    clearTimeout(this.timer)
    if (this.waiting.entries.length >= MOST_WAITING) void this.flush()
    else this.timer = setTimeout(() => this.flush(), QUIET_MS)
  }

  /** Resolves once the database has all that was added. */
  async flush(): Promise<void> {
    const { waiting } = this
    this.waiting = null
    if (waiting) this.write(() => storeEntries(waiting.head, waiting.entries, waiting.records))
    await this.writing
  }

  private write(store: () => Promise<void>): void {
    this.writing = this.writing
      .then(() => (this.isLevel ? store() : undefined))
      .catch(() => {
        this.isLevel = false
        this.onFailure()
      })
  }
}
