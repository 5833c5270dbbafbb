import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { CATALOGUE_FORMAT, catalogueAt, catalogueSchema, MAX_CATALOGUE_ENTRIES } from '@shared/api/catalogues'
import type { Catalogue, CatalogueChange, StoredCatalogue } from '@shared/api/catalogues'
import { Refusal } from '@shared/model/result'
import { knownGameId } from '@shared/systems/catalogue'
import { plural } from '@shared/text'
import { namesIn, onDisk, readOptionalJson, readWhole, writeWhole } from './files'

export type HeldCatalogue = Catalogue & { id: string; isDamaged?: true }

/** The folder, in the data folder and among a second folder's backups. */
export const CATALOGUES = 'catalogues'
export const CATALOGUE_FILE = /^([\da-f]{24})\.json$/
const MOST_UNDOS = 10

/** By a catalogue's id: what its file is to hold, or null for no file. */
type Contents = Record<string, string | null>

const undoSchema = z.object({
  summary: z.string(),
  before: z.record(z.string().regex(/^[\da-f]{24}$/), z.string().nullable()),
})

function idOf(path: string): string {
  return createHash('sha256').update(path).digest('hex').slice(0, 24)
}

/** Each game's catalogues, a file for each. They belong to no campaign, so each change leaves a file that undoes it. */
export class CatalogueStore {
  private readonly held = new Map<string, HeldCatalogue[]>()

  constructor(private readonly dir: string) {}

  /** It is the same list for as long as they are unchanged. */
  of(system: string): HeldCatalogue[] {
    const all = this.held.get(system) ?? this.read(system)
    this.held.set(system, all)
    return all
  }

  list(system: string): StoredCatalogue[] {
    return this.of(system).map(({ id, path, entries, isDamaged }) => ({
      id,
      path,
      count: isDamaged ? null : entries.length,
    }))
  }

  change(system: string, add: Catalogue[], remove: string[], summary: string): CatalogueChange {
    const [stored, paths] = [this.of(system), add.map(({ path }) => path)]
    const updated = paths.map((path) => catalogueAt(stored, path, paths))
    const going = stored.filter((each) => remove.includes(each.id) || updated.includes(each))
    const after = [...stored.filter((each) => !going.includes(each)), ...add]
    if (after.reduce((total, { entries }) => total + entries.length, 0) > MAX_CATALOGUE_ENTRIES)
      throw new Refusal(`A game’s catalogues hold ${plural(MAX_CATALOGUE_ENTRIES, 'entry', 'entries')} at most.`)
    const contents: Contents = Object.fromEntries(going.map(({ id }) => [id, null]))
    add.forEach(({ path: given, entries }, index) => {
      // A file that is updated alone stays with the rest of its folder.
      const former = updated[index]?.path ?? ''
      const path = former.length > given.length && updated.indexOf(updated[index]) === index ? former : given
      contents[idOf(path)] = JSON.stringify({ format: CATALOGUE_FORMAT, system, path, entries })
    })
    const earlier = this.undoNumbers(system)
    // No number is used twice, so that an old notice cannot undo a newer change.
    const number = Math.max(Date.now(), (earlier[0] ?? 0) + 1)
    onDisk('Could not change the catalogues', () => {
      mkdirSync(this.folderOf(system), { recursive: true })
      const before = Object.fromEntries(Object.keys(contents).map((id) => [id, this.textOf(system, id)]))
      writeWhole(this.undoFileOf(system, number), JSON.stringify({ summary, before }))
      try {
        this.put(system, contents)
      } catch (error) {
        this.undo(system, number)
        throw error
      }
      for (const old of earlier.slice(MOST_UNDOS - 1)) rmSync(this.undoFileOf(system, old), { force: true })
    })
    return { number, summary }
  }

  lastChange(system: string): CatalogueChange | null {
    const last = this.lastUndo(system)
    return last && { number: last.number, summary: last.summary }
  }

  undo(system: string, number: number): void {
    const last = this.lastUndo(system)
    if (last?.number !== number)
      throw new Refusal('That is no longer the last change to the catalogues. Undo them in turn, in the Library.')
    onDisk('Could not change the catalogues', () => {
      this.put(system, last.before)
      rmSync(this.undoFileOf(system, number))
    })
  }

  private lastUndo(system: string): (CatalogueChange & { before: Contents }) | null {
    for (const number of this.undoNumbers(system)) {
      const read = readOptionalJson(this.undoFileOf(system, number), undoSchema)
      if (read) return { number, ...read }
    }
    return null
  }

  /** Newest first. */
  private undoNumbers(system: string): number[] {
    const numbers = namesIn(this.folderOf(system)).flatMap((name) => /^(\d+)\.undo$/.exec(name)?.[1] ?? [])
    return numbers.map(Number).sort((a, b) => b - a)
  }

  private put(system: string, contents: Contents): void {
    this.held.delete(system)
    for (const [id, content] of Object.entries(contents))
      if (content === null) rmSync(this.fileOf(system, id), { force: true })
      else if (content !== this.textOf(system, id)) writeWhole(this.fileOf(system, id), content)
  }

  private textOf(system: string, id: string): string | null {
    const file = this.fileOf(system, id)
    return existsSync(file) ? readWhole(file).toString() : null
  }

  private read(system: string): HeldCatalogue[] {
    const ids = namesIn(this.folderOf(system)).flatMap((name) => CATALOGUE_FILE.exec(name)?.[1] ?? [])
    return ids
      .map((id): HeldCatalogue => {
        const read = readOptionalJson(this.fileOf(system, id), catalogueSchema)
        return read ? { id, ...read } : { id, path: `${id}.json`, entries: [], isDamaged: true }
      })
      .sort((a, b) => a.path.localeCompare(b.path, 'en'))
  }

  private folderOf(system: string): string {
    return join(this.dir, knownGameId(system))
  }

  private undoFileOf(system: string, number: number): string {
    return join(this.folderOf(system), `${number}.undo`)
  }

  private fileOf(system: string, id: string): string {
    return join(this.folderOf(system), `${id}.json`)
  }
}
