import { ATTRIBUTES, SPELL_KINDS } from '@shared/systems/sr4/sheet'
import { AMMUNITION, DAMAGE_TYPES, MODE_SETS, PROTECTIONS, SIGHTS, WEAPON_KINDS } from '@shared/systems/sr4/weapons'
import type { Column } from '../../features/characters/sheet-context'

const NAME: Column = { key: 'name', label: 'Name' }
const NOTES: Column = { key: 'notes', label: 'Notes' }
const DV: Column = { key: 'dv', label: 'DV', width: 48 }
const AP: Column = { key: 'ap', label: 'AP', width: 48 }
const DAMAGE: Column = { key: 'damage', label: 'Damage', options: DAMAGE_TYPES }
const SPECIALISED: Column = { key: 'specialised', label: 'Specialisation applies', more: true }

export const SKILL_COLUMNS: Column[] = [
  NAME,
  { key: 'rating', label: 'Rating', width: 60 },
  { key: 'attribute', label: 'Linked to', width: 120, options: ATTRIBUTES },
  { key: 'specialisation', label: 'Specialisation' },
  { key: 'knowledge', label: 'Knowledge', width: 76 },
]

export const WEAPON_COLUMNS: Column[] = [
  NAME,
  {
    key: 'kind',
    label: 'Kind',
    width: 145,
    options: Object.fromEntries(Object.entries(WEAPON_KINDS).map(([kind, { label }]) => [kind, label])),
  },
  DV,
  AP,
  { key: 'modes', label: 'Modes', width: 110, options: Object.fromEntries(MODE_SETS.map((each) => [each, each])) },
  { key: 'magazine', label: 'Rounds', width: 58 },
  { ...DAMAGE, more: true },
  { key: 'ammunition', label: 'Ammunition', options: AMMUNITION, more: true },
  { key: 'recoilCompensation', label: 'Recoil compensation', more: true },
  { key: 'sight', label: 'Sight', options: SIGHTS, more: true },
  { key: 'skill', label: 'Skill', placeholder: 'The usual one', more: true },
  { key: 'resistedBy', label: 'Resisted by', options: { usual: 'The usual armour', ...PROTECTIONS }, more: true },
  { key: 'magnification', label: 'Magnification', more: true },
  SPECIALISED,
]

export const MELEE_COLUMNS: Column[] = [
  NAME,
  { key: 'skill', label: 'Skill', width: 145 },
  DV,
  AP,
  { key: 'reach', label: 'Reach', width: 52 },
  { key: 'inHand', label: 'In hand', width: 58 },
  { ...DAMAGE, more: true },
  { key: 'resistedBy', label: 'Resisted by', options: PROTECTIONS, more: true },
  { key: 'addsStrength', label: 'DV adds half Strength', more: true },
  SPECIALISED,
]

export const ARMOUR_COLUMNS: Column[] = [
  NAME,
  { key: 'ballistic', label: 'Ballistic', width: 70 },
  { key: 'impact', label: 'Impact', width: 70 },
  { key: 'worn', label: 'Worn', width: 50 },
  { key: 'adds', label: 'Helmet or shield', width: 110 },
]

export const SPELL_COLUMNS: Column[] = [
  NAME,
  { key: 'kind', label: 'Kind', width: 150, options: SPELL_KINDS },
  { ...DAMAGE, width: 104 },
  { key: 'drain', label: 'Drain modifier', width: 96 },
]

export const NOTED_COLUMNS: Column[] = [NAME, NOTES]

export const CONTACT_COLUMNS: Column[] = [
  NAME,
  { key: 'connection', label: 'Connection', width: 82 },
  { key: 'loyalty', label: 'Loyalty', width: 60 },
  NOTES,
]
