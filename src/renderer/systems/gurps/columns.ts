import { TECHNIQUE_KINDS } from '@shared/systems/gurps/combat'
import { GEAR_STATES } from '@shared/systems/gurps/items'
import { BASES, DIFFICULTIES, RESISTANCES, SPELL_KINDS } from '@shared/systems/gurps/sheet'
import { ABLATIONS, COVERAGES, DAMAGE_TYPES, HIT_RESULTS, PARRY_STYLES } from '@shared/systems/gurps/weapons'
import type { Column } from '../../features/characters/sheet-context'

const NAME: Column = { key: 'name', label: 'Name' }
const POINTS: Column = { key: 'points', label: 'Points', width: 60 }

/** Columns for the details under a row, by key and label. */
function details(labels: Record<string, string>): Column[] {
  return Object.entries(labels).map(([key, label]) => ({ key, label, more: true }))
}

const NOTES = details({ notes: 'Notes' })

const BONUS_AND_DEFAULT: Column[] = [
  ...details({ bonus: 'Bonus', bonusFrom: 'Bonus from', talent: 'Levels of Talent' }),
  { key: 'defaultsTo', label: 'Defaults to', placeholder: 'Another skill', more: true },
  ...details({ defaultModifier: 'Default modifier', needsTraining: 'No attribute default' }),
]

export const SKILLS: Column[] = [
  NAME,
  { key: 'base', label: 'Based on', width: 116, options: BASES },
  { key: 'difficulty', label: 'Difficulty', width: 110, options: DIFFICULTIES },
  POINTS,
  ...BONUS_AND_DEFAULT,
  ...details({ loadPenalty: 'Penalty per encumbrance' }),
  ...NOTES,
]

export const SPELLS: Column[] = [
  NAME,
  { key: 'cost', label: 'Cost', width: 72 },
  { key: 'time', label: 'Time', width: 80 },
  { key: 'duration', label: 'Duration', width: 100 },
  POINTS,
  ...details({ college: 'College' }),
  { key: 'upkeep', label: 'Cost to maintain', placeholder: '2, Half or Same', more: true },
  { key: 'kind', label: 'Kind', options: SPELL_KINDS, more: true },
  { key: 'resistedBy', label: 'Resisted by', options: RESISTANCES, more: true },
  { key: 'damage', label: 'Damage for each step', placeholder: '1d burn', more: true },
  ...details({ energyEach: 'Energy for each step' }),
  { key: 'missile.skill', label: 'Missile’s skill', placeholder: 'Innate Attack', more: true },
  ...details({
    'missile.skillModifier': 'Missile’s skill modifier',
    'missile.accuracy': 'Missile’s Accuracy',
    'missile.halfDamage': 'Missile’s half damage (yd)',
    'missile.maxRange': 'Missile’s range (yd)',
  }),
  { key: 'base', label: 'Based on', options: BASES, more: true },
  { key: 'difficulty', label: 'Difficulty', options: DIFFICULTIES, more: true },
  ...BONUS_AND_DEFAULT,
  ...NOTES,
]

export const TECHNIQUES: Column[] = [
  NAME,
  { key: 'skill', label: 'Skill', width: 170, placeholder: 'DX' },
  POINTS,
  { key: 'kind', label: 'Kind', options: TECHNIQUE_KINDS, more: true },
  ...details({ penalty: 'Default, from the skill', cap: 'Limit, from the skill', hard: 'Hard' }),
  ...NOTES,
]

export const TRAITS: Column[] = [
  NAME,
  { key: 'notes', label: 'Notes' },
  { key: 'levels', label: 'Levels', width: 56 },
  POINTS,
  ...details({ pointsPerLevel: 'Points for another level', active: 'Active' }),
]

const ANY_WEAPON: Column[] = [
  NAME,
  { key: 'skill', label: 'Skill', width: 140, placeholder: 'DX' },
  { key: 'damage', label: 'Damage', width: 68 },
  { key: 'perDie', label: 'Per die', width: 52 },
  { key: 'type', label: 'Type', width: 108, options: DAMAGE_TYPES },
  { key: 'onHit', label: 'A hit', options: HIT_RESULTS, more: true },
  ...details({
    divisor: 'Armour divisor',
    explosive: 'Explosion or area',
    fragments: 'Fragments',
    extraDice: 'Extra dice of damage',
    skillModifier: 'Skill modifier',
    minimumSt: 'Minimum ST',
    weight: 'Weight (lb)',
    cost: 'Cost',
  }),
]

export const RANGED: Column[] = [
  ...ANY_WEAPON,
  ...details({
    accuracy: 'Accuracy',
    halfDamage: 'Half damage (yd)',
    maxRange: 'Maximum range (yd)',
    rateOfFire: 'Rate of fire',
    pellets: 'Pellets in a shell',
    magazine: 'Shots, or number to throw (0: not counted)',
    reloadSeconds: 'Seconds to reload',
    loadsSingly: 'That is for each round',
    bulk: 'Bulk',
    recoil: 'Recoil',
    firearm: 'Firearm',
    longArm: 'Long arm',
    natural: 'Part of the body',
  }),
  ...NOTES,
]

export const MELEE: Column[] = [
  ...ANY_WEAPON,
  ...details({ reach: 'Reach', parry: 'Parry modifier' }),
  { key: 'parryStyle', label: 'Parry', options: PARRY_STYLES, more: true },
  ...details({ natural: 'Part of the body' }),
  ...NOTES,
]

export const ARMOUR: Column[] = [
  NAME,
  { key: 'covers', label: 'Covers', width: 150, options: COVERAGES },
  { key: 'dr', label: 'DR', width: 56 },
  { key: 'against', label: 'Only against', width: 96 },
  { key: 'flexible', label: 'Flexible', width: 60 },
  { key: 'worn', label: 'Worn', width: 46 },
  { key: 'ablative', label: 'Wears away', options: ABLATIONS, more: true },
  { key: 'absorbs', label: 'Heals 1 HP for each 2 that it stops', more: true },
  ...details({
    hardened: 'Levels of hardening',
    ballistic: 'More DR against pi, cut',
    crushing: 'More DR against cr',
    passiveDefence: 'Passive Defence (3e)',
    weight: 'Weight (lb)',
    cost: 'Cost',
  }),
  ...NOTES,
]

export const GEAR: Column[] = [
  NAME,
  { key: 'quantity', label: 'Number', width: 64 },
  { key: 'weight', label: 'Lb each', width: 68 },
  { key: 'cost', label: 'Cost each', width: 80 },
  { key: 'state', label: 'Where', width: 96, options: GEAR_STATES },
  ...NOTES,
]

export const CONTACTS: Column[] = [
  NAME,
  { key: 'skill', label: 'Skill', width: 150 },
  { key: 'level', label: 'Level', width: 56 },
  { key: 'frequency', label: 'Found on', width: 70 },
  POINTS,
  ...NOTES,
]

export const VEHICLES: Column[] = [
  NAME,
  { key: 'skill', label: 'Skill', width: 130 },
  { key: 'handling', label: 'Handling', width: 66 },
  { key: 'hp', label: 'HP', width: 56 },
  { key: 'dr', label: 'DR', width: 56 },
  ...details({ stability: 'Stability', acceleration: 'Acceleration (yd/s)', topSpeed: 'Top speed (yd/s)' }),
  ...NOTES,
]
