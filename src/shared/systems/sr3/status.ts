import { z } from 'zod'
import { nameSchema } from '../../schema'
import { combatStatusFields } from './combat'
import { magicStatusFields } from './magic'
import { matrixStatusFields } from './matrix'

const count = z.int().min(0).default(0)

export const statusSchema = z.object({
  ...combatStatusFields,
  ...magicStatusFields,
  ...matrixStatusFields,
  combatPoolSpent: count,
  spellPoolSpent: count,
  hackingPoolSpent: count,
  controlPoolSpent: count,
  astralPoolSpent: count,
  karmaPoolSpent: count,
  karmaPoolBurned: count,
  /** The Physical boxes that first aid has already been tried on. */
  treatedBoxes: count,
  severedLimbs: z.array(nameSchema).default([]),
  /** Parts that the character has studied in order to impersonate them, with each half of the target number. */
  studies: z.array(z.object({ role: nameSchema, mental: count, physical: count, successes: count })).default([]),
})
export type Status = z.infer<typeof statusSchema>
