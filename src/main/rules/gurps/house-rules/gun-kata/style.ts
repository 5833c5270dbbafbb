import type { Explained } from '@shared/model/explanation'
import type { Technique, TechniqueKind } from '@shared/systems/gurps/combat'
import type { Weapon } from '@shared/systems/gurps/weapons'
import { listOf, sameName } from '@shared/text'
import { atMost, explain, plus, term } from '../../../core/explain'
import { skillOrDefault, type Ability } from '../../character/abilities'
import { score } from '../../character/scores'
import { improved, weaponSkill } from '../../combat/skills'
import type { SuccessRoll } from '../../dice/success-roll'
import type { GurpsCharacter, GurpsPlay } from '../../kit'

export const ID = 'daniverse.gun-kata'

const DEFAULT_PENALTY = -4

function isKata(kind: TechniqueKind): boolean {
  return kind.endsWith('kata')
}

export function battlemindSkill(play: GurpsPlay, character: GurpsCharacter): Ability {
  return skillOrDefault(play, character, 'Battlemind', { base: 'iq', difficulty: 'very-hard' })
}

function prerequisitesOf(play: GurpsPlay, character: GurpsCharacter, { kind, skill }: Technique): Ability[] {
  const hard = (name: string): Ability => skillOrDefault(play, character, name, { base: 'dx', difficulty: 'hard' })
  const weapon = skillOrDefault(play, character, skill || 'Guns', { base: 'dx', difficulty: 'average' })
  if (kind === 'spinning-shot') return [weapon]
  if (kind === 'acrobatic-shot') return [hard('Acrobatics'), weapon]
  return [
    battlemindSkill(play, character),
    weapon,
    hard('Karate'),
    ...(kind.startsWith('mobile') ? [hard('Acrobatics')] : []),
  ]
}

/** The style's own maneuvers are all Hard, and take their defaults and limits from the rule and not from the sheet. */
export function styleLevel(play: GurpsPlay, character: GurpsCharacter, technique: Technique): Explained | null {
  const from = (label: string, level: number): Explained =>
    improved(plus(explain(term(label, level, ID)), term('Default', DEFAULT_PENALTY, ID)), technique, true)
  const { kind } = technique
  if (kind === 'plain') return null
  if (kind === 'standing-pick-up') {
    const dx = score(play, character, 'dx').value
    return atMost(from('DX', dx), dx + 4, 'DX + 4 at most', ID)
  }
  const abilities = prerequisitesOf(play, character, technique)
  const lowest = abilities.reduce((worst, each) => (each.level.value < worst.level.value ? each : worst))
  if (isKata(kind)) return from(`${lowest.name}, the lowest prerequisite`, lowest.level.value)
  const [{ name, level } = lowest] = abilities
  const guns = weaponSkill(play, character, { skill: technique.skill || 'Guns', firearm: true }).value
  return kind === 'spinning-shot'
    ? atMost(from(name, level.value), guns, 'Guns at most', ID)
    : atMost(from(name, level.value), guns - 4, 'Guns − 4 at most', ID)
}

/** Half the margin, and at least 1 either way. */
export function halfResult({ success, margin }: SuccessRoll): number {
  return success ? Math.max(1, Math.floor(margin / 2)) : -Math.max(1, Math.floor(-margin / 2))
}

export function objectIfUntaught(play: GurpsPlay, character: GurpsCharacter, technique: Technique): void {
  const lacking = prerequisitesOf(play, character, technique).filter(({ trained }) => !trained)
  if (lacking.length > 0) play.raiseObjection(`${technique.name} needs ${listOf(lacking.map(({ name }) => name))}.`, ID)
}

export function weaponsFor({ sheet }: GurpsCharacter, { skill }: Technique): Weapon[] {
  return [...sheet.weapons, ...sheet.meleeWeapons].filter((weapon) => sameName(weapon.skill, skill))
}

/** The katas that the character has a weapon for. */
export function katasOf(character: GurpsCharacter): Technique[] {
  return character.sheet.techniques.filter((each) => isKata(each.kind) && weaponsFor(character, each).length > 0)
}
