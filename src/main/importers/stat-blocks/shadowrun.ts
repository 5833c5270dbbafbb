// What the stat blocks of both editions have alike.
import { Refusal } from '@shared/model/result'
import { Block, checkLength, itemsIn, plainText, SEVERAL } from './block'

/** A rating, and in brackets the augmented one. A critter's Quickness has its running multiple. */
const VALUE = String.raw`(?:(?:\d+(?:[.,]\d+)?|\.\d+)(?:[x×]\d|Z)?\*?(?: ?\([\d.,/ ]+\))?(?:\/\d+)?|\(\d+\)Z?|-+(?!\S))`
const TABLE = new RegExp(String.raw`(?<!\S)(B(?:od|ody)?(?:\s+[a-z]{1,12}){5,17})\s+(?=[\d.])((?:${VALUE}\s*)+)`, 'gi')
const PAIR = String.raw`([a-z]{1,12})(?:: ?| )(${VALUE})(?! ?\+)[,;]?\s*`
const KEYS =
  'b|bod|body|q|qui|quickness|a|agi|agility|r|rea|reaction|s|str|strength|c|cha|charisma|i|int|intelligence|intuition|l|log|logic|w|wil|willpower|e|ess|essence|edg|edge|m|mag|magic|res|resonance|init|ip|cm'
const PAIRS = new RegExp(String.raw`(?<!\S)(?=b)(?:(?=(?:${KEYS})\b)${PAIR}){6,18}`, 'gi')

export interface Rating {
  natural: number
  final: number
}

export function ratingIn(written: string): Rating {
  const [natural = 0, final = natural] = (written.replace(/[x×]\d|\/\d+/g, '').match(/\d*[.,]?\d+/g) ?? []).map(
    (each) => Number(each.replace(',', '.')),
  )
  return { natural, final }
}

/** Long names are cut to the letter that the books print, where that is not another's. */
function keyOf(heading: string): string {
  const word = heading.toUpperCase()
  return (
    /^(ESS|EDG|RES|INIT|IP|CM)/.exec(word)?.[1] ??
    (new RegExp(`^(${KEYS})$`, 'i').test(word) ? word.charAt(0) : heading)
  )
}

function tablesIn(text: string): { whole: string; at: number; keys: string[]; values: string[] }[] {
  const tables = [...text.matchAll(TABLE)].map(({ 0: whole, 1: keys = '', 2: values = '', index: at }) => ({
    whole,
    at,
    keys: keys.split(/\s+/).map(keyOf),
    values: values.match(new RegExp(VALUE, 'gi')) ?? [],
  }))
  const lists = [...text.matchAll(PAIRS)].map(({ 0: whole, index: at }) => {
    const pairs = [...whole.matchAll(new RegExp(PAIR, 'gi'))]
    return { whole, at, keys: pairs.map(([, key = '']) => keyOf(key)), values: pairs.map(([, , value = '']) => value) }
  })
  return [...tables, ...lists].filter(({ keys }) => ['S', 'C', 'I', 'W'].every((key) => keys.includes(key)))
}

/** Whether it has a row of attributes with this among them: Q in the third edition, and A in the fourth. */
export function hasAttribute(text: string, key: string): boolean {
  return !/^\s*[{<]/.test(text) && tablesIn(plainText(text)).some(({ keys }) => keys.includes(key))
}

export interface ShadowrunBlock {
  block: Block
  name: string
  metatype: string
  professionalRating: number | null
  /** The first of these that is printed. */
  rating(...keys: string[]): Rating | undefined
}

const METATYPE = /\b(human|or[kc]|dwarf|elf|troll)\b/i
const PROFESSIONAL = /,? ?professional rating:? (\d)/i

export function readShadowrunBlock(written: string, known: string[]): ShadowrunBlock {
  checkLength(written)
  const text = plainText(written)
  const [table, other] = tablesIn(text)
  if (!table || other) throw new Refusal(SEVERAL)
  const { keys, values, at, whole } = table
  // A number after the last may be a page's, but on the same line it means that a heading is missing.
  const isShort = values.length < keys.length
  if (
    isShort ||
    (values.length > keys.length && !whole.trimEnd().endsWith(`\n${values.slice(keys.length).join('\n')}`))
  )
    throw new Refusal(`it has ${keys.length} attributes (${keys.join(' ')}) and ${values.length} numbers under them`)
  const block = new Block(text.slice(0, at), text.slice(at + whole.length))
  keys.forEach((key, index) => known.includes(key) || block.keep(`${key}: ${values[index]}`))
  const about = `${block.take(/^(metatype|race)$/i)} ${block.title}`
  const professional = PROFESSIONAL.exec(block.title)?.[1] ?? /\d/.exec(block.take(/^professional rating$/i))?.[0]
  const name = block.title
    .replace(PROFESSIONAL, '')
    .replace(/\( ?(human|or[kc]|dwarf|elf|troll)? ?\)/i, '')
    .trim()
  return {
    block,
    name: name || 'Opponent',
    metatype: METATYPE.exec(about)?.[1]?.toLowerCase().replace('orc', 'ork') ?? 'human',
    professionalRating: professional ? Number(professional) : null,
    rating(...wanted) {
      const value = values[wanted.map((key) => keys.indexOf(key)).find((index) => index >= 0) ?? -1]
      return value === undefined ? undefined : ratingIn(value)
    },
  }
}

/** “Pistols 4”, “Etiquette 2 (Corporate 4)”, “Perception (Visual) 2 (+2)” or “Pistols 3 (5)”. */
export function skillIn(item: string): { name: string; rating: number; narrower: string[] } | null {
  const [, name, before, rating, after = ''] =
    /^(\p{L}[^()\d]*?) ?(?:\(([^()]+)\))? ?[:-]? ?(\d\d?|N)\b ?(?:\(([^()]+)\))?$/u.exec(item) ?? []
  if (!name) return null
  const figure = /^\+?\d\d?$/.test(after) ? after : ''
  const narrower = before
    ? [`${before} ${figure}`.trim(), ...(figure ? [] : itemsIn(after))]
    : figure
      ? []
      : itemsIn(after)
  const augmented = figure && !before ? Number(figure) + (figure.startsWith('+') ? Number(rating) : 0) : 0
  return { name, rating: augmented || Number(rating) || 0, narrower }
}

/** “Heavy pistol [SA, 9M, 15 (c)]”. A reader takes the figures that it knows. */
export class PrintedWeapon {
  private constructor(
    readonly name: string,
    private parts: string[],
  ) {}

  static from(item: string): PrintedWeapon | null {
    const [, name, inside = '', after = ''] =
      /^([^[]+?) ?\[(.*)\](.*)$/.exec(item) ?? /^([^(]+?) ?\((.*\d[LMSDP].*)\)(.*)$/.exec(item) ?? []
    return name ? new PrintedWeapon(name, [...itemsIn(inside), ...itemsIn(after)]) : null
  }

  get words(): string {
    return `${this.parts.join(', ')}, ${this.name}`
  }

  take<T>(read: (part: string) => T | null | undefined | false): T | undefined {
    for (const [at, part] of this.parts.entries()) {
      const value = read(part)
      if (value === null || value === undefined || value === false) continue
      this.parts.splice(at, 1)
      return value
    }
    return undefined
  }

  /** The first group of the first figure that matches. */
  match(pattern: RegExp): string | undefined {
    return this.take((part) => pattern.exec(part)?.[1])
  }

  /** Call it last: what is left goes in the weapon's notes, and is shown. */
  item(block: Block): { id: string; name: string; notes: string } {
    const notes = this.parts.join(', ')
    if (notes) block.keep(`${this.name}: ${notes}`)
    return { ...block.item(this.name), notes }
  }
}

export const MODES = /^((?:SS|SA|BF|FA)\*?(?: ?\/ ?(?:SS|SA|BF|FA)\*?)*)$/i
export const MAGAZINE = /^(?:ammo:? )?(\d{1,3}) ?(?:\((?:c|cy|m|b|d|ml|belt|clip)\)|rounds|shots)$/i
export const REACH = /^(?:reach:? ?\+?|\+?(?=\d reach))(\d|-)(?: reach)?$/i
export const COMPENSATION = /^(?:RC|recoil comp\w*):? ?([\d() -]+)$/i

const KINDS = [
  ['taser', /taser/i],
  ['hold-out', /hold.?out|\bHO\b/i],
  ['machine-pistol', /machine pistol|^MP\b/i],
  ['light-pistol', /light pistol|\bLP\b/i],
  ['smg', /\bSMG|sub.?machine/i],
  ['shotgun', /shotgun|^SG\b/i],
  ['assault-cannon', /cannon/i],
  ['assault-rifle', /assault rifle|carbine|^AR\b/i],
  ['sniper-rifle', /sniper/i],
  ['sporting-rifle', /rifle/i],
  ['hmg', /\bHMG|heavy machine/i],
  ['mmg', /\bMMG|medium machine/i],
  ['lmg', /\bLMG|machine ?gun/i],
  ['heavy-pistol', /pistol|revolver|\bHP\b/i],
  ['grenade-launcher', /grenade launcher/i],
  ['missile-launcher', /launcher|missile|rocket/i],
  ['aero-grenade', /grenade.*aero|aero.*grenade/i],
  ['grenade', /grenade/i],
  ['light-crossbow', /light crossbow/i],
  ['heavy-crossbow', /heavy crossbow/i],
  ['medium-crossbow', /crossbow/i],
  ['bow', /(\b|long)bows?\b/i],
  ['thrown-knife', /throw|shuriken/i],
] as const
export type RangedKind = (typeof KINDS)[number][0]

const kindIn = (words: string): RangedKind | undefined => KINDS.find(([, pattern]) => pattern.test(words))?.[0]

/** Null for a melee weapon. A gun of no stated class is guessed from its modes, and the GM is told. */
export function rangedKindOf(weapon: PrintedWeapon, modes: string | undefined, block: Block): RangedKind | null {
  const kind = weapon.take((part) => !/\d|^w\/|^with/i.test(part) && kindIn(part)) ?? kindIn(weapon.name)
  if (kind || !modes) return kind ?? null
  const isAutomatic = /FA/i.test(modes)
  block.keep(
    `${weapon.name}: its class is not given, so it has the ranges and skill of ${isAutomatic ? 'an SMG' : 'a heavy pistol'}.`,
  )
  return isAutomatic ? 'smg' : 'heavy-pistol'
}

/** The pieces in “Jacket (5/3), helmet [+1/+1]”, or a bare “8/6”, which stands for them all. */
export function armourIn(block: Block): { name: string; ballistic: number; impact: number; adds: boolean }[] {
  return block.list(/^armou?r\b/i, (item) => {
    const [, before = '', plus, ballistic, impact, after = ''] =
      /^(.*?)[([]? ?(\+?)(\d\d?) ?\/ ?\+?(\d\d?) ?[)\]]?(.*)$/.exec(item) ?? []
    const name = `${before} ${after}`.trim().replace(/^\((.*)\)$/, '$1') || 'Armour'
    return ballistic ? { name, ballistic: Number(ballistic), impact: Number(impact), adds: plus === '+' } : null
  })
}

export const LABELS = {
  skills: /skills?$/i,
  weapons: /^(weapons?|attacks?)$/i,
  implants: /^(cyberware|bioware|augmentations?|implants?)/i,
  gear: /^(gear|equipment)$/i,
  spells: /^spells?$/i,
  powers: /^(adept )?powers?$/i,
}

/** A block gives a spell's name alone. */
export function spellByName(name: string): {
  isCombat: boolean
  isStun: boolean
  isPhysical: boolean
  isElemental: boolean
} {
  const isElemental = /fire|flame|lightning|acid|toxic wave/i.test(name) && !/wall|resist|detect/i.test(name)
  const isCombat = isElemental || /(mana|power|stun) ?(bolt|ball|dart|missile)|death touch|knockout/i.test(name)
  return { isCombat, isElemental, isStun: /stun|knockout/i.test(name), isPhysical: /^power/i.test(name) }
}
