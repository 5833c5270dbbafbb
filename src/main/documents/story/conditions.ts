// How bad each of the games' words for a condition is, and how to find them in a journal that noted none.
import type { Change, Moment } from '@rules/engine/moments'
import { capitalised } from '@shared/text'
import type { Names } from './names'

const GRADES = [
  ['Unhurt', 'Undamaged'],
  ['Lightly hurt', 'Lightly damaged'],
  ['Hurt', 'Damaged'],
  ['Badly hurt', 'Badly damaged'],
  ['Collapsing'],
  ['Unconscious', 'Unconscious but stable', 'Stabilised', 'Disrupted', 'Crashed'],
  ['Dying', 'Mortally wounded'],
  ['Dead', 'Destroyed', 'Wrecked'],
]
const GRADE_OF = new Map(GRADES.flatMap((words, grade) => words.map((word) => [word, grade] as const)))

/** From 0 for unhurt. A word such as “Fled” counts as that. */
export const gradeOf = (condition: string): number => GRADE_OF.get(condition) ?? 0

export const isDown = (condition: string): boolean => gradeOf(condition) >= gradeOf('Unconscious')

export const isCondition = (words: string): boolean => GRADE_OF.has(capitalised(words))

/** It is said of a machine or a program. */
export const isThing = (condition: string): boolean => /damaged|Destroyed|Wrecked|Crashed/i.test(condition)

export const worsening = ({ was, now }: Change): number => gradeOf(now) - gradeOf(was)
export const isFall = (change: Change): boolean => isDown(change.now) && worsening(change) > 0
export const isRescue = (change: Change): boolean =>
  worsening(change) < 0 && gradeOf(change.was) >= gradeOf('Badly hurt')

/** The worst first. */
const WORDINGS: [RegExp, string][] = [
  [/(:|\bis) dead\b|\bdies\b/, 'Dead'],
  [/(:|,|\bis) dying\b/, 'Dying'],
  [/mortally wounded/, 'Mortally wounded'],
  [/(:|,|\bis) unconscious|knocked out|passes out|collapses/, 'Unconscious'],
  [/: collapsing/, 'Collapsing'],
  [/badly hurt|(Serious|Deadly) (\w+ )?wound/, 'Badly hurt'],
  [/lightly hurt|Light (\w+ )?wound/, 'Lightly hurt'],
  [/: hurt|Moderate (\w+ )?wound|\d (HP|Physical|Stun)\b/, 'Hurt'],
]

export function saysSo(text: string, { name, now }: Change): boolean {
  const isWorded = WORDINGS.some(([wording, condition]) => condition === now && wording.test(text))
  return text.includes(name) && (isWorded || text.includes(now.toLowerCase()))
}

/** Where no changes were noted, a sentence's wound belongs to the last of `names` in it. */
export function changesIn(moments: Moment[], names: Names): (Moment & { changes: Change[] })[] {
  const conditions = new Map<string, string>()
  const changeIn = (sentence: string): Change[] => {
    const now = WORDINGS.find(([wording]) => wording.test(names.blanked(sentence)))?.[1]
    const name = names.in(sentence).at(-1)
    const was = conditions.get(name ?? '') ?? 'Unhurt'
    if (!name || !now || gradeOf(now) <= gradeOf(was)) return []
    conditions.set(name, now)
    return [{ name, was, now }]
  }
  return moments.map((moment) => ({
    ...moment,
    changes: moment.changes ?? names.split(moment.behindScreen?.told ?? moment.text, '. ').flatMap(changeIn),
  }))
}
