import { MAX_NAME_LENGTH, MAX_TEXT_LENGTH } from '@shared/model/schema'
import { clamp } from '@shared/numbers'
import { readNumber } from '@shared/text'

/** Part of a GCS file. Fields come and go and change type between versions, so every read is tolerant. */
export type Node = Record<string, unknown>

export function nodeOf(value: unknown): Node {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Node) : {}
}

/** A lone value counts as a list of one. */
export function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value]
}

export function nodesOf(value: unknown): Node[] {
  return listIn(value)
    .map(nodeOf)
    .filter((node) => Object.keys(node).length > 0)
}

export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : ''
}

export function numberOf(value: unknown): number | null {
  const number = typeof value === 'number' ? value : readNumber(textOf(value))
  return Number.isFinite(number) ? number : null
}

/** The number that free text such as “9U” or “1,100 yd” starts with. */
export function leadingNumber(value: unknown): number | null {
  return numberOf(/^[+\-−–]?(\d[\d,]*\.?\d*|\.\d+)/.exec(textOf(value))?.[0].replace(/,$/, ''))
}

export function isYes(value: unknown): boolean {
  return value === true || /^(yes|true|on|1)$/i.test(textOf(value))
}

/** XML writes “starts with” where JSON writes `starts_with`. */
export function tokenOf(value: unknown): string {
  return textOf(value).normalize('NFKC').toLowerCase().replace(/\.$/, '').replace(/\s+/g, '_')
}

export function clamped(value: number, min: number, max: number): number {
  return clamp(Math.round(value), min, max) || 0
}

/** One line, with no control characters or terminal colours. */
export function asLabel(text: string): string {
  return text
    .replace(/\p{Cc}\[[\d;]+m/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, MAX_NAME_LENGTH)
}

/** Joins whatever is there into one line. */
export function asNotes(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('; ').replace(/\s+/g, ' ').slice(0, MAX_TEXT_LENGTH)
}

export function qualified(name: string, detail: string): string {
  return detail ? `${name.slice(0, MAX_NAME_LENGTH / 2)} (${detail})`.slice(0, MAX_NAME_LENGTH) : name
}
