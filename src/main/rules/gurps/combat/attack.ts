import { z } from 'zod'
import { pointSchema } from '@shared/model/floor-plans'
import { idSchema } from '@shared/model/schema'
import { aimedAtSchema, keysOf, locationSchema, type AimedAt } from '@shared/systems/gurps/body'
import { storedTermSchema } from '@shared/systems/gurps/fight'
import { damageTypeSchema } from '@shared/systems/gurps/weapons'
import { DEGREES } from '../dice/success-roll'
import { damageDiceSchema } from './damage-dice'

const closeMoveSchema = z.enum(['grapple', 'lock', 'slam', 'shove', 'push'])
export type CloseMove = z.infer<typeof closeMoveSchema>

/** Where an attack comes from, for its target. */
export const ARCS = {
  front: 'The front',
  right: 'The weapon side',
  left: 'The shield side',
  round: 'Behind, after running round',
  rear: 'Behind',
} as const
export type Arc = keyof typeof ARCS

/** One attack, as it passes from step to step. */
export const attackSchema = z.object({
  attackerId: idSchema,
  targetId: idSchema,
  weaponId: idSchema,
  /** Its name. */
  weapon: z.string().default(''),
  explosive: z.boolean().default(false),
  /** Their dice, or empty. */
  fragments: z.string().default(''),
  /** An explosive that is aimed at the ground beside the target. */
  atGround: z.boolean().optional(),
  /** The hex that it is aimed at, if not the target's. */
  spot: pointSchema.optional(),
  /** Known only on a floor plan. */
  arc: z.enum(keysOf(ARCS)).optional(),
  /** The floor plan has both in one hex. */
  inSameHex: z.boolean().optional(),
  /** What it is, if it is no blow or shot. `speed` is a slam's. */
  close: z.object({ move: closeMoveSchema, hands: z.int(), speed: z.int(), skill: z.string() }).optional(),
  /** What the journal says has hit, in place of the attacker. */
  source: z.string().optional(),
  /** It was meant for someone else. */
  stray: z.boolean().optional(),
  /** How much of its damage it does. */
  percent: z.int().optional(),
  /** For shot that strikes as one mass. */
  drTimes: z.number().optional(),
  /** The bare arm that failed to parry it, which it may hit instead. */
  parryingArm: locationSchema.optional(),
  thrown: z.boolean().default(false),
  unarmed: z.boolean().default(false),
  kind: z.enum(['melee', 'firearm', 'missile']),
  damage: damageDiceSchema,
  type: damageTypeSchema,
  divisor: z.number(),
  /** Null where the range is not known. */
  yards: z.number().nullable(),
  beyondHalfDamage: z.boolean(),
  shots: z.int(),
  recoil: z.int(),
  aimedAt: aimedAtSchema,
  /** A random location leaves out the legs, feet and groin. */
  upperBody: z.boolean(),
  /** One successful Dodge avoids every hit. */
  dodgedWhole: z.boolean().default(false),
  /** How far the level could still rise, where the maneuver caps it. */
  headroom: z.int().nullable(),
  damageTerms: z.array(storedTermSchema),
  defenceTerms: z.array(storedTermSchema),
  roll: z.object({ total: z.int(), margin: z.int(), success: z.boolean(), critical: z.boolean() }),
  degree: z.enum(DEGREES),
  /** One for each hit: where it lands, or null while that is still to be rolled. */
  hits: z.array(locationSchema.nullable()),
})
export type Attack = z.infer<typeof attackSchema>

export type UnrolledAttack = Omit<Attack, 'roll' | 'degree' | 'hits'>

export function hitsOn(aimedAt: AimedAt, count: number): Attack['hits'] {
  return Array.from({ length: count }, () => (aimedAt === 'random' ? null : aimedAt))
}
