import type { Character } from '@shared/records'
import { inAscii, parseBytes } from './ascii-json'

type Details = Pick<Character, 'sheet' | 'status'>
type Listed = [character: Omit<Character, keyof Details>, detailsLength: number]

const NEWLINE = 0x0a

/** One line lists the characters. Their sheets and statuses follow it, end to end. */
export function packCharacters(characters: Record<string, Character>): string {
  const details: string[] = []
  const list = Object.values(characters).map(({ sheet, status, ...character }): Listed => {
    const json = inAscii(JSON.stringify({ sheet, status }))
    details.push(json)
    return [character, json.length]
  })
  return `${inAscii(JSON.stringify(list))}\n${details.join('')}`
}

const packedDetails = new WeakMap<object, Uint8Array | Details>()

function detailsOf(character: object): Details {
  const found = packedDetails.get(character)
  if (!(found instanceof Uint8Array)) return found as Details
  const details = parseBytes(found) as Details
  packedDetails.set(character, details)
  return details
}

function lazily(key: keyof Details): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: object) {
      return detailsOf(this)[key]
    },
  }
}

const LAZY_DETAILS = { sheet: lazily('sheet'), status: lazily('status') }

/** A sheet is parsed when it is first read. Most of a long campaign's are old opponents', and never are. */
export function unpackCharacters(bytes: Uint8Array): Record<string, Character> {
  const characters: Record<string, Character> = {}
  let start = bytes.indexOf(NEWLINE) + 1
  for (const [character, length] of parseBytes(bytes.subarray(0, start)) as Listed[]) {
    packedDetails.set(character, bytes.subarray(start, (start += length)))
    characters[character.id] = Object.defineProperties(character, LAZY_DETAILS) as Character
  }
  return characters
}
