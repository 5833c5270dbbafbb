import { z } from 'zod'
import { idSchema, keyOf } from '../../model/schema'
import { DAMAGE_TYPES, PROTECTIONS } from './weapons'

/** An attack on its way from the attacker's roll to the target's monitor. */
export const attackSchema = z.object({
  kind: z.enum(['shot', 'melee', 'spell', 'suppression', 'hazard']),
  /** Null for a fall, a fire and the like. */
  attacker: z.object({ id: idSchema, name: z.string() }).nullable(),
  targetId: idSchema,
  /** The weapon or spell. */
  source: z.string(),
  dv: z.int(),
  ap: z.int().default(0),
  damage: keyOf(DAMAGE_TYPES),
  resistedBy: keyOf(PROTECTIONS),
  hits: z.int().default(0),
  /** Edge was burnt on it, so no defence stops it. */
  burnt: z.boolean().default(false),
  /** It has hits and a glitch, which is told with whatever comes of it. */
  glitched: z.boolean().default(false),
  /** What the attack does to the defence pool, apart from a wide burst. */
  defenceModifiers: z
    .array(z.object({ label: z.string(), amount: z.int(), ruleId: z.string().optional(), name: z.string().optional() }))
    .default([]),
  wideBurst: z.int().default(0),
  narrowBurst: z.int().default(0),
  /** Near enough that a prone target suffers for it. */
  close: z.boolean().default(false),
  /** From a weapon focus or a power, so that no immunity stops it. */
  magical: z.boolean().default(false),
  /** A blow at an astral form. */
  astral: z.boolean().default(false),
  /** Counterspelling has been rolled already, and is out of its hits. */
  countered: z.boolean().default(false),
  /** Gel rounds, which knock down more easily. */
  gel: z.boolean().default(false),
  /** As the weapon has them. */
  vehicleAp: z.int().default(0),
  fallOff: z.int().default(0),
  radius: z.int().default(0),
  /** What it must go through first. */
  barrier: z.object({ name: z.string(), armour: z.int() }).nullable().default(null),
  /** The weapon that it is meant to knock from the target's hand, doing no damage. */
  disarms: z.object({ id: idSchema, name: z.string() }).nullable().default(null),
  /** The attacker's Strength, where the blow is meant to floor the target and not to hurt. */
  flooringStrength: z.int().nullable().default(null),
})
export type Attack = z.infer<typeof attackSchema>
