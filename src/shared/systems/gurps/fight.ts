import { z } from 'zod'
import { facingSchema, pointSchema } from '../../model/floor-plans'
import { ruleStatesSchema } from '../../model/records'
import { idSchema, nameSchema } from '../../model/schema'
import { valuesSchema } from '../../model/step-request'
import { aimedAtSchema, keysOf, locationSchema } from './body'

export const MANEUVERS = {
  'do-nothing': 'Do Nothing',
  move: 'Move',
  'change-posture': 'Change Posture',
  ready: 'Ready',
  aim: 'Aim',
  evaluate: 'Evaluate',
  attack: 'Attack',
  feint: 'Feint',
  'all-out-attack': 'All-Out Attack',
  'move-and-attack': 'Move and Attack',
  'all-out-defence': 'All-Out Defence',
  concentrate: 'Concentrate',
  wait: 'Wait',
} as const
export type Maneuver = keyof typeof MANEUVERS

export const ALL_OUT_DEFENCES = {
  dodge: '+2 Dodge',
  parry: '+2 Parry',
  block: '+2 Block',
  double: 'Two defences',
} as const

/** A modifier that waits for a later roll. */
export const storedTermSchema = z.object({
  label: z.string(),
  amount: z.number(),
  ruleId: z.string().optional(),
  name: z.string().optional(),
  applied: z.boolean(),
})

const count = z.int().min(0).default(0)
const flag = z.boolean().default(false)
const orNull = <T extends z.ZodType>(schema: T): z.ZodDefault<z.ZodNullable<T>> => schema.nullable().default(null)

const paceSchema = z.enum(['none', 'step', 'half', 'full'])
/** How much movement a maneuver allows. */
export type Pace = z.infer<typeof paceSchema>

/** A turn's way across the floor plan so far. */
const movedSchema = z.object({
  from: pointSchema,
  /** The hex before the one that they are in. */
  cameFrom: pointSchema,
  yards: count,
  /** Movement points, up to `heading`. The turn from there to `facing` ends the move, and has its own rule. */
  points: count,
  heading: facingSchema,
  facing: facingSchema,
})
export type Moved = z.infer<typeof movedSchema>

/** The part of the floor plan that is under a gunner's fire. */
const swathSchema = z.object({ from: pointSchema, corners: z.array(pointSchema) })
export type Swath = z.infer<typeof swathSchema>

/** Everything that lasts from the start of a fighter's turn to the start of their next. */
export const turnSchema = z.object({
  maneuver: orNull(z.enum(keysOf(MANEUVERS))),
  allOutDefence: orNull(z.enum(keysOf(ALL_OUT_DEFENCES))),
  /** Where it is not the maneuver's usual one. */
  pace: paceSchema.optional(),
  moved: movedSchema.optional(),
  /** The further attack that the maneuver still allows, and the penalty that it carries. */
  followUp: orNull(
    z.object({
      label: z.string(),
      penalty: z.int(),
      /** For a Dual-Weapon Attack: the foe who faces both weapons, if one does. */
      dual: orNull(z.object({ bothAt: idSchema.nullable() })),
    }),
  ),
  /** Those that are still to come after any `followUp`, and their modifier. */
  extraAttacks: z.object({ left: count, modifier: z.int().default(0) }).prefault({}),
  targetId: orNull(idSchema),
  /** By the id of the weapon or hand. */
  parriesWith: z.record(idSchema, z.int().min(1)).default({}),
  /** Weapons' ids. */
  attackedWith: z.array(idSchema).default([]),
  blocked: flag,
  /** The zone that they keep under fire, with the `shots` that go into each part of it. */
  suppression: orNull(
    z.object({
      weaponId: idSchema,
      shots: z.int(),
      yards: z.number(),
      mounted: flag,
      hitsLeft: count,
      attacked: z.array(idSchema),
      swath: swathSchema.optional(),
    }),
  ),
  retreatedFrom: orNull(idSchema),
  triedAcrobatics: flag,
  /** On a mental task that a blow or a defence could break. */
  concentrating: flag,
  /** Lying still so as not to pass out, which rules out defending. */
  inert: flag,
  /** The shock penalty in force during this turn. */
  shock: count,
  /** The ids of the steps for the checks that this turn opens with. */
  due: z.array(idSchema).default([]),
  ruleStates: ruleStatesSchema,
})

const holdSchema = z.object({
  holderId: idSchema,
  location: locationSchema,
  hands: count,
  pinned: flag,
  choking: flag,
  locked: flag,
  /** The first second in which the victim may try again to break it. */
  nextTry: count,
})
export type Hold = z.infer<typeof holdSchema>

export const fighterSchema = z.object({
  /** Dice rolled to break ties in the turn order, kept for the whole fight. */
  rollOff: z.array(z.int()).default([]),
  /** The total of any dice that a rule adds to the turn order. */
  orderRoll: orNull(z.int()),
  /** Their score and DX as the second began, so that a spell cast during it makes nobody lose or gain a turn. */
  place: orNull(z.tuple([z.number(), z.number()])),
  /** The second in which their latest turn began. */
  lastRound: count,
  turn: turnSchema.prefault({}),
  /** The shock penalty that waits for their next turn. */
  shock: count,
  /** Their next turn's maneuver is already spent, by acting with someone else. */
  actedEarly: flag,
  heldBy: z.array(holdSchema).default([]),
  ruleStates: ruleStatesSchema,
  aim: orNull(z.object({ targetId: idSchema, weaponId: idSchema, seconds: z.int().min(1) })),
  evaluate: orNull(z.object({ targetId: idSchema, turns: z.int().min(1) })),
  /** What a feint or stunt does to the target's defence, until the end of the feinter's turn in second `until`. */
  feint: orNull(z.object({ targetId: idSchema, term: storedTermSchema, until: z.int() })),
  reloading: orNull(z.object({ weaponId: idSchema, seconds: z.int().min(1) })),
  /** Each lapses as the turn of `actorId` starts in second `round`. */
  effects: z.array(z.object({ name: nameSchema, modifier: z.int(), actorId: idSchema, round: z.int() })).default([]),
  /** The next attack's form starts from these. */
  lastAttack: orNull(
    z.object({ targetId: idSchema, weaponId: idSchema, aimedAt: aimedAtSchema, yards: z.number(), shots: z.int() }),
  ),
  /** The GM's answers to their last attack or feint, for a further attack or a repeat. */
  lastAnswers: orNull(z.object({ kind: z.enum(['ranged', 'melee', 'feint']), answers: valuesSchema })),
})
export type FighterState = z.infer<typeof fighterSchema>

export const fightSchema = z.object({})
export type Fight = z.infer<typeof fightSchema>
