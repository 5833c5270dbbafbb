import { z } from 'zod'
import { pointSchema } from '../../model/floor-plans'
import { ruleStatesSchema } from '../../model/records'
import { idSchema, keyOf, wholeNumber } from '../../model/schema'
import { valuesSchema } from '../../model/step-request'
import { weaponSchema } from './weapons'

const count = z.int().min(0).default(0)
const metres = z.number().min(0).default(0)
const flag = z.boolean().default(false)

const attackSchema = z.object({
  weaponId: idSchema,
  targetId: idSchema,
  rounds: count,
  /** What turning to this target added, if it was a new one. */
  switchCost: count,
  /** Fired as one of two guns. */
  paired: flag,
})
export type Attack = z.infer<typeof attackSchema>

/** What a fighter has done in the current Action Phase. */
export const phaseSchema = z.object({
  simpleActions: count,
  complexAction: flag,
  attacks: z.array(attackSchema).default([]),
  ruleStates: ruleStatesSchema,
})

/** What has happened to a fighter in the current Initiative Pass. */
export const passSchema = z.object({
  phasesTaken: count,
  moved: metres,
  movedAstrally: z.number().min(0).optional(),
  ruleStates: ruleStatesSchema,
})

export const PACES = { still: 'Still', walking: 'Walking', running: 'Running' } as const
export type Pace = keyof typeof PACES

/** A fighter's standing in the current Combat Turn. */
export const turnSchema = z.object({
  /** Null until rolled. Published: Reaction plus the dice. With Action Points: those held when this pass began. */
  initiative: z.int().nullable().default(null),
  /** The score as it stood when rolled, which settles ties. */
  firstScore: z.int().default(0),
  /** Dice rolled to break ties, kept all turn so that the order never reshuffles. */
  rollOff: z.array(z.int()).default([]),
  moved: metres,
  movedAstrally: z.number().min(0).optional(),
  pace: keyOf(PACES).default('still'),
  /** Coming passes that they sit out. */
  passesLost: count,
  /** Foes who were not beaten in the published Surprise test. */
  surprisedBy: z.array(idSchema).default([]),
  ruleStates: ruleStatesSchema,
})

/** What the next shot of a string, or a repeat, starts from. */
const lastAttackSchema = z.object({
  kind: z.enum(['shot', 'two-guns', 'melee', 'blast', 'spell']),
  targetId: idSchema,
  /** Or the spell's id. */
  weaponId: idSchema,
  answers: valuesSchema.default({}),
})
export type LastAttack = z.infer<typeof lastAttackSchema>

export const MOST_LANES = 30

/** Rounds in each one-metre lane. */
export const lanesSchema = z.array(wholeNumber(0, 1000)).min(1).max(MOST_LANES)

export const COVER = { none: 'None', partial: 'Partial', hidden: 'Out of sight' } as const
export type Cover = keyof typeof COVER

export const fighterSchema = z.object({
  prone: flag,
  /** Driven back with no room to step, until they move. */
  cornered: flag,
  cover: keyOf(COVER).default('none'),
  /** Simple Actions spent taking aim. */
  aiming: count,
  /** Whom a vehicle's sensors are locked on. */
  lockedOn: idSchema.nullable().default(null),
  /** The last range given to each other fighter, in metres. */
  ranges: z.record(idSchema, z.number().min(0)).default({}),
  lastAttack: lastAttackSchema.nullable().default(null),
  /** Foes in melee, and whether this fighter won the last exchange with each. */
  engaged: z.array(z.object({ id: idSchema, won: flag })).default([]),
  /** Whom this fighter holds, and by how many net successes. */
  grip: z.object({ id: idSchema, net: count }).nullable().default(null),
  turn: turnSchema.prefault({}),
  pass: passSchema.prefault({}),
  phase: phaseSchema.prefault({}),
  ruleStates: ruleStatesSchema,
})
export type FighterState = z.infer<typeof fighterSchema>

export const LIGHT = {
  good: 'Good light',
  partial: 'Partial light',
  minimal: 'Minimal light',
  dark: 'Full darkness',
  glare: 'Glare',
} as const

export const AIR = {
  clear: 'Clear air',
  mist: 'Mist',
  light: 'Light smoke, fog or rain',
  heavy: 'Heavy smoke, fog or rain',
  thermal: 'Thermal smoke',
} as const

export const sceneSchema = z.object({
  light: keyOf(LIGHT).default('good'),
  air: keyOf(AIR).default('clear'),
  badGround: flag,
})
export type Scene = z.infer<typeof sceneSchema>

/** A grenade that has landed and has yet to go off. */
const grenadeSchema = z.object({
  id: idSchema,
  throwerId: idSchema,
  targetId: idSchema,
  weapon: weaponSchema,
  successes: count,
  /** Metres from where it was aimed. */
  wide: count,
  /** Where it lies on the floor plan. */
  at: pointSchema.optional(),
  passesEnded: count,
})
export type Grenade = z.infer<typeof grenadeSchema>

export const fightSchema = z.object({
  /** 0 while initiative is being rolled. */
  pass: count,
  /** Which way of ordering the turn its scores were rolled under. */
  orderedBy: z.string().default(''),
  /** Those waiting to finish a phase that was interrupted, the latest last. */
  interrupted: z.array(idSchema).default([]),
  /** Those who have taken their Free Action in the phase being played. */
  freeActions: z.array(idSchema).default([]),
  scene: sceneSchema.prefault({}),
  grenades: z.array(grenadeSchema).default([]),
})
export type Fight = z.infer<typeof fightSchema>
