import { explain, term } from '../../core/explain'
import type { PanelSource } from '../../core/procedure'
import type { Sr3, Sr3Procedure, Sr3Slots } from '../kit'
import { actionProcedures } from '../turn/actions'
import { initiativeProcedures } from '../turn/initiative-rolls'
import { publishedInitiative } from '../turn/published-initiative'
import { directWound } from './direct-wound'
import { sceneProcedure } from './scene'
import { shotProcedures } from './shot'
import type { CombatSlots } from './slots'

export const combatProcedures: Sr3Procedure[] = [
  ...initiativeProcedures,
  ...shotProcedures,
  ...actionProcedures,
  directWound,
  sceneProcedure,
]

export const combatPanels: PanelSource<Sr3>[] = []

export const combatTnModifiers: Sr3Slots['tnModifiers'] = []

export const publishedCombat: CombatSlots = {
  initiative: publishedInitiative,
  delayCost: () => explain(term('A phase without an action', 1)),
  netAgainstVehicle: (_hit, net) => net,
  dodgeBans: [],
  afterSoak: [],
  onKnockdown: [],
}
