import { isPlayerCharacter } from '@shared/model/lookups'
import { shopProcedures } from '../campaign/shop'
import { gatheringUp } from '../campaign/thrown'
import type { SlotsOf } from '../core/game'
import { NO_COMMON_SLOTS } from '../core/kit'
import { allyProcedure } from './character/ally'
import { checkProcedure } from './checks/check'
import { legworkProcedure } from './checks/contacts'
import { contestProcedure } from './checks/contest'
import { reactionProcedure } from './checks/reaction'
import { secretCheckProcedure } from './checks/secret-check'
import { combatLevelModifiers, combatPanels, combatProcedures, publishedCombat } from './combat/published'
import { fateOf } from './combat/thrown'
import { advancementProcedure } from './creation/advancement'
import { buildPanel, buildProcedures } from './creation/build'
import { healOverTime } from './downtime/healing'
import { studyOverTime } from './downtime/study'
import { drawSwaths } from './floor/zones'
import { shakeOffStuns } from './injury/aftermath'
import type { Gurps } from './kit'
import { castProcedure } from './magic/cast'
import { letHeldSpellsGo, upkeepProcedures } from './magic/upkeep'
import { market } from './market'
import { buySuccess } from './points/buy-success'
import { guidance } from './points/guidance'
import { characterPointsOnly } from './points/purse'
import { spendProcedure } from './points/spend'

/** GURPS 4e with every house rule off. */
export const published: SlotsOf<Gurps> = {
  ...NO_COMMON_SLOTS,
  ...publishedCombat,
  procedures: [
    ...combatProcedures,
    checkProcedure,
    contestProcedure,
    reactionProcedure,
    secretCheckProcedure,
    spendProcedure,
    castProcedure,
    ...upkeepProcedures,
    advancementProcedure,
    legworkProcedure,
    ...shopProcedures(market),
    allyProcedure,
    ...buildProcedures,
  ],
  panels: [...combatPanels, buildPanel],
  floorDrawings: [drawSwaths],
  afterFight: [gatheringUp(fateOf), letHeldSpellsGo],
  asTimePasses: [letHeldSpellsGo],
  onTimePasses: [shakeOffStuns, healOverTime, studyOverTime],
  onSessionClose: [shakeOffStuns],
  levelModifiers: [...combatLevelModifiers],
  inAction: (play) => play.encounter !== null,
  degreeOf: ({ critical }) => (critical ? 'critical' : 'plain'),
  observedFire: (_play, _form, _shooter, { level }) => level,
  frightTerms: [],
  fearlessness: [],
  openDice: false,
  colouredDice: false,
  rollReadings: [],
  rollChanges: [buySuccess],
  shortcuts: [],
  sessionPoints: () => [],
  purse: characterPointsOnly,
  pointUses: [(_play, character) => (isPlayerCharacter(character) ? [guidance] : [])],
  alignments: false,
}
