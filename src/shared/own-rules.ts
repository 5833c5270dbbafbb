import { z } from 'zod'
import { idSchema, nameSchema } from './schema'

export const ownRuleSchema = z.object({ id: idSchema, name: nameSchema })
export type OwnRule = z.infer<typeof ownRuleSchema>
