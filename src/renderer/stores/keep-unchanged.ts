type Tree = Record<string, unknown>

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null

/** `next`, with each part that equals its part of `before` replaced by that, so that Vue draws only what has changed. */
export function keepUnchanged<T>(before: unknown, next: T): T {
  if (before === next || !isTree(before) || !isTree(next) || Array.isArray(before) !== Array.isArray(next)) return next
  // A list's items move about, as the turn order's do.
  const byId =
    Array.isArray(before) &&
    isTree(before[0]) &&
    'id' in before[0] &&
    new Map(before.map((item: Tree) => [item?.id, item]))
  const merged = (Array.isArray(next) ? [] : {}) as Tree
  const keys = Object.keys(next)
  let isSame = keys.length === Object.keys(before).length
  for (const key of keys) {
    const part = next[key]
    merged[key] = keepUnchanged(byId && isTree(part) ? byId.get(part.id) : before[key], part)
    isSame &&= merged[key] === before[key]
  }
  return (isSame ? before : merged) as T
}
