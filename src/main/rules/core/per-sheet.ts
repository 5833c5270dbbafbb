const bySheet = new WeakMap<object, Map<string, unknown>>()

/**
 * A figure that follows from a sheet alone. It is worked out once for a frozen sheet, as all are in a simulation, and
 * afresh for any other. Callers must not change it.
 */
export function perSheet<T>(sheet: object, key: string, work: () => T): T {
  let known = bySheet.get(sheet)
  if (!known) {
    if (!Object.isFrozen(sheet)) return work()
    bySheet.set(sheet, (known = new Map()))
  }
  let figure = known.get(key) as T | undefined
  if (figure === undefined) known.set(key, (figure = work()))
  return figure
}
