import { shopProcedures } from '../campaign/shop'
import { daysEndServices } from '../campaign/spirits/leaving'
import { spiritPanel } from '../campaign/spirits/procedures'
import { gatheringUp } from '../campaign/thrown'
import { slowDown } from '../campaign/vehicles/crew'
import type { SlotsOf } from '../core/game'
import { NO_COMMON_SLOTS } from '../core/kit'
import { accessoryProcedure } from './character/accessories'
import { conditionProcedures } from './character/conditions'
import { edgeProcedures } from './character/edge-procedures'
import { healing } from './character/healing'
import { recoveryProcedures } from './character/recovery'
import { legworkProcedure } from './checks/contacts'
import { extendedTestPanels, extendedTestProcedures } from './checks/extended-test'
import { openTest } from './checks/open-test'
import { secretChecks } from './checks/secret-check'
import { breaking } from './combat/breaking'
import { defence } from './combat/defence'
import { directDamage } from './combat/direct-damage'
import { pickingUp } from './combat/disarming'
import { fullDefence } from './combat/full-defence'
import { gunHandling } from './combat/gun-handling'
import { melee } from './combat/melee'
import { shooting } from './combat/shot'
import { suppression } from './combat/suppression'
import { fateOf } from './combat/thrown'
import { advancement } from './creation/advancement'
import { buildPanel, buildProcedures } from './creation/procedures'
import { EDITIONS } from './editions'
import { sprinting, stopRunning } from './floor/moves'
import { zoneDrawings } from './floor/zones'
import { noteCasualty } from './grunts/morale'
import { gruntProcedures } from './grunts/procedures'
import type { Sr4 } from './kit'
import { spellProcedures } from './magic/cast'
import { market } from './market'
import {
  advanceAlerts,
  dumpIfDead,
  endThreadsIfOut,
  matrixNodes,
  matrixOffers,
  matrixPanel,
  matrixProcedures,
} from './matrix'
import { afterVehicleDamage, getawayPanel, riggingProcedures, vehicleOffers } from './rigging'
import { afterTheFight, astralOffers, spiritProcedures } from './spirits'
import { squeeze } from './spirits/engulf'
import { actionProcedures } from './turn/actions'
import { edgeInTurn } from './turn/edge-in-turn'
import { initiativeProcedures } from './turn/initiative'
import { surprise } from './turn/surprise'

/** The quick guides restate the published game, so their flows are here. Buttons appear in this order. */
export const published: SlotsOf<Sr4> = {
  ...NO_COMMON_SLOTS,
  procedures: [
    ...initiativeProcedures,
    shooting,
    melee,
    ...spellProcedures,
    ...spiritProcedures,
    ...gunHandling,
    fullDefence,
    defence,
    ...actionProcedures,
    sprinting,
    ...suppression,
    breaking,
    pickingUp,
    surprise,
    ...gruntProcedures,
    openTest,
    ...extendedTestProcedures,
    directDamage,
    secretChecks,
    advancement,
    legworkProcedure,
    ...shopProcedures(market),
    accessoryProcedure,
    ...buildProcedures,
    ...conditionProcedures,
    ...recoveryProcedures,
    ...edgeInTurn,
    ...edgeProcedures,
    ...riggingProcedures,
    ...matrixProcedures,
  ],
  panels: [spiritPanel<Sr4>('sr4'), matrixPanel, extendedTestPanels, buildPanel, getawayPanel],
  offerChanges: [astralOffers, vehicleOffers, matrixOffers],
  hosts: matrixNodes,
  onTurn: [advanceAlerts],
  afterDamage: [noteCasualty, afterVehicleDamage, endThreadsIfOut, dumpIfDead],
  onPhase: [stopRunning, squeeze],
  floorDrawings: [zoneDrawings],
  afterFight: [afterTheFight, gatheringUp(fateOf), slowDown],
  onTimePasses: [healing, daysEndServices],
  edition: EDITIONS['2005'],
  equalArmourStuns: true,
}
