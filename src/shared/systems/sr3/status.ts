import { z } from 'zod'
import { idSchema, wholeNumber } from '../../schema'

export const statusSchema = z.object({
  /** Boxes past 10 are overflow. */
  physical: wholeNumber(0, 999).default(0),
  stun: wholeNumber(0, 10).default(0),
  combatPoolSpent: z.int().min(0).default(0),
  /** By weapon id: rounds fired since it was last loaded. */
  roundsFired: z.record(idSchema, z.int().min(0)).default({}),
})
export type Status = z.infer<typeof statusSchema>
