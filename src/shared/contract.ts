import type { z } from 'zod'
import type { Needs } from './needs'
import type { Records } from './records'

/** A command's or query's input, and the records that the engine needs to answer it. */
export interface Contract<Input> {
  input: z.ZodType<Input>
  needs(input: Input, records: Records): Needs
}

export function contract<Input>(
  input: z.ZodType<Input>,
  needs: (input: Input, records: Records) => Needs = () => ({}),
): Contract<Input> {
  return { input, needs }
}
