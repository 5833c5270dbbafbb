import { sameSelection, selectRecords, whereRemembered } from '@shared/needs'
import { queryNeeds, type Answers, type Query, type QueryName } from '@shared/queries'
import type { Records } from '@shared/records'
import type { Result } from '@shared/result'
import { api } from '../host'
import { withRecords } from './with-records'

const MOST_KEPT = 16

const kept = new Map<string, { selection: Records; reply: Promise<unknown> }>()

/** The engine's answer, which stands for as long as the records that it was given do. */
export function answerTo<Name extends QueryName>(query: Query<Name>, records: Records): Promise<Result<Answers[Name]>> {
  const key = JSON.stringify(query)
  const selection = selectRecords(records, queryNeeds(query, records), whereRemembered)
  const earlier = kept.get(key)
  const current =
    earlier && sameSelection(earlier.selection, selection)
      ? earlier
      : { selection, reply: withRecords(selection, (sent) => api.query({ query, ...sent })) }
  kept.delete(key)
  kept.set(key, current)
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string)
  return current.reply as Promise<Result<Answers[Name]>>
}

export type Foresight = (records: Records) => Query[]

/** What the showing screen will ask about new records. Answered before they are shown, it is all drawn in one frame. */
export const foresights = new Set<Foresight>()

export async function answerAhead(records: Records): Promise<void> {
  await Promise.allSettled(
    [...foresights].flatMap((foresee) => foresee(records).map((query) => answerTo(query, records))),
  )
}
