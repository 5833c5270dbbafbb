import { enablePatches, Immer, type Objectish } from 'immer'
import { z } from 'zod'

enablePatches()
// Freezing would walk through a whole campaign at its first change.
const immer = new Immer({ autoFreeze: false })

/** A change to the records. The path starts with a collection and a record id. */
export const patchSchema = z.object({
  op: z.enum(['add', 'replace', 'remove']),
  path: z.array(z.union([z.string(), z.int().min(0)])).min(2),
  value: z.unknown().optional(),
})
export type Patch = z.infer<typeof patchSchema>
export type Path = Patch['path']

export function patched<T extends Objectish>(records: T, patches: Patch[]): T {
  return immer.applyPatches(records, patches)
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (node, key) =>
      typeof node === 'object' && node !== null && Object.hasOwn(node, key) ? Reflect.get(node, key) : undefined,
    root,
  )
}
