import type { GameFloor } from '../../core/game'
import type { Gurps } from '../kit'

export const floor: GameFloor<Gurps> = {
  grid: 'hex',
  allowance: () => ({ spent: 0, limits: [] }),
  askMove:
    (play, _form, { name }, { walk }) =>
    () =>
      play.say(`${name} moves ${walk.length}`),
}
