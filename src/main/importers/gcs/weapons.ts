import { isKindOf, knownSkill } from '@rules/gurps/character/abilities'
import { bonusTotal, has, shieldBonus } from '@rules/gurps/character/modifiers'
import { score, strikingSt } from '@rules/gurps/character/scores'
import { publishedTechniqueLevel, weaponSkill } from '@rules/gurps/combat/skills'
import { fateOf } from '@rules/gurps/combat/thrown'
import { sum } from '@shared/numbers'
import {
  meleeWeaponSchema,
  rangedWeaponSchema,
  type MeleeWeapon,
  type RangedWeapon,
  type Weapon,
} from '@shared/systems/gurps/weapons'
import { besidesBlast, damageFrom, isFor, NO_DAMAGE, strengthBehind, type Usage } from './damage'
import type { Reading } from './reading'
import { addOwnRider } from './riders'
import { calculated, filled, kindOf, nameAskedFor, type Row } from './rows'
import { baseNamed, skillNamed, skillsMatching, statedLevel } from './skill-rows'
import { asWritten, damageAsWritten, isUnused, statistic, STOCK_ATTACKS } from './unused-weapons'
import {
  asLabel,
  asNotes,
  clamped,
  leadingNumber,
  nodeOf,
  nodesOf,
  numberOf,
  qualified,
  textOf,
  tokenOf,
  type Node,
} from './values'

const GUN_SKILLS = /^(guns|beam weapons|gunner|artillery)/i
const BEST_UNTRAINED = -4
const YARDS_A_MILE = 1760

/** The skill that gives the best level. One that the character lacks is still named, so that learning it counts. */
function bestDefault(reading: Reading, row: Row, node: Node): { skill: string; level: number } | undefined {
  const defaults = nodesOf(node.defaults).map((each) => ({ each, modifier: numberOf(each.modifier) ?? 0 }))
  const bySkill = defaults.filter(({ each }) => tokenOf(each.type) === 'skill').sort((a, b) => b.modifier - a.modifier)
  const known = bySkill.flatMap(({ each, modifier }) =>
    skillsMatching(reading, row, each).flatMap((skill) => {
      const level = reading.levels.get(skill)
      return level === undefined ? [] : { skill, level: level + modifier }
    }),
  )
  const untrained = defaults.flatMap(({ each, modifier }) => {
    const base = baseNamed(each.type)
    const proper = modifier <= BEST_UNTRAINED && bySkill.find((other) => other.modifier > modifier)
    const level = base ? score(reading.play, reading.character, base).value : numberOf(each.type)
    return level === null ? [] : { skill: proper ? skillNamed(row, proper.each) : '', level: level + modifier }
  })
  const practised = bySkill.flatMap(({ each, modifier }) =>
    reading.sheet.techniques
      .filter(({ name }) => isKindOf(name, nameAskedFor(row, each.name)))
      .map((technique) => ({
        skill: knownSkill(reading.play, reading.character, technique.skill)?.name ?? '',
        level: publishedTechniqueLevel(reading.play, reading.character, technique).value + modifier,
      })),
  )
  return [...known, ...untrained, ...practised].sort((a, b) => b.level - a.level)[0]
}

/** For a weapon that names nothing the character could roll. */
function guessedSkill(reading: Reading, row: Row, node: Node, isGun: boolean): string {
  const [listed] = nodesOf(node.defaults).filter(({ name }) => nameAskedFor(row, name))
  if (listed) return skillNamed(row, listed)
  return isGun
    ? ((
        knownSkill(reading.play, reading.character, 'Guns') ??
        knownSkill(reading.play, reading.character, 'Beam Weapons')
      )?.name ?? 'Guns')
    : ''
}

function rangesOf(reading: Reading, usage: Usage): Partial<RangedWeapon> {
  const written = statistic(usage.node, 'range').replace(/\s*\(.*|^.*\d\s*[-–]\s*(?=\d)/, '')
  const st = strengthBehind(reading, usage)
  const yards = written.split('/').map((part) => {
    const [, times, rest] = /^\s*(?:ST\s*)?([x×])?(.*)$/is.exec(part) ?? []
    return Math.floor((leadingNumber(rest) ?? 0) * (times ? st : /mi/i.test(written) ? YARDS_A_MILE : 1))
  })
  const [maxRange = 0, halfDamage = 0] = yards.reverse()
  return { halfDamage: clamped(halfDamage, 0, 999_999), maxRange: clamped(maxRange || 999_999, 1, 999_999) }
}

function rangedFields(reading: Reading, usage: Usage, firearm: boolean): Partial<RangedWeapon> {
  const { row, node } = usage
  const whole = (key: string, min: number, max: number): number =>
    clamped(leadingNumber(statistic(node, key)) ?? 0, min, max)
  const shots = statistic(node, 'shots')
  const [, seconds = 3, eachShot] = /\(\s*(\d+)\s*(i)?\s*\)/i.exec(shots) ?? []
  const magazine = clamped(whole('shots', 0, 9999) + Number(/^\d+\+(\d+)/.exec(shots)?.[1] ?? 0), 0, 9999)
  const [rate, bulk] = [statistic(node, 'rate_of_fire'), whole('bulk', -20, 0)]
  const pellets = /^\d+\s*[x×]\s*(\d+)[!#]?$/i.exec(rate)?.[1]
  if (!pellets && !/^(\d*[!#]?|jet)$/i.test(rate))
    reading.warn(`${row.name}: its rate of fire, “${rate}”, is taken as ${whole('rate_of_fire', 1, 999)}.`)
  return {
    ...rangesOf(reading, usage),
    accuracy: whole('accuracy', 0, 99),
    rateOfFire: whole('rate_of_fire', 1, 999),
    pellets: clamped(Number(pellets ?? 1), 1, 999),
    magazine,
    reloadSeconds: clamped(Number(seconds), 1, 999),
    loadsSingly: !!eachShot,
    bulk,
    recoil: whole('recoil', 1, 99),
    firearm,
    longArm: firearm && bulk <= -4,
  }
}

function meleeFields({ node }: Usage): Partial<MeleeWeapon> {
  const parry = leadingNumber(node.parry)
  return {
    reach: asLabel(statistic(node, 'reach')),
    parry: clamped(parry ?? 0, -99, 99),
    parryStyle:
      parry === null
        ? 'none'
        : /\dF/i.test(textOf(node.parry))
          ? 'fencing'
          : /\dF?U/i.test(textOf(node.parry))
            ? 'unbalanced'
            : 'normal',
  }
}

/** Makes up any difference from the level and Parry in the file. */
function settleLevels(reading: Reading, usage: Usage, weapon: Weapon, unaided: number | undefined): void {
  const weakness = Math.min(0, strikingSt(reading.play, reading.character) - weapon.minimumSt)
  // A correction to an untrained level would outlast learning the skill, so such a weapon stands on DX.
  if (
    unaided !== undefined &&
    weapon.skill &&
    !knownSkill(reading.play, reading.character, weapon.skill) &&
    weaponSkill(reading.play, reading.character, weapon).value !== unaided + weakness
  )
    Object.assign(weapon, { skill: '', notes: asNotes(`Untrained in ${weapon.skill}`, weapon.notes) })
  const now = weaponSkill(reading.play, reading.character, weapon).value
  const bonuses = reading.features.filter(
    (each) =>
      each.type === 'skill_bonus' && /weapon/.test(tokenOf(each.node.selection_type)) && isFor(reading, each, usage),
  )
  const worked = (unaided === undefined ? now : unaided + weakness) + sum(bonuses.map(({ amount }) => amount))
  weapon.skillModifier = clamped((statedLevel(usage.node) ?? worked) - now, -99, 99)
  const stated = statedLevel(usage.node) && leadingNumber(calculated(usage.node).parry)
  if (!stated || !('parry' in weapon)) return
  const helps =
    Number(has(reading.play, reading.character, 'reflexes')) +
    bonusTotal(reading.play, reading.character, 'parry') +
    shieldBonus(reading.play, reading.character) -
    reading.uncountedShield
  weapon.parry = clamped(stated - Math.floor((now + weapon.skillModifier) / 2) - 3 - helps, -99, 99)
}

export function weaponFrom(reading: Reading, row: Row, node: Node, name: string, natural: boolean): Weapon {
  const kind = kindOf(node, { w: 'melee_weapon', W: 'ranged_weapon' })
  const isRanged = kind ? kind === 'ranged_weapon' : 'range' in node
  const names = nodesOf(node.defaults).map((each) => nameAskedFor(row, each.name))
  const isGun =
    isRanged && (names.length > 0 ? names.some((each) => GUN_SKILLS.test(each)) : !natural && !nodeOf(node.damage).st)
  const best = bestDefault(reading, row, node)
  const usage = { row, node, skill: best?.skill ?? guessedSkill(reading, row, node, isGun) }
  const found = damageFrom(reading, usage)
  const { damage, extraDice, perDie, divisor, fragments, explosive, extra } = found
  const isHarmless = damage === NO_DAMAGE
  const grapples = isHarmless && /grappl|lasso|\b(ctrl|control)\b/i.test(`${name} ${damageAsWritten(node)}`)
  const pushes = !isHarmless && /^(kb|knockback)\b/i.test(extra)
  const type = isHarmless || pushes ? 'cr' : (found.type ?? (isRanged ? 'pi' : 'cr'))
  if (!best && !statedLevel(node))
    reading.warn(`${name}: the file gives no skill to use it with, so it uses ${usage.skill || 'DX'}.`)
  const common = {
    id: 'new',
    name,
    skill: usage.skill,
    damage,
    extraDice,
    perDie,
    divisor,
    fragments,
    explosive,
    natural,
    onHit: grapples ? 'grapple' : pushes ? 'push' : 'wound',
    type,
    minimumSt: clamped(leadingNumber(statistic(node, 'strength')) ?? 0, 0, 9999),
    notes: asNotes(extra, filled(row, node.usage_notes), asWritten(node)),
  }
  const weapon = isRanged
    ? rangedWeaponSchema.parse({
        ...common,
        ...rangedFields(reading, usage, isGun || (natural && type.startsWith('pi'))),
      })
    : meleeWeaponSchema.parse({ ...common, ...meleeFields(usage) })
  settleLevels(reading, usage, weapon, best?.level)
  if ('recoil' in weapon && fateOf(weapon)) weapon.magazine = clamped(numberOf(row.node.quantity) ?? 1, 1, 9999)
  addOwnRider(weapon, row, node, { isHarmless, extra })
  const isPlayed = weapon.effects.length > 0 || weapon.onHit !== 'wound'
  const unplayed = besidesBlast(extra)
  if (isHarmless && !isPlayed)
    reading.warn(`${name} is rolled to hit, and what it then does is left to you: ${damageAsWritten(node)}.`)
  else if (!isHarmless && !pushes && !found.type)
    reading.warn(`${name}: its damage, “${damageAsWritten(node)}”, has no known type, and is taken as ${type}.`)
  else if (unplayed && !isPlayed) reading.warn(`${name}: “${unplayed}” in its damage is left to you.`)
  return weapon
}

export interface WeaponSource {
  row: Row
  natural: boolean
  /** It is not carried, or is switched off. */
  isAway: boolean
}

/** One row for each way of using each weapon. Four knives that are alike make one. */
export function readWeapons(reading: Reading, sources: WeaponSource[]): void {
  const seen = new Set<string>()
  for (const { row, natural, isAway } of sources)
    for (const node of nodesOf(row.node.weapons).filter((each) => !isUnused(row, natural, isAway, each))) {
      const usage = asLabel(filled(row, node.usage))
      const name = (row.name === STOCK_ATTACKS && usage) || qualified(row.name, usage)
      const weapon = weaponFrom(reading, row, node, name, natural)
      if (seen.has(JSON.stringify(weapon))) {
        const stock = reading.sheet.weapons.findLast((each) => each.name === name && fateOf(each))
        if (stock && 'recoil' in weapon) stock.magazine = clamped(stock.magazine + weapon.magazine, 1, 9999)
        continue
      }
      seen.add(JSON.stringify(weapon))
      weapon.id = reading.idFor(name)
      // A weapon's triggers know it by name, so a namesake's would fire twice.
      if (weapon.effects.length > 0 && seen.has(name)) weapon.effects = []
      if (weapon.effects.length > 0) seen.add(name)
      if ('recoil' in weapon) reading.sheet.weapons.push(weapon)
      else reading.sheet.meleeWeapons.push(weapon)
    }
}
