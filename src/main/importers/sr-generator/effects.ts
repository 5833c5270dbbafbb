import { plainlyAdded } from '@rules/sr3/character/bonuses'
import { NUMBERS } from '@rules/sr3/numbers/all'
import { DERIVED, POOL_NUMBERS, type Bonus, type Feature } from '@rules/sr3/numbers/sheet'
import { adding, type Effect } from '@shared/model/effects'
import { clamp } from '@shared/numbers'
import type { Attribute } from '@shared/systems/sr3/sheet'
import { signed } from '@shared/text'
import type { Entry } from './entry'

type NumberName = Attribute | keyof typeof DERIVED | keyof typeof POOL_NUMBERS | Bonus | Feature

const MOST = 999
const GYROMOUNT_COMPENSATION = 3

/** The codes in an item's `Mods`, as in “+2RCT,+1INI”. */
const CODES: Record<string, NumberName> = {
  BOD: 'bod',
  ROD: 'bod',
  RBOD: 'bod',
  QCK: 'qui',
  RCK: 'qui',
  RQCK: 'qui',
  STR: 'str',
  RTR: 'str',
  RSTR: 'str',
  CHA: 'cha',
  INT: 'int',
  RNT: 'int',
  WIL: 'wil',
  RCT: 'reaction',
  NCT: 'reaction',
  INI: 'initiativeDice',
  NNI: 'initiativeDice',
  BAL: 'ballistic',
  IMP: 'impact',
  CPL: 'combatPool',
  HAC: 'hackingPool',
  VCR: 'controlRig',
}

/** The keys of the file's stored totals, some as the generator misspells them. */
const TOTALS: Partial<Record<NumberName, string[]>> = {
  bod: ['Body'],
  qui: ['Quickness'],
  str: ['Strength'],
  cha: ['Charisma'],
  int: ['Intelligence'],
  wil: ['Willpower'],
  reaction: ['Reaction'],
  initiativeDice: ['Initative', 'Initiative'],
  ballistic: ['Ballastic', 'Ballistic'],
  impact: ['Impact'],
  combatPool: ['Combat Pool'],
  hackingPool: ['Hacking Pool'],
  controlRig: ['Vehicle Control Rig Level'],
}

/** What only an item's name tells: for an implant, and where it differs, for anything inborn or magical. */
const BY_NAME: [RegExp, NumberName, NumberName?][] = [
  [/low.?light|night vision|cat.?s eyes/i, 'lowLight', 'naturalLowLight'],
  [/thermo(?!sense)|optishield ir/i, 'thermographic', 'naturalThermographic'],
  [/(vis(ion)?|optical|opt\.?|optishield|electronic|elec\.?) ?mag|magnification/i, 'magnification'],
  [/dermal (plat|sheath|armou?r)/i, 'dermalArmour'],
  [/(cyber|synthetic|obvious).*skull/i, 'cyberskull'],
  [/(cyber|synthetic|obvious).*torso/i, 'cybertorso'],
  [/move.by.wire/i, 'moveByWire'],
  [/(vehicle )?c(on)?tro?l rig/i, 'controlRig'],
  [/combat sense/i, 'combatSense'],
  [/quick strike/i, 'quickStrike'],
  [/multi.?tasking/i, 'multitasking'],
  [/adrenaline? surge/i, 'adrenalineSurge'],
  [/ambidext/i, 'ambidextrous'],
]
const RATED: NumberName[] = ['magnification', 'moveByWire', 'controlRig']

export function effectsOf(amounts: Iterable<[NumberName, number]>): Effect[] {
  return adding(
    Object.fromEntries([...amounts].map(([name, amount]) => [name, clamp(Math.round(amount), -MOST, MOST)])),
  )
}

/** From an item's `Mods`, times its `levels`, and from a name that the rules here know. */
export function readEffects(entry: Entry, { implant = false, levels = 1 } = {}): Effect[] {
  const amounts = new Map<NumberName, number>()
  for (const mod of entry
    .text('mods')
    .split(/[,;]/)
    .filter((each) => each.trim())) {
    const [, amount, code = ''] = /^([+-]?\d+)([A-Z]+)$/.exec(mod.replace(/\s/g, '').toUpperCase()) ?? []
    const kind = CODES[code]
    if (kind) amounts.set(kind, (amounts.get(kind) ?? 0) + Number(amount) * levels)
    else entry.warn(`its modifier ${mod.trim()} is not played.`)
  }
  const { name } = entry
  for (const [pattern, ofImplant, inborn = ofImplant] of BY_NAME) {
    const kind = implant ? ofImplant : inborn
    if (!pattern.test(name) || amounts.has(kind)) continue
    amounts.set(kind, RATED.includes(kind) ? Number(/\d/.exec(name)?.[0] ?? levels) : 1)
  }
  if (/cyberarm gyromount/i.test(name)) amounts.set('recoilCompensation', GYROMOUNT_COMPENSATION)
  const fist = /unarmed\W+STR\s*\+\s*(\d)/i.exec(entry.peek('notes'))
  if (fist) amounts.set('unarmedPower', Number(fist[1]))
  return effectsOf(amounts)
}

/**
 * The part of the file's stored totals that no item explains. A total below the items' is stale, as when the generator
 * leaves out bioware: the items stand, and the GM is told.
 */
export function unexplained(totals: Entry, items: { name: string; effects: Effect[] }[]): Effect[] {
  const amounts = (Object.entries(TOTALS) as [NumberName, string[]][]).map(([kind, keys]): [NumberName, number] => {
    const stored = keys.map((key) => totals.number(key)).find((value) => value !== null) ?? null
    const itemised = plainlyAdded(items, kind)
    if (stored === null || stored === itemised) return [kind, 0]
    if (stored > itemised || itemised === 0) return [kind, stored - itemised]
    totals.warn(
      `${NUMBERS.find(({ name }) => name === kind)?.label} is stored as ${signed(stored)}; the items’ ${signed(itemised)} is used.`,
    )
    return [kind, 0]
  })
  totals.reportRest()
  return effectsOf(amounts)
}
