import { z } from 'zod'
import { combatStatusFields } from './combat'
import { pointsStatusFields } from './points'

export const statusSchema = z.object({ ...combatStatusFields, ...pointsStatusFields })
export type Status = z.infer<typeof statusSchema>
