import type { Figure, ProfileEntry, ProfileGroup, SheetView } from '@shared/api/views'
import { toldApart } from '@shared/model/told-apart'
import { valueOf, words } from './paper-parts'

type Items = SheetView['items']

interface Row {
  id: string
  name: string
  notes?: string
}

/** Rows of a sheet, each with its roll. Their value is their figure, unless `value` words it. */
export function entriesOf<T extends Row>(items: Items, rows: readonly T[], value?: (row: T) => string): ProfileEntry[] {
  const names = toldApart(rows)
  return rows.map((row) => {
    const { figure, offer } = items[row.id] ?? {}
    const [name, { notes }] = [names.get(row.id) ?? row.name, row]
    return { name, value: value?.(row) ?? valueOf(figure), ...(notes && { notes }), ...(offer && { offer }) }
  })
}

export function diceOf(pool: Figure | undefined): string {
  return pool ? `${valueOf(pool)} ${valueOf(pool) === '1' ? 'die' : 'dice'}` : ''
}

/** Those that this character can roll, from their names by key. */
export function attributeGroup(items: Items, names: Record<string, string>): ProfileGroup {
  const rows = Object.entries(names).map(([id, name]) => ({ id, name }))
  return { title: 'Attributes', entries: entriesOf(items, rows).filter(({ offer }) => offer) }
}

type Gear = Row & { quantity?: number; rating?: number }

/** What has a rating rolls that many dice. */
export function gearGroup(title: string, rows: readonly Gear[]): ProfileGroup {
  const items: Items = {}
  for (const { id, name, rating } of rows)
    if (rating)
      items[id] = { offer: { procedure: 'dice.roll', params: { notation: String(rating) }, label: `Roll ${name}` } }
  // An imported name often holds its rating, as in “Medkit 3”.
  const value = ({ name, rating, quantity = 1 }: Gear): string =>
    words(' ', !!rating && !name.split(/[\s()]/).includes(String(rating)) && rating, quantity !== 1 && `×${quantity}`)
  return { title, entries: entriesOf(items, rows, value) }
}
