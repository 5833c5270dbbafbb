import type { Term } from '@shared/explanation'
import { techniqueSchema } from '@shared/systems/gurps/combat'
import { BASES, skillSchema, spellSchema, type Base, type Difficulty, type Skill } from '@shared/systems/gurps/sheet'
import { listOf, sameName } from '@shared/text'
import { sum } from '../../core/dice'
import { term } from '../../core/explain'
import { skillAbility } from '../character/abilities'
import { bonusTotal } from '../character/modifiers'
import { score, studiedLevel } from '../character/scores'
import { publishedTechniqueLevel, weaponSkill } from '../combat/skills'
import { ATTRIBUTE_KINDS, helpsAllSpells } from './effects'
import type { Reading } from './reading'
import { calculated, filled, kindOf, meets, notesOf, tagsOf, type Feature, type Row } from './rows'
import {
  asLabel,
  clamped,
  isYes,
  listIn,
  nodeOf,
  nodesOf,
  numberOf,
  qualified,
  textOf,
  tokenOf,
  type Node,
} from './values'

const DIFFICULTIES = new Map<string, Difficulty>([
  ['e', 'easy'],
  ['a', 'average'],
  ['h', 'hard'],
  ['vh', 'very-hard'],
  ['w', 'wildcard'],
])
const AS_IN_THE_FILE = 'the file’s own reckoning'
const NO_LIMIT = 99
const OTHER_COLLEGE_PENALTY = 6

export function baseNamed(name: unknown): Base | undefined {
  const kind = ATTRIBUTE_KINDS.get(tokenOf(name))
  return kind && kind in BASES ? (kind as Base) : undefined
}

export function skillNamed(row: Row, { name, specialization }: Node): string {
  return qualified(asLabel(filled(row, name)), asLabel(filled(row, specialization)))
}

function isTechnique({ node }: Row): boolean {
  const kind = kindOf(node, { q: 'technique' })
  return kind ? kind === 'technique' : 'default' in node
}

function nameOf(row: Row): string {
  return qualified(row.name, asLabel(filled(row, row.node.specialization)))
}

function pointsOf({ node }: Row): number {
  return clamped(numberOf(node.points) ?? 0, 0, 999)
}

/** GCS writes 0 or less for what cannot be rolled. */
export function statedLevel(node: Node): number | null {
  const level = numberOf(calculated(node).level)
  return level !== null && level > 0 ? Math.floor(level) : null
}

function helps(feature: Feature, row: Row, isSpell: boolean): boolean {
  const { type, node, owner } = feature
  if (type !== (isSpell ? 'spell_bonus' : 'skill_bonus') || helpsAllSpells(feature)) return false
  if (!meets(node.tags ?? node.category, owner, ...tagsOf(row))) return false
  if (!isSpell) {
    const speciality = filled(row, row.node.specialization)
    return (
      !/weapon/.test(tokenOf(node.selection_type)) &&
      meets(node.name, owner, row.name) &&
      meets(node.specialization, owner, speciality)
    )
  }
  const colleges = listIn(row.node.college).flatMap((each) => textOf(each).split(/\s*\/\s*/))
  const texts = { college_name: colleges, power_source_name: [textOf(row.node.power_source)], spell_name: [row.name] }
  return Object.entries(texts).every(([by, found]) =>
    meets(tokenOf(node.match) === by ? node.name : node[by], owner, ...found),
  )
}

/** Most bonuses name one skill or spell, so a large sheet need not try every bonus on every row. */
export function bonusesByName(features: Feature[]): Reading['bonuses'] {
  const index: Reading['bonuses'] = new Map()
  for (const feature of features.filter(({ type }) => type === 'skill_bonus' || type === 'spell_bonus')) {
    const { compare, qualifier } = nodeOf(feature.node.name)
    const isNamed = tokenOf(compare) === 'is' && (feature.type === 'skill_bonus' || feature.node.match === 'spell_name')
    const key = isNamed ? filled(feature.owner, qualifier).toLowerCase() : ''
    index.set(key, [...(index.get(key) ?? []), feature])
  }
  return index
}

function bonusesFor({ bonuses }: Reading, row: Row, isSpell: boolean): Term[] {
  return [...(bonuses.get(row.name.toLowerCase()) ?? []), ...(bonuses.get('') ?? [])]
    .filter((each) => helps(each, row, isSpell))
    .map(({ owner, amount }) => term(owner.name, Math.trunc(amount)))
}

function setBonus(skill: Skill, terms: Term[]): void {
  const counted = terms.filter(({ amount }) => amount !== 0)
  skill.bonus = clamped(sum(counted.map(({ amount }) => amount)), -9999, 9999)
  skill.bonusFrom = asLabel(listOf([...new Set(counted.map(({ label }) => label))]).replace(/^the file/, 'The file'))
}

function commonFields(reading: Reading, row: Row, isSpell: boolean): Partial<Skill> {
  const { node } = row
  const name = nameOf(row)
  const written = textOf(node.difficulty) || (isYes(node.very_hard) ? 'vh' : isSpell ? 'h' : '')
  const [letters = '', attribute = 'iq'] = written.split('/').map(tokenOf).reverse()
  const [base, difficulty] = [baseNamed(attribute), DIFFICULTIES.get(letters)]
  if (!base || !difficulty)
    reading.warn(
      `${name}: its difficulty, “${written}”, is taken as ${BASES[base ?? 'iq']}/${difficulty ?? 'average'}${statedLevel(node) ? ', at the file’s level' : ''}.`,
    )
  return {
    id: reading.idFor(name),
    name,
    base: base ?? 'iq',
    difficulty: difficulty ?? 'average',
    points: pointsOf(row),
    notes: notesOf(
      row,
      !!textOf(node.tech_level) && `TL${textOf(node.tech_level)}`,
      textOf(node.spell_class),
      !!node.resist && `resisted by ${textOf(node.resist)}`,
    ),
  }
}

/** The sheet's skills that one of a row's defaults names. With no speciality, any will do. */
export function skillsMatching({ skills }: Reading, row: Row, { name, specialization }: Node): string[] {
  const wanted = filled(row, specialization)
  const found = skills.get(filled(row, name).toLowerCase()) ?? []
  return found.filter(({ speciality }) => !wanted || sameName(speciality, wanted)).map((each) => each.name)
}

/** Sets the best default from another skill. Returns the levels gained by building on it. */
function takeDefault(reading: Reading, row: Row, skill: Skill, studied: Map<string, number>): number {
  const [best] = nodesOf(row.node.defaults)
    .filter(({ type }) => tokenOf(type) === 'skill')
    .flatMap((each) =>
      skillsMatching(reading, row, each).map((name) => ({
        name,
        modifier: clamped(numberOf(each.modifier) ?? 0, -20, 0),
      })),
    )
    .filter(({ name }) => name !== skill.name && studied.has(name))
    .map((each) => ({ ...each, level: (studied.get(each.name) ?? 0) + each.modifier }))
    .sort((a, b) => b.level - a.level)
  if (!best) return 0
  Object.assign(skill, { defaultsTo: best.name, defaultModifier: best.modifier })
  const own = studied.get(skill.name)
  const levelAt = (points: number): number => studiedLevel(reading, { ...skill, points })?.value ?? 0
  if (own === undefined || skill.difficulty === 'wildcard') return 0
  const steps = best.level - levelAt(1)
  const worth = steps < 0 || own >= best.level - best.modifier ? 0 : steps < 2 ? steps + 1 : 4 * (steps - 1)
  const credit = Math.max(0, numberOf(nodeOf(row.node.defaulted_from).points) ?? worth)
  return Math.max(0, levelAt(skill.points + credit) - Math.max(own, best.level))
}

/** Gives a skill its bonuses, and then whatever else brings it to the level in the file. */
function settleLevel(reading: Reading, row: Row, skill: Skill, terms: Term[], stated = statedLevel(row.node)): void {
  setBonus(skill, terms)
  if (stated === null) return
  if (!skillAbility(reading, skill)) skill.needsTraining = false
  setBonus(skill, [...terms, term(AS_IN_THE_FILE, stated - (skillAbility(reading, skill)?.level.value ?? stated))])
}

/** The sheet's techniques stand on a skill or on DX, so any other footing is kept as its distance from one. */
function footingOf(reading: Reading, row: Row, source: Node): { skill: string; footing: number } {
  const type = tokenOf(source.type)
  const base = baseNamed(type)
  if (base) return { skill: '', footing: score(reading, base).value - score(reading, 'dx').value }
  const skill = skillNamed(row, source)
  const parent = reading.sheet.techniques.find(({ name }) => sameName(name, skill))
  if (parent) {
    const footing = publishedTechniqueLevel(reading, parent).value - weaponSkill(reading, { skill: parent.skill }).value
    return { skill: parent.skill, footing }
  }
  const level = weaponSkill(reading, { skill }).value
  return { skill, footing: type === 'parry' || type === 'block' ? Math.floor(level / 2) + 3 - level : 0 }
}

function readTechnique(reading: Reading, row: Row): void {
  const { node } = row
  const source = nodeOf(node.default)
  const name = nameOf(row)
  const { skill, footing } = footingOf(reading, row, source)
  const technique = techniqueSchema.parse({
    id: reading.idFor(name),
    name: qualified(name, skill && reading.sheet.techniques.some((each) => each.name === name) ? skill : ''),
    skill,
    hard: /h$/.test(tokenOf(node.difficulty)),
    points: pointsOf(row),
    penalty: clamped(
      footing + (numberOf(source.modifier) ?? 0) + sum(bonusesFor(reading, row, false).map(({ amount }) => amount)),
      -99,
      99,
    ),
    cap: clamped(footing + (numberOf(node.limit) ?? NO_LIMIT), -99, 99),
    notes: notesOf(row),
  })
  const now = publishedTechniqueLevel(reading, technique).value
  const shift = (statedLevel(node) ?? now) - now
  const [penalty, cap] = [technique.penalty, technique.cap].map((each) => clamped(each + shift, -99, 99))
  reading.sheet.techniques.push(Object.assign(technique, { penalty, cap }))
}

export function readSkills(reading: Reading, rows: Row[]): void {
  const leaves = rows.filter(({ isContainer }) => !isContainer)
  const skills = leaves
    .filter((row) => !isTechnique(row))
    .map((row) => {
      const needsTraining = !nodesOf(row.node.defaults).some(({ type }) => baseNamed(type))
      const loadPenalty = clamped(numberOf(row.node.encumbrance_penalty_multiplier) ?? 0, 0, 9)
      return { row, skill: skillSchema.parse({ ...commonFields(reading, row, false), needsTraining, loadPenalty }) }
    })
  const studied = new Map<string, number>()
  for (const { row, skill } of skills) {
    const key = row.name.toLowerCase()
    reading.sheet.skills.push(skill)
    reading.skills.set(key, [
      ...(reading.skills.get(key) ?? []),
      { name: skill.name, speciality: filled(row, row.node.specialization) },
    ])
    const level = studiedLevel(reading, skill)
    if (level) studied.set(skill.name, level.value)
  }
  for (const { row, skill } of skills)
    settleLevel(reading, row, skill, [
      ...bonusesFor(reading, row, false),
      term('Built on its default', takeDefault(reading, row, skill, studied)),
    ])
  for (const { skill } of skills) reading.levels.set(skill.name, skillAbility(reading, skill)?.level.value)
  const techniques = leaves.filter(isTechnique)
  const names = new Set(techniques.map(nameOf))
  const standsOnAnother = (row: Row): number => Number(names.has(skillNamed(row, nodeOf(row.node.default))))
  for (const row of techniques.sort((a, b) => standsOnAnother(a) - standsOnAnother(b))) readTechnique(reading, row)
}

/** A ritual spell is a technique of its college's skill, or else of the core skill at a penalty. */
function ritualBehind(reading: Reading, row: Row, college = ''): Pick<Skill, 'defaultsTo' | 'defaultModifier'> | null {
  const { base_skill: name, prereq_count: count } = row.node
  const [ofCollege] = college ? skillsMatching(reading, row, { name, specialization: college }) : []
  const defaultsTo = ofCollege ?? skillsMatching(reading, row, { name })[0]
  const penalty = (numberOf(count) ?? 0) + (ofCollege ? 0 : OTHER_COLLEGE_PENALTY)
  return defaultsTo ? { defaultsTo, defaultModifier: clamped(-penalty, -20, 0) } : null
}

function ritualLevel(reading: Reading, { defaultsTo, defaultModifier, points }: Skill, terms: Term[]): number {
  const { value } = weaponSkill(reading, { skill: defaultsTo })
  const bonus = bonusTotal(reading, 'spells') + sum(terms.map(({ amount }) => amount))
  return value + Math.min(0, defaultModifier + Math.max(0, points - 1)) + bonus
}

export function readSpells(reading: Reading, rows: Row[]): void {
  for (const row of rows.filter(({ isContainer }) => !isContainer)) {
    const { node } = row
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
    })
    const terms = bonusesFor(reading, row, true)
    if (node.base_skill && !ritual && !statedLevel(node))
      reading.warn(`${spell.name}: check its level, since the sheet lacks ${textOf(node.base_skill)}.`)
    settleLevel(reading, row, spell, terms, statedLevel(node) ?? (ritual && ritualLevel(reading, spell, terms)))
    reading.sheet.spells.push(spell)
  }
}
