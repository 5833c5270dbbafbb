import { tidy } from '@rules/sr4/character/ratings'
import { clamp, sum } from '@shared/numbers'
import type { Sheet } from '@shared/systems/sr4/sheet'
import { childNamed, type XmlElement } from '../xml'
import { evaluate } from './formula'
import { flagOf, listIn, nameOf, ratingIn, textOf, titleOf, type Item, type Save } from './save'
import { spareRoundsIn } from './weapon-kinds'

const PART_LISTS = ['children', 'gears', 'armormods', 'accessories', 'weaponmods', 'mods', 'cyberwares']
const PROGRAM_CATEGORY = /^(Matrix Programs|Autosofts.*)$/i

const GRADES = [
  { pattern: /alpha/i, essence: 0.8, price: 2 },
  { pattern: /beta/i, essence: 0.7, price: 4 },
  { pattern: /delta/i, essence: 0.5, price: 10 },
  { pattern: /second.?hand/i, essence: 1.2, price: 0.5 },
  { pattern: /adapsin/i, essence: 0.9, price: 1 },
]

function gradeFactor(element: XmlElement, of: 'essence' | 'price'): number {
  const grade = textOf(element, 'grade')
  return GRADES.reduce((factor, each) => (each.pattern.test(grade) ? factor * each[of] : factor), 1)
}

function isProgram(element: XmlElement): boolean {
  return PROGRAM_CATEGORY.test(textOf(element, 'category'))
}

function directPartsOf(element: XmlElement): XmlElement[] {
  return element.children.filter(({ name }) => PART_LISTS.includes(name)).flatMap(({ children }) => children)
}

/** Whatever is built into or fixed on an item, at any depth, except what `skip` turns down. */
export function partsOf(element: XmlElement, skip?: (part: XmlElement) => boolean): XmlElement[] {
  return directPartsOf(element).flatMap((part) => (skip?.(part) ? [] : [part, ...partsOf(part, skip)]))
}

export function isInUse(element: XmlElement): boolean {
  return flagOf(element, 'equipped', true) && flagOf(element, 'installed', true)
}

function quantityOf(element: XmlElement): number {
  return evaluate(textOf(element, 'qty')) ?? 1
}

function described(part: XmlElement): string {
  const remarks = [
    quantityOf(part) > 1 && `×${quantityOf(part)}`,
    !isInUse(part) && 'not in use',
    textOf(part, 'notes'),
  ]
  const remark = remarks.filter(Boolean).join(', ')
  return `${titleOf(part)}${remark && ` [${remark}]`}`
}

/** Some prices and availabilities come in bands of rating. */
function banded(element: XmlElement, field: string): string {
  const band = [3, 6, 10].find((top) => ratingIn(element) <= top)
  return textOf(element, field) || textOf(element, `${field}${band ?? 10}`)
}

export function priceOf(element: XmlElement, hostPrice = 0): number {
  const formula = banded(element, 'cost').replace(/(Weapon|Armor|Vehicle|Gear) Cost/gi, String(hostPrice))
  const price = (evaluate(formula, ratingIn(element)) ?? 0) / (evaluate(textOf(element, 'costfor')) || 1)
  return price * gradeFactor(element, 'price')
}

function deviceRatings(element: XmlElement): string {
  return ['Response', 'Signal', 'System', 'Firewall']
    .map((label) => [label, evaluate(textOf(element, label.toLowerCase()))])
    .flatMap(([label, value]) => (value ? `${label} ${value}` : []))
    .join(', ')
}

export type Goods = Item & { price: number; availability: number }

/** One row for an item and its parts, which are listed in its notes and counted in its price. */
export function goodsOf(save: Save, element: XmlElement, name: string, ...notes: (string | false)[]): Goods {
  const parts = partsOf(element, isProgram)
  const own = priceOf(element)
  const extras = parts.filter((part) => !flagOf(part, 'included')).map((part) => priceOf(part, own) * quantityOf(part))
  const availability = evaluate(banded(element, 'avail').replace(/(?<=[\d)])[RF]/g, ''), ratingIn(element)) ?? 0
  const devices = [element, ...parts].map(deviceRatings).filter(Boolean).join(', ')
  return {
    ...save.item(element, name, parts.map(described).join(', '), devices, ...notes),
    price: Math.round(clamp(own + sum(extras), 0, 1e9)),
    availability: Math.round(clamp(availability, 0, 99)),
  }
}

function withParts(element: XmlElement): XmlElement[] {
  return [element, ...partsOf(element, (part) => !isInUse(part))]
}

export function readArmour(save: Save): Sheet['armour'] {
  return listIn(save.root, 'armors', 'armor').map((element) => {
    const mods = listIn(element, 'armormods', 'armormod').filter(isInUse)
    const rating = (field: 'b' | 'i'): number => {
      const total = sum([element, ...mods].map((each) => save.whole(each, field, 99, -99)))
      return clamp(total - save.whole(element, `${field}damage`), 0, 99)
    }
    // Form-fitting armour goes under the rest, though its ratings carry no plus sign.
    const adds =
      ['b', 'i'].some((field) => textOf(element, field).startsWith('+')) || /form.fitting/i.test(nameOf(element))
    const fields = { ballistic: rating('b'), impact: rating('i'), worn: isInUse(element), adds }
    return save.carrying({ ...goodsOf(save, element, titleOf(element)), ...fields }, ...withParts(element))
  })
}

export function readImplants(save: Save): Sheet['implants'] {
  return listIn(save.root, 'cyberwares', 'cyberware').map((element) => {
    const grade = textOf(element, 'grade')
    const discount = 1 - save.whole(element, 'essdiscount', 100) / 100
    const fields = {
      kind: /bioware/i.test(textOf(element, 'improvementsource')) ? 'bioware' : 'cyberware',
      essence: tidy(save.decimal(element, 'ess', 10) * gradeFactor(element, 'essence') * discount),
      rating: save.rating(element),
      active: true,
    } as const
    const goods = goodsOf(save, element, titleOf(element), grade !== 'Standard' && grade, textOf(element, 'location'))
    return save.carrying({ ...goods, ...fields }, ...withParts(element))
  })
}

export function readGear(save: Save): Sheet['gear'] {
  return listIn(save.root, 'gears', 'gear')
    .filter((element) => !isProgram(element))
    .map((element) => {
      const goods = goodsOf(save, element, titleOf(element), flagOf(element, 'bonded') && 'Bonded')
      const quantity = textOf(element, 'qty') ? save.whole(element, 'qty', 1_000_000) : 1
      return save.carrying(
        {
          ...goods,
          rating: save.rating(element),
          quantity,
          active: isInUse(element),
          accessory: null,
          ...spareRoundsIn(element),
        },
        ...withParts(element),
      )
    })
}

export function programsOn(save: Save, hosts: XmlElement[]): Sheet['programs'] {
  return hosts.flatMap((host) =>
    [host, ...partsOf(host)].filter(isProgram).map((element) => ({
      ...goodsOf(save, element, titleOf(element, false), element !== host && `On ${nameOf(host)}`),
      rating: save.whole(element, 'rating'),
      complexForm: false,
    })),
  )
}

export function readPrograms(save: Save): Sheet['programs'] {
  const owned = ['gears', 'armors', 'cyberwares', 'weapons'].flatMap(
    (list) => childNamed(save.root, list)?.children ?? [],
  )
  const programs = programsOn(save, owned)
  const forms = listIn(save.root, 'techprograms', 'techprogram').map((element) => {
    const options = childNamed(element, 'programoptions')?.children.map(described) ?? []
    return {
      ...goodsOf(save, element, titleOf(element, false), options.join(', ')),
      rating: save.whole(element, 'rating'),
      complexForm: true,
    }
  })
  return [...programs, ...forms]
}
