import { z } from 'zod'
import { idSchema, labelSchema, nameSchema, wholeNumber } from '../../schema'
import { combatSheetFields } from './combat'

export const ATTRIBUTES = { st: 'ST', dx: 'DX', iq: 'IQ', ht: 'HT' } as const

/** What a check or skill can be based on. */
export const BASES = { ...ATTRIBUTES, will: 'Will', per: 'Perception' } as const
export type Base = keyof typeof BASES

export const SENSES = { vision: 'Vision', hearing: 'Hearing', smell: 'Taste and smell', touch: 'Touch' } as const
export type Sense = keyof typeof SENSES

export const DIFFICULTIES = {
  easy: 'Easy',
  average: 'Average',
  hard: 'Hard',
  'very-hard': 'Very Hard',
  wildcard: 'Wildcard',
} as const
export type Difficulty = keyof typeof DIFFICULTIES

export const LUCK_GRADES = {
  none: 'None',
  luck: 'Luck',
  extraordinary: 'Extraordinary',
  ridiculous: 'Ridiculous',
} as const

/** Impulsiveness, or Careful or Common Sense. */
export const TEMPERAMENTS = { ordinary: 'Ordinary', impulsive: 'Impulsive', careful: 'Careful' } as const

export const ALIGNMENTS = {
  none: 'None',
  'lawful-good': 'Lawful good',
  'neutral-good': 'Neutral good',
  'chaotic-good': 'Chaotic good',
  'lawful-neutral': 'Lawful neutral',
  neutral: 'True neutral',
  'chaotic-neutral': 'Chaotic neutral',
  'lawful-evil': 'Lawful evil',
  'neutral-evil': 'Neutral evil',
  'chaotic-evil': 'Chaotic evil',
} as const

function keyOf<Key extends string>(labels: Record<Key, string>): z.ZodType<Key> {
  return z.enum(Object.keys(labels) as Key[])
}

const score = wholeNumber(0, 999).default(10)
const bought = wholeNumber(-99, 999).default(0)

export const skillSchema = z.object({
  id: idSchema,
  name: nameSchema,
  base: keyOf(BASES).default('dx'),
  difficulty: keyOf(DIFFICULTIES).default('average'),
  points: wholeNumber(0, 999).default(1),
  /** From a Talent or the like. */
  bonus: bought,
  /** The name of another skill that it defaults to, at `defaultModifier`. */
  defaultsTo: labelSchema.default(''),
  defaultModifier: wholeNumber(-20, 0).default(-2),
  /** Cannot be tried from its attribute alone. */
  needsTraining: z.boolean().default(false),
})
export type Skill = z.infer<typeof skillSchema>

/** An advantage, or with negative points a disadvantage or quirk. What it does in play has a field of its own. */
const traitSchema = z.object({ id: idSchema, name: nameSchema, points: wholeNumber(-999, 9999).default(0) })

export const sheetSchema = z.object({
  attributes: z.object({ st: score, dx: score, iq: score, ht: score }).prefault({}),
  /** Levels bought above or sold below each secondary characteristic's base. Speed counts in quarters. */
  bought: z.object({ hp: bought, fp: bought, will: bought, per: bought, speed: bought, move: bought }).prefault({}),
  /** What each sense adds to Perception. */
  senses: z.object({ vision: bought, hearing: bought, smell: bought, touch: bought }).prefault({}),
  /** Appearance, Charisma and whatever else always counts when others react. */
  reaction: bought,
  luck: keyOf(LUCK_GRADES).default('none'),
  temperament: keyOf(TEMPERAMENTS).default('ordinary'),
  alignment: keyOf(ALIGNMENTS).default('none'),
  skills: z.array(skillSchema).default([]),
  traits: z.array(traitSchema).default([]),
  ...combatSheetFields,
})
export type Sheet = z.infer<typeof sheetSchema>
