import type { CharacterSummary } from '@shared/character-import'
import { ATTRIBUTES, type Attribute } from '@shared/systems/sr3/sheet'
import type { MeleeWeapon } from '@shared/systems/sr3/weapons'
import type { Game } from '../../core/game'
import { attribute, essence, reaction } from '../character/attributes'
import { specialisationsOf } from '../character/skills'
import { meleePower } from '../combat/melee-modifiers'
import type { Sr3, Sr3Character } from '../kit'
import { generator } from './generator'

function summarise(character: Sr3Character): CharacterSummary {
  const { sheet } = character
  // Each melee weapon's Power looks through the gear, so leave out what cannot change it.
  const wielder = {
    ...character,
    sheet: { ...sheet, gear: sheet.gear.filter(({ modifiers }) => modifiers.length > 0) },
  }
  const code = (power: number, { level, stun }: Pick<MeleeWeapon, 'level' | 'stun'>): string =>
    `${power}${level}${stun ? ' Stun' : ''}`
  return {
    attributes: {
      ...Object.fromEntries((Object.keys(ATTRIBUTES) as Attribute[]).map((key) => [key, attribute(sheet, key)])),
      rea: reaction(character).value,
      ess: essence(sheet).value,
      mag: sheet.magic,
    },
    skills: sheet.skills.flatMap((skill) => [
      { name: skill.name, rating: skill.rating },
      ...specialisationsOf(sheet, skill).map(({ name, rating }) => ({ name: `${skill.name} (${name})`, rating })),
    ]),
    weapons: [
      ...sheet.weapons.map((weapon) => ({ name: weapon.name, damage: code(weapon.power, weapon) })),
      ...sheet.meleeWeapons.map((weapon) => ({
        name: weapon.name,
        damage: code(meleePower(wielder, weapon).value, weapon),
      })),
    ],
  }
}

export const imports: Game<Sr3>['imports'] = {
  formats: [generator],
  summarise: (_play, character) => summarise(character),
}
