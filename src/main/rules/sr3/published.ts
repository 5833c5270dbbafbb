import { NO_COMMON_SLOTS, type SlotsOf } from '../core/game'
import { combatPanels, combatProcedures, combatTnModifiers, publishedCombat } from './combat/published'
import type { Sr3 } from './kit'

/** Shadowrun 3 with every house rule off. */
export const published: SlotsOf<Sr3> = {
  ...NO_COMMON_SLOTS,
  ...publishedCombat,
  procedures: [...combatProcedures],
  panels: [...combatPanels],
  tnModifiers: [...combatTnModifiers],
  poolHolds: [],
}
