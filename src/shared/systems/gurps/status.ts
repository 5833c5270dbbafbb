import { z } from 'zod'
import { combatStatusFields } from './combat'

export const statusSchema = z.object({ ...combatStatusFields })
export type Status = z.infer<typeof statusSchema>
