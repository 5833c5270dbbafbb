/** Part of a sheet: one trait with these modifiers. */
export function gifted(effects) {
  const modifiers = Object.entries(effects).map(([kind, amount]) => ({ id: kind, kind, amount }))
  return { traits: [{ id: 'gift', name: 'Gift', modifiers }] }
}
