import { MISSILE_SKILL } from '@rules/gurps/character/common-skills'
import { bonusTotal } from '@rules/gurps/character/modifiers'
import { weaponSkill } from '@rules/gurps/combat/skills'
import { effectsOfSpell } from '@rules/gurps/magic/known-spells'
import type { Term } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import { spellSchema, type Skill, type Spell } from '@shared/systems/gurps/sheet'
import { readWrittenDamage } from '@shared/systems/gurps/written-damage'
import { resistanceIn, spellKindIn } from '@shared/systems/gurps/written-spells'
import type { Reading } from './reading'
import { filled, type Row } from './rows'
import { bonusesFor, commonFields, settleLevel, skillsMatching, statedLevel } from './skill-rows'
import { attackOfSpell } from './spell-attacks'
import { asLabel, clamped, listIn, nodeOf, nodesOf, numberOf, textOf } from './values'
import { weaponFrom } from './weapons'

const OTHER_COLLEGE_PENALTY = 6

/** A ritual spell is a technique of its college's skill, or else of the core skill at a penalty. */
function ritualBehind(reading: Reading, row: Row, college = ''): Pick<Skill, 'defaultsTo' | 'defaultModifier'> | null {
  const { base_skill: name, prereq_count: count } = row.node
  const [ofCollege] = college ? skillsMatching(reading, row, { name, specialization: college }) : []
  const defaultsTo = ofCollege ?? skillsMatching(reading, row, { name })[0]
  const penalty = (numberOf(count) ?? 0) + (ofCollege ? 0 : OTHER_COLLEGE_PENALTY)
  return defaultsTo ? { defaultsTo, defaultModifier: clamped(-penalty, -20, 0) } : null
}

function ritualLevel(reading: Reading, { defaultsTo, defaultModifier, points }: Skill, terms: Term[]): number {
  const { value } = weaponSkill(reading.play, reading.character, { skill: defaultsTo })
  const bonus = bonusTotal(reading.play, reading.character, 'spells') + sum(terms.map(({ amount }) => amount))
  return value + Math.min(0, defaultModifier + Math.max(0, points - 1)) + bonus
}

/** What each step of energy puts into a missile, as in “1d cor”, and how it is thrown. Null if it is no such spell. */
function missileOf(
  reading: Reading,
  row: Row,
): (Pick<Spell, 'damage' | 'energyEach'> & Partial<Pick<Spell, 'missile'>>) | null {
  const [node] = nodesOf(row.node.weapons)
  if (!node || spellKindIn(textOf(row.node.spell_class)) !== 'missile') return null
  const { base, type, armor_divisor: divisor } = nodeOf(node.damage)
  const written =
    typeof node.damage === 'string'
      ? node.damage
      : `${textOf(base)}${numberOf(divisor) ? `(${textOf(divisor)})` : ''} ${textOf(type)}`
  const [, damage = '', each = 1] = /^(.*?)\s*(?:(?:\/|\bper\b)\s*(\d+)?.*)?$/s.exec(written) ?? []
  if (!readWrittenDamage(damage)?.type || !spellSchema.shape.damage.safeParse(damage).success) return null
  const weapon = weaponFrom({ ...reading, warn: () => undefined }, row, node, row.name, true)
  const fields = { damage, energyEach: clamped(Number(each), 1, 99) }
  if (!('recoil' in weapon)) return fields
  const { skillModifier, accuracy, halfDamage, maxRange } = weapon
  // A missile with no skill is thrown with Innate Attack, where a weapon with none is on DX.
  const skill = weapon.skill || MISSILE_SKILL
  const levelWith = (each: string): number => weaponSkill(reading.play, reading.character, { skill: each }).value
  const shift = statedLevel(node) ? levelWith(weapon.skill) - levelWith(skill) : 0
  return {
    ...fields,
    missile: { skill, skillModifier: clamped(skillModifier + shift, -99, 99), accuracy, halfDamage, maxRange },
  }
}

/** Returns the rows whose weapons are still to be read: most are part of their spell. */
export function readSpells(reading: Reading, rows: Row[]): Row[] {
  const taken = new Set<Row>()
  for (const row of rows.filter(({ isContainer }) => !isContainer)) {
    const { node } = row
    const missile = missileOf(reading, row)
    const attack = attackOfSpell(reading, row)
    if (missile || attack) taken.add(row)
    const colleges = listIn(node.college).map((each) => filled(row, each))
    const ritual = ritualBehind(reading, row, colleges[0])
    const spell = spellSchema.parse({
      ...commonFields(reading, row, true),
      ...ritual,
      college: asLabel(colleges.join(', ')),
      cost: asLabel(textOf(node.casting_cost)),
      upkeep: asLabel(textOf(node.maintenance_cost)),
      time: asLabel(textOf(node.casting_time)),
      duration: asLabel(textOf(node.duration)),
      kind: spellKindIn(textOf(node.spell_class)),
      resistedBy: resistanceIn(textOf(node.resist)),
      ...missile,
      effects: effectsOfSpell(row.name),
      ...attack,
    })
    const terms = bonusesFor(reading, row, true)
    if (node.base_skill && !ritual && !statedLevel(node))
      reading.warn(`${spell.name}: check its level, since the sheet lacks ${textOf(node.base_skill)}.`)
    settleLevel(reading, row, spell, terms, statedLevel(node) ?? (ritual && ritualLevel(reading, spell, terms)))
    reading.sheet.spells.push(spell)
  }
  return rows.filter((row) => !taken.has(row))
}
