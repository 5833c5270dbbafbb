import type { NamedNumber } from '@shared/effects/vocabulary'
import { PRICES } from '../../campaign/shop/numbers'
import {
  AIM,
  ATTACK,
  ATTACK_MODIFIERS,
  BLOW,
  CRIPPLED,
  DEFENCE_MODIFIERS,
  INJURY,
  LOCATION_PENALTIES,
  MUSCLE,
  ORDER,
} from './combat'
import { CONTACT } from './contacts'
import {
  AFTERMATH,
  AREA_FIRE,
  BARE_HANDED,
  BLAST,
  EFFORT,
  FOOTING,
  HOLD,
  LINE_OF_FIRE,
  MOVEMENT,
  TALENT,
} from './fighting'
import { BUILD, IMPROVEMENT, LEVEL_COSTS, SPENT, STUDY } from './points'
import { CASTING, CONTEST, EDGES, TEST_LEVEL } from './rolls'
import { CASINO, CHASE, COLLISION, HELP, KATA, SWING } from './scenes'
import { CHECK, DEFENCES, DERIVED, FEATURES, FRIGHT, GRADES, RECOVERY, SCORE, SKILL, VULNERABILITIES } from './sheet'

/** Every number that effects can reach. */
export const NUMBERS: NamedNumber[] = [
  ...[SCORE, DERIVED, CHECK, FRIGHT, SKILL, TEST_LEVEL, EDGES, CONTEST, CASTING, ORDER],
  ...[ATTACK, ATTACK_MODIFIERS, LOCATION_PENALTIES, AIM, DEFENCES, DEFENCE_MODIFIERS],
  ...[MUSCLE.thr, MUSCLE.sw, BLOW, INJURY, CRIPPLED, RECOVERY, GRADES, FEATURES, VULNERABILITIES],
  ...[HOLD, BARE_HANDED, EFFORT, FOOTING, AREA_FIRE, BLAST, AFTERMATH, TALENT, MOVEMENT, LINE_OF_FIRE],
  ...[LEVEL_COSTS, SPENT, BUILD, IMPROVEMENT, STUDY, PRICES, CONTACT],
  ...[CHASE, CASINO, SWING, KATA, COLLISION, HELP],
].flatMap((group) => Object.values<NamedNumber>(group))
