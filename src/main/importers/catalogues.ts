import {
  CATALOGUE_FORMAT,
  catalogueSchema,
  MAX_CATALOGUE_ENTRIES,
  type CataloguesPreview,
} from '@shared/api/catalogues'
import { PASTED_TEXT } from '@shared/api/imports'
import { Refusal } from '@shared/model/result'
import { parseOrRefuse } from '@shared/model/schema'
import { kindOfWare } from '@shared/model/wares'
import { CATALOGUE, knownGameId, type GameId } from '@shared/systems/catalogue'
import { plural } from '@shared/text'
import { Shelf, type CatalogueFormat } from './catalogue-format'
import { unwrapped } from './character-files'
import { parseJson } from './character-format'
import { chummerCatalogue } from './chummer/catalogue'
import { gcsCatalogue } from './gcs/catalogue'
import type { ImportFile, ImportKind } from './import-kind'
import { gameOfSheets, isOwnCatalogue, rowsIn } from './own-catalogue'
import { sheetsOf } from './spreadsheet'
import { srGeneratorCatalogue } from './sr-generator/catalogue'

const FORMATS: Record<GameId, CatalogueFormat> = {
  gurps: gcsCatalogue,
  sr4: chummerCatalogue,
  sr3: srGeneratorCatalogue,
}

/** A catalogue as the app stores it, such as one from the second backup folder. */
function copyFormatOf(text: string): CatalogueFormat | undefined {
  const [, format, system = ''] = /^\s*\{\s*"format":\s*"([^"]*)",\s*"system":\s*"(\w+)"/.exec(text) ?? []
  if (format !== CATALOGUE_FORMAT || !Object.hasOwn(FORMATS, system)) return undefined
  return {
    ...FORMATS[knownGameId(system)],
    name: 'Tablewright',
    read(file, shelf) {
      const { path, entries } = parseOrRefuse(catalogueSchema, parseJson(file.text), 'it is damaged')
      shelf.path = path
      for (const entry of entries) shelf.entries.push(entry)
    },
  }
}

function formatOf({ text, path }: ImportFile): CatalogueFormat | undefined {
  const inner = unwrapped(text)
  return copyFormatOf(inner) ?? Object.values(FORMATS).find((format) => format.recognises(inner, path))
}

async function readOwn(file: ImportFile, system: string | undefined): Promise<Shelf> {
  const sheets = await sheetsOf(file)
  const shelf = new Shelf(system ? knownGameId(system) : gameOfSheets(sheets))
  for (const row of sheets.flatMap((sheet) => rowsIn(sheet, shelf))) FORMATS[shelf.system].readRow(row, shelf)
  return shelf
}

function readOthers(file: ImportFile, format: CatalogueFormat, beside: string[]): Shelf {
  const shelf = new Shelf(format.system)
  try {
    format.read({ text: unwrapped(file.text), path: file.path }, shelf, beside)
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof RangeError)) throw error
    throw new Refusal(`${file.name} could not be read as a ${format.name} catalogue: ${error.message}.`)
  }
  return shelf
}

export const catalogues: ImportKind<'catalogues'> = {
  kind: 'catalogues',
  noun: 'a catalogue',

  recognises: (file) => !!file.bytes && (!!formatOf(file) || isOwnCatalogue(file)),

  async read(files, context, refuse) {
    const formats = files.map(formatOf)
    const beside = files.filter((_, index) => formats[index]).map(({ text }) => unwrapped(text))
    const read: CataloguesPreview['catalogues'] = []
    // A program's folder also has tables, such as of ranges. They are worth only a remark.
    const empty: string[] = []
    let system = context.system
    for (const [index, file] of files.entries()) {
      const format = formats[index]
      try {
        if (format && system && format.system !== system)
          throw new Refusal(`${file.name} is a ${CATALOGUE[format.system].name} catalogue, and is not for this game.`)
        const shelf = format ? readOthers(file, format, beside) : await readOwn(file, system)
        const [{ entries }, warnings] = [shelf, [...shelf.warnings]]
        if (!entries[0]) {
          const tell = file.isInFolder ? (reason: string): unknown => empty.push(reason) : refuse
          tell(`${file.name} holds nothing that goes on a sheet. ${warnings[0] ?? ''}`.trim())
          continue
        }
        system = shelf.system
        const path = file.path === PASTED_TEXT ? `Pasted: ${entries[0].name.replaceAll('/', '-')}` : file.path
        read.push({ path: shelf.path ?? path, entries, warnings })
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        refuse(error.message)
      }
      if (read.reduce((total, { entries }) => total + entries.length, 0) > MAX_CATALOGUE_ENTRIES)
        throw new Refusal(`With ${file.name}, there are over ${plural(MAX_CATALOGUE_ENTRIES, 'entry', 'entries')}.`)
    }
    if (read[0]) read[0].warnings.unshift(...empty)
    else empty.forEach(refuse)
    return system && read.length > 0 ? { system, catalogues: read } : null
  },

  inspect({ system, catalogues }) {
    const entries = catalogues.flatMap((each) =>
      each.entries.map((ware) => ({ kind: kindOfWare(ware), name: ware.name })),
    )
    const warnings = catalogues.flatMap((each) => each.warnings)
    const lines = [
      `A ${CATALOGUE[knownGameId(system)].name} catalogue of ${plural(entries.length, 'entry', 'entries')}`,
      ...entries.map(({ kind, name }) => `  ${kind.padEnd(14)}${name}`),
      ...warnings.map((warning) => `Note: ${warning}`),
    ]
    return { json: { kind: 'catalogue', system, entries, warnings }, lines }
  },
}
