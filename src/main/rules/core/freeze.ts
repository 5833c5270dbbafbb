/**
 * Freezes every object in plain data, so that what is worked out from one can be remembered by its identity. Arrays are
 * left as they are: V8 searches and filters a frozen array ten times as slowly.
 */
export function freezeObjects<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value
  for (const part of Object.values(value)) freezeObjects(part)
  return Array.isArray(value) ? value : Object.freeze(value)
}
