import type { CompanionKind } from '@shared/model/records'
import { sum } from '@shared/numbers'
import type { Vehicle } from '@shared/systems/sr3/vehicle'
import type { Weapon } from '@shared/systems/sr3/weapons'
import type { ReadCompanion } from '../character-format'
import type { Entry } from './entry'
import type { SkillFinder } from './skills'

/** The file names no skill, so these words in a name or a note have to tell. */
const SKILLS: [RegExp, string][] = [
  [/bike|cycle|scoot/i, 'Bike'],
  [/hover/i, 'Hovercraft'],
  [/\bsub(marine)?\b|depth|ballast/i, 'Submarine'],
  [/\bsail/i, 'Sailboat'],
  [/boat|yacht|hydrofoil|marine/i, 'Motorboat'],
  [/\bLTA\b|zeppelin|blimp|luftschiff/i, 'LTA Aircraft'],
  [/t-bird|\bLAV\b|vector/i, 'Vector Thrust Aircraft'],
  [/roto|copter|\bVTOL\b/i, 'Rotor Aircraft'],
]

/** The usual figures of a class of weapon, which is all that a vehicle's notes give. */
const MOUNTED: [RegExp, Pick<Weapon, 'kind' | 'power' | 'level' | 'modes'>][] = [
  [/\bminigun/i, { kind: 'minigun', power: 7, level: 'S', modes: 'FA' }],
  [/\bLMG\b/, { kind: 'lmg', power: 7, level: 'S', modes: 'BF/FA' }],
  [/\bMMG\b/, { kind: 'mmg', power: 9, level: 'S', modes: 'FA' }],
  [/\bHMG\b/, { kind: 'hmg', power: 10, level: 'S', modes: 'FA' }],
  [/\b(auto|assault )cannon/i, { kind: 'assault-cannon', power: 18, level: 'D', modes: 'SS' }],
]
const USUAL_ROUNDS = 100

/** A note lists parts with commas between, and some have commas within their brackets. */
function partsOf(notes: string): string[] {
  return (notes.match(/(?:[^,(]|\([^)]*\)?)+/g) ?? []).map((part) => part.trim())
}

function mountsIn(entry: Entry, parts: string[]): object[] {
  return parts.flatMap((part, index) => {
    const [pattern, figures] = MOUNTED.find(([each]) => each.test(part)) ?? []
    const name = pattern?.exec(part)?.[0]
    // An ammunition bin may be named for a gun that is sold apart.
    if (!name || new RegExp(`n/i|not included|${name} ammo`, 'i').test(part)) return []
    entry.warn(`its ${name} has the usual figures of its class, since the file gives none.`)
    const magazine = Math.min(1000, Number(/(\d+) ?(rds|rounds)/i.exec(part)?.[1]) || USUAL_ROUNDS)
    const [, numeral = '', digit] = /gas[ -]?vent[ -]?(?:(I{1,3})\b|(\d))/i.exec(part) ?? []
    const recoilCompensation = Number(digit ?? numeral.length)
    return { id: `mount.${index}`, name: `Mounted ${name}`, ...figures, magazine, recoilCompensation, notes: part }
  })
}

function autosoftsIn(parts: string[]): object[] {
  return parts.flatMap((part, index) => {
    const [, name, rating] = /^autosoft\W+([a-z ]{3,40}?) (\d\d?)\b/i.exec(part) ?? []
    return name ? { id: `autosoft.${index}`, name: `${name} autosoft`, rating: Math.min(30, Number(rating)) } : []
  })
}

function skillOf(entry: Entry, kind: CompanionKind): string {
  const named = SKILLS.find(([pattern]) => pattern.test(`${entry.name} ${entry.peek('type')}`))?.[1]
  // Only what runs on the ground has a second Handling, for off the road.
  const isGrounded = !/^\d+$/.test(entry.peek('Handling'))
  if (named || isGrounded) return named ?? (/^[12]m$/.test(entry.peek('Seating')) ? 'Bike' : 'Car')
  const stalls = /^\d+ ?\(\d+\)/.test(entry.peek('Speed/Accel'))
  const noted = SKILLS.slice(1).find(([pattern]) => pattern.test(entry.peek('Notes')))?.[1]
  const guess = noted ?? (stalls ? 'Winged Aircraft' : kind === 'drone' ? 'Rotor Aircraft' : 'Car')
  entry.warn(`the file does not say what drives it, so it is taken to be ${guess}.`)
  return guess
}

/** Modifications are stored as their labels, with a rating or a number of levels. */
function modified(entry: Entry, vehicle: Partial<Vehicle>): { labels: string[]; cost: number } {
  const mods = entry.list('vehicleMods').map((mod) => {
    const [label, rating, levels] = [
      mod.text('label') || mod.text('id'),
      mod.whole('rating', 0, 30, 0),
      mod.whole('levelCount', 0, 30, 1),
    ]
    const rated = (['pilot', 'autonav', 'sensor'] as const).find(
      (key) => rating > 0 && new RegExp(`\\b${key}`, 'i').test(label),
    )
    if (rated) vehicle[rated] = rating
    else if (/armou?r/i.test(label) && !/ablative|personal|smart/i.test(label))
      vehicle.armour = Math.min(99, (vehicle.armour ?? 0) + levels)
    else entry.warn(`its figures leave out ${label}.`)
    return { label, cost: mod.whole('cost', 0, 1e7, 0) }
  })
  return { labels: mods.map(({ label }) => label), cost: sum(mods.map(({ cost }) => cost)) }
}

export function readVehicle(entry: Entry, kind: CompanionKind, skillCalled: SkillFinder): ReadCompanion {
  /** Of “60(300)”, a stalling speed and a top one, the higher. Of any other rating, the first. */
  const rating = (key: string, index: number, max: number): number => {
    const numbers = (entry.peek(key).split('/').at(index) ?? '').match(/\d+/g)?.map(Number) ?? []
    return entry.within(key, (key === 'Speed/Accel' && index === 0 ? Math.max(0, ...numbers) : numbers[0]) ?? 0, 0, max)
  }
  const skill = skillOf(entry, kind)
  const vehicle: Partial<Vehicle> = {
    skill: skillCalled(skill),
    exposed: skill === 'Bike',
    handling: rating('Handling', 0, 30),
    speed: rating('Speed/Accel', 0, 99_999),
    acceleration: rating('Speed/Accel', -1, 9999),
    body: rating('Body/Armor', 0, 99),
    armour: rating('Body/Armor', 1, 99),
    signature: rating('Sig/Autonav', 0, 99),
    autonav: rating('Sig/Autonav', 1, 30),
    pilot: rating('Pilot/Sensor', 0, 99),
    sensor: rating('Pilot/Sensor', 1, 99),
  }
  for (const key of ['Speed/Accel', 'Body/Armor', 'Sig/Autonav', 'Pilot/Sensor'])
    if (/^[\d/-]+$/.test(entry.peek(key))) entry.take(key)
  const parts = partsOf(entry.peek('Notes'))
  const [weapons, mods, physical] = [
    mountsIn(entry, parts),
    modified(entry, vehicle),
    entry.whole('conditionDamage', 0, 10, 0),
  ]
  const { name, notes, price, availability, streetIndex } = entry.goods(...mods.labels)
  const sheet = {
    nature: 'vehicle',
    vehicle: { ...vehicle, availability, streetIndex, price: Math.min(1e9, price + mods.cost) },
    weapons,
    gear: autosoftsIn(parts),
  }
  return { name, kind, notes, sheet, monitors: { physical } }
}

export function readVehicles(file: Entry, skillCalled: SkillFinder): ReadCompanion[] {
  return [
    ...file.list('vehicles').map((each) => readVehicle(each, 'vehicle', skillCalled)),
    ...file.list('drones').map((each) => readVehicle(each, 'drone', skillCalled)),
  ]
}
