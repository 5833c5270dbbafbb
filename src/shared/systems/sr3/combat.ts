import { z } from 'zod'
import { idSchema, nameSchema, wholeNumber } from '../../schema'
import { roundsFiredSchema } from '../ammunition'
import { weaponSchema } from './weapons'

const armourSchema = z.object({
  id: idSchema,
  name: nameSchema,
  ballistic: wholeNumber(0, 30).default(0),
  impact: wholeNumber(0, 30).default(0),
  worn: z.boolean().default(true),
})
export type Armour = z.infer<typeof armourSchema>

/** The fighting part of a sheet. */
export const combatSheetFields = {
  reactionBonus: wholeNumber(0, 20).default(0),
  initiativeDice: wholeNumber(1, 6).default(1),
  weapons: z.array(weaponSchema).default([]),
  armour: z.array(armourSchema).default([]),
}

/** What fighting leaves on a character. */
export const combatStatusFields = {
  /** Boxes past 10 are overflow. */
  physical: wholeNumber(0, 999).default(0),
  stun: wholeNumber(0, 10).default(0),
  plane: z.enum(['physical', 'astral', 'manifest']).default('physical'),
  roundsFired: roundsFiredSchema,
}
