import type { GameFloor } from '../../core/game'
import type { Sr3 } from '../kit'

export const floor: GameFloor<Sr3> = {
  grid: 'square',
  allowance: () => ({ spent: 0, limits: [] }),
  askMove:
    (play, _form, { name }, { walk }) =>
    () =>
      play.say(`${name} moves ${walk.length}`),
}
