import { freezeObjects, frozenWith } from '@rules/core/freeze'
import type { Surroundings } from '@rules/core/game'
import { answerIn, prepareEntry } from '@rules/engine/history'
import type { Intent, LogHead } from '@shared/api'
import type { Answers, Query, QueryName } from '@shared/api/queries'
import type { Entry } from '@shared/model/journal'
import type { Records } from '@shared/model/records'
import type { CampaignLog } from '../storage/log/campaign-log'
import { surroundingsNow } from '../surroundings'

/** A campaign's log, and the records that it leads to. They change only here, and never in place. */
export class OpenCampaign {
  records: Records

  constructor(
    readonly log: CampaignLog,
    records: Records,
  ) {
    this.records = freezeObjects(records)
  }

  get head(): LogHead {
    return this.log.head
  }

  newestFirst(): Iterable<Entry> {
    return this.log.newestFirst()
  }

  /** Returns the entry once it is on the disk. Throws a `Refusal` otherwise, having changed nothing. */
  act(intent: Intent, lookUp?: Surroundings['lookUp']): Entry {
    const surroundings = { ...surroundingsNow(this.head.seq + 1), lookUp }
    const [entry] = this.log.append(prepareEntry(this, intent, surroundings)) as [Entry]
    this.records = frozenWith(this.records, entry.patches)
    return entry
  }

  ask<Name extends QueryName>(query: Query<Name>): Answers[Name] {
    return answerIn(this, query)
  }
}
