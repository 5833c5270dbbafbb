// What stops triggers and tables from setting each other off for ever.
import type { GameTypes, Play } from '../core/game'
import type { Carried } from './carriers'
import type { Run } from './run'

/** How many triggers and tables may lead one to the next. */
const MOST_DEPTH = 8
/** In one journal entry. */
export const MOST_OUTCOMES = 2000

/** The run whose outcome is being carried out, and how many there have been. */
const progress = new WeakMap<object, { trail: string[]; outcomes: number }>()

export function progressOf(play: object): { trail: string[]; outcomes: number } {
  if (!progress.has(play)) progress.set(play, { trail: [], outcomes: 0 })
  return progress.get(play) as { trail: string[]; outcomes: number }
}

/** Null, after saying why, if this link would carry the trail on for ever. */
export function trailWith<G extends GameTypes>(
  play: Play<G>,
  link: string,
  { name, ruleId }: Run['carrier'] | Carried<'trigger'>['carrier'],
): string[] | null {
  const { trail } = progressOf(play)
  if (!trail.includes(link) && trail.length < MOST_DEPTH) return [...trail, link]
  const cause = trail.includes(link) ? 'it set itself off again' : `${MOST_DEPTH} triggers have set each other off`
  play.log(`“${name}” is stopped: ${cause}.`, ruleId)
  return null
}
