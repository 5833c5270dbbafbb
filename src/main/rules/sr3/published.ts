import { explain, term } from '../core/explain'
import { NO_COMMON_SLOTS, type SlotsOf } from '../core/game'
import { directWound } from './combat/direct-wound'
import { shotProcedures } from './combat/shot'
import type { Sr3 } from './kit'
import { actionProcedures } from './turn/actions'
import { initiativeProcedures } from './turn/initiative-rolls'
import { publishedInitiative } from './turn/published-initiative'

/** Shadowrun 3 with every house rule off. */
export const published: SlotsOf<Sr3> = {
  ...NO_COMMON_SLOTS,
  procedures: [...initiativeProcedures, ...shotProcedures, ...actionProcedures, directWound],
  initiative: publishedInitiative,
  delayCost: () => explain(term('A phase without an action', 1)),
  tnModifiers: [],
}
