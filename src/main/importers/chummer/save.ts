import type { Effect } from '@shared/model/effects'
import { MAX_NAME_LENGTH, MAX_TEXT_LENGTH } from '@shared/model/schema'
import { clamp } from '@shared/numbers'
import { idMaker } from '../character-format'
import { childNamed, childrenNamed, type XmlElement } from '../xml'
import { evaluate } from './formula'

export function textOf(element: XmlElement | undefined, name: string): string {
  return childNamed(element, name)?.text ?? ''
}

/** Older saves lack many flags, so each has a value for when it is missing. */
export function flagOf(element: XmlElement | undefined, name: string, missing = false): boolean {
  const text = textOf(element, name)
  return text ? /^(true|yes|1)$/i.test(text) : missing
}

/** The `item` elements in the element's `list`. */
export function listIn(element: XmlElement | undefined, list: string, item: string): XmlElement[] {
  return childrenNamed(childNamed(element, list), item)
}

export function descendantsOf(element: XmlElement, found: XmlElement[] = []): XmlElement[] {
  for (const child of element.children) {
    found.push(child)
    descendantsOf(child, found)
  }
  return found
}

/** The oldest saves hold a quality as its name alone. */
export function nameOf(element: XmlElement): string {
  return textOf(element, 'name') || element.text || `Unnamed ${element.name}`
}

export function ratingIn(element: XmlElement): number {
  return evaluate(textOf(element, 'rating')) ?? 0
}

const OWN_NAMES = ['weaponname', 'armorname', 'gearname', 'vehiclename']

/** A name with its rating and whatever the player chose for it, as in “Fake SIN 4 (Jane)”. */
export function titleOf(element: XmlElement, withRating = true): string {
  const rating = ratingIn(element)
  const isRated =
    withRating &&
    rating > 0 &&
    flagOf(element, 'levels', true) &&
    !(rating === 1 && /^[01]$/.test(textOf(element, 'maxrating')))
  const details = ['extra', ...OWN_NAMES].map((name) => textOf(element, name)).filter(Boolean)
  return `${nameOf(element)}${isRated ? ` ${rating}` : ''}${details.length > 0 ? ` (${details.join(', ')})` : ''}`
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n')
}

export interface Item {
  id: string
  name: string
  notes: string
}

/** An item that can take effects. */
export type Carrier = Item & { effects: Effect[] }

/** One save while it is being read. */
export class Save {
  readonly warnings: string[] = []
  /** What has been used up, as the character's status has it. */
  readonly status = { edgeSpent: 0, roundsFired: {} as Record<string, number> }
  readonly newId = idMaker()
  /** The row of the sheet on which each of the file's items, or parts of one, has landed. */
  readonly carriers = new Map<XmlElement, Carrier>()
  private readonly byGuid = new Map<string, XmlElement>()

  constructor(readonly root: XmlElement) {
    for (const element of descendantsOf(root)) {
      const guid = textOf(element, 'guid')
      if (guid) this.byGuid.set(guid, element)
    }
  }

  find(guid: string): XmlElement | undefined {
    return this.byGuid.get(guid)
  }

  warn(text: string): void {
    if (!this.warnings.includes(text)) this.warnings.push(text)
  }

  /** A number from 0 to `max`, or from `min`. One that is unreadable or out of range is listed. */
  decimal(element: XmlElement, field: string, max: number, min = 0): number {
    const text = textOf(element, field)
    const value = /^[-−–]?$/.test(text) ? 0 : evaluate(text, ratingIn(element))
    const kept = clamp(value ?? 0, min, max)
    if (kept !== value)
      this.warn(`${element === this.root ? 'The character' : nameOf(element)}: ${field} “${text}” was read as ${kept}.`)
    return kept
  }

  /** A rating that cannot be read is 0, since only the GM's own effects use it. */
  rating(element: XmlElement): number {
    return clamp(Math.round(ratingIn(element)), 0, 99)
  }

  whole(element: XmlElement, field: string, max = 99, min = 0): number {
    return Math.round(this.decimal(element, field, max, min))
  }

  item(element: XmlElement, name: string, ...notes: (string | false)[]): Item {
    const isLong = name.length > MAX_NAME_LENGTH
    // An item's notes are edited on one line.
    const text = sentences(isLong && name, ...notes, textOf(element, 'notes')).replace(/[\r\n]+/g, ' · ')
    if (text.length > MAX_TEXT_LENGTH) this.warn(`The end of the notes on ${name}: ${text.slice(MAX_TEXT_LENGTH)}`)
    return {
      id: this.newId(nameOf(element)),
      name: name.slice(0, MAX_NAME_LENGTH),
      notes: text.slice(0, MAX_TEXT_LENGTH),
    }
  }

  /** Makes `row` the carrier of whatever these elements give. */
  carrying<Row extends Item>(row: Row, ...elements: XmlElement[]): Row & Carrier {
    const carrier = { ...row, effects: [] }
    for (const element of elements) this.carriers.set(element, carrier)
    return carrier
  }
}
