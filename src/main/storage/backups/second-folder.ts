import { copyFileSync, existsSync, mkdirSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { z } from 'zod'
import { catalogueSchema } from '@shared/api/catalogues'
import { Refusal } from '@shared/model/result'
import { CATALOGUE as GAMES } from '@shared/systems/catalogue'
import { rotate } from './folder'
import type { CampaignLog } from '../log/campaign-log'
import { CATALOGUE_FILE, CATALOGUES } from '../catalogue-store'
import { makeWhole, namesIn, onDisk, readOptionalJson, readWhole, writeWhole } from '../files'
import { ImageStore } from '../images'
import { patiently } from '../patience'
import { discard } from '../scratch'

const SUBFOLDER = 'Tablewright backups'
const FILE = 'backups.json'
const settingsSchema = z.object({ secondFolder: z.string().nullable() })

export function readSecondFolder(dataDir: string): string | null {
  return readOptionalJson(join(dataDir, FILE), settingsSchema)?.secondFolder ?? null
}

/** It is kept apart from the preferences, which a page may set: no path comes from a page. */
export function setSecondFolder(dataDir: string, secondFolder: string | null): void {
  if (secondFolder !== null && !statSync(secondFolder, { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal(`${secondFolder} is not a folder.`)
  onDisk(`Could not create ${dataDir}`, () => mkdirSync(dataDir, { recursive: true }))
  writeWhole(join(dataDir, FILE), JSON.stringify({ secondFolder }, null, 2))
}

export function secondFolderImages(folder: string, campaignId: string): ImageStore {
  return new ImageStore(join(folder, SUBFOLDER), campaignId)
}

/**
 * Copies a finished backup, after whichever of its images are not there yet. The folder itself is never made: on an
 * unplugged drive, it would land on the wrong disk.
 */
export async function copyToSecondFolder(
  folder: string,
  log: CampaignLog,
  { path, images, store }: { path: string; images: string[]; store: ImageStore },
): Promise<void> {
  if (!existsSync(folder)) throw new Refusal(`${folder} is not there. Is its drive connected?`, { code: 'storage' })
  const { campaignId } = log.head
  const dir = join(folder, SUBFOLDER, campaignId)
  onDisk(`Could not create ${dir}`, () => mkdirSync(dir, { recursive: true }))
  for (const each of [dir, join(dir, 'images')])
    for (const name of namesIn(each)) if (/^\.[\w-]{36}\.tmp$/.test(name)) discard(join(each, name))
  const copies = secondFolderImages(folder, campaignId)
  for (const hash of images) {
    const bytes = copies.sizeOf(hash) !== store.sizeOf(hash) && store.read(hash)
    if (bytes) copies.write(hash, bytes)
  }
  await makeWhole(join(dir, basename(path)), async (unfinished) => patiently(() => copyFileSync(path, unfinished)))
  rotate(dir, basename(path), log)
}

/** Copies the catalogues that are new or changed. None is removed, since another computer may use the folder too. */
export function copyCatalogues(dataDir: string, folder: string): void {
  for (const system of Object.keys(GAMES)) {
    const [from, to] = [join(dataDir, CATALOGUES, system), join(folder, SUBFOLDER, CATALOGUES, system)]
    for (const name of namesIn(from).filter((each) => CATALOGUE_FILE.test(each))) {
      const [bytes, copy] = [readWhole(join(from, name)), join(to, name)]
      if (existsSync(copy) && readWhole(copy).equals(bytes)) continue
      // One that is damaged here must not replace a good copy.
      if (!readOptionalJson(join(from, name), catalogueSchema)) continue
      mkdirSync(to, { recursive: true })
      writeWhole(copy, bytes)
    }
  }
}
