import { z } from 'zod'
import type { Scope } from '../../needs'
import { idSchema, labelSchema, nameSchema, wholeNumber } from '../../schema'
import { roundsFiredSchema } from '../ammunition'
import { keysOf, locationSchema } from './body'
import { armourSchema, meleeWeaponSchema, rangedWeaponSchema } from './weapons'

export const PAIN_THRESHOLDS = { normal: 'Normal', high: 'High', low: 'Low' } as const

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
  id: idSchema,
  name: nameSchema,
  kind: z.enum(keysOf(TECHNIQUE_KINDS)).default('plain'),
  /** The skill that it defaults to. Empty for DX. */
  skill: labelSchema.default(''),
  penalty: wholeNumber(-20, 0).default(0),
  /** The most that it may stand above that skill. */
  cap: wholeNumber(-20, 20).default(0),
  hard: z.boolean().default(true),
  points: wholeNumber(0, 999).default(0),
})
export type Technique = z.infer<typeof techniqueSchema>

const flag = z.boolean().default(false)

/** The fighting part of a sheet. */
export const combatSheetFields = {
  combat: z
    .object({
      reflexes: flag,
      timeSense: flag,
      ambidexterity: flag,
      /** A blow to the groin hurts a male more. */
      male: flag,
      /** Carries a Grammaton Cleric's reloading rig. */
      reloadingRig: flag,
      painThreshold: z.enum(keysOf(PAIN_THRESHOLDS)).default('normal'),
      size: wholeNumber(-20, 30).default(0),
      /** Pounds carried. */
      load: wholeNumber(0, 999_999).default(0),
      /** The Defence Bonus of a shield on the left arm. 0 for none. */
      shield: wholeNumber(0, 9).default(0),
    })
    .prefault({}),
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

const countByLocation = z.partialRecord(locationSchema, z.int().min(1)).default({})

/** What fighting leaves on a character. */
export const combatStatusFields = {
  /** HP lost at each location, kept under every rule set so that switching a rule loses nothing. */
  wounds: countByLocation,
  fatigue: z.int().min(0).default(0),
  crippled: z.partialRecord(locationSchema, z.enum(keysOf(CRIPPLINGS))).default({}),
  lodgedBullets: countByLocation,
  posture: z.enum(keysOf(POSTURES)).default('standing'),
  stunned: flag,
  disarmed: flag,
  unconscious: flag,
  mortallyWounded: flag,
  dead: flag,
  roundsFired: roundsFiredSchema,
  /** `seconds` is null while it lasts for the whole fight. */
  battlemind: z
    .object({ seconds: z.int().min(0).nullable() })
    .nullable()
    .default(null),
  battlemindBarred: flag,
}

/** Outside a fight, an attack may be aimed at anyone in the cast. */
export const COMBAT_NEEDS: Record<string, Scope[]> = { 'gurps.shoot': ['cast'], 'gurps.strike': ['cast'] }
