import { z } from 'zod'
import type { Line } from '../model/explanation'
import { ruleSetSchema } from '../model/records'
import { idSchema, wholeNumber } from '../model/schema'

export const MAX_FIGHTS = 100_000
export const MAX_SEED = 999_999_999
export const MAX_DISTANCE = 5000

/** Everything that decides how a simulated fight goes, besides the records and its own number. */
const trialSchema = z.object({
  encounterId: idSchema,
  rules: ruleSetSchema,
  seed: wholeNumber(0, MAX_SEED),
  distance: wholeNumber(1, MAX_DISTANCE),
})
export type Trial = z.infer<typeof trialSchema>

export const comparisonSchema = trialSchema
  .omit({ rules: true })
  .extend({ ruleSets: z.array(ruleSetSchema).min(1).max(2), fights: wholeNumber(2, MAX_FIGHTS) })
export type Comparison = z.infer<typeof comparisonSchema>

/** A figure with its 95% confidence interval. */
export interface Estimate {
  value: number
  low: number
  high: number
}

export const WINNERS = { party: 'The party wins', foes: 'The opposition wins', nobody: 'Undecided or all down' }
export type Winner = keyof typeof WINNERS

export interface FighterTally<T = number> {
  /** 1 for one who ended the fight down. */
  down: T
  actions: T
  wounds: T
  rounds: T
}

export interface FightEnding {
  winner: Winner
  turns: number
  fighters: (FighterTally & { name: string; kind: 'pc' | 'npc'; isCompanion: boolean })[]
}

/** What many fights under one rule set came to. */
export interface TrialResult {
  wins: Record<Winner, Estimate>
  /** The share of fights that end with a player character down. */
  casualty: Estimate
  turns: Estimate
  fighters: (FighterTally<Estimate> & { name: string; kind: 'pc' | 'npc' })[]
  /** The names of the rules that were on and played no part. */
  unexercised: string[]
  /** Fights worth reading, by their number from 1. */
  examples: { label: string; fight: number; ending: FightEnding }[]
}

/** One simulated fight, as the journal would have it. */
export interface Replay {
  entries: { summary: string; lines: Line[] }[]
  ending: FightEnding
}

/** How a game's simulated fights are played and measured. */
export interface LabView {
  tactic: string[]
  units: { turn: string; distance: string; wounds: string }
}
