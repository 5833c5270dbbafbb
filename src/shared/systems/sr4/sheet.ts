import { z } from 'zod'
import { idSchema, labelSchema, nameSchema, wholeNumber } from '../../schema'
import { DAMAGE_TYPES, keyOf, meleeWeaponSchema, weaponSchema } from './weapons'

export const ATTRIBUTES = {
  bod: 'Body',
  agi: 'Agility',
  rea: 'Reaction',
  str: 'Strength',
  cha: 'Charisma',
  int: 'Intuition',
  log: 'Logic',
  wil: 'Willpower',
  edg: 'Edge',
  mag: 'Magic',
  res: 'Resonance',
} as const
export type Attribute = keyof typeof ATTRIBUTES

export const METATYPES = { human: 'Human', ork: 'Ork', dwarf: 'Dwarf', elf: 'Elf', troll: 'Troll' } as const
export type Metatype = keyof typeof METATYPES

export const VISIONS = { lowLight: 'Low-light', thermographic: 'Thermographic', ultrasound: 'Ultrasound' } as const
export type Vision = keyof typeof VISIONS

export const BONUSES = {
  initiative: 'Initiative bonus',
  defence: 'Defence bonus',
  resistance: 'Resistance bonus',
  reach: 'Reach bonus',
} as const

export const TRADITIONS = { hermetic: 'Hermetic', shaman: 'Shaman' } as const

export const SPELL_KINDS = {
  instant: 'Not combat',
  sustained: 'Sustained',
  mana: 'Direct, mana',
  physical: 'Direct, physical',
  indirect: 'Indirect',
} as const

export const MAX_PASSES = 4

const item = { id: idSchema, name: nameSchema }
const flag = z.boolean().default(false)
const rating = wholeNumber(1, 30).default(3)
const special = wholeNumber(0, 30).default(0)
const bonus = wholeNumber(-30, 30).default(0)

const skillSchema = z.object({
  ...item,
  attribute: keyOf(ATTRIBUTES).default('agi'),
  rating: wholeNumber(0, 30).default(3),
  specialisation: labelSchema.default(''),
  /** A knowledge or language skill, which costs less karma. */
  knowledge: flag,
})
export type Skill = z.infer<typeof skillSchema>

const armourSchema = z.object({
  ...item,
  ballistic: special,
  impact: special,
  worn: z.boolean().default(true),
  /** A helmet or shield, which adds to the best other piece. */
  adds: flag,
})

const spellSchema = z.object({
  ...item,
  kind: keyOf(SPELL_KINDS).default('instant'),
  damage: keyOf(DAMAGE_TYPES).default('physical'),
  /** Added to half the Force. */
  drain: bonus,
})
export type Spell = z.infer<typeof spellSchema>

const notedSchema = z.object({ ...item, notes: labelSchema.default('') })
const contactRating = wholeNumber(1, 6).default(1)

export const sheetSchema = z.object({
  metatype: keyOf(METATYPES).default('human'),
  /** Final ratings, with metatype and augmentation already in. */
  attributes: z
    .object({
      bod: rating,
      agi: rating,
      rea: rating,
      str: rating,
      cha: rating,
      int: rating,
      log: rating,
      wil: rating,
      edg: wholeNumber(0, 30).default(2),
      mag: special,
      res: special,
    })
    .prefault({}),
  essence: z
    .number('must be a number from 0 to 12')
    .min(0, 'cannot be below 0')
    .max(12, 'cannot be above 12')
    .default(6),
  initiativePasses: wholeNumber(1, MAX_PASSES).default(1),
  /** From gear, powers and spells. What the metatype gives is added by the rules. */
  bonuses: z.object({ initiative: bonus, defence: bonus, resistance: bonus, reach: bonus }).prefault({}),
  vision: z.object({ lowLight: flag, thermographic: flag, ultrasound: flag }).prefault({}),
  tradition: keyOf(TRADITIONS).default('hermetic'),
  skills: z.array(skillSchema).default([]),
  weapons: z.array(weaponSchema).default([]),
  meleeWeapons: z.array(meleeWeaponSchema).default([]),
  armour: z.array(armourSchema).default([]),
  spells: z.array(spellSchema).default([]),
  qualities: z.array(notedSchema).default([]),
  gear: z.array(notedSchema).default([]),
  contacts: z.array(notedSchema.extend({ connection: contactRating, loyalty: contactRating })).default([]),
})
export type Sheet = z.infer<typeof sheetSchema>
