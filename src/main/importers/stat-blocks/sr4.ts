import { armourRating, excessArmour } from '@rules/sr4/character/armour'
import { finalRating } from '@rules/sr4/character/pools'
import { membersOf, SKILL_LIST } from '@rules/sr4/character/skill-list'
import { summarise } from '@rules/sr4/character/summary'
import type { Sr4 } from '@rules/sr4/kit'
import { initiativeAttribute } from '@rules/sr4/turn/fighters'
import { adding } from '@shared/model/effects'
import { parseOrRefuse } from '@shared/model/schema'
import { critterPowerEffects } from '@rules/sr4/spirits/powers'
import { MAIN_ATTRIBUTE_KEYS } from '@shared/systems/sr4/attributes'
import { MAX_PASSES, sheetSchema, type Sheet } from '@shared/systems/sr4/sheet'
import { sameName } from '@shared/text'
import { aloneInPlay } from '../alone-in-play'
import type { CharacterFormat, ReadSheet } from '../character-format'
import { knownSpell } from '../chummer/known-magic'
import { readBlast, readDamage, readModes, readPenetration, readVehiclePenetration } from '../chummer/weapon-codes'
import { AS_PRINTED, type Block } from './block'
import * as sr from './shadowrun'

const SENSES = {
  'has.lowLight': /low.light/i,
  'has.thermographic': /thermo/i,
  'has.ultrasound': /ultrasound/i,
  'has.smartlink': /smartlink/i,
}
const MELEE_SKILLS = { Clubs: /club|baton|staff|\bsap\b|hammer/i, 'Unarmed Combat': /unarmed|fist|glove|bite|claw/i }

function readSkills(block: Block): object[] {
  const skills = block.list(sr.LABELS.skills, (item, label) => {
    const read = sr.skillIn(item.replace(/ ?\(?(skill )?group\)?/i, ''))
    if (!read) return null
    const knowledge = /knowledge|language/i.test(label)
    const members = knowledge ? [] : membersOf(read.name)
    return (members.length > 0 ? members : [read.name]).map((name) => {
      const known = knowledge ? undefined : SKILL_LIST.find((each) => sameName(each.name, name))
      return {
        ...block.item(known?.name ?? name),
        attribute: known?.attribute ?? (/^exotic/i.test(name) ? 'agi' : /^pilot/i.test(name) ? 'rea' : 'int'),
        rating: read.rating,
        specialisation: read.narrower.map((each) => each.replace(/ ?\+?\d+$/, '')).join(', '),
        group: members.length > 0 ? read.name : '',
        knowledge,
        native: / N$/.test(item),
      }
    })
  })
  // A skill may be printed beside its group, with a higher rating.
  const best = [...skills].sort((a, b) => b.rating - a.rating)
  return skills.filter((skill) => best.find(({ name }) => name === skill.name) === skill)
}

const apIn = (part: string): string => part.replace(/^AP:? ?/i, '')

function readWeapons(block: Block, attributes: Record<string, number>): { weapons: object[]; meleeWeapons: object[] } {
  const all = block.list(sr.LABELS.weapons, (item): object | null => {
    const weapon = sr.PrintedWeapon.from(item)
    const code = weapon?.take((part) => readDamage(part.replace(/^(DV|damage):? ?/i, ''), attributes))
    if (!weapon || !code) return null
    const { rest, ...damage } = code
    const figures =
      weapon.take((part) => /^AP\b/i.test(part) && readPenetration(apIn(part)) !== null && apIn(part)) ?? ''
    const ap = readPenetration(figures)
    const harm = {
      ...damage,
      ap: typeof ap === 'number' ? ap : 0,
      ...((ap === 'half' || /\(e\)/i.test(rest)) && { resistedBy: 'half-impact' }),
    }
    const isBlast = (text: string): boolean => Object.values(readBlast(text)).some(Boolean)
    const blast = readBlast(weapon.take((part) => isBlast(part) && part) ?? rest)
    const marks = rest.replace(/\([^)]*\)/g, (mark) => (mark === '(e)' || isBlast(mark) ? '' : mark)).trim()
    if (marks) block.keep(`${weapon.name}: its damage is marked ${marks}`)
    const [modes, reach, words] = [weapon.match(sr.MODES), weapon.match(sr.REACH), weapon.words]
    const kind = reach && !modes ? null : sr.rangedKindOf(weapon, modes, block)
    if (!kind) {
      weapon.match(/^(blades?|clubs?|unarmed( combat)?)$/i)
      const skill = Object.entries(MELEE_SKILLS).find(([, pattern]) => pattern.test(words))?.[0]
      return { ...harm, skill, reach: Number(reach) || 0, ...weapon.item(block) }
    }
    return {
      ...harm,
      ...blast,
      vehicleAp: readVehiclePenetration(figures),
      kind,
      modes: readModes(modes ?? '') ?? 'SS',
      magazine: Number(weapon.match(sr.MAGAZINE) ?? 0),
      recoilCompensation: sr.ratingIn(weapon.match(sr.COMPENSATION) ?? '').final,
      sight: weapon.take((part) =>
        /^(w\/ ?|with )?smart\w*( system)?$/i.test(part)
          ? 'smartgun'
          : /^(w\/ ?|with )?laser sight$/i.test(part) && 'laser',
      ),
      ...weapon.item(block),
    }
  })
  return { weapons: all.filter((each) => 'kind' in each), meleeWeapons: all.filter((each) => !('kind' in each)) }
}

function readSpells(block: Block): object[] {
  const spells = block.list(sr.LABELS.spells, (name) => {
    const { isCombat, isStun, isPhysical, isElemental } = sr.spellByName(name)
    const kind = !isCombat
      ? /^heal/i.test(name)
        ? 'instant'
        : 'sustained'
      : isElemental
        ? 'indirect'
        : isPhysical
          ? 'physical'
          : 'mana'
    const fields = { kind, damage: isStun ? 'stun' : 'physical', category: isCombat ? 'combat' : 'none' }
    return block.named(name) && { ...fields, ...knownSpell(name), ...block.item(name) }
  })
  if (spells.length > 0) block.keep('A stat block gives no drain or type for its spells. Check them on the sheet.')
  return spells
}

function read(text: string): ReadSheet {
  const known = [...'BARSCILWEM', 'ESS', 'EDG', 'RES', 'INIT', 'IP']
  const { block, name, metatype, rating, professionalRating } = sr.readShadowrunBlock(text, known)
  const printed = (key: string, label: RegExp): sr.Rating | undefined => {
    const line = block.take(label)
    return rating(key) ?? (line ? sr.ratingIn(line) : undefined)
  }
  const letterOf = (key: string): string => key.charAt(0).toUpperCase()
  const essence = printed('ESS', /^ess(ence)?$/i)
  const edge = printed('EDG', /^edge?$/i) ?? (essence && rating('E'))
  if (professionalRating !== null)
    block.keep(`Professional Rating ${professionalRating}${edge ? '' : ', which stands as Edge'}`)
  const attributes = {
    ...Object.fromEntries(MAIN_ATTRIBUTE_KEYS.map((key) => [key, Math.max(1, rating(letterOf(key))?.natural ?? 1)])),
    edg: edge?.final ?? professionalRating ?? 0,
    mag: rating('M')?.final ?? 0,
    res: rating('RES')?.final ?? 0,
  }
  const sensing = (item: string): object | null => {
    const senses = Object.entries(SENSES).map(([target, pattern]) => [target, Number(pattern.test(item))])
    return block.named(item) && { ...block.item(item), effects: adding(Object.fromEntries(senses)) }
  }
  const [spells, pieces] = [readSpells(block), sr.armourIn(block)]
  const powers = block.list(sr.LABELS.powers, (item) => {
    const row = block.named(item)
    return row && { ...row, effects: critterPowerEffects(row.name) }
  })
  const qualities = block.list(/^qualities$/i, (item) => block.named(item))
  const idle = [...powers.filter(({ effects }) => effects.length === 0), ...qualities].map((each) => each.name)
  if (idle.length > 0) block.keep(`On the sheet, and changing no roll beyond the printed figures: ${idle.join('; ')}.`)
  const casts = spells.length > 0 || powers.length === 0
  const fields = {
    metatype,
    talent: attributes.res
      ? 'technomancer'
      : !attributes.mag
        ? 'mundane'
        : !casts
          ? 'adept'
          : powers.length > 0
            ? 'mystic-adept'
            : 'magician',
    attributes,
    essence: (essence ?? rating('E'))?.final,
    initiativePasses: Math.min(MAX_PASSES, printed('IP', /^(IP|initiative passes)$/i)?.final || 1),
    skills: readSkills(block),
    ...readWeapons(block, attributes),
    armour: pieces.map((piece) => ({ ...piece, ...block.item(piece.name) })),
    implants: block.list(sr.LABELS.implants, sensing),
    gear: block.list(sr.LABELS.gear, sensing),
    spells,
    powers,
    qualities,
  }
  const sheet = parseOrRefuse(sheetSchema, fields, 'it has a value that a sheet cannot hold')

  // Each figure follows from those before it, and takes whatever difference is left.
  const amounts: Record<string, number> = {
    'has.smartlink': Number(sheet.weapons.some(({ sight }) => sight === 'smartgun')),
  }
  const fitted = (): Sheet => {
    const item = { id: 'as-printed', name: AS_PRINTED, effects: adding(amounts) }
    return sheetSchema.parse({ ...sheet, qualities: [...sheet.qualities, ...(item.effects.length > 0 ? [item] : [])] })
  }
  const fit = (
    key: string,
    wanted: number | undefined,
    now: (alone: ReturnType<typeof aloneInPlay<Sr4>>) => number,
  ): void => {
    if (wanted !== undefined) amounts[key] = wanted - now(aloneInPlay<Sr4>('sr4', { name, sheet: fitted() }))
  }
  for (const key of MAIN_ATTRIBUTE_KEYS) {
    fit(`attribute.${key}`, rating(letterOf(key))?.final || undefined, ({ play, character }) =>
      finalRating(play, character, key),
    )
    // Printed attributes have any encumbrance in them already.
    if (key === 'bod') fit('armour.allowance', 0, ({ play, character }) => -Math.max(0, excessArmour(play, character)))
  }
  const [total] = pieces.length === 1 && pieces[0]?.name === 'Armour' ? pieces : []
  for (const key of ['ballistic', 'impact'] as const)
    fit(`armour.${key}`, total?.[key], ({ play, character }) => armourRating(play, character, key).value)
  const initiative = printed('INIT', /^init(iative)?$/i)?.final || undefined
  fit('initiative.attribute', initiative, ({ play, character }) => initiativeAttribute(play, character).value)
  return { name, sheet: fitted(), warnings: block.warnings() }
}

export const sr4StatBlock: CharacterFormat<Sr4> = {
  name: 'Shadowrun 4 stat block',
  system: 'sr4',
  summarise,
  recognises: (text) => sr.hasAttribute(text, 'A'),
  read,
}
