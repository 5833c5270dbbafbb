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

const WITH_THE_CAST = {
  chase: ['start', 'turn', 'attack', 'ram', 'allow-attack', 'adjust', 'join', 'end'],
  'long-turns': ['start', 'declare', 'next', 'attempt', 'engage', 'change', 'end'],
}
const GAMES = ['bingo', 'blackjack', 'craps', 'lottery', 'poker', 'roulette', 'slots', 'sports', 'tournament']

/** A roll may be changed with character points, so every procedure here reads the ledger. */
export const SCENE_NEEDS: Record<string, Scope[]> = Object.fromEntries([
  ['place.tools', ['cast']],
  ['place.table', ['cast']],
  ['gurps.swing', ['cast', 'ledger']],
  ...Object.entries(WITH_THE_CAST).flatMap(([scene, steps]) =>
    steps.map((name) => [`gurps.${scene}.${name}`, ['cast', 'ledger']]),
  ),
  ...GAMES.map((game) => [`gurps.casino.${game}`, ['ledger']]),
])
