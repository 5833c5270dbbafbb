import type { NamedNumber } from '@shared/effects/vocabulary'
import { PRICES } from '../../campaign/shop/numbers'
import { MATRIX_NUMBERS } from '../matrix/numbers'
import { RIGGING_NUMBERS } from '../rigging/numbers'
import { SPIRIT_NUMBERS } from '../spirits/numbers'
import * as combat from './combat'
import { BUILD, BUILD_LIMITS, COST, KARMA } from './costs'
import { DRAIN, SPELLS } from './magic'
import { RATES } from './movement'
import * as sheet from './sheet'
import { STREET } from './street'
import { TACTICS_NUMBERS } from './tactics'
import { BUYING, READING, RESULTS, TEST_DICE } from './tests'

const GROUPS: Record<string, NamedNumber>[] = [
  ...[sheet.ATTRIBUTE, sheet.TOTALS, { maximum: sheet.MAXIMUM }, sheet.SKILL, sheet.FEATURE, sheet.INITIATIVE],
  ...[sheet.ARMOUR, sheet.BOXES, sheet.WOUNDS, TEST_DICE, READING, RESULTS, BUYING],
  ...[combat.RANGED, combat.RANGE_DICE, combat.SHOT_DICE, combat.COVER_DICE, combat.BLOW, combat.MELEE_DICE],
  ...[{ base: combat.BASE_DEFENCE }, combat.DEFENCE_DICE, combat.DAMAGE, SPELLS, DRAIN],
  ...[sheet.HEALING, sheet.FIRST_AID, COST, BUILD, BUILD_LIMITS, KARMA, PRICES, STREET, RATES],
  ...TACTICS_NUMBERS,
  ...SPIRIT_NUMBERS,
  ...RIGGING_NUMBERS,
  ...MATRIX_NUMBERS,
]

export const NUMBERS = GROUPS.flatMap((group) => Object.values(group))
