// How bad each of the games' words for a condition is, and how to find them in a journal that noted none.
import type { Change, Moment } from '@rules/engine/moments'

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

/** Each moment's changes. Where none were noted, a sentence's wound belongs to the last of `names` in it. */
export function changesIn(moments: Moment[], names: string[]): Change[][] {
  const longestFirst = names.filter(Boolean).toSorted((a, b) => b.length - a.length)
  const conditions = new Map<string, string>()
  return moments.map(({ changes, text, behindScreen }) => {
    if (changes) return changes
    // Each name becomes one private letter, so that nobody called “Dying Swan” is.
    const letterOf = (index: number): string => String.fromCharCode(0xe000 + index)
    const masked = longestFirst.reduce(
      (words, name, index) => words.replaceAll(name, letterOf(index)),
      behindScreen?.told ?? text,
    )
    return masked.split('. ').flatMap((sentence) => {
      const now = WORDINGS.find(([wording]) => wording.test(sentence))?.[1]
      const name =
        longestFirst[
          (sentence
            .match(/\p{Co}/gu)
            ?.at(-1)
            ?.charCodeAt(0) ?? 0) - 0xe000
        ]
      const was = conditions.get(name ?? '') ?? 'Unhurt'
      if (!name || !now || gradeOf(now) <= gradeOf(was)) return []
      conditions.set(name, now)
      return { name, was, now }
    })
  })
}
