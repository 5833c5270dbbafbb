import { z } from 'zod'
import { idSchema, nameSchema, wholeNumber } from '../../schema'
import { combatSheetFields } from './combat'

export const ATTRIBUTES = { st: 'ST', dx: 'DX', iq: 'IQ', ht: 'HT' } as const

/** What a check or skill can be based on. */
export const BASES = { ...ATTRIBUTES, will: 'Will', per: 'Perception' } as const
export type Base = keyof typeof BASES

export const DIFFICULTIES = { easy: 'Easy', average: 'Average', hard: 'Hard', 'very-hard': 'Very Hard' } as const
export type Difficulty = keyof typeof DIFFICULTIES

const skillSchema = z.object({
  id: idSchema,
  name: nameSchema,
  base: z.enum(Object.keys(BASES) as Base[]).default('dx'),
  difficulty: z.enum(Object.keys(DIFFICULTIES) as Difficulty[]).default('average'),
  points: wholeNumber(0, 999).default(1),
})
export type Skill = z.infer<typeof skillSchema>

const score = wholeNumber(0, 999).default(10)
const bought = wholeNumber(-99, 999).default(0)

export const sheetSchema = z.object({
  attributes: z.object({ st: score, dx: score, iq: score, ht: score }).prefault({}),
  /** Levels bought above or sold below each secondary characteristic's base. Speed counts in quarters. */
  bought: z.object({ hp: bought, fp: bought, will: bought, per: bought, speed: bought, move: bought }).prefault({}),
  skills: z.array(skillSchema).default([]),
  ...combatSheetFields,
})
export type Sheet = z.infer<typeof sheetSchema>
