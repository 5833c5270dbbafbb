import { z } from 'zod'
import { idSchema } from '../../schema'

const count = z.int().min(0).default(0)
const flag = z.boolean().default(false)

/** What a fighter has done in the current Action Phase. */
export const phaseSchema = z.object({
  simpleActions: count,
  complexAction: flag,
  roundsFired: count,
  targetIds: z.array(idSchema).default([]),
})

/** What has happened to a fighter in the current Initiative Pass. */
export const passSchema = z.object({
  phasesTaken: count,
  delayed: flag,
  /** Costs and wound losses fall due when the pass ends. */
  apSpent: count,
  apLost: count,
})

/** A fighter's standing in the current Combat Turn. */
export const turnSchema = z.object({
  /** Null until rolled. Published: Reaction plus the dice. With Action Points: those held when this pass began. */
  initiative: z.int().nullable().default(null),
  /** The score as it stood when rolled, which settles ties. */
  firstScore: z.int().default(0),
  /** Dice rolled to break ties, kept all turn so that the order never reshuffles. */
  rollOff: z.array(z.int()).default([]),
  usedAp: flag,
  delays: count,
})

export const fighterSchema = z.object({
  surprised: flag,
  turn: turnSchema.prefault({}),
  pass: passSchema.prefault({}),
  phase: phaseSchema.prefault({}),
})
export type FighterState = z.infer<typeof fighterSchema>

export const fightSchema = z.object({
  /** 0 while initiative is being rolled. */
  pass: count,
  /** Which way of ordering the turn its scores were rolled under. */
  orderedBy: z.string().default(''),
  /** Those waiting to finish a phase that was interrupted, the latest last. */
  interrupted: z.array(idSchema).default([]),
  /** Those who have taken their Free Action in the phase being played. */
  freeActions: z.array(idSchema).default([]),
})
export type Fight = z.infer<typeof fightSchema>
