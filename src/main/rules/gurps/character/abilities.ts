import type { Explained } from '@shared/explanation'
import { BASES, SENSES, type Base, type Sense, type Skill } from '@shared/systems/gurps/sheet'
import { sameName } from '@shared/text'
import { plus, term } from '../../core/explain'
import type { Choice } from '../../core/form'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { attributeDefault, score, skillDefault, skillLevel, studiedLevel, type SkillKind } from './scores'

/** Something that a character can roll against: an attribute, a sense or a skill. */
export interface Ability {
  /** Its value in a list of choices: `dx`, `vision` or `skill:Driving`. */
  key: string
  name: string
  base: Base
  /** Before any modifier of the moment. */
  level: Explained
  /** Perception itself or one of the senses. */
  sense: boolean
  /** A skill with points in it. */
  trained: boolean
}

export function scoreAbility(character: GurpsCharacter, base: Base): Ability {
  return { key: base, name: BASES[base], base, level: score(character, base), sense: base === 'per', trained: false }
}

function senseAbility(character: GurpsCharacter, sense: Sense): Ability {
  const level = plus(score(character, 'per'), term(SENSES[sense], character.sheet.senses[sense]))
  return { key: sense, name: SENSES[sense], base: 'per', level, sense: true, trained: false }
}

/** Null for a skill that needs training which the character lacks. */
export function skillAbility(character: GurpsCharacter, skill: Skill): Ability | null {
  const trained = studiedLevel(character, skill) !== null
  if (!trained && skill.needsTraining && !skillDefault(character, skill)) return null
  const { name, base } = skill
  return { key: `skill:${name}`, name, base, level: skillLevel(character, skill), sense: false, trained }
}

/** Best first. */
function skillAbilities(character: GurpsCharacter): Ability[] {
  return [...character.sheet.skills, ...character.status.borrowedSkills]
    .flatMap((skill) => skillAbility(character, skill) ?? [])
    .sort((a, b) => b.level.value - a.level.value)
}

/** “Guns/TL8 (Pistol)” is a kind of Guns. */
export function isKindOf(skillName: string, family: string): boolean {
  return sameName(skillName.replace(/\s*[(/].*$/, ''), family)
}

/** The sheet's skill of this name, or else its best speciality of it. */
export function knownSkill(character: GurpsCharacter, name: string): Ability | undefined {
  const skills = skillAbilities(character)
  return skills.find((each) => sameName(each.name, name)) ?? skills.find((each) => isKindOf(each.name, name))
}

/** A character's level in a named skill. Without it on the sheet, it is the default for a skill of that `kind`. */
export function skillOrDefault(character: GurpsCharacter, name: string, kind: SkillKind): Ability {
  const level = attributeDefault(character, kind)
  const untrained = { key: `skill:${name}`, name, base: kind.base, level, sense: false, trained: false }
  return knownSkill(character, name) ?? untrained
}

/** Attributes, senses, and then skills by name. */
export function abilitiesOf(character: GurpsCharacter): Ability[] {
  const skills = skillAbilities(character)
  return [
    ...(Object.keys(BASES) as Base[]).map((base) => scoreAbility(character, base)),
    ...(Object.keys(SENSES) as Sense[]).map((sense) => senseAbility(character, sense)),
    ...skills
      .filter((skill) => skills.find(({ name }) => sameName(name, skill.name)) === skill)
      .sort((a, b) => a.name.localeCompare(b.name, 'en')),
  ]
}

export function abilityChoice(ability: Ability): Choice<Ability> {
  return { value: ability.key, label: `${ability.name} ${ability.level.value}`, item: ability }
}

/** Everything that a character can roll against, for `form.choice`. */
export function abilityChoices(character: GurpsCharacter): Choice<Ability>[] {
  return abilitiesOf(character).map(abilityChoice)
}

/** An ability's level with the standing modifiers, such as shock. */
export function levelNow(play: GurpsPlay, character: GurpsCharacter, { base, level }: Ability): Explained {
  return plus(level, ...play.rules.levelModifiers.map((modifier) => modifier(play, character, base)))
}
