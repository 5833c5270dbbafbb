import { z } from 'zod'
import { idSchema, keyOf, labelSchema, nameSchema, wholeNumber } from '../../model/schema'
import { goodsFields } from './goods'

export const LEVELS = ['L', 'M', 'S', 'D'] as const
export type Level = (typeof LEVELS)[number]

/** Each kind of ranged weapon, with the skill that fires it unless the weapon names another. */
export const WEAPON_KINDS = {
  'hold-out': { label: 'Hold-out', skill: 'Pistols', family: 'handgun' },
  'light-pistol': { label: 'Light pistol', skill: 'Pistols', family: 'handgun' },
  'heavy-pistol': { label: 'Heavy pistol', skill: 'Pistols', family: 'handgun' },
  'machine-pistol': { label: 'Machine pistol', skill: 'Pistols', family: 'handgun' },
  taser: { label: 'Taser', skill: 'Pistols', family: 'handgun' },
  smg: { label: 'SMG', skill: 'Submachine Guns', family: 'handgun' },
  shotgun: { label: 'Shotgun', skill: 'Shotguns', family: 'long-arm' },
  'assault-rifle': { label: 'Assault rifle', skill: 'Assault Rifles', family: 'long-arm' },
  'sporting-rifle': { label: 'Sporting rifle', skill: 'Rifles', family: 'long-arm' },
  'sniper-rifle': { label: 'Sniper rifle', skill: 'Rifles', family: 'long-arm' },
  lmg: { label: 'LMG', skill: 'Heavy Weapons', family: 'heavy' },
  mmg: { label: 'MMG', skill: 'Heavy Weapons', family: 'heavy' },
  hmg: { label: 'HMG', skill: 'Heavy Weapons', family: 'heavy' },
  'super-mg': { label: 'Super machine gun', skill: 'Heavy Weapons', family: 'heavy' },
  minigun: { label: 'Minigun', skill: 'Heavy Weapons', family: 'heavy' },
  'tri-minigun': { label: 'Tri-barrel minigun', skill: 'Heavy Weapons', family: 'heavy' },
  'quad-minigun': { label: 'Quad-barrel minigun', skill: 'Heavy Weapons', family: 'heavy' },
  'assault-cannon': { label: 'Assault cannon', skill: 'Heavy Weapons', family: 'heavy' },
  'grenade-launcher': { label: 'Grenade launcher', skill: 'Launch Weapons', family: 'launcher' },
  'missile-launcher': { label: 'Missile launcher', skill: 'Launch Weapons', family: 'launcher' },
  grenade: { label: 'Grenade', skill: 'Throwing Weapons', family: 'grenade' },
  'aero-grenade': { label: 'Aerodynamic grenade', skill: 'Throwing Weapons', family: 'grenade' },
  bow: { label: 'Bow', skill: 'Projectile Weapons', family: 'muscle' },
  'light-crossbow': { label: 'Light crossbow', skill: 'Projectile Weapons', family: 'muscle' },
  'medium-crossbow': { label: 'Medium crossbow', skill: 'Projectile Weapons', family: 'muscle' },
  'heavy-crossbow': { label: 'Heavy crossbow', skill: 'Projectile Weapons', family: 'muscle' },
  'thrown-knife': { label: 'Thrown knife', skill: 'Throwing Weapons', family: 'muscle' },
  shuriken: { label: 'Shuriken', skill: 'Throwing Weapons', family: 'muscle' },
} as const
export type WeaponKind = keyof typeof WEAPON_KINDS
export type WeaponFamily = (typeof WEAPON_KINDS)[WeaponKind]['family']

export const FIRE_MODES = { SS: 'Single shot', SA: 'Semi-auto', BF: 'Burst', FA: 'Full auto' } as const
export type FireMode = keyof typeof FIRE_MODES
export const MODE_SETS = ['SS', 'SA', 'BF', 'FA', 'SA/BF', 'SA/FA', 'BF/FA', 'SA/BF/FA'] as const

export const AMMUNITION = {
  regular: 'Regular',
  apds: 'APDS',
  av: 'Anti-vehicle',
  explosive: 'Explosive',
  ex: 'EX explosive',
  flechette: 'Flechette',
  shot: 'Shot',
  gel: 'Gel',
  tracer: 'Tracer',
  frangible: 'Dart or frangible',
} as const
export type Ammunition = keyof typeof AMMUNITION

export const SIGHTS = {
  none: 'None',
  laser: 'Laser',
  goggles: 'Smart goggles',
  smartlink: 'Smartlink',
  'smartlink-2': 'Smartlink-2',
} as const

export const weaponSchema = z.object({
  id: idSchema,
  name: nameSchema,
  kind: keyOf(WEAPON_KINDS).default('heavy-pistol'),
  /** Empty for the kind's usual skill. */
  skill: labelSchema.default(''),
  /** With Strength already in, for bows and thrown weapons. */
  power: wholeNumber(1, 99).default(9),
  level: z.enum(LEVELS).default('M'),
  stun: z.boolean().default(false),
  modes: z.enum(MODE_SETS).default('SA'),
  /** For grenades and other thrown weapons, how many are carried. */
  magazine: wholeNumber(1, 1000).default(15),
  /** What it is loaded with now. */
  ammunition: keyOf(AMMUNITION).default('regular'),
  recoilCompensation: wholeNumber(0, 30).default(0),
  gyro: wholeNumber(0, 30).default(0),
  sight: keyOf(SIGHTS).default('none'),
  scope: wholeNumber(0, 6).default(0),
  /** Power that a blast loses with each metre. */
  falloff: wholeNumber(1, 20).default(1),
  ...goodsFields,
})
export type Weapon = z.infer<typeof weaponSchema>

export function isFirearm({ kind }: Weapon): boolean {
  return ['handgun', 'long-arm', 'heavy'].includes(WEAPON_KINDS[kind].family)
}

export const meleeWeaponSchema = z.object({
  id: idSchema,
  name: nameSchema,
  skill: nameSchema.default('Edged Weapons'),
  /** Added to Strength to give its Power. */
  bonus: wholeNumber(-10, 30).default(0),
  level: z.enum(LEVELS).default('M'),
  stun: z.boolean().default(false),
  reach: wholeNumber(0, 5).default(0),
  /** A bonded weapon focus, which hurts spirits and strikes on the astral plane. */
  focus: z.boolean().default(false),
  ...goodsFields,
})
export type MeleeWeapon = z.infer<typeof meleeWeaponSchema>
