import { COVERAGE } from '@shared/systems/sr3/combat'
import { DRAIN_LEVELS, SPELL_CATEGORIES, SPELL_EFFECTS, SPELL_KINDS } from '@shared/systems/sr3/magic'
import { ATTACK_USES, PROGRAM_USES } from '@shared/systems/sr3/matrix'
import { GEAR_KINDS, LINKS, SKILL_KINDS, type Skill } from '@shared/systems/sr3/sheet'
import {
  AMMUNITION,
  isFirearm,
  LEVELS,
  MODE_SETS,
  SIGHTS,
  WEAPON_KINDS,
  type Weapon,
} from '@shared/systems/sr3/weapons'
import type { Column } from '../../features/characters/sheet-context'
import { spareRoundsColumns } from '../spare-rounds'

function asOptions(values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, value]))
}

const NAME: Column = { key: 'name', label: 'Name' }
const RATING: Column = { key: 'rating', label: 'Rating', width: 58 }
const LEVEL: Column = { key: 'level', label: 'Level', width: 60, options: asOptions(LEVELS) }
const NOTES: Column = { key: 'notes', label: 'Notes' }
const MORE_NOTES: Column = { ...NOTES, more: true }
const PRICE: Column = { key: 'price', label: 'Price', width: 84 }
const SUPPLY: Column[] = [
  { key: 'availability', label: 'Availability', placeholder: 'As in 4/48 hrs', more: true },
  { key: 'streetIndex', label: 'Street Index', more: true },
]
const GOODS: Column[] = [{ ...PRICE, more: true }, ...SUPPLY, MORE_NOTES]

export const SKILLS: Column[] = [
  NAME,
  RATING,
  { key: 'attribute', label: 'Linked to', width: 130, options: LINKS },
  { key: 'kind', label: 'Kind', width: 125, options: SKILL_KINDS },
  { key: 'extraDice', label: 'Extra dice', width: 74 },
]

export function specialisations(skills: Skill[]): Column[] {
  const names = Object.fromEntries(skills.map(({ id, name }) => [id, name]))
  return [NAME, RATING, { key: 'skillId', label: 'Of skill', width: 273, options: { '': 'Choose a skill', ...names } }]
}

export const WEAPONS: Column[] = [
  NAME,
  {
    key: 'kind',
    label: 'Kind',
    width: 140,
    options: Object.fromEntries(Object.entries(WEAPON_KINDS).map(([kind, { label }]) => [kind, label])),
  },
  { key: 'power', label: 'Power', width: 50 },
  LEVEL,
  { key: 'modes', label: 'Modes', width: 108, options: asOptions(MODE_SETS), applies: isFirearm },
  { key: 'magazine', label: 'Rounds', width: 56 },
  { key: 'ammunition', label: 'Loaded with', options: AMMUNITION, more: true },
  { key: 'sight', label: 'Sight', options: SIGHTS, more: true },
  { key: 'scope', label: 'Scope magnification', more: true },
  { key: 'recoilCompensation', label: 'Recoil compensation', more: true, applies: isFirearm },
  { key: 'gyro', label: 'Gyro mount', more: true, applies: isFirearm },
  { key: 'skill', label: 'Skill', placeholder: 'The usual one', more: true },
  {
    key: 'falloff',
    label: 'Blast loss a metre',
    more: true,
    applies: (weapon: Weapon) => ['launcher', 'grenade'].includes(WEAPON_KINDS[weapon.kind].family),
  },
  ...GOODS,
  { key: 'stun', label: 'Does Stun', more: true },
]

export const MELEE_WEAPONS: Column[] = [
  NAME,
  { key: 'skill', label: 'Skill', width: 140 },
  { key: 'bonus', label: 'Strength +', width: 82 },
  LEVEL,
  { key: 'reach', label: 'Reach', width: 52 },
  { key: 'stun', label: 'Stun', width: 40 },
  { key: 'focus', label: 'Weapon focus', more: true },
  ...GOODS,
]

export const ARMOUR: Column[] = [
  NAME,
  { key: 'ballistic', label: 'Ballistic', width: 64 },
  { key: 'impact', label: 'Impact', width: 64 },
  { key: 'coverage', label: 'Coverage', width: 175, options: COVERAGE },
  { key: 'worn', label: 'Worn', width: 50 },
  ...GOODS,
]

export const SPIRIT_POWERS: Column[] = [NAME, MORE_NOTES]

export const SPELLS: Column[] = [
  NAME,
  { key: 'force', label: 'Force', width: 56 },
  { key: 'kind', label: 'Kind', width: 115, options: SPELL_KINDS },
  { key: 'effect', label: 'Effect', width: 160, options: SPELL_EFFECTS },
  { key: 'drainLevel', label: 'Drain level', width: 104, options: DRAIN_LEVELS },
  { key: 'category', label: 'Category', options: SPELL_CATEGORIES, more: true },
  { key: 'targetNumber', label: 'TN if unresisted', more: true },
  { key: 'drainModifier', label: 'Drain TN modifier', more: true },
  MORE_NOTES,
  { key: 'area', label: 'Area', more: true },
  { key: 'fetish', label: 'Needs a fetish', more: true },
]

export const POWERS: Column[] = [
  NAME,
  { key: 'cost', label: 'Listed cost', width: 90 },
  { key: 'outsideWay', label: 'Outside the Way', width: 120 },
  MORE_NOTES,
]

export const FOCI: Column[] = [
  NAME,
  { key: 'force', label: 'Force', width: 56 },
  { key: 'active', label: 'Active', width: 52 },
  ...GOODS,
]

export const METAMAGIC: Column[] = [NAME]

export const EDGES: Column[] = [NAME, { key: 'points', label: 'Points (flaws are −)', width: 130 }, NOTES]

export const IMPLANTS: Column[] = [
  NAME,
  { key: 'essence', label: 'Essence', width: 70 },
  PRICE,
  { key: 'active', label: 'Active', width: 52 },
  ...SUPPLY,
  MORE_NOTES,
]

export const PROGRAMS: Column[] = [
  NAME,
  RATING,
  { key: 'use', label: 'For', width: 130, options: PROGRAM_USES },
  { ...LEVEL, applies: ({ use }: { use: string }) => use in ATTACK_USES },
  ...GOODS,
]

export const GEAR: Column[] = [
  NAME,
  { key: 'kind', label: 'Kind', width: 175, options: GEAR_KINDS },
  RATING,
  { key: 'quantity', label: 'Quantity', width: 66 },
  PRICE,
  { key: 'kilograms', label: 'Kilograms', more: true },
  ...spareRoundsColumns(AMMUNITION, WEAPON_KINDS),
  ...SUPPLY,
  MORE_NOTES,
]

export const CONTACTS: Column[] = [
  NAME,
  { key: 'role', label: 'Role', width: 140 },
  { key: 'level', label: 'Level', width: 50 },
  NOTES,
  { ...PRICE, more: true },
]
