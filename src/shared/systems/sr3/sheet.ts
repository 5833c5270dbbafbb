import { z } from 'zod'
import { idSchema, nameSchema, wholeNumber } from '../../schema'
import { combatSheetFields } from './combat'

export const ATTRIBUTES = {
  bod: 'Body',
  qui: 'Quickness',
  str: 'Strength',
  cha: 'Charisma',
  int: 'Intelligence',
  wil: 'Willpower',
} as const
export type Attribute = keyof typeof ATTRIBUTES
const attributeSchema = z.enum(Object.keys(ATTRIBUTES) as Attribute[])

export const METATYPES = ['human', 'dwarf', 'elf', 'ork', 'troll'] as const
export type Metatype = (typeof METATYPES)[number]

const skillSchema = z.object({
  id: idSchema,
  name: nameSchema,
  attribute: attributeSchema.default('qui'),
  rating: wholeNumber(0, 30).default(3),
})
export type Skill = z.infer<typeof skillSchema>

const rating = wholeNumber(1, 30).default(3)

export const sheetSchema = z.object({
  metatype: z.enum(METATYPES).default('human'),
  /** Final ratings, with racial modifiers and augmentation already in. */
  attributes: z.object({ bod: rating, qui: rating, str: rating, cha: rating, int: rating, wil: rating }).prefault({}),
  initiateGrade: wholeNumber(0, 30).default(0),
  /** Karma earned before this campaign's ledger began, which counts toward the Karma Pool. */
  earlierKarma: wholeNumber(0, 100_000).default(0),
  skills: z.array(skillSchema).default([]),
  ...combatSheetFields,
})
export type Sheet = z.infer<typeof sheetSchema>
