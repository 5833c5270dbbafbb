import type { Patch, Path } from '@shared/model/patches'

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

/** The patches that turn one JSON value into another. A list whose length differs is replaced whole. */
export function patchesBetween(from: unknown, to: unknown, path: Path = []): Patch[] {
  if (from === to) return []
  if (from === undefined) return [{ op: 'add', path, value: to }]
  if (to === undefined) return [{ op: 'remove', path }]
  if (Array.isArray(from) && Array.isArray(to) && from.length === to.length)
    return to.flatMap((item, index) => patchesBetween(from[index], item, [...path, index]))
  if (!isContainer(from) || !isContainer(to) || Array.isArray(from) || Array.isArray(to))
    return [{ op: 'replace', path, value: to }]
  return Object.keys({ ...from, ...to }).flatMap((key) => patchesBetween(from[key], to[key], [...path, key]))
}
