import { z } from 'zod'
import { ruleStatesSchema } from '../../model/records'
import { idSchema, labelSchema, wholeNumber } from '../../model/schema'
import { roundsFiredSchema } from '../ammunition'
import { bodyPlanSchema, keysOf, locationSchema } from './body'
import { anyItem } from './items'
import { armourSchema, meleeWeaponSchema, rangedWeaponSchema } from './weapons'

export const TECHNIQUE_KINDS = {
  plain: 'Ordinary',
  'static-kata': 'Gun Kata, static',
  'mobile-kata': 'Gun Kata, mobile',
  'static-group-kata': 'Group Kata, static',
  'mobile-group-kata': 'Group Kata, mobile',
  'acrobatic-shot': 'Acrobatic Shot',
  'spinning-shot': 'Spinning Shot',
  'standing-pick-up': 'Standing Pick-Up',
} as const
export type TechniqueKind = keyof typeof TECHNIQUE_KINDS

export const techniqueSchema = z.object({
  ...anyItem,
  kind: z.enum(keysOf(TECHNIQUE_KINDS)).default('plain'),
  /** The skill that it defaults to. Empty for DX. */
  skill: labelSchema.default(''),
  penalty: wholeNumber(-99, 99).default(0),
  /** The most that it may stand above that skill. */
  cap: wholeNumber(-99, 99).default(0),
  hard: z.boolean().default(true),
  points: wholeNumber(0, 999).default(0),
})
export type Technique = z.infer<typeof techniqueSchema>

/** How thrust and swing follow from ST. */
export const PROGRESSIONS = {
  basic: 'Basic Set',
  'own-strength': 'Knowing Your Own Strength',
  grognard: 'No School Grognard',
  'from-swing': 'Thrust is swing − 2',
  'from-thrust': 'Swing is thrust + 2',
  'tbone-1': 'T Bone’s, first',
  'tbone-1-clean': 'T Bone’s, first, clean',
  'tbone-2': 'T Bone’s, second',
  'tbone-2-clean': 'T Bone’s, second, clean',
} as const
export type Progression = keyof typeof PROGRESSIONS

const flag = z.boolean().default(false)

/** The fighting part of a sheet. */
export const combatSheetFields = {
  combat: z
    .object({
      /** A blow to the groin hurts a male more. */
      male: flag,
      progression: z.enum(keysOf(PROGRESSIONS)).default('basic'),
      size: wholeNumber(-99, 99).default(0),
      /** Pounds carried besides gear, weapons and armour. */
      load: wholeNumber(0, 999_999).default(0),
    })
    .prefault({}),
  /** The last is the shape that they are in now. With none, they are humanoid. */
  bodyPlans: z.array(bodyPlanSchema).default([]),
  weapons: z.array(rangedWeaponSchema).default([]),
  meleeWeapons: z.array(meleeWeaponSchema).default([]),
  armour: z.array(armourSchema).default([]),
  techniques: z.array(techniqueSchema).default([]),
}

export const POSTURES = { standing: 'Standing', kneeling: 'Kneeling', lying: 'Lying down' } as const

export const CRIPPLINGS = {
  fresh: 'crippled',
  temporary: 'crippled until fully healed',
  lasting: 'crippled for months',
  permanent: 'crippled for good',
  destroyed: 'destroyed',
} as const

const countByLocation = z.record(locationSchema, z.int().min(1)).default({})

/** What fighting leaves on a character. */
export const combatStatusFields = {
  /** HP lost at each location, kept under every rule set so that switching a rule loses nothing. */
  wounds: countByLocation,
  fatigue: z.int().min(0).default(0),
  crippled: z.record(locationSchema, z.enum(keysOf(CRIPPLINGS))).default({}),
  /** For each part that is crippled for months, the days until it works again. */
  daysToMend: countByLocation,
  posture: z.enum(keysOf(POSTURES)).default('standing'),
  stunned: flag,
  disarmed: flag,
  handcuffed: flag,
  /** The id of the weapon behind their last critical miss, for its table to break or turn on them. */
  fumbledWith: idSchema.nullable().default(null),
  brokenWeapons: z.array(idSchema).default([]),
  /** The First Aid that they have had since their last wound. */
  tended: z.enum(['bandaged', 'treated']).nullable().default(null),
  /** The tech level at which they last gave it. */
  aidTechLevel: z.int().min(0).nullable().default(null),
  unconscious: flag,
  mortallyWounded: flag,
  dead: flag,
  roundsFired: roundsFiredSchema,
  /** A missile spell that has been cast, and is still to be thrown. */
  missile: rangedWeaponSchema.nullable().default(null),
  /** A jet or a melee spell that has been cast, with the energy, level and margin of that casting. */
  meleeSpell: z
    .object({ weapon: meleeWeaponSchema, energy: z.int(), level: z.int(), margin: z.int() })
    .nullable()
    .default(null),
  /** The DR that ablative armour has lost, by its name, which the rows of one suit share. */
  armourWear: z.array(z.object({ name: z.string(), lost: z.int().min(1) })).default([]),
  /** What house rules keep only for as long as the character stays conscious. */
  whileConscious: z.object({ ruleStates: ruleStatesSchema }).prefault({}),
}
