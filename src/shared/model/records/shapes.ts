import type { z } from 'zod'

/** The parts of the records that each game defines for itself. */
export interface Shapes {
  /** What the GM edits on a character. */
  sheet: unknown
  /** What play does to a character: wounds, ammunition, lasting effects. */
  status: unknown
  /** An encounter's own state. */
  fight: unknown
  /** One character's state within an encounter. */
  fighter: unknown
  /** State of the whole campaign, outside any encounter. */
  world: unknown
}
export type ShapeSchemas<S extends Shapes = Shapes> = { [Key in keyof Shapes]: z.ZodType<S[Key]> }
