import { term } from '../../core/explain'
import type { PanelSource } from '../../core/procedure'
import { has } from '../character/modifiers'
import type { Gurps, GurpsProcedure } from '../kit'
import { maneuverProcedures } from '../turn/maneuvers'
import { nextTurn } from '../turn/order'
import { tableRow } from './body'
import { checkProcedures, publishedTurnChecks } from './checks'
import { conditionProcedures } from './conditions'
import { publishedDefences } from './defences'
import { degreeOptions } from './degree-options'
import { directProcedures } from './direct'
import { feintProcedure } from './feint'
import { strikeProcedure } from './melee'
import { reloadProcedure, shootProcedure } from './ranged'
import { woundedLocations } from './recovery'
import type { CombatSlots } from './slots'
import { techniqueProcedure } from './techniques'
import { woundsPanel } from './views'

export { combatLevelModifiers } from './modifiers'

export const combatProcedures: GurpsProcedure[] = [
  nextTurn,
  shootProcedure,
  strikeProcedure,
  reloadProcedure,
  ...maneuverProcedures,
  feintProcedure,
  techniqueProcedure,
  ...checkProcedures,
  ...directProcedures,
  ...conditionProcedures,
]

export const combatPanels: PanelSource<Gurps>[] = [woundsPanel]

export const publishedCombat: CombatSlots = {
  injuryTerms: (character) => woundedLocations(character).map(({ label, injury }) => term(label, -injury)),
  towardCrippling: (blow) => blow,
  keepsWoundsApart: false,
  defaultAim: 'random',
  randomLocation: tableRow,
  acrobaticBonus: ({ success }) => (success ? 2 : -2),
  attackQuestions: [],
  meleeDamageQuestions: [],
  attackOptions: [degreeOptions],
  defences: [publishedDefences],
  defenceBonuses: [(character) => has(character, 'reflexes') && term('Combat Reflexes', 1)],
  techniqueLevels: [],
  onInjury: [],
  onTurnStart: [],
  onFightEnd: [],
  turnChecks: publishedTurnChecks,
  combatChips: [],
}
