import type { Ware } from '@shared/model/wares'
import { clamp } from '@shared/numbers'
import type { CatalogueFormat, Shelf } from '../catalogue-format'
import { parseJson } from '../character-format'
import { Entry, isObject, Reading } from './entry'
import { readBelongings, readDecks, readProgram, roundsIn } from './gear'
import { naturalWeapons, readTrait } from './generator'
import { readImplants } from './implants'
import { readPower, readSpell } from './magic'
import { readFocus, totemEffects } from './magic-effects'
import { readSkills } from './skills'
import { readVehicle } from './vehicles'
import { readDamage, type Bearer } from './weapons'

type Fields = Record<string, unknown>

/** Whoever takes a weapon has it fitted to their own Strength and smartlink. */
const ANYONE: Bearer = { skillCalled: (name) => name, strength: 3, link: null }
const MOST_LEVELS = 6
const DEEPEST = 4

/** By the highest rating that each holds for: nuyen for each Mp, Availability and Street Index. */
const PROGRAM_PRICES = [
  [3, 100, '2/7 days', 1],
  [6, 200, '4/7 days', 1.5],
  [9, 500, '8/14 days', 2],
  [10, 1000, '16/30 days', 3],
] as const

const MARKS =
  /"(Book\.?Page|Street ?Index|EssCost|Multiplyer|specializations|installTN|Speed\/Accel|Concealability)"\s*:/i

/** Every object that is for sale or has a name, with the name of the group that holds it. */
function listingsIn(value: unknown, group = '', depth = 0): [Fields, string][] {
  if (depth > DEEPEST) return []
  if (Array.isArray(value)) return value.flatMap((each) => listingsIn(each, group, depth + 1))
  if (!isObject(value)) return []
  if (Array.isArray(value.entries)) return listingsIn(value.entries, group, depth + 1)
  const isListing = Object.entries(value).some(([key, each]) => /^(name|cost)$/i.test(key) && !isObject(each))
  if (isListing) return [[value, group]]
  return Object.entries(value).flatMap(([key, each]) => listingsIn(each, key, depth + 1))
}

/** The lists were once in columns, and some names still trail a flag from the next one. */
function withTidyName(fields: Fields): Fields {
  const tidy = (name: unknown): string =>
    String(name ?? '')
      .replace(/(\s{2,}|(?<=\)) ?)1$/, '')
      .replace(/^\+/, '')
  return Object.fromEntries(Object.entries(fields).map(([key, each]) => [key, /^name$/i.test(key) ? tidy(each) : each]))
}

/** One object of a file, which may give several entries. */
class Listing {
  readonly reading = new Reading()
  readonly seen: Entry
  private readonly page: string

  constructor(
    private readonly fields: Fields,
    readonly group: string,
    private readonly shelf: Shelf,
  ) {
    this.seen = this.entry()
    this.page = this.seen.peek('bookPage') || this.seen.peek('source')
  }

  has(key: string): boolean {
    return this.seen.take(key) !== undefined
  }

  /** A fresh reading of it, with some fields changed. */
  entry(changes: Fields = {}): Entry {
    const changed = Object.keys(changes).map((key) => key.toLowerCase())
    const kept = Object.entries(this.fields).filter(([key]) => !changed.includes(key.toLowerCase()))
    return new Entry({ ...Object.fromEntries(kept), ...changes }, this.reading, 'Unnamed')
  }

  /** A character's file that holds only this, in the list `key`. */
  file(key: string, changes: Fields = {}): Entry {
    return new Entry({ [key]: [{ ...this.fields, ...changes }] }, this.reading, key)
  }

  addVehicle(): void {
    const kind = /drone/i.test(this.group) ? 'drone' : 'vehicle'
    const { name, sheet, notes = '' } = readVehicle(this.entry(), kind, ANYONE.skillCalled)
    this.shelf.addTemplate(name, sheet, { companionKind: kind, page: this.page, notes })
  }

  add(lists: Parameters<Shelf['add']>[0], more: Partial<Ware> = {}): void {
    this.shelf.add(lists, { page: this.page, ...more })
  }
}

function addSkill(listing: Listing): void {
  const { name } = listing.seen
  const link = listing.seen.peek('attribute')
  const isLanguage = /^lan/i.test(link) || /language/i.test(listing.group)
  const type = isLanguage ? 'language' : /^kno/i.test(link) || /knowledge/i.test(listing.group) ? 'knowledge' : 'active'
  const plain =
    type === 'active' ? name : name.replace(/^(?!BK)[A-Z]{2}:\s*/, '').replace(/^BK:\s*(.*)/, '$1 background')
  const file = new Entry({ skills: [{ name: plain, type, attribute: link, rating: 3 }] }, new Reading(), name)
  listing.add({ skills: readSkills(file, new Reading()).skills })
}

function addPowers(listing: Listing): void {
  const { seen } = listing
  const hasLevels = seen.flag('hasLevels')
  const most = hasLevels ? Math.min(MOST_LEVELS, Math.floor(12 / (seen.number('cost') || 1))) : 1
  for (let rating = 1; rating <= Math.max(1, most); rating++) {
    const power = readPower(listing.entry({ rating, hasLevels: null }))
    const powers = [hasLevels ? { ...power, name: `${power.name} ${rating}` } : power]
    listing.add({ powers, meleeWeapons: naturalWeapons([], powers, ANYONE, listing.reading) })
  }
}

/** A program's size is its rating squared, times its multiplier. */
function addPrograms(listing: Listing): void {
  const multiplier = listing.seen.number('multiplyer') ?? 0
  for (let rating = 1; rating <= 10; rating++) {
    const [, perMp, availability, streetIndex] = PROGRAM_PRICES.find(([top]) => rating <= top) ?? PROGRAM_PRICES[3]
    const size = rating ** 2 * multiplier
    const [name, notes] = [`${listing.seen.name} ${rating}`, `${size} Mp`]
    const fields = { name, rating, cost: size * perMp, availability, streetIndex, notes, multiplyer: null }
    listing.add({ programs: [readProgram(listing.entry(fields))] })
  }
}

function addTotem(listing: Listing): void {
  const entry = listing.entry({ name: `Totem: ${listing.seen.name}` })
  const effects = totemEffects(`${entry.peek('advantages')} · ${entry.peek('disadvantages')}`)
  const totem = { ...entry.item(), force: 0, effects }
  listing.add({ foci: [totem] }, { sets: { path: listing.seen.name } })
}

function addImplant(listing: Listing): void {
  // These cost no Essence, and must not pass for their namesakes that do.
  const name = `${listing.seen.name}${/limb mods/i.test(listing.group) ? ' (in a cyberlimb)' : ''}`
  const entry = listing.entry({ name })
  const cyberware = listing.has('essCost') ? readImplants([entry], []) : readImplants([], [entry])
  listing.add({ cyberware, meleeWeapons: naturalWeapons([listing.entry({ name })], [], ANYONE, listing.reading) })
}

function addBelongings(listing: Listing): void {
  const { seen, group } = listing
  const type = seen.peek('type') || group
  const { upkeep: _, headgear, ...lists } = readBelongings([listing.entry({ type })], ANYONE)
  const damage = readDamage(seen.peek('damage'))
  const dependsOnStrength = damage?.ofStrength ? lists.weapons.length > 0 : lists.meleeWeapons.length > 0
  const box = lists.gear[0]?.rounds !== 'none' && lists.gear[0] && roundsIn(seen.name, type)
  listing.add(lists, {
    ...(headgear !== 'none' && { sets: { headgear } }),
    ...(dependsOnStrength && { strength: ANYONE.strength }),
    ...(box && { price: clamp(seen.number('cost') ?? 0, 0, 1e9) / box.count }),
  })
}

function addListing(listing: Listing): void {
  const { seen, group } = listing
  const says = (key: string): boolean => seen.peek(key) !== ''
  if (listing.has('specializations') || (/\bskills?\b|^language/i.test(group) && !says('cost'))) addSkill(listing)
  else if (says('drain')) listing.add({ spells: [readSpell(listing.entry({ rating: seen.number('force') ?? 4 }))] })
  else if (listing.has('hasLevels') || /^(adept )?powers?$/i.test(group)) addPowers(listing)
  else if (says('multiplyer')) addPrograms(listing)
  else if (listing.has('advantages')) addTotem(listing)
  else if (listing.has('isEdge') || /^(edge|flaw)s?$/i.test(group))
    listing.add({ edges: [readTrait(listing.entry(), /flaw/i.test(group) || seen.peek('type') === 'F' ? -1 : 1)] })
  else if (says('essCost') || says('bioIndex') || /^(cyber|bio)ware$/i.test(group)) addImplant(listing)
  else if (listing.has('handling')) listing.addVehicle()
  else if (says('persona')) {
    const { gear, mpcp } = readDecks(listing.file('decks'))
    listing.add({ gear }, { sets: { mpcp } })
  } else if (/\bfoc(us|i)\b/i.test(`${seen.name} ${group}`) && /foc|magic/i.test(group))
    listing.add({ foci: [readFocus(listing.entry())] })
  else addBelongings(listing)
}

/** What is settled when the item is put on a sheet. */
const FITTED_LATER = /is a smartgun|fixed Power/

function readListing(fields: Fields, group: string, shelf: Shelf): void {
  const listing = new Listing(fields, group, shelf)
  if (listing.seen.peek('name')) shelf.each(listing.seen.name, () => addListing(listing))
  else shelf.warnings.add(`An entry with no name is left out: ${listing.seen.rest().join(', ').slice(0, 200)}`)
  for (const warning of listing.reading.warnings) if (!FITTED_LATER.test(warning)) shelf.warnings.add(warning)
}

export const srGeneratorCatalogue: CatalogueFormat = {
  name: 'Shadowrun Character Generator',
  system: 'sr3',
  recognises: (text) =>
    /^\s*[[{]/.test(text) && MARKS.test(text) && !/"(street_name|allowedBooks|raceBonuses|edition)"\s*:/.test(text),

  read({ text, path }, shelf) {
    const data = parseJson(text)
    // Changes to guns are no items of their own.
    if (isObject(data) && Array.isArray(data.mods)) return
    for (const [fields, group] of listingsIn(data, /drones[^/]*$/i.test(path) ? 'Drones' : ''))
      readListing(withTidyName(fields), group, shelf)
  },

  readRow({ price, essence, page, type = '', ammo, armour = '', ...rest }, shelf) {
    const [ballistic, impact] = armour.split('/')
    const fields = { ballistic, impact, ...rest, cost: price, essCost: essence, bookPage: page, ammunition: ammo }
    readListing(Object.fromEntries(Object.entries(fields).filter(([, value]) => value)), type, shelf)
  },
}
