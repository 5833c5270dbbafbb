import { z } from 'zod'
import { idSchema, wholeNumber } from '../schema'

export const dieColourSchema = z.enum(['white', 'red', 'black'])
export type DieColour = z.infer<typeof dieColourSchema>

export const preRollSchema = z.object({
  id: idSchema,
  playerId: idSchema,
  total: wholeNumber(1, 18),
  highest: dieColourSchema.nullable(),
  lowest: dieColourSchema.nullable(),
  used: z
    .object({
      character: z.string(),
      check: z.string(),
      level: z.number(),
      result: z.string(),
      sessionId: idSchema.nullable(),
    })
    .nullable(),
})
export type PreRoll = z.infer<typeof preRollSchema>
