import { z } from 'zod'
import { idSchema, nameSchema, wholeNumber } from '../../schema'
import { weaponSchema } from './weapons'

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

const armourSchema = z.object({
  id: idSchema,
  name: nameSchema,
  ballistic: wholeNumber(0, 30).default(0),
  impact: wholeNumber(0, 30).default(0),
  worn: z.boolean().default(true),
})
export type Armour = z.infer<typeof armourSchema>

const rating = wholeNumber(1, 30).default(3)

export const sheetSchema = z.object({
  metatype: z.enum(METATYPES).default('human'),
  /** Final ratings, with racial modifiers and augmentation already in. */
  attributes: z.object({ bod: rating, qui: rating, str: rating, cha: rating, int: rating, wil: rating }).prefault({}),
  reactionBonus: wholeNumber(0, 20).default(0),
  initiativeDice: wholeNumber(1, 6).default(1),
  /** Karma earned before this campaign's ledger began, which counts toward the Karma Pool. */
  earlierKarma: wholeNumber(0, 100_000).default(0),
  skills: z.array(skillSchema).default([]),
  weapons: z.array(weaponSchema).default([]),
  armour: z.array(armourSchema).default([]),
})
export type Sheet = z.infer<typeof sheetSchema>
