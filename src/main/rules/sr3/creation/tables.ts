import { PRIORITY_LETTERS, type Priority } from '@shared/systems/sr3/build'
import type { Talent } from '@shared/systems/sr3/magic'
import type { Attribute, Metatype } from '@shared/systems/sr3/sheet'

/** The most points that an attribute or skill takes at creation. */
export const STARTING_CAP = 6

/** What each letter gives, from A to E. */
const PRIORITY_GRANTS = {
  attributes: [30, 27, 24, 21, 18],
  skills: [50, 40, 34, 30, 27],
  nuyen: [1_000_000, 400_000, 90_000, 20_000, 5000],
}

export function granted(column: keyof typeof PRIORITY_GRANTS, letter: Priority): number {
  return PRIORITY_GRANTS[column][PRIORITY_LETTERS.indexOf(letter)] ?? 0
}

interface Price {
  priority: Priority
  points: number
}

export const RACES: Record<Metatype, Price & { modifiers: Partial<Record<Attribute, number>> }> = {
  human: { priority: 'E', points: 0, modifiers: {} },
  dwarf: { priority: 'D', points: 5, modifiers: { bod: 1, str: 2, wil: 1 } },
  ork: { priority: 'D', points: 5, modifiers: { bod: 3, str: 2, cha: -1, int: -1 } },
  elf: { priority: 'C', points: 10, modifiers: { qui: 1, cha: 2 } },
  troll: { priority: 'C', points: 10, modifiers: { bod: 5, qui: -1, str: 4, cha: -2, int: -2 } },
}

export function racialModifier(metatype: Metatype, key: Attribute): number {
  return RACES[metatype].modifiers[key] ?? 0
}

export const MAGIC: Record<Talent | 'mundane', Price & { spellPoints: number }> = {
  full: { priority: 'A', points: 30, spellPoints: 25 },
  aspected: { priority: 'B', points: 25, spellPoints: 35 },
  adept: { priority: 'B', points: 25, spellPoints: 0 },
  mundane: { priority: 'E', points: 0, spellPoints: 0 },
}

/** Build points for starting nuyen up to each amount. */
export const RESOURCES = [
  { nuyen: 500, points: -5 },
  { nuyen: 5000, points: 0 },
  { nuyen: 20_000, points: 5 },
  { nuyen: 90_000, points: 10 },
  { nuyen: 200_000, points: 15 },
  { nuyen: 400_000, points: 20 },
  { nuyen: 650_000, points: 25 },
  { nuyen: 1_000_000, points: 30 },
]
