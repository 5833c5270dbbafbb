import type { Explained, Term } from '@shared/explanation'
import { ATTRIBUTES, type Attribute, type Sheet, type Skill, type SkillKind } from '@shared/systems/sr3/sheet'
import { formatNumber, listOf, signed } from '@shared/text'
import { sum } from '../../core/dice'
import { explain, term } from '../../core/explain'
import { specialisationsOf } from '../character/skills'
import type { Sr3Play } from '../kit'
import { MAGIC, PRIORITY_GRANTS, PRIORITY_LETTERS, RACES, RESOURCES } from './tables'

const STARTING_CAP = 6
const MOST = { skillPoints: 60, traitsOfAKind: 5, spellPoints: 50, nuyen: 1_000_000 }
const NUYEN_PER_SPELL_POINT = 25_000

/** An edge or flaw with its points, and the reason if this character may not have it. */
export interface CostedTrait {
  cost: Term
  problem?: string
}

export interface BuildCheck {
  /** Build points left, for a point build. */
  pointsLeft: Explained | null
  /** The lowest letter that covers each column, for a priority build. */
  priorities: Record<string, string> | null
  problems: string[]
}

type Problem = string | false | undefined

function boughtAttributes(sheet: Sheet): [Attribute, number][] {
  const { modifiers } = RACES[sheet.metatype]
  return (Object.keys(ATTRIBUTES) as Attribute[]).map((key) => [key, sheet.attributes[key] - (modifiers[key] ?? 0)])
}

function attributePoints(sheet: Sheet): number {
  return sum(boughtAttributes(sheet).map(([, points]) => points))
}

/** A specialisation taken at creation lowered its skill by one. */
function boughtRating(sheet: Sheet, skill: Skill): number {
  return skill.rating + Math.min(1, specialisationsOf(sheet, skill).length)
}

function skillPoints(sheet: Sheet, kind: SkillKind): number {
  const costs = sheet.skills
    .filter((skill) => skill.kind === kind)
    .map(
      (skill) =>
        boughtRating(sheet, skill) + Math.max(0, boughtRating(sheet, skill) - sheet.attributes[skill.attribute]),
    )
  return sum(costs)
}

function magicOf(sheet: Sheet): (typeof MAGIC)[keyof typeof MAGIC] {
  return MAGIC[sheet.magic > 0 ? sheet.talent : 'mundane']
}

function attributeProblems(sheet: Sheet): Problem[] {
  const bought = boughtAttributes(sheet)
  return bought.map(
    ([key, points]) =>
      (points < 1 || points > STARTING_CAP) &&
      `${ATTRIBUTES[key]} takes ${formatNumber(points)} points before racial modifiers; it must take 1 to ${STARTING_CAP}.`,
  )
}

function skillProblems(sheet: Sheet): Problem[] {
  const { int } = sheet.attributes
  const knowledge =
    skillPoints(sheet, 'knowledge') + Math.max(0, skillPoints(sheet, 'language') - Math.floor(int * 1.5))
  return [
    ...sheet.skills.flatMap((skill) => {
      const [first, second] = specialisationsOf(sheet, skill)
      return [
        boughtRating(sheet, skill) > STARTING_CAP && `${skill.name} is bought above ${STARTING_CAP}.`,
        second && `${skill.name} starts with one specialisation at most.`,
        first && first.rating !== skill.rating + 2 && `${skill.name} (${first.name}) starts two above its skill.`,
      ]
    }),
    knowledge > int * 5 && `Knowledge and extra languages take ${knowledge} points, and Intelligence gives ${int * 5}.`,
  ]
}

function spellProblems(sheet: Sheet): Problem[] {
  const free = magicOf(sheet).spellPoints
  if (free === 0) return []
  const used = sum(sheet.spells.map(({ force }) => force))
  const most = Math.min(MOST.spellPoints, free + Math.floor(sheet.build.nuyen / NUYEN_PER_SPELL_POINT))
  return [used > most && `Spells take ${used} points, and there are ${most} at most, even with nuyen spent on more.`]
}

function checkPoints(play: Sr3Play, sheet: Sheet, traits: Term[]): [Explained, Problem[]] {
  const active = skillPoints(sheet, 'active')
  const resources = RESOURCES.find(({ nuyen }) => nuyen >= sheet.build.nuyen) ?? RESOURCES.at(-1)
  const left = explain(
    term('Build points', play.rules.buildPoints, play.ruleBehind('buildPoints')),
    term('Metatype', -RACES[sheet.metatype].points),
    term('Magic', -magicOf(sheet).points),
    term(`${attributePoints(sheet)} attribute points, 2 each`, -2 * attributePoints(sheet)),
    term('Active skills', -active),
    term('Resources', -(resources?.points ?? 0)),
    ...traits.map(({ label, amount, ruleId }) => term(label, -amount, ruleId)),
  )
  return [
    left,
    [
      left.value < 0 && `The build is ${-left.value} over its ${play.rules.buildPoints} points.`,
      active > MOST.skillPoints && `Active skills take ${active} points, and ${MOST.skillPoints} is the most.`,
    ],
  ]
}

function checkPriorities(sheet: Sheet, traits: Term[]): [Record<string, string>, Problem[]] {
  const lowestFor = (column: keyof typeof PRIORITY_GRANTS, amount: number): string =>
    PRIORITY_LETTERS[PRIORITY_GRANTS[column].findLastIndex((granted) => granted >= amount)] ?? 'above A'
  const needed = {
    metatype: RACES[sheet.metatype].priority,
    magic: magicOf(sheet).priority,
    attributes: lowestFor('attributes', attributePoints(sheet)),
    skills: lowestFor('skills', skillPoints(sheet, 'active')),
    nuyen: lowestFor('nuyen', sheet.build.nuyen),
  }
  const rankOf = (letter: string): number => PRIORITY_LETTERS.findIndex((each) => each === letter)
  const needing = (rank: number): string[] =>
    Object.entries(needed).flatMap(([column, letter]) => (rankOf(letter) <= rank ? column : []))
  const beyond = needing(-1)
  // The letters go round if no more columns need a letter or better than there are such letters.
  const crowded = PRIORITY_LETTERS.find((_letter, rank) => needing(rank).length > rank + 1)
  const balance = sum(traits.map(({ amount }) => amount))
  return [
    needed,
    [
      beyond.length > 0 && `Even priority A does not cover the ${listOf(beyond)}.`,
      crowded && `Each letter is used once, but ${listOf(needing(rankOf(crowded)))} all need ${crowded} or better.`,
      balance !== 0 && `Edges and flaws must cancel out, and they come to ${signed(balance)}.`,
    ],
  ]
}

/** Checks a sheet as a starting character. Null if the GM has not asked for that. */
export function checkBuild(play: Sr3Play, sheet: Sheet): BuildCheck | null {
  if (sheet.build.method === 'unchecked') return null
  const traits: CostedTrait[] = [
    ...sheet.edges.map(({ name, points }) => ({ cost: term(name, points) })),
    ...play.rules.costedTraits.flatMap((traitsOf) => traitsOf(sheet)),
  ]
  const costs = traits.map(({ cost }) => cost)
  const tooMany = (sign: number): boolean => costs.filter(({ amount }) => amount * sign > 0).length > MOST.traitsOfAKind
  const points = sheet.build.method === 'points' ? checkPoints(play, sheet, costs) : null
  const priorities = points ? null : checkPriorities(sheet, costs)
  const problems = [
    ...((points ?? priorities)?.[1] ?? []),
    ...attributeProblems(sheet),
    ...skillProblems(sheet),
    ...spellProblems(sheet),
    points && sheet.build.nuyen > MOST.nuyen && `Nobody starts with more than ${formatNumber(MOST.nuyen)}¥.`,
    (tooMany(1) || tooMany(-1)) && `A character has ${MOST.traitsOfAKind} edges and as many flaws at most.`,
    ...traits.map(({ problem }) => problem),
  ]
  return {
    pointsLeft: points?.[0] ?? null,
    priorities: priorities?.[0] ?? null,
    problems: problems.filter((each) => typeof each === 'string'),
  }
}
