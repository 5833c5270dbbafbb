import { Refusal } from '@shared/result'
import type { Game } from './core/game'
import { gurps } from './gurps'
import { sr3 } from './sr3'
import { sr4 } from './sr4'

// Shared code treats each game's shapes as opaque, and only ever hands them back to that same game.
export const GAMES = [sr3, sr4, gurps] as unknown as Game[]

export function gameOf(id: string): Game {
  const game = GAMES.find(({ system }) => system.id === id)
  if (game) return game
  const known = GAMES.map(({ system }) => system.id).join(', ')
  throw new Refusal(`Tablewright has no game called “${id}”. It has ${known}.`)
}
