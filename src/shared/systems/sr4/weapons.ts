import { z } from 'zod'
import { keyOf, labelSchema, nameSchema, wholeNumber } from '../../model/schema'
import { goodsFields } from './items'

export const DAMAGE_TYPES = { physical: 'Physical', stun: 'Stun' } as const
export type DamageType = keyof typeof DAMAGE_TYPES

export const PROTECTIONS = {
  ballistic: 'Ballistic',
  impact: 'Impact',
  'half-impact': 'Half Impact',
  none: 'No armour',
} as const
export type Protection = keyof typeof PROTECTIONS

/** Each kind of ranged weapon, with the skill that fires it unless the weapon names another. */
export const WEAPON_KINDS = {
  taser: { label: 'Taser', skill: 'Pistols' },
  'hold-out': { label: 'Hold-out', skill: 'Pistols' },
  'light-pistol': { label: 'Light pistol', skill: 'Pistols' },
  'heavy-pistol': { label: 'Heavy pistol', skill: 'Pistols' },
  'machine-pistol': { label: 'Machine pistol', skill: 'Automatics' },
  smg: { label: 'SMG', skill: 'Automatics' },
  'assault-rifle': { label: 'Assault rifle', skill: 'Automatics' },
  shotgun: { label: 'Shotgun', skill: 'Longarms' },
  'sporting-rifle': { label: 'Sporting rifle', skill: 'Longarms' },
  'sniper-rifle': { label: 'Sniper rifle', skill: 'Longarms' },
  lmg: { label: 'LMG', skill: 'Heavy Weapons' },
  mmg: { label: 'MMG', skill: 'Heavy Weapons' },
  hmg: { label: 'HMG', skill: 'Heavy Weapons' },
  'assault-cannon': { label: 'Assault cannon', skill: 'Heavy Weapons' },
  'grenade-launcher': { label: 'Grenade launcher', skill: 'Heavy Weapons' },
  'missile-launcher': { label: 'Missile launcher', skill: 'Heavy Weapons' },
  bow: { label: 'Bow', skill: 'Archery' },
  'pistol-crossbow': { label: 'Pistol crossbow', skill: 'Archery' },
  'light-crossbow': { label: 'Light crossbow', skill: 'Archery' },
  'medium-crossbow': { label: 'Medium crossbow', skill: 'Archery' },
  'heavy-crossbow': { label: 'Heavy crossbow', skill: 'Archery' },
  'thrown-knife': { label: 'Thrown knife', skill: 'Throwing Weapons' },
  grenade: { label: 'Grenade', skill: 'Throwing Weapons' },
  'aero-grenade': { label: 'Aerodynamic grenade', skill: 'Throwing Weapons' },
} as const
export type WeaponKind = keyof typeof WEAPON_KINDS

/** As weapon tables print them. */
export const MODE_SETS = ['SS', 'SA', 'BF', 'FA', 'SA/BF', 'SA/FA', 'BF/FA', 'SA/BF/FA'] as const

export const AMMUNITION = {
  regular: 'Regular',
  apds: 'APDS',
  explosive: 'Explosive',
  'ex-explosive': 'EX explosive',
  flechette: 'Flechette',
  gel: 'Gel',
  shock: 'Shock',
} as const
export type Ammunition = keyof typeof AMMUNITION

/** A smartgun helps only a shooter who has a smartlink. */
export const SIGHTS = { none: 'None', laser: 'Laser sight', smartgun: 'Smartgun' } as const

const weaponFields = {
  ...goodsFields,
  damage: keyOf(DAMAGE_TYPES).default('physical'),
  /** Signed as printed: −2 lowers armour. */
  ap: wholeNumber(-30, 30).default(0),
  /** Added to the attack pool, as by a weapon focus. */
  dice: wholeNumber(-30, 30).default(0),
  /** Whether the skill's specialisation covers this weapon. */
  specialised: z.boolean().default(false),
}

export const weaponSchema = z.object({
  ...weaponFields,
  kind: keyOf(WEAPON_KINDS).default('heavy-pistol'),
  /** Empty for the kind's usual skill. */
  skill: labelSchema.default(''),
  dv: wholeNumber(-9, 99).default(5),
  /** For a thrown weapon, whose DV is on top of half Strength. */
  addsStrength: z.boolean().default(false),
  modes: z.enum(MODE_SETS).default('SA'),
  /** 0 for a weapon whose ammunition is not counted. */
  magazine: wholeNumber(0, 1000).default(15),
  ammunition: keyOf(AMMUNITION).default('regular'),
  recoilCompensation: wholeNumber(0, 30).default(0),
  sight: keyOf(SIGHTS).default('none'),
  magnification: z.boolean().default(false),
  resistedBy: keyOf({ usual: null, ...PROTECTIONS }).default('usual'),
  /** On top of its AP, against a vehicle. */
  vehicleAp: wholeNumber(-30, 30).default(0),
  /** A blast loses DV with each metre, or else is even out to a radius. With neither, it is the usual for its damage. */
  fallOff: wholeNumber(0, 99).default(0),
  radius: wholeNumber(0, 999).default(0),
})
export type Weapon = z.infer<typeof weaponSchema>

export const meleeWeaponSchema = z.object({
  ...weaponFields,
  skill: nameSchema.default('Blades'),
  /** On top of half Strength, unless `addsStrength` is off. */
  dv: wholeNumber(-9, 99).default(1),
  addsStrength: z.boolean().default(true),
  reach: wholeNumber(0, 9).default(0),
  /** Only a weapon in hand parries, or lends its reach to a defence. */
  inHand: z.boolean().default(true),
  resistedBy: keyOf(PROTECTIONS).default('impact'),
  /** A bonded weapon focus, which hurts spirits and strikes on the astral plane. */
  focus: z.boolean().default(false),
})
export type MeleeWeapon = z.infer<typeof meleeWeaponSchema>
