import { z } from 'zod'
import type { Value } from '@shared/effects/formula'
import { effectsSchema } from '@shared/model/effects'
import { pointSchema } from '@shared/model/floor-plans'
import { idSchema, keyOf } from '@shared/model/schema'
import { AMMUNITION, LEVELS, type Level } from '@shared/systems/sr3/weapons'
import { HIT } from '../numbers/tests'

const flag = z.boolean().default(false)
const count = z.int().min(0).default(0)

/** What a called shot does if it lands. */
const calledSchema = z.object({
  label: z.string(),
  ruleId: z.string().optional(),
  raisesLevel: flag,
  /** Stands in for the armour that the target wears. */
  armour: z.object({ name: z.string(), ballistic: count, impact: count, hardened: flag }).optional(),
  limb: z.enum(['mainArm', 'offArm', 'leg']).optional(),
})
export type Called = z.input<typeof calledSchema>

/** An attack that has reached its target, who has yet to dodge and resist it. */
export const hitSchema = z.object({
  attackerId: idSchema,
  targetId: idSchema,
  weapon: z.string(),
  /** As in “Vesper shoots Guard”. */
  verb: z.string().default('shoots'),
  /** Before ammunition, bursts and armour. */
  power: z.int(),
  level: z.enum(LEVELS),
  track: z.enum(['physical', 'stun']).default('physical'),
  successes: z.int(),
  dodged: count,
  rounds: z.int().min(1).default(1),
  ammunition: keyOf(AMMUNITION).default('regular'),
  /** Metres by which shot has widened. */
  spread: count,
  armour: z.enum(['ballistic', 'impact', 'half-impact', 'none']).default('ballistic'),
  /** No immunity stops a `focus`. An `astral` blow or one of `will` passes the body by as well. */
  magic: z.enum(['focus', 'astral', 'will']).optional(),
  smallArms: flag,
  /**
   * `net`: by the attack's successes less the defender's. `down`: the same, but never up. `none`: the attack's successes
   * do not count. `melee`: up by the attack's successes first, then down by the defender's.
   */
  staging: z.enum(['net', 'down', 'none', 'melee']).default('net'),
  mayDodge: z.boolean().default(true),
  called: calledSchema.optional(),
  /** It has gone through someone, so its Power and level hold the attacker's effects already. */
  onward: z.boolean().optional(),
  /** What an elemental spell does besides damage. */
  spell: z.object({ effects: effectsSchema, values: z.record(z.string(), z.number()) }).optional(),
  /** The target is being used as cover by this character. */
  shielding: idSchema.optional(),
  /** Set on suppressive fire: the actions that the target had declared. */
  declared: z.array(z.enum(['simple', 'complex'])).optional(),
  /** Where on the floor plan it comes from, if not from the attacker. */
  from: pointSchema.optional(),
  /** The house rule that sent the attack this way. */
  ruleId: z.string().optional(),
})
export type Hit = z.infer<typeof hitSchema>
export type NewHit = z.input<typeof hitSchema>

/** A level moved by whole steps. Deadly is the cap, and null is no damage. */
export function shifted(level: Level, steps: number): Level | null {
  return LEVELS[Math.min(LEVELS.indexOf(level) + steps, LEVELS.length - 1)] ?? null
}

/** As formulas know a level: 1 is Light, 4 is Deadly, and 0 is no damage. */
export function levelNumber(level: Level | null): number {
  return level ? LEVELS.indexOf(level) + 1 : 0
}

/** What formulas know of a hit. */
export function hitValues(hit: Hit): Record<keyof typeof HIT, Value> {
  const { weapon, power, successes, rounds, ammunition, spread } = hit
  const attack =
    hit.staging === 'melee'
      ? 'melee'
      : hit.armour === 'half-impact'
        ? 'spell'
        : hit.verb === 'blasts'
          ? 'blast'
          : 'ranged'
  return {
    weapon,
    attack,
    power,
    level: levelNumber(hit.level),
    successes,
    rounds,
    ammunition,
    spread,
    calledShot: !!hit.called,
  }
}
