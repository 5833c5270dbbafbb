import { Refusal } from '@shared/model/result'
import type { Ware } from '@shared/model/wares'
import { clamp } from '@shared/numbers'
import type { CatalogueFormat, Shelf, SheetRow } from '../catalogue-format'
import { childNamed, childrenNamed, parseXml, type XmlElement } from '../xml'
import { changed, element, improvementsOf, pageOf, ratingsOf } from './as-saved'
import { addCritter } from './critters'
import { evaluate } from './formula'
import { priceOf } from './goods'
import { readAlone } from './read-alone'
import { listIn, nameOf, textOf } from './save'
import { accessoryIn } from './weapons'

const MOST_LEVELS = 6
const GUID = 'entry'

/** What the files that came together say of one another's entries. */
interface Known {
  /** Weapons, and what is fitted to them, by name. */
  weapons: Map<string, XmlElement>
  skills?: XmlElement[]
}

const knownBeside = new WeakMap<string[], Known>()

/** Entries find each other by name, whatever kind of space it was typed with. */
function parsed(text: string): XmlElement {
  return parseXml(text.replaceAll('\u00A0', ' '))
}

function knownIn(texts: string[]): Known {
  const rootWith = (mark: RegExp): XmlElement[] =>
    texts.flatMap((text) => {
      try {
        return mark.test(text) ? parsed(text) : []
      } catch {
        // Its own reading says what is wrong with it.
        return []
      }
    })
  const weapons = rootWith(/<weapon>\s*<name>/).flatMap((root) => [
    ...listIn(root, 'mods', 'mod'),
    ...listIn(root, 'accessories', 'accessory'),
    ...listIn(root, 'weapons', 'weapon'),
  ])
  const skills = rootWith(/<knowledgeskills>/)
    .flatMap((root) => listIn(root, 'skills', 'skill'))
    .map((skill) => changed(skill, { skillcategory: textOf(skill, 'category') }))
  return { weapons: new Map(weapons.map((each) => [nameOf(each), each])), ...(skills[0] && { skills }) }
}

/** A data file names the parts that are built in, where a save holds them whole. */
function withParts(entry: XmlElement, { weapons }: Known): XmlElement {
  const parts = ['mods', 'accessories', 'gears'].flatMap((list) => childNamed(entry, list)?.children ?? [])
  const whole = parts.map((part) => {
    const category =
      entry.name === 'vehicle' && part.attributes.rating && part.name === 'gear' ? 'Autosofts' : undefined
    const fields = {
      name: nameOf(part),
      rating: part.attributes.rating ?? 0,
      included: 'True',
      bonus: undefined,
      category,
    }
    const own = entry.name === 'weapon' ? weapons.get(nameOf(part)) : undefined
    return element(part.name === 'gear' ? 'gear' : 'mod', fields, own?.children)
  })
  const under = childrenNamed(entry, 'underbarrel').flatMap(({ text }) => weapons.get(text) ?? [])
  const mounted = listIn(entry, 'weapons', 'weapon').flatMap((each) => weapons.get(nameOf(each)) ?? [])
  const lists = { mods: whole, accessories: undefined, gears: undefined, weapons: mounted }
  return changed(entry, { ...lists, underbarrel: under.map((each) => changed(each, { cost: 0 })) })
}

/** Where a save holds each of a data file's lists, and what it calls one of them. */
const SAVED_AS: Record<string, [list: string, item: string, fields?: (entry: XmlElement) => Record<string, string>]> = {
  weapons: ['weapons', 'weapon'],
  armors: ['armors', 'armor'],
  cyberwares: ['cyberwares', 'cyberware'],
  biowares: ['cyberwares', 'cyberware', () => ({ improvementsource: 'Bioware' })],
  gears: [
    'gears',
    'gear',
    (entry) => ({ qty: textOf(entry, 'costfor') || '1', bonded: String(/focus/i.test(nameOf(entry))) }),
  ],
  accessories: ['gears', 'gear'],
  mods: ['gears', 'gear'],
  vehicles: ['vehicles', 'vehicle'],
  qualities: ['qualities', 'quality'],
  powers: ['powers', 'power', (entry) => ({ pointsperlevel: textOf(entry, 'points') })],
  metamagics: ['metamagics', 'metamagic'],
  echoes: ['metamagics', 'metamagic'],
  spells: ['spells', 'spell', (entry) => ({ descriptors: textOf(entry, 'descriptor') })],
  programs: ['techprograms', 'techprogram'],
  skills: ['skills', 'skill'],
  knowledgeskills: ['skills', 'skill', () => ({ knowledge: 'True' })],
}

function mostRating(section: string, entry: XmlElement): number {
  if (section === 'programs' || textOf(entry, 'levels') === 'yes') return MOST_LEVELS
  return evaluate(textOf(entry, 'maxrating')) ?? evaluate(textOf(entry, 'rating')) ?? 0
}

/** The letter for what is restricted or forbidden, and a price that is not one number, stay in the notes. */
function remarksOn(entry: XmlElement): string {
  const [cost, legality] = [textOf(entry, 'cost'), /[\d)]([RF])\b/.exec(textOf(entry, 'avail'))?.[1]]
  const remarks = [
    legality && (legality === 'R' ? 'Restricted' : 'Forbidden'),
    /Variable|Cost/.test(cost) && `Price: ${cost}`,
  ]
  return [textOf(entry, 'notes'), ...remarks, pageOf(entry)].filter(Boolean).join(' · ')
}

function addEntry(section: string, entry: XmlElement, shelf: Shelf, known: Known): void {
  const [list = 'gears', item = 'gear', fields] = SAVED_AS[section] ?? []
  const isSkill = list === 'skills'
  const cost = textOf(entry, 'cost').replace(/^Variable\((\d+).*/, '$1')
  const carried = childrenNamed(entry, 'addweapon').flatMap(({ text }) => known.weapons.get(text) ?? [])
  for (const rating of isSkill ? [3] : ratingsOf(entry, mostRating(section, entry))) {
    const most = mostRating(section, entry)
    const own = { guid: GUID, rating, maxrating: most, levels: undefined, cost, notes: remarksOn(entry) }
    const saved = { ...changed(withParts(entry, known), { ...own, ...fields?.(entry) }), name: item }
    // A grenade is gear for its price and a weapon for its damage, and a sheet needs only one row for it.
    const isWeapon = list === 'gears' && carried.length > 0
    const goods = {
      name: nameOf(entry),
      cost,
      avail: textOf(entry, 'avail'),
      rating,
      maxrating: most,
      notes: own.notes,
    }
    const weapons = carried.map((each, at) =>
      changed(withParts(each, known), at === 0 && isWeapon ? goods : { cost: 0, avail: 0 }),
    )
    const held: Record<string, XmlElement[]> = isWeapon
      ? { weapons }
      : { weapons, [list]: [saved], improvements: improvementsOf(entry, GUID, rating) }
    const { lists, vehicles, warnings } = readAlone(held, undefined, known.skills)
    for (const warning of warnings) shelf.warnings.add(warning)
    for (const { name, kind, sheet, notes = '' } of vehicles)
      shelf.addTemplate(name, sheet, { companionKind: kind, notes, page: pageOf(entry) })
    if (vehicles.length > 0) return
    const price = list === 'gears' && !isWeapon ? clamp(priceOf(saved), 0, 1e9) : 0
    const more: Partial<Ware> = { page: pageOf(entry), ...(!Number.isInteger(price) && { price }) }
    // The entry itself leads, ahead of a weapon under its barrel.
    const leads = ({ name }: { name: string }): number => Number(name === nameOf(entry))
    const meleeWeapons = lists.meleeWeapons.map((each) => ({ ...each, inHand: true }))
    const programs = lists.programs.map((each) => ({
      ...each,
      name: `${each.name}${most > 1 ? ` ${rating}` : ''}${each.complexForm ? ' (complex form)' : ''}`,
    }))
    const gear = lists.gear.map((each) => ({
      ...each,
      accessory: /^(accessories|mods)$/.test(section) ? accessoryIn(entry) : null,
    }))
    shelf.add(
      { ...lists, gear, programs, weapons: lists.weapons.sort((a, b) => leads(b) - leads(a)), meleeWeapons },
      more,
    )
  }
}

/** The weapon of a grenade or an implant comes with that, and is not for sale alone. */
function isPartOfAnother(section: string, entry: XmlElement): boolean {
  return section === 'weapons' && /^(Gear|Quality|Cyberware)/.test(textOf(entry, 'category'))
}

function sectionOf({ type = '', damage, ballistic, armour, essence, handling, drain }: SheetRow): string {
  if (drain) return 'spells'
  if (essence) return /bio/i.test(type) ? 'biowares' : 'cyberwares'
  if (handling) return 'vehicles'
  if (damage && !/ammo|ammunition/i.test(type)) return 'weapons'
  if (ballistic || armour) return 'armors'
  if (/skill/i.test(type)) return /knowledge|language/i.test(type) ? 'knowledgeskills' : 'skills'
  return /qualit/i.test(type) ? 'qualities' : /power/i.test(type) ? 'powers' : 'gears'
}

export const chummerCatalogue: CatalogueFormat = {
  name: 'Chummer 4',
  system: 'sr4',
  recognises: (text) => /^\s*</.test(text) && /<(\w+:)?chummer[\s>]/.test(text.slice(0, 20_000)),

  read({ text }, shelf, beside) {
    if (/<id>[\da-f-]{36}<\/id>/i.test(text) && /<source>(SR5|RG|RF|CF|SG|DT|R5)<|<accuracy>/.test(text))
      throw new Refusal('it is from Chummer 5, for Shadowrun’s 5th edition')
    const root = parsed(text)
    const known = knownBeside.get(beside) ?? knownIn(beside)
    knownBeside.set(beside, known)
    for (const { name: section, children } of root.children) {
      for (const entry of children.filter((each) => textOf(each, 'name') && !isPartOfAnother(section, each))) {
        if (section === 'metatypes') shelf.each(nameOf(entry), () => addCritter(entry, shelf))
        else if (Object.hasOwn(SAVED_AS, section))
          shelf.each(nameOf(entry), () => addEntry(section, entry, shelf, known))
      }
    }
    if (text.includes('<addweapon>') && known.weapons.size === 0)
      shelf.warnings.add('Import it with weapons.xml, or its grenades and implanted weapons cannot attack.')
  },

  readRow(row, shelf) {
    const {
      name,
      type = '',
      price,
      availability,
      essence,
      ballistic,
      impact,
      armour = '',
      drain,
      rating,
      ...rest
    } = row
    const [section, [b, i]] = [sectionOf(row), armour.split('/')]
    const { damage, ap, mode, rc, ammo, reach, handling, speed, body, attribute, points, page, notes, ...others } = rest
    const isMelee = !mode && (!!reach || /melee|blade|club/i.test(type) || /STR/i.test(damage ?? ''))
    const remarks = [notes, ...Object.entries(others).map(([key, value]) => `${key}: ${value}`)]
    const entry = element('entry', {
      ...{ damage, ap, mode: mode ?? 'SS', rc, ammo: ammo ?? 0, reach, handling, speed, body, attribute, points },
      ...{ name, category: type, type: isMelee ? 'Melee' : 'Ranged', cost: price, avail: availability, ess: essence },
      ...{ b: ballistic ?? b, i: impact ?? i, armor: armour, dv: drain, bp: points, source: page },
      ...{ rating, minrating: rating, notes: remarks.filter(Boolean).join(' · ') },
    })
    shelf.each(name, () => addEntry(section, entry, shelf, { weapons: new Map() }))
  },
}
