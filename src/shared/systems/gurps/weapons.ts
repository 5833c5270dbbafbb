import { z } from 'zod'
import { effectsSchema } from '../../model/effects'
import { labelSchema, MAX_TEXT_LENGTH, wholeNumber } from '../../model/schema'
import { keysOf } from './body'
import { anyItem, measureSchema } from './items'
import { DAMAGE_PATTERN, DIVISORS, FIXED_DAMAGE, readWrittenDamage } from './written-damage'

export const DAMAGE_TYPES = {
  cr: 'Crushing',
  cut: 'Cutting',
  imp: 'Impaling',
  'pi-': 'Small piercing',
  pi: 'Piercing',
  'pi+': 'Large piercing',
  'pi++': 'Huge piercing',
  burn: 'Burning',
  beam: 'Tight-beam burning',
  cor: 'Corrosion',
  tox: 'Toxic',
  fat: 'Fatigue',
} as const
export type DamageType = keyof typeof DAMAGE_TYPES
export const damageTypeSchema = z.enum(keysOf(DAMAGE_TYPES))

export const HOW_TO_WRITE_DAMAGE = 'must be written like 2d+1, 6dx2, sw+2, 2d+8(2) imp or 3d [2d] cr ex'

export function isWeaponDamage(typed: string): boolean {
  return FIXED_DAMAGE.test(typed) || typeof readWrittenDamage(typed)?.amount === 'string'
}

const damageSchema = z.string().trim().refine(isWeaponDamage, HOW_TO_WRITE_DAMAGE)

export const HIT_RESULTS = { wound: 'Wounds', push: 'Only knocks back', grapple: 'Grapples' } as const

interface DamageFields {
  onHit: keyof typeof HIT_RESULTS
  damage: string
  type: DamageType
  divisor: number
  fragments: string
  explosive: boolean
  notes: string
}

/** Damage typed in full is shared out among a weapon's fields. With a type, it is the whole statement. */
function withDamageInFields<Fields extends DamageFields>(weapon: Fields): Fields {
  const written = DAMAGE_PATTERN.test(weapon.damage) ? null : readWrittenDamage(weapon.damage)
  if (!written) return weapon
  const kept = written.type ? { divisor: 1, fragments: '', explosive: false } : weapon
  return {
    ...weapon,
    damage: String(written.amount),
    type: written.type ?? weapon.type,
    divisor: written.divisor ?? kept.divisor,
    fragments: written.fragments || kept.fragments,
    explosive: written.explosive || kept.explosive,
    onHit: written.sideEffects.includes('kb') ? 'push' : weapon.onHit,
    notes: [written.sideEffects.join(' '), weapon.notes].filter(Boolean).join('; ').slice(0, MAX_TEXT_LENGTH),
  }
}

const DIVISOR_MESSAGE = `must be a number from ${DIVISORS.least} to ${DIVISORS.most}`
const anyWeapon = {
  ...anyItem,
  effects: effectsSchema,
  weight: measureSchema,
  cost: measureSchema,
  /** Added to the skill, for a fine weapon or one used at a default. */
  skillModifier: wholeNumber(-99, 99).default(0),
  /** Dice on top of thrust or swing. */
  extraDice: wholeNumber(-99, 999).default(0),
  /** Added to the damage for each of its dice, as by Brawling or claws. */
  perDie: wholeNumber(-9, 9).default(0),
  /** Each point of ST short of it is −1 to skill. ST past three times it adds no damage. */
  minimumSt: wholeNumber(0, 9999).default(0),
  onHit: z.enum(keysOf(HIT_RESULTS)).default('wound'),
  /** Part of the body, and so never dropped. */
  natural: z.boolean().default(false),
  divisor: z
    .number(DIVISOR_MESSAGE)
    .min(DIVISORS.least, DIVISOR_MESSAGE)
    .max(DIVISORS.most, DIVISOR_MESSAGE)
    .default(1),
  /** An explosion, a cone or an area, which a diffuse body cannot shrug off. */
  explosive: z.boolean().default(false),
  fragments: z
    .string()
    .trim()
    .refine((dice) => dice === '' || DAMAGE_PATTERN.test(dice), 'must be empty, or dice such as 2d')
    .default(''),
}

export const rangedWeaponSchema = z
  .object({
    ...anyWeapon,
    skill: labelSchema.default('Guns (Pistol)'),
    damage: damageSchema.default('2d'),
    type: damageTypeSchema.default('pi'),
    accuracy: wholeNumber(0, 99).default(2),
    /** In yards, as is `maxRange`. 0 where damage never halves. */
    halfDamage: wholeNumber(0, 999_999).default(150),
    maxRange: wholeNumber(1, 999_999).default(1500),
    rateOfFire: wholeNumber(1, 999).default(3),
    /** In each shell of a shotgun. */
    pellets: wholeNumber(1, 999).default(1),
    /** 0 where shots are not counted. For a thrown weapon, how many are carried. */
    magazine: wholeNumber(0, 9999).default(10),
    reloadSeconds: wholeNumber(1, 999).default(3),
    /** `reloadSeconds` is for each round, as in a revolver that is loaded through a gate. */
    loadsSingly: z.boolean().default(false),
    bulk: wholeNumber(-20, 0).default(-2),
    recoil: wholeNumber(1, 99).default(2),
    longArm: z.boolean().default(false),
    /** False for an arrow or a thrown weapon, which may be blocked and leaves no bullet. */
    firearm: z.boolean().default(true),
  })
  .overwrite(withDamageInFields)
export type RangedWeapon = z.infer<typeof rangedWeaponSchema>

export const PARRY_STYLES = {
  normal: 'Normal',
  fencing: 'Fencing',
  unbalanced: 'Unbalanced',
  none: 'Cannot parry',
} as const

export const meleeWeaponSchema = z
  .object({
    ...anyWeapon,
    skill: labelSchema.default('Broadsword'),
    damage: damageSchema.default('sw'),
    type: damageTypeSchema.default('cut'),
    reach: labelSchema.default('1'),
    parry: wholeNumber(-99, 99).default(0),
    parryStyle: z.enum(keysOf(PARRY_STYLES)).default('normal'),
  })
  .overwrite(withDamageInFields)
export type MeleeWeapon = z.infer<typeof meleeWeaponSchema>

export type Weapon = RangedWeapon | MeleeWeapon

export const COVERAGES = {
  torso: 'Torso',
  trunk: 'Torso and groin',
  jacket: 'Torso and arms',
  suit: 'Body and limbs',
  chest: 'Torso, not vitals',
  vitals: 'Vitals',
  groin: 'Groin',
  skull: 'Skull',
  face: 'Face',
  head: 'Skull and face',
  eyes: 'Eyes',
  neck: 'Neck',
  arms: 'Arms',
  hands: 'Hands',
  legs: 'Legs',
  feet: 'Feet',
  wings: 'Wings',
  fins: 'Fins',
  tail: 'Tail',
  skin: 'All but the eyes',
  all: 'Everything',
} as const
export type Coverage = keyof typeof COVERAGES

export const ABLATIONS = { none: 'Never', semi: 'Semi-ablative', full: 'Ablative' } as const

export const armourSchema = z.object({
  ...anyItem,
  weight: measureSchema,
  cost: measureSchema,
  dr: wholeNumber(-9999, 9999).default(2),
  /** Further DR against piercing and cutting alone, for armour with a split rating. */
  ballistic: wholeNumber(-9999, 9999).default(0),
  /** Likewise against crushing, where it is usually negative. */
  crushing: wholeNumber(-9999, 9999).default(0),
  /** What alone it stops: a type of damage, or a cause such as electricity. Empty for everything. */
  against: labelSchema.default(''),
  /** Each level takes an armour divisor down a step. */
  hardened: wholeNumber(0, 6).default(0),
  ablative: z.enum(keysOf(ABLATIONS)).default('none'),
  /** What it stops heals its wearer. */
  absorbs: z.boolean().default(false),
  covers: z.enum(keysOf(COVERAGES)).default('torso'),
  flexible: z.boolean().default(false),
  /** The 3e figure, which only a Gun Kata reads. */
  passiveDefence: wholeNumber(0, 20).default(0),
  worn: z.boolean().default(true),
  effects: effectsSchema,
})
export type Armour = z.infer<typeof armourSchema>
