/** `flatMap`, leaving out null too. V8 runs the built-in one several times slower, which simulated fights feel. */
export function gather<T, U>(items: readonly T[], find: (item: T) => U | U[] | null | undefined): U[] {
  const all: U[] = []
  for (const item of items) {
    const found = find(item)
    if (Array.isArray(found)) all.push(...found)
    else if (found !== null && found !== undefined) all.push(found)
  }
  return all
}
