import { z } from 'zod'
import { idSchema, labelSchema, nameSchema, wholeNumber } from '../../schema'

export const LEVELS = ['L', 'M', 'S', 'D'] as const
export type Level = (typeof LEVELS)[number]

/** Each kind of weapon, with the skill that fires it unless the weapon names another. */
export const WEAPON_KINDS = {
  'hold-out': { label: 'Hold-out', skill: 'Pistols' },
  'light-pistol': { label: 'Light pistol', skill: 'Pistols' },
  'heavy-pistol': { label: 'Heavy pistol', skill: 'Pistols' },
  'machine-pistol': { label: 'Machine pistol', skill: 'Pistols' },
  smg: { label: 'SMG', skill: 'Submachine Guns' },
  shotgun: { label: 'Shotgun', skill: 'Shotguns' },
  'assault-rifle': { label: 'Assault rifle', skill: 'Assault Rifles' },
  'sporting-rifle': { label: 'Sporting rifle', skill: 'Rifles' },
  'sniper-rifle': { label: 'Sniper rifle', skill: 'Rifles' },
} as const
export type WeaponKind = keyof typeof WEAPON_KINDS

export const weaponSchema = z.object({
  id: idSchema,
  name: nameSchema,
  kind: z.enum(Object.keys(WEAPON_KINDS) as WeaponKind[]).default('heavy-pistol'),
  /** Empty for the kind's usual skill. */
  skill: labelSchema.default(''),
  power: wholeNumber(1, 99).default(9),
  level: z.enum(LEVELS).default('M'),
  magazine: wholeNumber(1, 1000).default(15),
  recoilCompensation: wholeNumber(0, 30).default(0),
  sight: z.enum(['none', 'laser', 'smartlink']).default('none'),
})
export type Weapon = z.infer<typeof weaponSchema>
