import { contactSchema } from '@shared/systems/gurps/items'
import type { Reading } from './reading'
import { notesOf, type Row } from './rows'
import { clamped } from './values'

const CONTACT = /^contacts?(?: group)?\b[\s:,-]*(?:\((.*)\)|(.*))$/i

/** A Contact advantage is also someone to ask. Its points stay with the trait. */
export function readContacts(reading: Reading, traits: Row[]): void {
  for (const row of traits) {
    const found = CONTACT.exec(row.name)
    if (!found || row.isContainer || row.disabled) continue
    const notes = notesOf(row)
    const level = /\bskill\D{0,4}(\d+)/i.exec(notes)?.[1]
    const frequency = /\b(6|9|12|15)(?:-(?!\d)| or less)/.exec(notes)?.[1]
    if (!level && !frequency) continue
    reading.sheet.contacts.push(
      contactSchema.parse({
        id: reading.idFor(`Contact ${row.name}`),
        name: (found[1] ?? found[2])?.trim() || row.name,
        level: level && clamped(Number(level), 0, 99),
        frequency: frequency && Number(frequency),
        points: 0,
        notes,
      }),
    )
  }
}
