import { current, isDraft } from 'immer'

const bySheet = new WeakMap<object, Map<string, unknown>>()

/**
 * A figure that follows from a sheet alone. It is worked out once for a frozen sheet, as all are in a query, and
 * afresh for any other. Callers must not change it.
 */
export function perSheet<T>(sheet: object, key: string, work: () => T): T {
  let known = bySheet.get(sheet)
  if (!known) {
    // An untouched draft stands for its frozen sheet. What is worked out from one may hold drafts, so is not kept.
    if (isDraft(sheet)) return (bySheet.get(current(sheet))?.get(key) as T | undefined) ?? work()
    if (!Object.isFrozen(sheet)) return work()
    bySheet.set(sheet, (known = new Map()))
  }
  let figure = known.get(key) as T | undefined
  if (figure === undefined) known.set(key, (figure = work()))
  return figure
}
