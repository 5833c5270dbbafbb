import { kitFor, type GameTypes } from '../core/game'
import type { Procedure } from '../core/procedure'

/** A procedure that works in any game. */
export type CommonProcedure = Procedure<GameTypes>

export const { step } = kitFor<GameTypes>()
