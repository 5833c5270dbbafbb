import { z } from 'zod'
import { Refusal } from './result'

// Zod probes for `eval` to compile faster parsers, which a page's content security policy reports as a violation.
if ('document' in globalThis) z.config({ jitless: true })

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json }

export const MAX_NAME_LENGTH = 200
export const MAX_TEXT_LENGTH = 200_000
export const MAX_AMOUNT = 1_000_000_000_000

/** Records are looked up by id in plain objects, where “toString” would find something. */
export const idSchema = z
  .string()
  .regex(/^[a-z0-9][\w.-]{0,63}$/i, 'is not an id')
  .refine((id) => !(id in Object.prototype), 'is not an id')
export const labelSchema = z.string().max(MAX_NAME_LENGTH, `must be ${MAX_NAME_LENGTH} characters or fewer`)
export const nameSchema = labelSchema.trim().min(1, 'cannot be empty')
export const textSchema = z.string().max(MAX_TEXT_LENGTH, `must be ${MAX_TEXT_LENGTH} characters or fewer`)
export const imageHashSchema = z.string().regex(/^[0-9a-f]{64}$/, 'is not an image’s hash')
export const jsonSchema: z.ZodType<Json> = z.json()

export function wholeNumber(min: number, max: number): z.ZodInt {
  const message = `must be a whole number from ${min} to ${max}`
  return z.int(message).min(min, message).max(max, message)
}

/** Zod's own option for `validate`, missing from its public types. A million mistakes would take a minute to list. */
export const FIRST_MISTAKE_ONLY: object = { abortEarly: true, async: false }

/** Parses `value`, or refuses with the path and cause of its first mistake. */
export function parseOrRefuse<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  let parsed
  try {
    parsed = schema.safeParse(value, FIRST_MISTAKE_ONLY)
  } catch (error) {
    // Zod goes on past values that are merely out of range, and overflows its stack on enough of them.
    throw error instanceof RangeError ? new Refusal(`${what}: there are too many mistakes to list`) : error
  }
  if (parsed.success) return parsed.data
  const [issue] = parsed.error.issues
  const path = issue?.path.length ? ` at ${z.core.toDotPath(issue.path)}` : ''
  throw new Refusal(`${what}${path}: ${issue?.message}`)
}

/** One of an object's keys. */
export function keyOf<Key extends string>(labels: Record<Key, unknown>): z.ZodType<Key> {
  return z.enum(Object.keys(labels) as Key[])
}
