import { z } from 'zod'
import { facingSchema, pointSchema, rectangleSchema, sideSchema, wallSchema, type Point } from '../model/floor-plans'
import { idSchema, imageHashSchema } from '../model/schema'

export const MOST_BENDS = 200

const ofFight = z.object({ encounterId: idSchema })
const ofPlan = z.object({ planId: idSchema })
const size = { width: sideSchema, height: sideSchema }

export const floorCommands = {
  /** With a fight's id, that fight takes it. */
  'plan.create': z.object({
    name: z.string(),
    ...size,
    picture: imageHashSchema.nullable(),
    walls: z.array(wallSchema),
    encounterId: idSchema.nullable(),
  }),
  'plan.rename': ofPlan.extend({ name: z.string() }),
  /** Moves its edges, and nothing on it. */
  'plan.resize': ofPlan.extend(size),
  /** Makes it so many times as large, with all that is on it. */
  'plan.scale': ofPlan.extend({ factor: z.number().positive() }),
  'plan.draw': ofPlan.extend({ walls: z.array(wallSchema).min(1) }),
  'plan.erase': ofPlan.extend({ wallIds: z.array(idSchema).min(1) }),
  'plan.delete': ofPlan,
  /** Null leaves the fight with no plan. */
  'floor.use': ofFight.extend({ planId: idSchema.nullable() }),
  /** Puts tokens down, or with null takes them off. It is no move, and costs nothing. */
  'floor.place': ofFight.extend({
    tokens: z.array(z.object({ id: idSchema, at: pointSchema.nullable(), facing: facingSchema.optional() })).min(1),
  }),
  'floor.door': ofFight.extend({ wallId: idSchema, isOpen: z.boolean() }),
  'floor.show': ofFight.extend({ isShown: z.boolean() }),
  'floor.uncover': ofFight.extend({ corners: rectangleSchema, isUncovered: z.boolean() }),
}

/** Whether an entry only drew on a plan, or moved something on it. */
export function isFloorWork({ command }: { command: string }): boolean {
  return command === 'floor.move' || command in floorCommands
}

/** The params of the procedure `floor.move`. `path` is where it bends and ends, and is empty for a turn on the spot. */
export const moveSchema = z.object({
  characterId: idSchema,
  path: z.array(pointSchema).max(MOST_BENDS),
  facing: facingSchema.optional(),
})

/** Something that the engine draws over the plan, for the GM alone. A `mark` is words beside a token or a spot. */
export type Drawing = { label?: string; tone?: 'good' | 'warn' | 'bad' } & (
  | { kind: 'circle'; at: Point; radius: number }
  | { kind: 'area'; corners: Point[] }
  | { kind: 'line'; from: Point; to: Point }
  | { kind: 'mark'; at: Point }
)

/** How far someone may go, in the terms of `walked`'s cost. */
export interface Allowance {
  spent: number
  /** Shortest first, such as walking and then running. Each counts what is `spent`. */
  limits: { label: string; most: number; isStep?: boolean }[]
  /** On hexes: how many were `entered`, which is what a step counts; the facing to go on from; and what each adds. */
  hexes?: { entered: number; heading?: number; extra: number }
  /** What going past the last of them is called, if it is not too far. */
  beyond?: string
  /** They are astral. */
  passesWalls?: boolean
}

/** What the engine adds to the running fight's plan. The plan and the tokens' places are in the records. */
export interface FloorView {
  allowances: Record<string, Allowance>
  /** Areas that last, such as lanes of fire. */
  drawings: Drawing[]
}
