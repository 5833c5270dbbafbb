import { gameOf } from '@rules/games'
import { NPC_TEMPLATES } from '@shared/model/records'
import { messageOf, Refusal } from '@shared/model/result'
import { MAX_NAME_LENGTH, parseOrRefuse } from '@shared/model/schema'
import type { Ware } from '@shared/model/wares'
import type { GameId } from '@shared/systems/catalogue'
import { MAX_CATALOGUE_ENTRIES } from '@shared/api/catalogues'
import { plural } from '@shared/text'

/** An item as a character's reader gives it. */
export type Item = { id?: string; name: string }

/** Gathers one file's entries. */
export class Shelf {
  readonly entries: Ware[] = []
  readonly warnings = new Set<string>()
  /** Where the catalogue came from at first, if the file says. */
  path?: string

  constructor(readonly system: GameId) {}

  /** Reads one entry. If it cannot be read, it is named among the warnings and the rest go on. */
  each(name: string, read: () => void): void {
    if (this.entries.length > MAX_CATALOGUE_ENTRIES)
      throw new Refusal(`it has over ${plural(MAX_CATALOGUE_ENTRIES, 'entry', 'entries')}`)
    try {
      read()
    } catch (error) {
      this.warnings.add(`${name} is left out: ${messageOf(error).replace(/\s+/g, ' ').slice(0, 200)}`)
    }
  }

  /** The first item is the entry, and the others come with it. Each is given by the sheet's list. */
  add(lists: Record<string, Item[]>, more: Partial<Ware> = {}): void {
    const checked = this.checked(lists)
    const [first, ...parts] = Object.keys(lists).flatMap((list) =>
      (checked[list] as Ware['value'][]).map(({ id: _, ...value }) => ({ list, value })),
    )
    if (first) this.push({ ...first, name: String(first.value.name), ...(parts[0] && { parts }), ...more })
  }

  addTemplate(name: string, sheet: object, more: Partial<Ware> = {}): void {
    this.push({ list: NPC_TEMPLATES, name: name.trim().slice(0, MAX_NAME_LENGTH), value: this.checked(sheet), ...more })
  }

  private push({ page, ...ware }: Ware): void {
    this.entries.push({ ...ware, ...(page && { page: page.slice(0, MAX_NAME_LENGTH) }) })
  }

  private checked(sheet: object): Ware['value'] {
    return parseOrRefuse(gameOf(this.system).system.shapes.sheet, sheet, 'a sheet cannot hold its value') as never
  }
}

/** One row of a GM's own spreadsheet, by the plain names of its columns. */
export type SheetRow = Record<string, string> & { name: string }

/** Another program's lists of what can go on a sheet. */
export interface CatalogueFormat {
  name: string
  system: GameId
  /** A quick look, which should also know a file of this format that is cut short. */
  recognises(text: string, path: string): boolean
  /** Throws a `Refusal` with the cause. `beside` gives the other files of this format that came with it. */
  read(file: { text: string; path: string }, shelf: Shelf, beside: string[]): void
  /** Reads a spreadsheet's row as if it were one of this program's entries. */
  readRow(row: SheetRow, shelf: Shelf): void
}
