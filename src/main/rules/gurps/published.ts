import { NO_COMMON_SLOTS, type SlotsOf } from '../core/game'
import { secretCheckProcedure } from './checks/secret-check'
import { combatLevelModifiers, combatPanels, combatProcedures, publishedCombat } from './combat/published'
import type { Gurps } from './kit'

/** GURPS 4e with every house rule off. */
export const published: SlotsOf<Gurps> = {
  ...NO_COMMON_SLOTS,
  ...publishedCombat,
  procedures: [...combatProcedures, secretCheckProcedure],
  panels: [...combatPanels],
  levelModifiers: [...combatLevelModifiers],
  degreeOf: ({ critical }) => (critical ? 'critical' : 'plain'),
  observedFire: (_play, _form, _shooter, { level }) => level,
  openDice: false,
  colouredDice: false,
  rollReadings: [],
}
