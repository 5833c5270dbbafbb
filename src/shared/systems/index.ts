import { knownGameId, type GameId } from './catalogue'
import { gurpsSystem } from './gurps'
import { sr3System } from './sr3'
import { sr4System } from './sr4'
import type { System } from './system'

const SYSTEMS: Record<GameId, System> = { sr3: sr3System, sr4: sr4System, gurps: gurpsSystem }

export function systemOf(id: string): System {
  return SYSTEMS[knownGameId(id)]
}
