import { MAX_NAME_LENGTH, MAX_TEXT_LENGTH } from '@shared/model/schema'
import { clamp } from '@shared/numbers'
import { MOST_NUYEN, MOST_STREET_INDEX, type NOT_FOR_SALE } from '@shared/systems/sr3/goods'
import { readNumber } from '@shared/text'
import { idMaker } from '../character-format'

/** Keys are matched whatever their case, spaces and punctuation. */
function plainKey(key: string): string {
  const lower = key.toLowerCase()
  return /[^a-z0-9]/.test(lower) ? lower.replace(/[^a-z0-9]/g, '') : lower
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Drops terminal colour codes, and turns other control characters into spaces. */
function stripControls(text: string): string {
  return text.replace(/\p{Cc}\[[\d;]*m/gu, '').replace(/\p{Cc}/gu, ' ')
}

/** Text that needs no tidying, as nearly all does. */
const PLAIN = /^(?![-n])[!-~]+( [!-~]+)*$/i

/** Any value as a line of text. Empty if it says nothing. */
function described(value: unknown): string {
  if (Array.isArray(value)) return value.map(described).filter(Boolean).join('; ')
  if (isObject(value)) return labelledParts(Object.entries(value)).join(', ')
  if (typeof value === 'string' && PLAIN.test(value)) return value
  const text = stripControls(String(value || ''))
    .replace(/\s+/g, ' ')
    .trim()
  return /^(-+|none|n\/?a|null)$/i.test(text) ? '' : text
}

function labelledParts(fields: Iterable<[string, unknown]>): string[] {
  const parts = Array.from(fields, ([key, value]) => {
    const text = described(value)
    return text && `${key}: ${text}`
  })
  return parts.filter(Boolean)
}

/** One object of the file. It remembers which keys were read, so that the others can be kept as text. */
export class Entry {
  readonly name: string
  private readonly unread = new Map<string, [key: string, value: unknown]>()
  private readonly values = new Map<string, unknown>()

  constructor(
    fields: Record<string, unknown>,
    private readonly reading: Reading,
    /** What to call it in a warning if it has no name. */
    noun: string,
  ) {
    for (const [key, value] of Object.entries(fields)) {
      // Of two keys that differ only in case, the second can still be kept as text.
      const usual = plainKey(key)
      const plain = this.values.has(usual) ? `other ${key}` : usual
      this.values.set(plain, value)
      this.unread.set(plain, [key, value])
    }
    // The generator's lists mark some names with a trailing `*` or `->`.
    const name = this.text('name').normalize('NFC').slice(0, MAX_NAME_LENGTH)
    this.name = name.replace(/[*\s]*(->)?$/, '') || noun
  }

  /** A field as text, still to be kept among the notes. */
  peek(key: string): string {
    return described(this.values.get(plainKey(key)))
  }

  take(key: string): unknown {
    this.unread.delete(plainKey(key))
    return this.values.get(plainKey(key))
  }

  text(key: string): string {
    return described(this.take(key))
  }

  flag(key: string): boolean {
    return /^(true|yes|1)$/i.test(this.text(key))
  }

  /** A number, which the file may hold as text. Null if it is absent; what is no number is left unread. */
  number(key: string): number | null {
    const value = this.values.get(plainKey(key))
    const number = typeof value === 'number' ? value : readNumber(this.peek(key).replace(/¥/g, ''))
    if (number !== null) this.take(key)
    return number
  }

  /** A whole number that a sheet can hold. */
  whole(key: string, min: number, max: number, otherwise: number): number {
    return this.within(key, Math.round(this.number(key) ?? otherwise), min, max)
  }

  within(what: string, value: number, min: number, max: number): number {
    const held = clamp(value, min, max)
    if (held !== value) this.warn(`${what} ${value} is outside ${min} to ${max}, and was taken as ${held}.`)
    return held
  }

  object(key: string): Entry {
    const value = this.values.get(plainKey(key))
    if (isObject(value)) this.take(key)
    return new Entry(isObject(value) ? value : {}, this.reading, key)
  }

  /** A list's entries. A bare name counts as one; anything else that is no object is reported. */
  list(key: string): Entry[] {
    const value = this.take(key)
    return (Array.isArray(value) ? value : [value]).flatMap((item: unknown) => {
      const noun = `Unnamed (${key})`
      if (isObject(item)) return Object.keys(item).length > 0 ? new Entry(item, this.reading, noun) : []
      const text = described(item)
      if (text && typeof item === 'string') return new Entry({ name: item }, this.reading, noun)
      if (text) this.reading.warnings.push(`${key}: ${text}`)
      return []
    })
  }

  warn(message: string): void {
    this.reading.warnings.push(`${this.name}: ${message}`)
  }

  /** The fields that were not read, and say something. */
  rest(): string[] {
    return labelledParts(this.unread.values())
  }

  /** For an item with no notes of its own. */
  reportRest(): void {
    const rest = this.rest()
    if (rest.length > 0) this.warn(rest.join(', '))
  }

  /** An item's id and name, and notes that hold whatever has not been read. Call it last. */
  item(...remarks: string[]): { id: string; name: string; notes: string } {
    const { name } = this
    const notes = [this.text('notes'), ...remarks, ...this.rest()].filter(Boolean).join(' · ')
    if (notes.length > MAX_TEXT_LENGTH) this.warn(notes.slice(MAX_TEXT_LENGTH))
    return { id: this.reading.idOf(name), name, notes: notes.slice(0, MAX_TEXT_LENGTH) }
  }

  goods(...remarks: string[]): ReturnType<Entry['item']> & typeof NOT_FOR_SALE {
    const price = this.whole('cost', 0, MOST_NUYEN, 0)
    const availability = this.text('availability').slice(0, MAX_NAME_LENGTH)
    const streetIndex = this.within('Street Index', this.number('streetIndex') || 1, 0, MOST_STREET_INDEX)
    return { ...this.item(...remarks), price, availability, streetIndex }
  }
}

/** What the readers of one file share. */
export class Reading {
  readonly warnings: string[] = []
  readonly idOf = idMaker()
}
