import { z } from 'zod'
import { idSchema } from '../model/schema'
import { wareSchema, type Ware } from '../model/wares'

/** In all the catalogues of one game. */
export const MAX_CATALOGUE_ENTRIES = 100_000

/** One file's entries. `path` is its name, after those of the folders that it came in. */
export const catalogueSchema = z.object({
  path: z.string().min(1).max(2000),
  entries: z.array(wareSchema).max(MAX_CATALOGUE_ENTRIES),
})
export type Catalogue = z.infer<typeof catalogueSchema>

/** Marks a stored catalogue, so that Import knows a copy of one. */
export const CATALOGUE_FORMAT = 'tablewright-catalogue'

export interface CatalogueChange {
  number: number
  summary: string
}

export interface CataloguesPreview {
  system: string
  catalogues: (Catalogue & { warnings: string[] })[]
}

export interface StoredCatalogue {
  id: string
  path: string
  /** Null if its file cannot be read. */
  count: number | null
}

/** The one that importing this path updates: the same file, whether it came alone or in its folder. */
export function catalogueAt<T extends { path: string }>(stored: T[], path: string, others: string[]): T | undefined {
  const isEndOf = (end: string, whole: string): boolean => `/${whole}`.toLowerCase().endsWith(`/${end}`.toLowerCase())
  const isAlike = (a: string, b: string): boolean => isEndOf(a, b) || isEndOf(b, a)
  const alike = stored.filter((each) => isAlike(each.path, path) && !others.includes(each.path))
  return stored.find((each) => each.path === path) ?? (alike.length === 1 ? alike[0] : undefined)
}

export const librarySearchSchema = z.object({
  campaignId: idSchema,
  words: z.string().max(1000),
  /** The sheet's lists, or kinds of companion. Without it, everything. */
  kinds: z.array(idSchema).optional(),
})

export interface FoundWare {
  ware: Ware
  /** Where it is from: a catalogue's file, “Yours” or “Starter set”. */
  source: string
  /** What a number after the typed name has set, as in “rating 6”. */
  amount?: string
}

export interface CatalogueHandlers {
  listCatalogues(request: { system: string }): StoredCatalogue[]
  /** Adds or updates some and removes others, all or none. */
  changeCatalogues(request: { system: string; add: Catalogue[]; remove: string[]; summary: string }): CatalogueChange
  /** The one that can be undone next. */
  lastCatalogueChange(request: { system: string }): CatalogueChange | null
  undoCatalogues(request: { system: string; number: number }): null
  /** The best few matches among the campaign's own entries, its game's catalogues and the starter set. */
  searchLibrary(request: z.infer<typeof librarySearchSchema>): FoundWare[]
}

export const CATALOGUE_METHODS = [
  'listCatalogues',
  'changeCatalogues',
  'lastCatalogueChange',
  'undoCatalogues',
  'searchLibrary',
] as const satisfies (keyof CatalogueHandlers)[]
