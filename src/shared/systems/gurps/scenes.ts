import { z } from 'zod'
import type { Scope } from '../../needs'
import { idSchema } from '../../schema'
import { chaseSchema } from './chase'
import { longTurnsSchema } from './long-turns'

const casinoSchema = z.object({
  /** The last bet, which the next one starts from. */
  game: idSchema,
  characterId: idSchema,
  stake: z.int().min(0),
  outcome: z.string(),
  /** What each gambler has won or lost in this visit, by their id. */
  takings: z.record(idSchema, z.number()).default({}),
})

/** The scenes in progress, which belong to the whole campaign. */
export const sceneWorldFields = {
  chase: chaseSchema.nullable().default(null),
  longTurns: longTurnsSchema.nullable().default(null),
  casino: casinoSchema.nullable().default(null),
}

/** Anyone in the cast may take part in a scene. */
const WITH_THE_CAST = [
  'place.tools',
  'place.table',
  'gurps.swing',
  ...['start', 'turn', 'attack', 'allow-attack', 'change', 'end'].map((name) => `gurps.chase.${name}`),
  ...['start', 'declare', 'next', 'attempt', 'engage', 'change', 'end'].map((name) => `gurps.long-turns.${name}`),
]

export const SCENE_NEEDS = Object.fromEntries(WITH_THE_CAST.map((topic): [string, Scope[]] => [topic, ['cast']]))
