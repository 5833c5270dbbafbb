import { modifierList } from '../modifiers'

/** What an implant, power, edge or piece of gear adds. The amount is the bonus or the rating. */
const BONUSES = {
  bod: 'Body',
  qui: 'Quickness',
  str: 'Strength',
  cha: 'Charisma',
  int: 'Intelligence',
  wil: 'Willpower',
  reaction: 'Reaction',
  initiativeDice: 'Initiative dice',
  combatPool: 'Combat Pool',
  hackingPool: 'Hacking Pool',
  ballistic: 'Ballistic armour',
  impact: 'Impact armour',
  resistance: 'Dice to resist damage',
  surpriseDice: 'Dice against surprise',
  unarmedPower: 'Unarmed Power',
  reach: 'Reach',
  recoilCompensation: 'Recoil compensation',
  magnification: 'Eye magnification',
  controlRig: 'Control rig',
  moveByWire: 'Move-by-wire',
} as const
export type Bonus = keyof typeof BONUSES

/** What a character either has or lacks. Any amount above 0 grants it. */
export const FEATURES = {
  lowLight: 'Low-light implant',
  thermographic: 'Thermographic implant',
  naturalLowLight: 'Natural low-light vision',
  naturalThermographic: 'Natural thermographic vision',
  dermalArmour: 'Dermal armour',
  cyberskull: 'Cyberskull',
  cybertorso: 'Cybertorso',
  combatSense: 'Combat Sense',
  quickStrike: 'Quick Strike',
  multitasking: 'Multitasking',
  adrenalineSurge: 'Adrenaline surge',
  ambidextrous: 'Ambidexterity edge',
} as const
export type Feature = keyof typeof FEATURES

export const MODIFIER_KINDS = { ...BONUSES, ...FEATURES }
export type ModifierKind = keyof typeof MODIFIER_KINDS

export const modifiersSchema = modifierList(MODIFIER_KINDS)
