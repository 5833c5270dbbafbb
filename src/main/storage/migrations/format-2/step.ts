/** Stored JSON of the older format, which no schema describes any more. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Old = any

/**
 * One area's share of a migration. Each function changes what it is given. A new field with a default needs none.
 * It is also run on the records as they stood before each step of a half-done flow, so it must not depend on chance
 * or the clock.
 */
export interface MigrationStep {
  /** A character's or a template's sheet, or a library item wrapped as `{ [list]: [item] }`. */
  sheet?(sheet: Old): void
  /** The state of a step that a flow is waiting on. */
  stepState?(step: string, state: Old): void
  /** Everything else, after the sheets and step states. */
  records?(records: Old): void
}
