import { z } from 'zod'

export const fighterSchema = z.object({
  /** Dice rolled to break ties in the turn order, kept for the whole fight. */
  rollOff: z.array(z.int()).default([]),
})
export type FighterState = z.infer<typeof fighterSchema>

export const fightSchema = z.object({})
export type Fight = z.infer<typeof fightSchema>
