import { Refusal } from '@shared/result'
import type { GameTypes } from '../core/game'
import type { Play } from '../core/play'

export const NO_PARTY = 'Add a player character first.'

export function requireParty<G extends GameTypes>(play: Play<G>): void {
  if (play.party.length === 0) throw new Refusal(NO_PARTY)
}
