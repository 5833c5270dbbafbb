import { ATTRIBUTES } from '@shared/systems/sr4/attributes'
import { IMPLANT_KINDS } from '@shared/systems/sr4/items'
import { SPELL_CATEGORIES, SPELL_KINDS, SPELL_RESISTANCES } from '@shared/systems/sr4/sheet'
import { AMMUNITION, DAMAGE_TYPES, MODE_SETS, PROTECTIONS, SIGHTS, WEAPON_KINDS } from '@shared/systems/sr4/weapons'
import type { Column } from '../../features/characters/sheet-context'
import { spareRoundsColumns } from '../spare-rounds'

const NAME: Column = { key: 'name', label: 'Name' }
const NOTES: Column = { key: 'notes', label: 'Notes' }
const MORE_NOTES: Column = { ...NOTES, more: true }
const RATING: Column = { key: 'rating', label: 'Rating', width: 56 }
const ACTIVE: Column = { key: 'active', label: 'Active', width: 52 }
const MORE_RATING: Column = { key: 'rating', label: 'Rating or Force', more: true }
const GOODS: Column[] = [
  { key: 'price', label: 'Price', more: true },
  { key: 'availability', label: 'Availability', more: true },
  MORE_NOTES,
]
const DICE: Column = { key: 'dice', label: 'Extra dice', more: true }
const DV: Column = { key: 'dv', label: 'DV', width: 38 }
const AP: Column = { key: 'ap', label: 'AP', width: 38 }
const DAMAGE: Column = { key: 'damage', label: 'Damage', options: DAMAGE_TYPES }
const ADDS_STRENGTH: Column = { key: 'addsStrength', label: 'DV adds half Strength', more: true }
const SPECIALISED: Column = { key: 'specialised', label: 'Specialisation applies', more: true }

export const SKILL_COLUMNS: Column[] = [
  NAME,
  RATING,
  { key: 'attribute', label: 'Linked to', width: 112, options: ATTRIBUTES },
  { key: 'specialisation', label: 'Specialisation', width: 130 },
  { key: 'group', label: 'Group', width: 104 },
  { key: 'knowledge', label: 'Knowledge or language', more: true },
  { key: 'native', label: 'Native language', more: true },
]

export const WEAPON_COLUMNS: Column[] = [
  NAME,
  {
    key: 'kind',
    label: 'Kind',
    width: 124,
    options: Object.fromEntries(Object.entries(WEAPON_KINDS).map(([kind, { label }]) => [kind, label])),
  },
  DV,
  AP,
  { key: 'modes', label: 'Modes', width: 92, options: Object.fromEntries(MODE_SETS.map((each) => [each, each])) },
  { key: 'recoilCompensation', label: 'RC', width: 38 },
  { key: 'magazine', label: 'Rounds', width: 58 },
  { ...DAMAGE, more: true },
  { key: 'ammunition', label: 'Ammunition', options: AMMUNITION, more: true },
  { key: 'sight', label: 'Sight', options: SIGHTS, more: true },
  { key: 'skill', label: 'Skill', placeholder: 'The usual one', more: true },
  { key: 'resistedBy', label: 'Resisted by', options: { usual: 'The usual armour', ...PROTECTIONS }, more: true },
  { key: 'vehicleAp', label: 'Further AP against vehicles', more: true },
  { key: 'fallOff', label: 'Blast: DV lost a metre', more: true },
  { key: 'radius', label: 'Or an even blast’s radius', more: true },
  { key: 'magnification', label: 'Magnification', more: true },
  ADDS_STRENGTH,
  SPECIALISED,
  DICE,
  ...GOODS,
]

export const MELEE_COLUMNS: Column[] = [
  NAME,
  { key: 'skill', label: 'Skill', width: 145 },
  DV,
  AP,
  { key: 'reach', label: 'Reach', width: 52 },
  { key: 'inHand', label: 'In hand', width: 58 },
  { key: 'focus', label: 'Weapon focus', more: true },
  { ...DAMAGE, more: true },
  { key: 'resistedBy', label: 'Resisted by', options: PROTECTIONS, more: true },
  ADDS_STRENGTH,
  SPECIALISED,
  DICE,
  ...GOODS,
]

export const ARMOUR_COLUMNS: Column[] = [
  NAME,
  { key: 'ballistic', label: 'Ballistic', width: 70 },
  { key: 'impact', label: 'Impact', width: 70 },
  { key: 'worn', label: 'Worn', width: 50 },
  { key: 'adds', label: 'Helmet or shield', width: 110 },
  ...GOODS,
]

export const SPELL_COLUMNS: Column[] = [
  NAME,
  { key: 'kind', label: 'Kind', width: 150, options: SPELL_KINDS },
  { ...DAMAGE, label: 'Damage, if any', width: 104 },
  { key: 'drain', label: 'Drain modifier', width: 96 },
  { key: 'area', label: 'Area', more: true },
  { key: 'category', label: 'Category', options: SPELL_CATEGORIES, more: true },
  { key: 'resistedBy', label: 'Resisted by, if not combat', options: SPELL_RESISTANCES, more: true },
  MORE_NOTES,
]

export const QUALITY_COLUMNS: Column[] = [NAME, { key: 'points', label: 'BP', width: 52 }, NOTES]

export const IMPLANT_COLUMNS: Column[] = [
  NAME,
  { key: 'kind', label: 'Kind', width: 100, options: IMPLANT_KINDS },
  { key: 'essence', label: 'Essence', width: 64 },
  ACTIVE,
  NOTES,
  MORE_RATING,
  ...spareRoundsColumns(AMMUNITION, WEAPON_KINDS),
  ...GOODS,
]

export const GEAR_COLUMNS: Column[] = [
  NAME,
  { key: 'quantity', label: 'Quantity', width: 68 },
  ACTIVE,
  NOTES,
  MORE_RATING,
  ...GOODS,
]

export const POWER_COLUMNS: Column[] = [
  NAME,
  { key: 'points', label: 'Points', width: 60 },
  ACTIVE,
  MORE_RATING,
  MORE_NOTES,
]

export const METAMAGIC_COLUMNS: Column[] = [NAME, NOTES]

export const PROGRAM_COLUMNS: Column[] = [
  NAME,
  RATING,
  { key: 'complexForm', label: 'Complex form', width: 100 },
  ...GOODS,
]

export const CONTACT_COLUMNS: Column[] = [
  NAME,
  { key: 'connection', label: 'Connection', width: 82 },
  { key: 'loyalty', label: 'Loyalty', width: 60 },
  NOTES,
]
