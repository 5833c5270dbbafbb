// Lengths are in the game's unit, metres or yards, from a plan's top left corner.
import { z } from 'zod'
import { formatNumber } from '../text'
import { idSchema, imageHashSchema, keyOf, nameSchema } from './schema'

export const MAX_PLAN_SIDE = 1000
export const MAX_WALLS = 10_000
export const MAX_UNCOVERED = 1000

const coordinateSchema = z
  .number()
  .min(-MAX_PLAN_SIDE)
  .max(2 * MAX_PLAN_SIDE)
export const pointSchema = z.tuple([coordinateSchema, coordinateSchema])
export type Point = z.infer<typeof pointSchema>

/** A wall or a shut door stops feet, bullets and blast. Cover stops none of them, and makes a shot harder. */
export const WALL_KINDS = { wall: 'Wall', door: 'Door', partial: 'Partial cover', good: 'Good cover' } as const

export const wallSchema = z.object({
  kind: keyOf(WALL_KINDS),
  from: pointSchema,
  to: pointSchema,
  /** For a door: how each fight finds it. */
  startsOpen: z.literal(true).optional(),
})
export type Wall = z.infer<typeof wallSchema>

export const GRID_UNITS = { square: 'm', hex: 'yd' } as const
export type Grid = keyof typeof GRID_UNITS

const sideMessage = `must be from 1 to ${formatNumber(MAX_PLAN_SIDE)}`
export const sideSchema = z.number(sideMessage).min(1, sideMessage).max(MAX_PLAN_SIDE, sideMessage)

/** What never changes in a fight, so that several fights can share it. */
export const floorPlanSchema = z.object({
  id: idSchema,
  name: nameSchema,
  grid: keyOf(GRID_UNITS),
  width: sideSchema,
  height: sideSchema,
  /** It is stretched over the whole plan. */
  picture: imageHashSchema.nullable(),
  walls: z.record(idSchema, wallSchema),
})
export type FloorPlan = z.infer<typeof floorPlanSchema>

/** Hexsides, clockwise from the top. It counts for nothing on squares. */
export const facingSchema = z.int().min(0).max(5)

const tokenSchema = z.object({ at: pointSchema, facing: facingSchema })
export type Token = z.infer<typeof tokenSchema>

/** The top left and bottom right corners. */
export const rectangleSchema = z.tuple([pointSchema, pointSchema])
export type Rectangle = z.infer<typeof rectangleSchema>

/** One fight's use of a plan. */
export const floorSchema = z.object({
  planId: idSchema,
  /** By character. The party may have places before the fight seats them. */
  tokens: z.record(idSchema, tokenSchema),
  /** By character: where the body of one who is projecting lies. Their token is their astral form. */
  bodies: z.record(idSchema, pointSchema).optional(),
  /** By wall: whether it is open, for each door that has been touched. */
  doors: z.record(idSchema, z.boolean()),
  /** On the players' window, while the fight runs. */
  isShown: z.boolean(),
  /** All that the players may see of it. No two overlap. */
  uncovered: z.array(rectangleSchema).max(MAX_UNCOVERED),
})
export type Floor = z.infer<typeof floorSchema>
