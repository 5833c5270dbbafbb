import { knownGameId, type GameId } from '@shared/systems/catalogue'
import type { Game } from './core/game'

const LOADERS: Record<GameId, () => Promise<object>> = {
  sr3: async () => (await import('./sr3')).sr3,
  sr4: async () => (await import('./sr4')).sr4,
  gurps: async () => (await import('./gurps')).gurps,
}

const loaded = new Map<string, Game>()

/** Shared code treats each game's shapes as opaque, and only ever hands them back to that same game. */
export function addGame(rules: object): Game {
  const game = rules as Game
  loaded.set(game.system.id, game)
  return game
}

/** The app loads only the games that are opened, so as to launch sooner. Importing `games.ts` loads them all. */
export async function loadGame(id: string): Promise<Game> {
  return loaded.get(id) ?? addGame(await LOADERS[knownGameId(id)]())
}

export function gameOf(id: string): Game {
  const game = loaded.get(id)
  if (!game) throw new Error(`The rules of ${knownGameId(id)} have not been loaded.`)
  return game
}
