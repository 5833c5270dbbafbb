import type { LogHead } from '@shared/api'
import type { EntryBody } from '@shared/journal'
import { Refusal } from '@shared/result'
import { sameJson } from '@shared/same-json'
import { today } from '../surroundings'

const MOST_KEPT = 16

/** Entries that have been worked out and not committed. Each holds only for its place in the log, and for its day. */
export class PreparedEntries {
  private readonly kept = new Map<string, { head: LogHead; day: string; body: EntryBody }>()

  keep(name: string, head: LogHead, body: EntryBody): void {
    this.kept.set(name, { head, day: today(), body })
    if (this.kept.size > MOST_KEPT) this.kept.delete(this.kept.keys().next().value as string)
  }

  take(name: string, head: LogHead): EntryBody {
    const found = this.kept.get(name)
    this.kept.delete(name)
    if (found && sameJson(found.head, head) && found.day === today()) return found.body
    throw new Refusal('That action must be worked out again.', { code: 'resend' })
  }
}
