import type { Explained, Term } from '@shared/model/explanation'
import type { Technique } from '@shared/systems/gurps/combat'
import type { Base } from '@shared/systems/gurps/sheet'
import { meleeWeaponSchema, type MeleeWeapon, type RangedWeapon, type Weapon } from '@shared/systems/gurps/weapons'
import { plural } from '@shared/text'
import { atMost, explain, plus, term, type MaybeTerm } from '../../core/explain'
import { asTerm, ruled } from '../../effects/ruled'
import { usesAnyOf } from '../../effects/test-numbers'
import { skillOrDefault } from '../character/abilities'
import { commonSkill } from '../character/common-skills'
import { scoreTerm, strikingSt, type SkillKind } from '../character/scores'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { SKILL } from '../numbers/sheet'

const BARE_HANDS = 'bare-hands'
const STRIKING_SKILLS = ['Karate', 'Boxing', 'Brawling']

type Wielded = Pick<Weapon, 'skill'> & Partial<Pick<RangedWeapon, 'name' | 'firearm' | 'skillModifier' | 'minimumSt'>>

function plainSkill(play: GurpsPlay, character: GurpsCharacter, skill: string, easy: boolean): Term {
  if (!skill.trim()) return scoreTerm(play, character, 'dx')
  const kind: SkillKind = commonSkill(skill) ?? { base: 'dx', difficulty: easy ? 'easy' : 'average' }
  const { name, level, trained } = skillOrDefault(play, character, skill, kind)
  return asTerm(trained ? name : `${name} by default`, level)
}

/** No skill means DX; one that neither the sheet nor the library has defaults as Easy for a gun or shield, else as Average. */
export function weaponSkill(
  play: GurpsPlay,
  character: GurpsCharacter,
  weapon: Wielded,
  easy = weapon.firearm ?? false,
): Explained {
  const { skill, name = '', skillModifier = 0, minimumSt = 0 } = weapon
  const published = explain(
    plainSkill(play, character, skill, easy),
    term(name, skillModifier),
    minimumSt > 0 && term(`Needs ST ${minimumSt}`, Math.min(0, strikingSt(play, character) - minimumSt)),
  )
  // A technique or a bare skill is no weapon.
  if (!('damage' in weapon)) return published
  return ruled(play, SKILL.weaponLevel, character, published, {
    values: () => ({ uses: usesAnyOf([skill]), weapon: name }),
  })
}

export function bareHands(play: GurpsPlay, character: GurpsCharacter): MeleeWeapon {
  const levelOf = (skill: string): number => weaponSkill(play, character, { skill }).value
  const skill = STRIKING_SKILLS.reduce((best, each) => (levelOf(each) > levelOf(best) ? each : best), '')
  return meleeWeaponSchema.parse({ id: BARE_HANDS, name: 'Bare hands', skill, damage: 'thr-1', type: 'cr', reach: 'C' })
}

export function weaponWithId({ sheet }: GurpsCharacter, id: string): Weapon | undefined {
  return [...sheet.weapons, ...sheet.meleeWeapons].find((each) => each.id === id)
}

export function isUnarmed({ id, natural }: Weapon): boolean {
  return natural || id === BARE_HANDS
}

/** A sheet lists a sword's swing and thrust apart, as “Sword (Swung)” and “Sword (Thrust)”. Bare limbs count as one. */
export function isSameWeapon(a: Weapon, b: Weapon): boolean {
  const itemOf = (weapon: Weapon): string =>
    isUnarmed(weapon) ? BARE_HANDS : (/^(.+) \((?!left|right|off|\d).+\)$/i.exec(weapon.name)?.[1] ?? weapon.id)
  return itemOf(a) === itemOf(b)
}

/** What the character could strike or parry with now. */
export function meleeWeaponsOf(play: GurpsPlay, character: GurpsCharacter): MeleeWeapon[] {
  const { disarmed, brokenWeapons, meleeSpell } = character.status
  const held = character.sheet.meleeWeapons.filter(
    ({ id, natural }) => natural || !(disarmed || brokenWeapons.includes(id)),
  )
  return [...(meleeSpell ? [meleeSpell.weapon] : []), ...held, bareHands(play, character)]
}

/** A technique's default raised by its points. A Hard one takes two points for the first level. */
export function improved(base: Explained, { points }: Technique, hard: boolean): Explained {
  return plus(base, term(plural(points, 'point'), Math.max(0, points - (hard ? 1 : 0))))
}

export function techniqueLevel(play: GurpsPlay, character: GurpsCharacter, technique: Technique): Explained {
  const [special] = play.rules.techniqueLevels.flatMap((levelOf) => levelOf(play, character, technique) ?? [])
  return ruled(play, SKILL.techniqueLevel, character, special ?? publishedTechniqueLevel(play, character, technique), {
    values: () => ({ uses: usesAnyOf([technique.name]), pointsIn: technique.points }),
  })
}

export function publishedTechniqueLevel(play: GurpsPlay, character: GurpsCharacter, technique: Technique): Explained {
  const skill = weaponSkill(play, character, technique)
  const level = improved(plus(skill, term(technique.name, technique.penalty)), technique, technique.hard)
  return atMost(level, skill.value + technique.cap)
}

/** Shock and whatever else weighs on every roll based on `base`. */
export function standingTerms(play: GurpsPlay, character: GurpsCharacter, base: Base): MaybeTerm[] {
  return play.rules.levelModifiers.map((modifier) => modifier(play, character, base))
}
