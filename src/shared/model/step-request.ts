import { z } from 'zod'
import { idSchema, jsonSchema } from './schema'

export const valuesSchema = z.record(z.string(), jsonSchema)
export type Values = z.infer<typeof valuesSchema>

/** How the dice fell when a step was taken, so that taking it again changes only what is paid for. */
const heldDiceSchema = z.object({
  /** By the key of each roll. */
  results: valuesSchema,
  /** By the key of each roll: what has already been spent on it. */
  spends: z.record(z.string(), z.string()),
  /** Dice that the step rolled with no field of their own, in order. */
  loose: z.array(z.int().min(1).max(6)),
})
export type HeldDice = z.infer<typeof heldDiceSchema>

/** A procedure's first step, or the next step of a flow, with what the GM has entered so far. */
export const stepRequestSchema = z.object({
  target: z.union([z.object({ procedure: idSchema, params: valuesSchema }), z.object({ flowId: idSchema })]),
  values: valuesSchema,
  held: heldDiceSchema.optional(),
  /** Goes on through the NPCs' rolls that follow, as far as the next player's roll or choice of the GM's. */
  rollsNpcs: z.boolean().optional(),
})
export type StepRequest = z.infer<typeof stepRequestSchema>
export type StepTarget = StepRequest['target']

/** On an entry whose roll can still be changed, as with Karma, Edge or character points: how to take it again. */
export const retakeSchema = z.object({
  label: z.string(),
  request: stepRequestSchema,
  /** Which of the entry's rolls it is, counting from 0. */
  roll: z.int().min(0).optional(),
})
export type Retake = z.infer<typeof retakeSchema>
