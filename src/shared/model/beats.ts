import { z } from 'zod'
import { idSchema } from './schema'

const count = z.int().min(0).optional()

/** What one step adds to the score of an attack on one target, so that a headline can add up a string of shots. */
const tallySchema = z.object({
  /** The attacker's name. */
  by: z.string(),
  /** What hits, if it is not the attack itself: stray fire, or a fragment. It is counted apart. */
  source: z.string().optional(),
  targetId: idSchema,
  target: z.string(),
  /** What is counted. */
  noun: z.enum(['round', 'shot', 'attack']).optional(),
  made: count,
  missed: count,
  avoided: count,
  landed: count,
  /** The parts that were struck. */
  where: z.array(z.string()).optional(),
  /** With an amount it is a unit, as in “7 HP”. Without, it is a kind of wound. */
  harms: z.array(z.object({ name: z.string(), amount: z.number().optional() })).optional(),
  /** Such as a fall or a glitch. */
  remark: z.string().optional(),
  /** How the target is left, if out of the fight. */
  leaves: z.string().optional(),
})

export type Tally = z.infer<typeof tallySchema>

export type Score = Omit<Tally, 'by' | 'targetId' | 'target'>

/** One step, as the GM's headline of its action reads it. None of this is for the players. */
export const beatSchema = z.object({
  summary: z.string(),
  /** It is news for the players, even if it was kept from them for being about someone secret. */
  isResult: z.boolean(),
  /** What the headline must say, whatever else it leaves out. */
  highlights: z.array(z.string()).optional(),
  tallies: z.array(tallySchema).optional(),
})

export type Beat = z.infer<typeof beatSchema>

/** What an action did to someone's health. */
export const fateSchema = z.object({
  name: z.string(),
  /** Their condition in a word, before and after. */
  was: z.string(),
  now: z.string(),
  /** Such as “Physical +3”. For the GM alone. */
  wounds: z.array(z.string()),
  /** They stood in the fight in plain sight, so that the players' window showed the change. */
  isSeen: z.boolean(),
})

export type Fate = z.infer<typeof fateSchema>
