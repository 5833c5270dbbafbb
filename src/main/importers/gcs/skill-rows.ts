import { term } from '@rules/core/explain'
import { skillAbility } from '@rules/gurps/character/abilities'
import type { Term } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import { BASES, type Base, type Difficulty, type Skill } from '@shared/systems/gurps/sheet'
import { listOf } from '@shared/text'
import { ATTRIBUTE_KINDS, helpsAllSpells } from './effects'
import type { Reading } from './reading'
import { calculated, filled, meets, nameAskedFor, notesOf, tagsOf, type Feature, type Row } from './rows'
import { unusedWeapons } from './unused-weapons'
import { asLabel, clamped, isYes, listIn, nodeOf, numberOf, qualified, textOf, tokenOf, type Node } from './values'

const DIFFICULTIES = new Map<string, Difficulty>([
  ['e', 'easy'],
  ['a', 'average'],
  ['h', 'hard'],
  ['vh', 'very-hard'],
  ['w', 'wildcard'],
])
const AS_IN_THE_FILE = 'the file’s own reckoning'

export function baseNamed(name: unknown): Base | undefined {
  const kind = ATTRIBUTE_KINDS.get(tokenOf(name))
  return kind && kind in BASES ? (kind as Base) : undefined
}

export function skillNamed(row: Row, { name, specialization }: Node): string {
  return qualified(asLabel(nameAskedFor(row, name)), asLabel(nameAskedFor(row, specialization)))
}

/** The required speciality and then the optional one, which is left out while it is only a placeholder. */
export function specialitiesOf(row: Row): string[] {
  const optional = filled(row, row.node.optional_specialization).replace(/^@.*@$/, '')
  return [filled(row, row.node.specialization), optional].filter(Boolean)
}

export function nameOf(row: Row): string {
  return qualified(row.name, asLabel(specialitiesOf(row).join(', ')))
}

export function pointsOf({ node }: Row): number {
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
    return (
      !/weapon/.test(tokenOf(node.selection_type)) &&
      meets(node.name, owner, row.name) &&
      meets(node.specialization, owner, ...specialitiesOf(row))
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

export function bonusesFor({ bonuses }: Reading, row: Row, isSpell: boolean): Term[] {
  return [...(bonuses.get(row.name.toLowerCase()) ?? []), ...(bonuses.get('') ?? [])]
    .filter((each) => helps(each, row, isSpell))
    .map(({ owner, amount }) => term(owner.name, Math.trunc(amount)))
}

/** The levels of Talent among a skill's bonuses. */
function talentIn({ bonuses }: Reading, row: Row): number {
  const isTalent = ({ owner: { name, node } }: Feature): boolean =>
    /\btalents?\b/i.test([name, ...listIn(node.tags), ...listIn(node.categories)].join())
  const features = [...(bonuses.get(row.name.toLowerCase()) ?? []), ...(bonuses.get('') ?? [])]
  return clamped(
    Math.trunc(sum(features.filter((each) => isTalent(each) && helps(each, row, false)).map(({ amount }) => amount))),
    0,
    99,
  )
}

function setBonus(skill: Skill, terms: Term[]): void {
  const counted = terms.filter(({ amount }) => amount !== 0)
  skill.bonus = clamped(sum(counted.map(({ amount }) => amount)), -9999, 9999)
  skill.bonusFrom = asLabel(listOf([...new Set(counted.map(({ label }) => label))]).replace(/^the file/, 'The file'))
}

export function commonFields(reading: Reading, row: Row, isSpell: boolean): Partial<Skill> {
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
    talent: isSpell ? 0 : talentIn(reading, row),
    notes: notesOf(
      row,
      !!textOf(node.tech_level) && `TL${textOf(node.tech_level)}`,
      textOf(node.spell_class),
      !!node.resist && `resisted by ${textOf(node.resist)}`,
      ...unusedWeapons(row, true, row.disabled),
    ),
  }
}

/** The sheet's skills that one of a row's defaults names. With no speciality, any will do. */
export function skillsMatching({ skills }: Reading, row: Row, { name, specialization }: Node): string[] {
  const conditionOf = (value: unknown): Node =>
    typeof value === 'object' ? nodeOf(value) : { compare: 'is', qualifier: value }
  const [named, asked] = [conditionOf(name), conditionOf(specialization)]
  const found = /^(is)?$/.test(tokenOf(named.compare))
    ? (skills.get(nameAskedFor(row, name).toLowerCase()) ?? [])
    : [...skills].flatMap(([family, each]) => (meets(named, row, family) ? each : []))
  return found
    .filter(({ specialities }) => !textOf(asked.qualifier) || meets(asked, row, ...specialities))
    .map((each) => each.name)
}

/** Gives a skill its bonuses, and then whatever else brings it to the level in the file. */
export function settleLevel(
  reading: Reading,
  row: Row,
  skill: Skill,
  terms: Term[],
  stated = statedLevel(row.node),
): void {
  setBonus(skill, terms)
  if (stated === null) return
  if (!skillAbility(reading.play, reading.character, skill)) skill.needsTraining = false
  setBonus(skill, [
    ...terms,
    term(AS_IN_THE_FILE, stated - (skillAbility(reading.play, reading.character, skill)?.level.value ?? stated)),
  ])
}
