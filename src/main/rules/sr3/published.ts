import { shopProcedures } from '../campaign/shop'
import { daysEndServices } from '../campaign/spirits/leaving'
import { spiritPanel } from '../campaign/spirits/procedures'
import { gatheringUp } from '../campaign/thrown'
import { slowDown } from '../campaign/vehicles/crew'
import type { SlotsOf } from '../core/game'
import { NO_COMMON_SLOTS } from '../core/kit'
import { anyTest } from './checks/any-test'
import { legworkProcedure } from './checks/contacts'
import { karmaRefresh, refreshKarmaForSession } from './checks/karma-refresh'
import { buyKit } from './checks/kits'
import { secretCheckProcedure } from './checks/secret-check'
import { socialRoutes, socialTest } from './checks/social'
import { holdingTerm } from './combat/holds'
import { corneredTerm } from './combat/knockdown'
import { attackProcedures, combatDrawings, combatPanels, publishedCombat, turnProcedures } from './combat/published'
import { fateOf } from './combat/weapons'
import { advancement } from './creation/advancement'
import { buildPanel } from './creation/panel'
import { buildProcedures } from './creation/procedures'
import { convalesce } from './healing/convalescence'
import { firstAid } from './healing/first-aid'
import { restProcedures } from './healing/rest'
import { surgeryProcedures } from './healing/surgery'
import type { Sr3 } from './kit'
import { disrupt } from './magic/astral'
import { castingProcedures } from './magic/casting'
import { shakeSpells } from './magic/keeping-spells'
import { magicPanels } from './magic/panel'
import { defenceChips, heldForDefence } from './magic/spell-defence'
import { sustainingTerm } from './magic/sustaining'
import { market } from './market'
import { dumpIfOut, matrixHosts, matrixOffers, matrixPanel, matrixProcedures, searchingIc } from './matrix'
import { loadedPrograms } from './matrix/deck'
import { afterVehicleDamage, getawayPanel, mountWatcher, riggingProcedures, vehicleOffers } from './rigging'
import { afterTheFight, astralOffers, spiritProcedures } from './spirits'
import { CONJURE } from './spirits/conjuring'
import { restrainByPowers, squeeze } from './spirits/engulf'
import { lostPasses } from './turn/lost-passes'

/** Shadowrun 3 with every house rule off. */
export const published: SlotsOf<Sr3> = {
  ...NO_COMMON_SLOTS,
  ...publishedCombat,
  procedures: [
    ...attackProcedures,
    ...castingProcedures,
    ...turnProcedures,
    anyTest,
    secretCheckProcedure,
    ...matrixProcedures,
    socialTest,
    ...spiritProcedures,
    buyKit,
    firstAid,
    ...restProcedures,
    ...surgeryProcedures,
    karmaRefresh,
    ...buildProcedures,
    advancement,
    legworkProcedure,
    ...shopProcedures(market),
    ...riggingProcedures,
  ],
  panels: [...combatPanels, magicPanels, spiritPanel<Sr3>('sr3'), matrixPanel, buildPanel, getawayPanel],
  floorDrawings: combatDrawings,
  offerChanges: [astralOffers, vehicleOffers, matrixOffers],
  hosts: matrixHosts,
  watchers: [...publishedCombat.watchers, lostPasses, { phase: squeeze }, mountWatcher, searchingIc],
  restraints: [...publishedCombat.restraints, restrainByPowers],
  afterFight: [afterTheFight, gatheringUp(fateOf), slowDown],
  afterWounds: [shakeSpells, disrupt, afterVehicleDamage, dumpIfOut],
  onSessionOpen: [refreshKarmaForSession],
  onTimePasses: [convalesce, daysEndServices],
  actionModifiers: [holdingTerm, corneredTerm],
  tnModifiers: [sustainingTerm],
  everyTnModifiers: [],
  poolHolds: [heldForDefence],
  statusChips: [defenceChips],
  onFullyHealed: [],
  skillRoutes: [...socialRoutes, { skill: 'Conjuring', procedure: CONJURE }],
  socialModifiers: [],
  kits: [],
  concealments: [],
  programsInRun: (_play, decker) => loadedPrograms(decker),
  runActions: [],
  surgeryChecks: [],

  costedTraits: [],

  uncappedSkills: [],
}
