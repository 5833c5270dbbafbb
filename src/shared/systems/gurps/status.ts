import { z } from 'zod'

export const statusSchema = z.object({
  injury: z.int().min(0).default(0),
  fatigue: z.int().min(0).default(0),
})
export type Status = z.infer<typeof statusSchema>
