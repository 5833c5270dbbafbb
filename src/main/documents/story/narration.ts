// Turns the journal's shorthand, “Ada shoots Guard: Serious wound”, into the sentences of a story.
import type { Change, Moment } from '@rules/engine/moments'
import { listOf } from '@shared/text'
import { isCondition, isDown, isFall, isRescue, isThing, saysSo, worsening } from './conditions'
import type { Names } from './names'

export interface Blow {
  by: string
  on: string
  /** What comes before the colon, and the parts of what comes after. */
  deed: string
  results: string[]
}

/** A moment whose changes are known. Its `blow` is the first that did harm. */
export type Scene = Omit<Moment, 'changes'> & {
  changes: Change[]
  blow: Blow | null
  marks: string[]
  isSecret: boolean
}

const HARMLESS = /^no (injury|damage)$/

const isHarmless = ({ results }: Blow): boolean => results.some((each) => HARMLESS.test(each))

/** Null unless the sentence is of one person harming, or failing to harm, another. */
function blowIn(sentence: string, changes: Change[], names: Names): Blow | null {
  const [deed = '', ...outcome] = names.split(sentence, ': ')
  const [by, ...others] = names.in(deed)
  const on = others.at(-1)
  if (!by || !on || by === on || outcome.length === 0) return null
  const results = outcome.join(': ').split(', ')
  const change = changes.find(({ name }) => name === on)
  const isHarm = change ? worsening(change) >= 0 : results.some((each) => isCondition(each) || HARMLESS.test(each))
  return isHarm ? { by, on, deed, results } : null
}

/** The first that did harm. */
export function woundIn(text: string, changes: Change[], names: Names): Blow | null {
  const blows = names.split(text, '. ').map((sentence) => blowIn(sentence, changes, names))
  return blows.find((blow) => blow && !isHarmless(blow)) ?? null
}

/** Taken in turn, since a fight has many. */
const FALLS: Record<string, string[]> = {
  Unconscious: ['falls unconscious', 'is knocked out'],
  Dying: ['falls, dying', 'is left dying', 'goes down, dying'],
  Dead: ['falls dead', 'is killed'],
}
const FELLINGS: Record<string, string> = {
  Hurt: 'wounding them',
  Unconscious: 'knocking them out',
  Dead: 'killing them',
  Wrecked: 'wrecking it',
  Destroyed: 'destroying it',
}

const stateOf = (condition: string): string =>
  condition === 'Collapsing' ? 'close to collapse' : condition.toLowerCase()

/** As in “falls, dying”. */
function befalls(change: Change, variety: number): string {
  const { was, now } = change
  if (was === now) return `is still ${stateOf(now)}`
  if (worsening(change) < 0) return `is now ${stateOf(now)}`
  if (isDown(was)) return now === 'Dead' ? 'dies' : `is ${stateOf(now)}`
  return FALLS[now]?.[variety % FALLS[now].length] ?? `is ${stateOf(now)}`
}

function blowWords(blow: Blow, change: Change | undefined, variety: number): string {
  const { on, deed } = blow
  if (!change || worsening(change) <= 0) return isHarmless(blow) ? `${deed}, but does no harm` : deed
  const { now } = change
  const hit = deed.replace(' shoots at ', ' shoots ')
  if (hit.endsWith(on) && !isThing(now)) return `${hit}, who ${befalls(change, variety)}`
  return `${hit}, ${FELLINGS[now] ?? `leaving ${isThing(now) ? 'it' : 'them'} ${stateOf(now)}`}`
}

export function inSentences(...sentences: string[]): string {
  return sentences
    .filter(Boolean)
    .map((each) => (/[.!?…]”?$/.test(each) ? each : `${each}.`))
    .join(' ')
}

/** What happened, and in small print the dice and numbers behind it. */
export function narrate(scene: Scene, names: Names, variety = 0): { text: string; details: string[] } {
  const { text, changes, feats, spends } = scene
  const sentences = names.split(text, '. ')
  const blows = sentences.map((sentence) => blowIn(sentence, changes, names))
  const struck = changes.filter(({ name }) => blows.some((blow) => blow?.on === name))
  const others = changes.filter((change) => !struck.includes(change))
  const told = sentences.flatMap((sentence, at) => {
    const blow = blows[at]
    // A string of shots is told once, at its last.
    if (blow && blows.slice(at + 1).some((later) => later?.deed === blow.deed)) return []
    const subject = blow?.on ?? names.in(sentence)[0]
    const change = struck.find(({ name }) => name === subject)
    if (blow) return blowWords(blow, change, variety + at)
    const isRepeat = change && isFall(change) && (saysSo(sentence, change) || sentence.endsWith('clings to life'))
    return isRepeat && names.in(sentence).length === 1 ? [] : sentence
  })
  const news = others.filter((change) => !text || ((isFall(change) || isRescue(change)) && !saysSo(text, change)))
  return {
    text: inSentences(...told, ...news.map((change) => `${change.name} ${befalls(change, variety)}`)),
    details: [
      ...blows.map(
        (blow) => blow?.results.filter((each) => !isCondition(each) && !HARMLESS.test(each)).join(', ') ?? '',
      ),
      ...others.flatMap(({ name, now, wounds }) =>
        wounds?.length ? `${name}: ${[...wounds, now.toLowerCase()].join(', ')}` : [],
      ),
      ...feats.filter((feat) => !text.endsWith(feat.slice(feat.lastIndexOf(': ')))),
      ...new Set(spends.map(({ name, pool }) => `${name} spends ${pool}`).filter((spend) => !text.includes(spend))),
    ],
  }
}

/** Many fellings in few words, as in “Ada brings down Guard 1 and Guard 2.” */
export function fellings(blows: Blow[]): string {
  const victimsOf = (by: string): string[] => [...new Set(blows.filter((each) => each.by === by).map(({ on }) => on))]
  const attackers = [...new Set(blows.map(({ by }) => by))]
  return inSentences(...attackers.map((by) => `${by} brings down ${listOf(victimsOf(by))}`))
}
