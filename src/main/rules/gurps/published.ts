import { NO_COMMON_SLOTS, type SlotsOf } from '../core/game'
import { secretCheckProcedure } from './checks/secret-check'
import type { Gurps } from './kit'
import { nextTurn } from './turn/order'

/** GURPS 4e with every house rule off. */
export const published: SlotsOf<Gurps> = {
  ...NO_COMMON_SLOTS,
  procedures: [nextTurn, secretCheckProcedure],
  colouredDice: false,
  rollReadings: [],
}
