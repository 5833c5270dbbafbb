import { z } from 'zod'
import { combatStatusFields } from './combat'

export const statusSchema = z.object({
  ...combatStatusFields,
  combatPoolSpent: z.int().min(0).default(0),
})
export type Status = z.infer<typeof statusSchema>
