import { plainlyAdded } from '@rules/sr3/character/bonuses'
import { UNARMED } from '@rules/sr3/combat/melee-modifiers'
import { isSmartlink, smartlinkOf } from '@rules/sr3/combat/smartlinks'
import { racialModifier } from '@rules/sr3/creation/tables'
import { Refusal } from '@shared/model/result'
import { clamp, sum } from '@shared/numbers'
import { PRIORITY_LETTERS, type Build } from '@shared/systems/sr3/build'
import { MOST_NUYEN } from '@shared/systems/sr3/goods'
import { ATTRIBUTES, type Attribute, type Metatype, type Sheet } from '@shared/systems/sr3/sheet'
import type { MeleeWeapon } from '@shared/systems/sr3/weapons'
import { parseJson, type ReadSheet } from '../character-format'
import { readAlly } from './ally'
import { readEffects, unexplained } from './effects'
import { Entry, isObject, Reading } from './entry'
import { readBelongings, readContact, readDecks } from './gear'
import { readImplants } from './implants'
import { readMagic } from './magic'
import { readSkills, skillFinder } from './skills'
import { readVehicles } from './vehicles'
import { meleeFields, readDamage, type Bearer } from './weapons'

const KEYS = Object.keys(ATTRIBUTES) as Attribute[]
const MOST_KARMA = 100_000

/** The state of the generator's own screens, and sums that follow from the rest. */
const BOOKKEEPING =
  `allowedBooks bookTogglesSR2 bookTogglesSR3 characterTabs step plevel maxSkillPoints maxAttributePoints
  maxSpellPoints pointbuySkillPoints pointbuyAttributePoints pointbuyExtraForce pointsRemaining availableRaces
  availableMagics moreMetahumansOption bodyIndex cashSpent`.split(/\s+/)

const METATYPES: [RegExp, Metatype][] = [
  [/human/i, 'human'],
  [/dwarf|gnome|koborokuru|menehune/i, 'dwarf'],
  [/elf|dryad|night one|wakyambi/i, 'elf'],
  [/or[kc]|hobgoblin|ogre|oni|satyr/i, 'ork'],
  [/troll|cyclops|fomori|giant|minotaur/i, 'troll'],
]

function readMetatype(file: Entry, { warnings }: Reading): Metatype {
  const race = file.text('race') || 'Human'
  const metatype = METATYPES.find(([pattern]) => pattern.test(race))?.[1] ?? 'human'
  if (race.toLowerCase() !== metatype)
    warnings.push(`The race ${race} is played as ${metatype}, with its own attributes.`)
  return metatype
}

function readAttributes(file: Entry, stored: Entry, metatype: Metatype, { warnings }: Reading): Sheet['attributes'] {
  const racial = file.object('raceBonuses')
  // These follow from the metatype.
  racial.take('notes')
  const ratings = KEYS.map((key) => {
    const name = ATTRIBUTES[key]
    const base = stored.number(name)
    if (base === null)
      throw new Refusal(stored.peek(name) ? `its ${name}, “${stored.peek(name)}”, is no number` : `it has no ${name}`)
    const rating = Math.round(base + (racial.number(name) ?? racialModifier(metatype, key)))
    const held = clamp(rating, 1, 30)
    if (held !== rating) warnings.push(`${name} comes to ${rating} with its racial modifier, and was taken as ${held}.`)
    return [key, held]
  })
  racial.reportRest()
  return Object.fromEntries(ratings) as Sheet['attributes']
}

export function readTrait(entry: Entry, sign: number): Sheet['edges'][number] {
  const points = sign * Math.min(20, Math.abs(entry.whole('cost', -20, 20, entry.number('points') ?? 0)))
  entry.take('isEdge')
  return { points: points || 0, effects: readEffects(entry), ...entry.item() }
}

/** Blades that are implanted, and hands that kill. */
export function naturalWeapons(
  implants: Entry[],
  powers: Sheet['powers'],
  bearer: Bearer,
  { idOf }: Reading,
): MeleeWeapon[] {
  const blades = implants.flatMap((entry) => {
    const code = entry.peek('damage') || (/\(STR[^)]*\)\s*[LMSD]\b.*/i.exec(entry.peek('notes'))?.[0] ?? '')
    const damage = /spur|razor|blade|claw|fang|horn|talon/i.test(entry.name) ? readDamage(code) : null
    if (!damage) return []
    return {
      ...UNARMED,
      ...meleeFields(entry, damage, bearer, 'Cyber-Implant Combat'),
      id: idOf(entry.name),
      name: entry.name,
    }
  })
  const hands = powers.flatMap(({ name }) => {
    const damage = readDamage(`(STR)${/^killing hands.*\(([LMSD])/i.exec(name)?.[1]}`)
    return damage ? { ...UNARMED, id: idOf(name), name, level: damage.level, stun: false } : []
  })
  return [...blades, ...hands]
}

/** `karma` is the Good Karma earned, before any was spent. The log, where there is one, has every point. */
function readKarma(file: Entry, metatype: Metatype, { warnings }: Reading): { earned: number; left: number } {
  const perPoint = metatype === 'human' ? 10 : 20
  const good = file.whole('karma', -MOST_KARMA, MOST_KARMA, 0)
  const pooled = Math.max(0, file.whole('karmaPool', 0, MOST_KARMA, 1) - 1)
  const log = file.list('log')
  const logged = sum(log.map((line) => (line.peek('type') === 'addKarma' && Number(line.peek('amount'))) || 0))
  for (const line of log) {
    line.take('date')
    warnings.push(`Log: ${line.rest().join(', ')}`)
  }
  // Without a log, the total is fitted to the file's Karma Pool.
  const fitted = clamp(good + pooled, pooled * perPoint, (pooled + 1) * perPoint - 1)
  const earned = logged > 0 ? logged : fitted
  return {
    earned: Math.min(MOST_KARMA, Math.round(earned)),
    left: good - file.whole('karmaSpent', 0, MOST_KARMA, 0),
  }
}

/** Kept so that the GM can reopen the build. It comes in closed. */
function readBuild(file: Entry): Omit<Partial<Build>, 'priorities'> & { priorities: Partial<Build['priorities']> } {
  const letters = file.object('priorities')
  const letter = (key: string): Build['priorities']['magic'] | undefined =>
    PRIORITY_LETTERS.find((each) => each === letters.text(key))
  return {
    method: /point/i.test(file.text('cgmethod')) ? 'points' : 'priorities',
    priorities: {
      metatype: letter('Race'),
      magic: letter('Magic'),
      attributes: letter('Attributes'),
      skills: letter('Skills'),
      nuyen: letter('Resources'),
    },
    nuyen: file.whole('chargenCash', 0, MOST_NUYEN, 5000),
  }
}

function readIdentity(file: Entry): { name: string; notes: string } {
  const [name, street, age] = [file.text('name'), file.text('street_name'), file.text('age')]
  const prose = ['description', 'notes'].map((key) => {
    const value = file.take(key)
    return typeof value === 'string' ? value.replace(/\r\n?/g, '\n').trim() : file.text(key)
  })
  const lines = [name && street && `Street name: ${street}`, age && `Age: ${age}`, ...prose]
  return { name: (name || street).normalize('NFC'), notes: lines.filter(Boolean).join('\n\n') }
}

function readEdition(file: Entry, { warnings }: Reading): void {
  const edition = file.text('edition').toUpperCase()
  if (edition === 'SR2' || edition === 'SR1')
    warnings.push(`This is an ${edition} character. Its skills, spells and prices are not converted to SR3.`)
  else if (edition && edition !== 'SR3') throw new Refusal(`it is for ${edition}, and only SR2 and SR3 can be read`)
}

/** Whatever is on the sheet only by name may still matter in a fight, so the GM is told. */
function listIdle(sheet: Pick<Sheet, 'edges' | 'cyberware' | 'powers' | 'meleeWeapons'>, { warnings }: Reading): void {
  const weapons = new Set(sheet.meleeWeapons.map(({ name }) => name))
  const lists = { 'Edges and flaws': sheet.edges, Implants: sheet.cyberware, Powers: sheet.powers }
  for (const [title, items] of Object.entries(lists)) {
    const idle = items.filter(({ name, effects }) => !effects.length && !weapons.has(name) && !isSmartlink(name))
    if (idle.length > 0)
      warnings.push(`${title} that are on the sheet and change no roll: ${idle.map(({ name }) => name).join('; ')}.`)
  }
}

export function read(text: string): ReadSheet {
  // A file passed round by chat may have gained a code fence or a comment above it.
  const parsed = parseJson(text.trim().replace(/^(?:(?:```|\/\/).*\s+)+|```$/g, ''))
  const root = Array.isArray(parsed) && parsed.length === 1 ? (parsed[0] as unknown) : parsed
  if (!isObject(root)) throw new Refusal('it holds a list, and a file must hold one character')
  const reading = new Reading()
  const file = new Entry(root, reading, 'The character')
  readEdition(file, reading)
  const metatype = readMetatype(file, reading)
  const stored = file.object('attributes')
  const attributes = readAttributes(file, stored, metatype, reading)
  const { skills, specialisations } = readSkills(file, reading)

  const [cyber, bio] = [file.list('cyberware'), file.list('bioware')]
  const cyberware = readImplants(cyber, bio)
  const whole = Math.floor(6 - sum(cyberware.map(({ essence }) => essence)) + 1e-9)
  const magic = readMagic(file, reading, clamp(Math.floor(stored.number('Magic') || whole), 0, whole))
  const loose = [
    { name: 'Other bonuses from implants', effects: unexplained(file.object('cyberAttributeBonuses'), cyberware) },
    { name: 'Other bonuses from magic', effects: unexplained(file.object('magicalAttributeBonuses'), magic.powers) },
  ].filter(({ effects }) => effects.length > 0)
  const edges = [
    ...file.list('edges').map((each) => readTrait(each, 1)),
    ...file.list('flaws').map((each) => readTrait(each, -1)),
  ]

  const carried = ['weapons', 'gear', 'inventory'].flatMap((key) => file.list(key))
  const strength = attributes.str + plainlyAdded([...cyberware, ...magic.powers, ...edges, ...loose], 'str')
  const bearer = { skillCalled: skillFinder(skills), strength, link: smartlinkOf(cyber, carried) }
  const { upkeep, ...owned } = readBelongings(carried, bearer)
  const decks = readDecks(file)
  const karma = readKarma(file, metatype, reading)
  const sheet = {
    metatype,
    attributes,
    earlierKarma: karma.earned,
    skills,
    specialisations,
    edges,
    cyberware,
    ...magic,
    ...owned,
    ...decks,
    meleeWeapons: [...owned.meleeWeapons, ...naturalWeapons([...cyber, ...bio], magic.powers, bearer, reading)],
    gear: [...owned.gear, ...decks.gear, ...loose.map((each) => ({ id: reading.idOf(each.name), ...each }))],
    contacts: file.list('contacts').map(readContact),
    build: readBuild(file),
  }
  for (const weapon of sheet.meleeWeapons)
    weapon.focus = !!magic.foci?.some(
      ({ name, notes }) => /weapon/i.test(name) && `${name} ${notes}`.toLowerCase().includes(weapon.name.toLowerCase()),
    )
  listIdle(sheet, reading)
  const character = {
    ...readIdentity(file),
    sheet,
    companions: [...readVehicles(file, bearer.skillCalled), ...readAlly(file, reading, magic.spells ?? [])],
    upkeep,
    balances: { karma: karma.left, nuyen: file.whole('cash', -MOST_NUYEN, MOST_NUYEN, 0) },
    monitors: { physical: file.whole('physicalDamage', 0, 999, 0), stun: file.whole('stunDamage', 0, 10, 0) },
  }
  // Essence and Reaction are worked out afresh.
  for (const key of ['Essence', 'Reaction', 'Initative', 'Initiative']) stored.take(key)
  stored.reportRest()
  for (const key of [...BOOKKEEPING, ...(file.peek('isOtaku') ? [] : ['otakuPath'])]) file.take(key)
  return { ...character, warnings: [...reading.warnings, ...file.rest()] }
}
