import { rideOf } from '../../campaign/vehicles/crew'
import type { GameFloor } from '../../core/game'
import type { Sr4 } from '../kit'
import { askMove } from './moves'
import { allowance } from './rates'

export const floor: GameFloor<Sr4> = {
  grid: 'square',
  allowance,
  askMove,
  carrierOf: (play, character) => rideOf(play, character)?.id,
}
