import { explain, term } from '../../core/explain'
import type { PanelSource } from '../../core/game'
import { initiativeDice } from '../character/attributes'
import { zoneSlots } from '../house-rules/suppression/shared'
import type { Sr3, Sr3Procedure } from '../kit'
import type { CombatSlots } from '../slots'
import { actionProcedures } from '../turn/actions'
import { conditionProcedure } from '../turn/conditions'
import { initiativeProcedures } from '../turn/initiative-rolls'
import { moveProcedure } from '../turn/movement'
import { publishedInitiative } from '../turn/published-initiative'
import { ambushProcedure } from '../turn/surprise'
import { grenadeDrawings, grenadeFuses, grenadePanels } from './blast'
import { publishedCalledShots } from './called-shots'
import { queueDefence } from './defence'
import { directWound } from './direct-wound'
import { meleeChips } from './engagement'
import { blastProcedure, setOffProcedure } from './grenade'
import { askTakingHeld, holdProcedures, restrainHeld } from './holds'
import { meleeProcedure } from './melee'
import { publishedRange } from './ranges'
import { readyingProcedures } from './readying'
import { sceneProcedure } from './scene'
import { shootingProcedure } from './shooting'
import { publishedTwoGuns, twoGunsProcedure } from './two-guns'
import { conditionChips } from './views'

export const attackProcedures: Sr3Procedure[] = [
  shootingProcedure,
  twoGunsProcedure,
  blastProcedure,
  setOffProcedure,
  ...zoneSlots.procedures,
  meleeProcedure,
  ...holdProcedures,
]

export const turnProcedures: Sr3Procedure[] = [
  ...initiativeProcedures,
  ambushProcedure,
  moveProcedure,
  ...readyingProcedures,
  ...actionProcedures,
  directWound,
  conditionProcedure,
  sceneProcedure,
]

export const combatPanels: PanelSource<Sr3>[] = [...zoneSlots.panels, grenadePanels]

export const combatDrawings = [...zoneSlots.floorDrawings, grenadeDrawings]

export const publishedCombat: CombatSlots = {
  initiative: publishedInitiative,
  delayCost: () => explain(term('A phase without an action', 1)),
  speedBonus: (play, character) => term('Initiative dice', -initiativeDice(play, character)),
  initiativeModifiers: [],
  surpriseAids: [],
  phasesInPass: () => 1,
  restraints: [...zoneSlots.restraints, restrainHeld],
  watchers: [grenadeFuses],
  fighterChips: [conditionChips, ...zoneSlots.fighterChips, meleeChips],
  legModifiers: [],
  levitationPace: () => 'still',
  moveQuestions: [...zoneSlots.moveQuestions, askTakingHeld],

  range: publishedRange,

  fullAuto: { smallestBurst: 3, merges: false },
  semiAutoLimit: () => null,
  switchCost: () => 2,
  splitsAttention: () => false,
  askTwoGuns: publishedTwoGuns,
  armModifiers: [],
  calledShots: publishedCalledShots,
  furtherAims: [],
  bodiesInTheWay: [],
  bystandersCover: false,
  deliver: queueDefence,
  suppression: null,
  netAgainstVehicle: (_hit, net) => net,
  dodgeBans: [],
  afterSoak: zoneSlots.afterSoak,
}
