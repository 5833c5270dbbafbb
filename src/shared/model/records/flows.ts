import { z } from 'zod'
import { patchSchema } from '../patches'
import { idSchema, jsonSchema } from '../schema'

const pendingStepSchema = z.object({ step: idSchema, state: jsonSchema })
export type PendingStep = z.infer<typeof pendingStepSchema>

/** A procedure that is part-way through. */
export const flowSchema = z.object({
  id: idSchema,
  procedure: idSchema,
  title: z.string(),
  subjectId: idSchema.nullable(),
  /** Whose turn it belongs to. While someone else acts, the flow is suspended. */
  holderId: idSchema.nullable(),
  pending: z.array(pendingStepSchema).min(1),
  /** What its steps have changed so far, oldest first, so that it can be cancelled as a whole. */
  changes: z.array(z.object({ patches: z.array(patchSchema), inverse: z.array(patchSchema) })),
})
export type Flow = z.infer<typeof flowSchema>
