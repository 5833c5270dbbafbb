import type { Explained, Term } from '@shared/model/explanation'
import { ATTRIBUTES, BASES, DIFFICULTIES, type Base, type Difficulty, type Skill } from '@shared/systems/gurps/sheet'
import { plural, sameName } from '@shared/text'
import { atMost, becomes, explain, plus, term } from '../../core/explain'
import { asTerm, ruled } from '../../effects/ruled'
import { usesAnyOf } from '../../effects/test-numbers'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { DEFENCES, DERIVED, SCORE, SKILL } from '../numbers/sheet'

const SECONDARY_BASES = { hp: 'st', fp: 'ht', will: 'iq', per: 'iq' } as const
const DIFFICULTY_OFFSETS: Record<Difficulty, number> = { easy: 0, average: -1, hard: -2, 'very-hard': -3, wildcard: -3 }
const DEFAULT_OFFSETS: Record<Difficulty, number> = { easy: -4, average: -5, hard: -6, 'very-hard': -6, wildcard: -6 }
/** Kinder than its difficulty would give, and what most grenades are thrown at. */
const THROWING_DEFAULT = -3
const BEST_DEFAULTING_SCORE = 20

export function score(play: GurpsPlay, character: GurpsCharacter, name: Base | 'hp' | 'fp'): Explained {
  const { attributes, bought } = character.sheet
  if (name === 'st' || name === 'dx' || name === 'iq' || name === 'ht')
    return ruled(play, SCORE[name], character, explain(term(ATTRIBUTES[name], attributes[name])))
  const published = explain(scoreTerm(play, character, SECONDARY_BASES[name]), term('Bought', bought[name]))
  return ruled(play, SCORE[name], character, published, { values: { bought: bought[name] } })
}

/** An attribute as one step of another number. */
export function scoreTerm(play: GurpsPlay, character: GurpsCharacter, base: Base): Term {
  return asTerm(BASES[base], score(play, character, base))
}

export function strikingSt(play: GurpsPlay, character: GurpsCharacter): number {
  return Math.max(0, ruled(play, DERIVED.strikingSt, character, explain(scoreTerm(play, character, 'st'))).value)
}

export function basicSpeed(play: GurpsPlay, character: GurpsCharacter): Explained {
  const both = explain(scoreTerm(play, character, 'dx'), scoreTerm(play, character, 'ht'))
  const bought = character.sheet.bought.speed / 4
  const published = plus(becomes(both, both.value / 4, '÷ 4'), term('Bought', bought))
  return ruled(play, SCORE.speed, character, published, { values: { bought } })
}

function wholeSpeed(play: GurpsPlay, character: GurpsCharacter): Term {
  const speed = basicSpeed(play, character)
  return { ...asTerm('Basic Speed, rounded down', speed), amount: Math.floor(speed.value) }
}

export function basicMove(play: GurpsPlay, character: GurpsCharacter): Explained {
  const bought = character.sheet.bought.move
  return ruled(play, SCORE.move, character, explain(wholeSpeed(play, character), term('Bought', bought)), {
    values: { bought },
  })
}

export function dodge(play: GurpsPlay, character: GurpsCharacter): Explained {
  return ruled(play, DEFENCES.dodge, character, explain(wholeSpeed(play, character), term('Dodge', 3)))
}

/** What makes one skill differ from another, whoever has it. */
export type SkillKind = Pick<Skill, 'base' | 'difficulty'>

/** What formulas know of a skill. */
export function skillValues(skill: SkillKind & { name: string; points?: number }): Pick<
  Skill,
  'base' | 'difficulty'
> & {
  uses(name: string): boolean
  pointsIn: number
} {
  return { uses: usesAnyOf([skill.name]), base: skill.base, difficulty: skill.difficulty, pointsIn: skill.points ?? 0 }
}

/** The level of someone who has never studied the skill. */
export function attributeDefault(
  play: GurpsPlay,
  character: GurpsCharacter,
  kind: SkillKind & { name: string },
): Explained {
  const { base, difficulty } = kind
  const attribute = explain(scoreTerm(play, character, base))
  const capped = atMost(attribute, BEST_DEFAULTING_SCORE, `A default counts ${BEST_DEFAULTING_SCORE} at most`)
  const published = plus(
    capped,
    term('Untrained default', sameName(kind.name, 'Throwing') ? THROWING_DEFAULT : DEFAULT_OFFSETS[difficulty]),
  )
  return ruled(play, SKILL.skillDefault, character, published, { values: () => skillValues(kind) })
}

/** The points in a skill that its next level takes. */
export function pointsForNextLevel({ difficulty, points }: Pick<Skill, 'difficulty' | 'points'>): number {
  const times = difficulty === 'wildcard' ? 3 : 1
  const counted = Math.floor(points / times)
  return times * (counted < 2 ? counted + 1 : 4 * (Math.floor(counted / 4) + 1))
}

/** Null with too few points for a first level. */
export function studiedLevel(
  play: GurpsPlay,
  character: GurpsCharacter,
  { base, difficulty, points }: Skill,
): Explained | null {
  const counted = difficulty === 'wildcard' ? Math.floor(points / 3) : points
  if (counted === 0) return null
  const steps = counted < 4 ? Math.min(counted - 1, 1) : 1 + Math.floor(counted / 4)
  return explain(
    scoreTerm(play, character, base),
    term(`${DIFFICULTIES[difficulty]} skill`, DIFFICULTY_OFFSETS[difficulty]),
    term(plural(points, 'point'), steps),
  )
}

/** Defaults do not chain, so only a skill that was studied gives one. */
export function skillDefault(
  play: GurpsPlay,
  character: GurpsCharacter,
  { defaultsTo, defaultModifier }: Skill,
): Explained | null {
  const source = defaultsTo && character.sheet.skills.find(({ name }) => sameName(name, defaultsTo))
  const level = source && studiedLevel(play, character, source)
  return level ? explain(term(source.name, level.value), term('Default', defaultModifier)) : null
}

/** The best of what was studied and what it defaults to. */
export function skillLevel(play: GurpsPlay, character: GurpsCharacter, skill: Skill): Explained {
  const own = studiedLevel(play, character, skill) ?? attributeDefault(play, character, skill)
  const other = skillDefault(play, character, skill)
  return plus(other && other.value > own.value ? other : own, term(skill.bonusFrom || 'Bonus', skill.bonus))
}
