import { z } from 'zod'
import { floorSchema } from '../floor-plans'
import { idSchema, nameSchema } from '../schema'
import type { Shapes } from './shapes'

export const fateSchema = z.object({
  name: z.string(),
  condition: z.string(),
  hidden: z.boolean(),
  isParty: z.boolean().optional(),
})

export const combatantSchema = z.object({ id: idSchema, hidden: z.boolean() })
/** A character's seat in an encounter. Its id is the character's. */
export type Combatant<S extends Shapes = Shapes> = z.infer<typeof combatantSchema> & { state: S['fighter'] }

export const encounterSchema = z.object({
  id: idSchema,
  name: nameSchema,
  state: z.enum(['prepared', 'running', 'paused', 'ended']),
  sessionId: idSchema.nullable(),
  /** An id made as it began, which places a fight outside any session. */
  startedAs: idSchema.optional(),
  round: z.int().min(0),
  activeId: idSchema.nullable(),
  /** It goes when the fight ends, and the plan stays. */
  floor: floorSchema.optional(),
  /** Who left the fight and how they were, noted as they leave because their wounds move on. */
  outcome: z.array(fateSchema.extend({ id: idSchema.optional() })),
})
export type Encounter<S extends Shapes = Shapes> = z.infer<typeof encounterSchema> & {
  fight: S['fight']
  combatants: Combatant<S>[]
}
