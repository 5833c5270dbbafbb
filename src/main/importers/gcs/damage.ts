import { knownSkill } from '@rules/gurps/character/abilities'
import { score, strikingSt } from '@rules/gurps/character/scores'
import { readDamage, type DamageDice } from '@rules/gurps/combat/damage-dice'
import { MOST_TIMES_ST } from '@rules/gurps/combat/muscle'
import { sum } from '@shared/numbers'
import type { DamageType } from '@shared/systems/gurps/weapons'
import { DAMAGE_PATTERN, fragmentsIn, isExplosive, leadingType } from '@shared/systems/gurps/written-damage'
import type { Reading } from './reading'
import { calculated, meets, modifierNames, tagsOf, type Feature, type Row } from './rows'
import { clamped, isYes, leadingNumber, nodeOf, numberOf, textOf, tokenOf, type Node } from './values'

/** Thrust or swing, dice, adds, a multiplier, an armour divisor, and then the type and anything else. */
const WRITTEN =
  /^(?:(thr|sw)[a-z]*\s*)?(?:\+?\s*(\d+)d6?(?![a-z]{3}))?\s*([+-]\s*\d+(?![\dd])|^\d+(?![\dd/%-]))?\s*(?:[x×]\s*(\d+))?\s*(?:\(([\d.]+|∞)\))?\s*(.*)$/is

export const NO_DAMAGE = '0d'

/** Slips for a type that turn up in sheets. */
const MISSPELT: Record<string, string> = { p: 'pi', lp: 'pi+', sp: 'pi-', HP: 'tox' }
/** Dice that measure a hold or lost mana, and no wound. */
const NO_WOUND = /^(ctrl|control|mp)\b/i

interface Written extends DamageDice {
  muscle: string
  divisor: number
  words: string
}

export interface Damage {
  damage: string
  extraDice: number
  perDie: number
  divisor: number
  /** Null if the file names none that is known. */
  type: DamageType | null
  fragments: string
  explosive: boolean
  /** Whatever follows the type, such as “ex”. */
  extra: string
}

/** One usage of a weapon, on the row that has it. */
export interface Usage {
  row: Row
  node: Node
  skill: string
}

function parse(text: string): Written {
  const [, muscle = '', dice = 0, adds = '0', times = 1, divisor = '1', words = ''] =
    WRITTEN.exec(
      text
        .replace(/[−–]/g, '-')
        .replace(/ per level/i, '')
        .replace(/\s+/g, ' '),
    ) ?? []
  return {
    muscle: muscle.toLowerCase(),
    dice: Number(dice),
    adds: Number(adds.replace(/\s/g, '')),
    times: Number(times),
    divisor: numberOf(divisor) ?? 100,
    words,
  }
}

/** Whether a bonus to weapons, of skill or of damage, is meant for this one. */
export function isFor(reading: Reading, { node, owner }: Feature, usage: Usage): boolean {
  const { row, skill } = usage
  const selection = tokenOf(node.selection_type)
  if (selection === 'this_weapon') return owner === row && meets(node.specialization, owner, textOf(usage.node.usage))
  if (!meets(node.tags ?? node.category, owner, ...tagsOf(row))) return false
  if (selection === 'weapons_with_name')
    return meets(node.name, owner, row.name) && meets(node.specialization, owner, textOf(usage.node.usage))
  const ability = skill ? knownSkill(reading.play, reading.character, skill) : undefined
  if (!ability?.trained) return false
  const [, name = skill, speciality = ''] = /^(.*?) \((.*)\)$/.exec(skill) ?? []
  const { compare, qualifier } = nodeOf(node.level)
  const lead =
    ability.level.value - score(reading.play, reading.character, ability.base).value - (numberOf(qualifier) ?? 0)
  const isLevel = { at_least: lead >= 0, at_most: lead <= 0, is: lead === 0 }[tokenOf(compare)] ?? true
  return isLevel && meets(node.name, owner, name) && meets(node.specialization, owner, speciality)
}

function listed({ row, node }: Usage): Written {
  if (typeof node.damage === 'string') return parse(node.damage.trim())
  const damage = nodeOf(node.damage)
  const [base, levelled] = [parse(textOf(damage.base)), parse(textOf(damage.base_leveled))]
  // Before weapons had a version of their own, a levelled trait multiplied its dice unasked.
  const times = !node.sv && row.levels > 0 && 'points_per_level' in row.node ? row.levels : 1
  return {
    muscle: parse(textOf(damage.st)).muscle,
    dice: Math.floor(base.dice * times + levelled.dice * row.levels),
    adds: Math.floor(base.adds * times + levelled.adds * row.levels),
    times: base.times,
    divisor: numberOf(damage.armor_divisor) || 1,
    words: [textOf(damage.type), textOf(damage.fragmentation).replace(/.+/, '[$&]')].join(' ').trim(),
  }
}

/** A bow has a ST of its own. */
export function strengthBehind(reading: Reading, { row, node }: Usage): number {
  const wielder = numberOf(row.node.rated_strength) || strikingSt(reading.play, reading.character)
  return Math.min(wielder, MOST_TIMES_ST * (leadingNumber(node.strength) || Infinity))
}

function bonusesTo(reading: Reading, usage: Usage): { flat: number; perDie: number } {
  const bonuses = reading.features.filter(
    (each) => each.type === 'weapon_bonus' && !isYes(each.node.percent) && isFor(reading, each, usage),
  )
  const total = (perDie: boolean): number =>
    sum(bonuses.map(({ node, amount }) => (isYes(node.per_die ?? node.per_level) === perDie ? amount : 0)))
  return { flat: total(false), perDie: total(true) + (numberOf(nodeOf(usage.node.damage).modifier_per_die) ?? 0) }
}

function muscleBehind(reading: Reading, usage: Usage, muscle: string): DamageDice {
  return readDamage(muscle, strengthBehind(reading, usage), reading.sheet.combat.progression)
}

/** For a file that does not say what it comes to. */
function worked(reading: Reading, usage: Usage, { muscle, dice, adds, times }: Written): DamageDice {
  const body = muscle ? muscleBehind(reading, usage, muscle) : { dice: 0, adds: 0 }
  const count = body.dice + dice
  const { flat, perDie } = bonusesTo(reading, usage)
  return { dice: count, adds: body.adds + adds + Math.floor(flat + perDie * count), times }
}

function write(stem: string, adds: number, times: number): string {
  return `${stem}${adds > 0 ? '+' : ''}${adds || ''}${times > 1 ? `x${times}` : ''}`
}

/** It stands on thrust or swing where the file's does, so that it follows ST. A bow has a ST of its own. */
function inFields(
  reading: Reading,
  usage: Usage,
  muscle: string,
  { dice, adds, times }: DamageDice,
): Pick<Damage, 'damage' | 'extraDice' | 'perDie'> {
  if (muscle && !usage.row.node.rated_strength && dice > 0) {
    const body = muscleBehind(reading, usage, muscle)
    const perDie = clamped(Math.trunc(bonusesTo(reading, usage).perDie), -9, 9)
    const damage = write(muscle, adds - body.adds - perDie * dice, times)
    const extraDice = dice - body.dice
    if (DAMAGE_PATTERN.test(damage) && Math.abs(extraDice) < 100) return { damage, extraDice, perDie }
  }
  const damage = dice > 0 ? write(`${dice}d`, adds, times) : write(NO_DAMAGE, clamped(adds * times, 0, 9999), 1)
  return { damage: dice === 0 || DAMAGE_PATTERN.test(damage) ? damage : NO_DAMAGE, extraDice: 0, perDie: 0 }
}

/** What is left of a damage's `extra` without the explosion and its fragments, which are played. */
export function besidesBlast(extra: string): string {
  const words = extra.replace(/\[[^[\]]*\]/, (brackets) => (fragmentsIn(brackets) ? '' : brackets)).split(/\s+/)
  return words.filter((word) => word && !isExplosive(word)).join(' ')
}

export function damageFrom(reading: Reading, usage: Usage): Damage {
  const raw = listed(usage)
  const stated = parse(textOf(calculated(usage.node).damage))
  const isStated = (stated.dice > 0 || stated.adds > 0) && !stated.muscle
  const { words: written, divisor } = isStated ? stated : raw
  const words = written.replace(/^\w+$/, (word) => (Object.hasOwn(MISSPELT, word) && MISSPELT[word]) || word)
  const [brackets = ''] = /\[[^[\]]*\]/.exec(words) ?? []
  const { type, rest } = leadingType(words.replace(brackets, '').trim())
  const isArea = modifierNames(usage.row).some((name) => /^(area effect|cone|explosi)/i.test(name))
  return {
    ...inFields(reading, usage, raw.muscle, isStated ? stated : worked(reading, usage, raw)),
    ...(NO_WOUND.test(words) && { damage: NO_DAMAGE, extraDice: 0, perDie: 0 }),
    divisor: clamped(divisor * 100, 10, 10_000) / 100,
    // As in “Innate Attack (Toxic)”.
    type: type ?? (words ? null : leadingType(/\((.+)\)/.exec(usage.row.name)?.[1] ?? '').type),
    fragments: fragmentsIn(brackets),
    explosive: isExplosive(rest) || isArea,
    extra: `${rest} ${brackets}`.trim(),
  }
}
