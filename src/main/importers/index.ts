import type { Found, ImportReading } from '@shared/api/imports'
import { attempt } from '@shared/model/result'
import { listOf, plural } from '@shared/text'
import { catalogues } from './catalogues'
import { characters } from './characters'
import type { ImportContext, ImportFile, ImportKind, Inspection } from './import-kind'
import { ledger } from './ledger'
import { maps } from './maps'
import { notes } from './notes'
import { preRolls } from './pre-rolls'

/** A file belongs to the first that recognises it, so the least particular come last. */
const KINDS = [maps, catalogues, characters, notes, ledger, preRolls] as ImportKind[]

const MOST_NAMED = 5

function notKnown({ name, bytes, text }: ImportFile): string {
  if (bytes && !text.trim()) return `${name} is empty.`
  return `${name} is not a Tablewright campaign file, ${KINDS.map(({ noun }) => noun)
    .join(', ')
    .replace(/,(?=[^,]*$)/, ' or')}.`
}

function leftOut(files: ImportFile[]): string[] {
  const names = files.slice(0, MOST_NAMED).map(({ name }) => name)
  const more = files.length > MOST_NAMED ? [plural(files.length - MOST_NAMED, 'other file')] : []
  return files.length > 0 ? [`Left out, as nothing that Tablewright reads: ${listOf([...names, ...more])}.`] : []
}

/** Works out what each file is, and reads it. Nothing is changed. */
export async function readImport(files: ImportFile[], context: ImportContext): Promise<ImportReading> {
  const reading: ImportReading = { found: [], refused: [] }
  const refuse = (reason: string): void => void reading.refused.push(reason)
  const kinds = files.map((file) => KINDS.find((kind) => kind.recognises(file, files)))
  for (const kind of KINDS) {
    const own = files.filter((_, index) => kinds[index] === kind)
    for (const [first, ...rest] of kind.isOnePerFile ? own.map((file) => [file]) : [own]) {
      if (!first) continue
      const read = await attempt(() => kind.read([first, ...rest], context, refuse))
      const paths = [first, ...rest].map(({ path }) => path)
      if (read.ok && read.value) reading.found.push({ kind: kind.kind, paths, preview: read.value })
      else if (!read.ok && read.error.code === 'internal') throw new Error(`${first.name}: ${read.error.message}`)
      else if (!read.ok) refuse(read.error.message)
    }
  }
  const unknown = files.filter((_, index) => !kinds[index])
  reading.refused.push(
    ...unknown.filter(({ isInFolder }) => !isInFolder).map(notKnown),
    ...leftOut(unknown.filter(({ isInFolder }) => isInFolder)),
  )
  return reading
}

export function inspectFound({ kind, preview }: Found, context: ImportContext): Inspection {
  return (KINDS.find((each) => each.kind === kind) as ImportKind).inspect(preview, context)
}
