import { readdirSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import {
  isHiddenInFolder,
  isOpenedOnImport,
  MAX_IMPORT_FILES,
  MAX_IMPORT_MEGABYTES,
  mostMegabytesOf,
} from '@shared/api/imports'
import { MAP_NAME } from '@shared/api/map-import'
import { FORMAT_VERSION } from '@shared/model/format'
import { campaignOf } from '@shared/model/lookups'
import { Refusal } from '@shared/model/result'
import { systemOf } from '@shared/systems'
import { plural } from '@shared/text'
import { inspectFound, readImport } from '../importers'
import { ImportFile, type ImportContext } from '../importers/import-kind'
import { looksLikeCampaignFile } from '../storage/campaign-file'
import { loadCampaignFile, openCampaignFile, type OpenedFile } from '../storage/campaign-file/reader'
import { sizeUp } from '../storage/file-chunks'
import { onDisk, readUserFile } from '../storage/files'
import { printable, type Report } from './report'

function inspectCampaign({ records, journal }: OpenedFile): Report {
  let entries = 0
  for (const { seq } of journal) entries = seq
  const { name, system } = campaignOf(records)
  const collections = ['players', 'characters', 'sessions', 'encounters', 'ledger', 'preRolls', 'notes'] as const
  const counts = {
    ...Object.fromEntries(collections.map((each) => [each, Object.keys(records[each]).length])),
    journal: entries,
  }
  const lines = Object.entries(counts).map(([what, count]) => `  ${what.padEnd(12)}${count}`)
  return {
    json: { kind: 'campaign', name, system, formatVersion: FORMAT_VERSION, counts },
    text: [`${printable(name)}: a ${systemOf(system).name} campaign, format ${FORMAT_VERSION}`, ...lines].join('\n'),
  }
}

/** What dropping this folder on the window would send. */
function filesIn(folder: string): ImportFile[] {
  const files: ImportFile[] = []
  let size = 0
  const walk = (dir: string, prefix: string): void => {
    for (const entry of readdirSync(dir, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const [onDisk, path] = [join(dir, entry.name), `${prefix}/${entry.name}`]
      if (isHiddenInFolder(path)) continue
      if (entry.isDirectory()) walk(onDisk, path)
      if (!entry.isFile()) continue
      size += isOpenedOnImport(path) ? statSync(onDisk).size : 0
      if (size > MAX_IMPORT_MEGABYTES * 2 ** 20 || files.length === MAX_IMPORT_FILES)
        throw new Refusal(`${folder} holds over ${plural(MAX_IMPORT_FILES, 'file')} or ${MAX_IMPORT_MEGABYTES} MB.`)
      files.push(new ImportFile(path, isOpenedOnImport(path) ? readUserFile(onDisk) : null))
    }
  }
  onDisk(`Could not read ${folder}`, () => walk(folder, basename(resolve(folder))))
  return files
}

/** A folder may hold several kinds of thing. It is taken for the one that has most of its files. */
async function inspectFiles(name: string, files: ImportFile[], context: ImportContext): Promise<Report> {
  const { found, refused } = await readImport(files, context)
  const [first, ...others] = found.sort((a, b) => b.paths.length - a.paths.length)
  if (!first) throw new Refusal(refused[0] ?? `${name} is an empty folder.`)
  const { json, lines } = inspectFound(first, context)
  const more = [...refused, ...others.map(({ kind, paths }) => `Also here, as ${kind}: ${paths.join(', ')}`)]
  const { warnings = [] } = json as { warnings?: string[] }
  return {
    json: more.length > 0 ? { ...json, warnings: [...warnings, ...more] } : json,
    text: [...lines, ...more].map(printable).join('\n'),
  }
}

export async function inspect(path: string, context: ImportContext): Promise<Report> {
  if (onDisk(`Could not read ${path}`, () => statSync(path).isDirectory()))
    return inspectFiles(path, filesIn(path), context)
  const size = sizeUp(path)
  const isLarge = size.bytes > mostMegabytesOf(path) * 2 ** 20
  if (isLarge && MAP_NAME.test(path)) throw new Refusal(`${path} is over ${mostMegabytesOf(path)} MB.`)
  if (size.isPacked || isLarge) return inspectCampaign(await loadCampaignFile(path, path))
  const bytes = readUserFile(path)
  const file = new ImportFile(basename(path), bytes, path)
  if (looksLikeCampaignFile(file.text)) return inspectCampaign(openCampaignFile(bytes, path))
  return inspectFiles(path, [file], context)
}
