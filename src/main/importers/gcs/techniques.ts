import { knownSkill } from '@rules/gurps/character/abilities'
import { score } from '@rules/gurps/character/scores'
import { publishedTechniqueLevel, weaponSkill } from '@rules/gurps/combat/skills'
import { sum } from '@shared/numbers'
import { techniqueSchema } from '@shared/systems/gurps/combat'
import { sameName } from '@shared/text'
import type { Reading } from './reading'
import { kindOf, notesOf, type Row } from './rows'
import { baseNamed, bonusesFor, nameOf, pointsOf, skillNamed, skillsMatching, statedLevel } from './skill-rows'
import { unusedWeapons } from './unused-weapons'
import { clamped, nodeOf, numberOf, qualified, tokenOf, type Node } from './values'

const NO_LIMIT = 99

export function isTechnique({ node }: Row): boolean {
  const kind = kindOf(node, { q: 'technique' })
  return kind ? kind === 'technique' : 'default' in node
}

/** The sheet's techniques stand on a skill or on DX, so any other footing is kept as its distance from one. */
function footingOf(reading: Reading, row: Row, source: Node): { skill: string; footing: number } {
  const type = tokenOf(source.type)
  const base = baseNamed(type)
  if (base)
    return {
      skill: '',
      footing: score(reading.play, reading.character, base).value - score(reading.play, reading.character, 'dx').value,
    }
  const named = skillNamed(row, source)
  const matching = skillsMatching(reading, row, source)
  const [best = named] = matching.toSorted((a, b) => (reading.levels.get(b) ?? 0) - (reading.levels.get(a) ?? 0))
  const skill = knownSkill(reading.play, reading.character, named) ? named : best
  const parent = reading.sheet.techniques.find(({ name }) => sameName(name, skill))
  if (parent) {
    const footing =
      publishedTechniqueLevel(reading.play, reading.character, parent).value -
      weaponSkill(reading.play, reading.character, { skill: parent.skill }).value
    return { skill: parent.skill, footing }
  }
  const level = weaponSkill(reading.play, reading.character, { skill }).value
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
    notes: notesOf(row, ...unusedWeapons(row, true, row.disabled)),
  })
  const now = publishedTechniqueLevel(reading.play, reading.character, technique).value
  const shift = (statedLevel(node) ?? now) - now
  const [penalty, cap] = [technique.penalty, technique.cap].map((each) => clamped(each + shift, -99, 99))
  reading.sheet.techniques.push(Object.assign(technique, { penalty, cap }))
}

export function readTechniques(reading: Reading, techniques: Row[]): void {
  const names = new Set(techniques.map(nameOf))
  const standsOnAnother = (row: Row): number => Number(names.has(skillNamed(row, nodeOf(row.node.default))))
  for (const row of techniques.sort((a, b) => standsOnAnother(a) - standsOnAnother(b))) readTechnique(reading, row)
}
