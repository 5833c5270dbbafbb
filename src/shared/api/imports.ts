import type { CataloguesPreview } from './catalogues'
import type { CharacterFile } from './character-import'
import { MAX_FILE_MEGABYTES } from './files'
import type { Sheet } from './ledger-import'
import { MAP_NAME, MAX_MAP_MEGABYTES, type MapPreview } from './map-import'
import type { NotesPreview } from './note-import'

/** For all the files of one import together. Pictures are apart from it, since they are stored one by one. */
export const MAX_IMPORT_MEGABYTES = 128
export const MAX_IMPORT_FILES = 20_000

/** What each kind of import has read, and gives to its preview. */
export interface Previews {
  catalogues: CataloguesPreview
  characters: { fileName: string; file: CharacterFile }[]
  /** Only the sheets that look like ledgers. */
  ledger: { fileName: string; sheets: Sheet[] }
  map: MapPreview
  notes: NotesPreview
  'pre-rolls': { text: string; count: number }
}
export type ImportKindName = keyof Previews

export interface Found<Kind extends ImportKindName = ImportKindName> {
  kind: Kind
  /** The files that it was read from. */
  paths: string[]
  preview: Previews[Kind]
}

export interface ImportReading {
  found: Found[]
  /** Each names a file, and says why nothing of it can be imported. */
  refused: string[]
}

export interface OfferedFile {
  /** Its name, after those of the folders that it came in, if it came in any. */
  path: string
  /** Null for a file of which only the name is sent. */
  base64: string | null
}

export const PASTED_TEXT = 'The pasted text'
export const NOTE_NAME = /\.(md|markdown)$/i
export const PICTURE_NAME = /\.(png|jpe?g|webp)$/i

/** Of a folder, only these are opened: it may also hold books and music. */
const READ_IN_FOLDERS = /\.(gcs|eqp|skl|adq|spl|gct|body|chum\d?|json|xml|txt|csv|tsv|xlsx|md|markdown)$/i

export function isInFolder(path: string): boolean {
  return path.includes('/')
}

/** What programs and systems keep for themselves in a folder, such as `.obsidian` and `Thumbs.db`. */
export function isHiddenInFolder(path: string): boolean {
  return /\/(\.|~\$|__MACOSX\/|thumbs\.db$|desktop\.ini$)/i.test(path)
}

export function isOpenedOnImport(path: string): boolean {
  return isInFolder(path) ? READ_IN_FOLDERS.test(path) || MAP_NAME.test(path) : !PICTURE_NAME.test(path)
}

/** A map has its picture inside it, and so may be larger than other files. */
export function mostMegabytesOf(path: string): number {
  return MAP_NAME.test(path) ? MAX_MAP_MEGABYTES : MAX_FILE_MEGABYTES
}
