import { z } from 'zod'
import { wholeNumber } from '../../schema'
import { roundsFiredSchema } from '../ammunition'

export const statusSchema = z.object({
  /** Boxes past 10 are overflow. */
  physical: wholeNumber(0, 999).default(0),
  stun: wholeNumber(0, 10).default(0),
  combatPoolSpent: z.int().min(0).default(0),
  roundsFired: roundsFiredSchema,
})
export type Status = z.infer<typeof statusSchema>
