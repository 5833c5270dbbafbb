import type { CharacterSummary } from '@shared/character-import'
import { ATTRIBUTE_KEYS } from '@shared/systems/sr4/attributes'
import type { MeleeWeapon, Weapon } from '@shared/systems/sr4/weapons'
import { explain } from '../../core/explain'
import { damageCode } from '../combat/damage-code'
import { meleeDamage, meleeOptions } from '../combat/melee-weapons'
import { loadOf } from '../combat/ranged-weapons'
import type { Sr4Character, Sr4Play } from '../kit'
import { attributeTerms } from './pools'
import { essenceOf } from './ratings'

/** With its ammunition and the wielder's Strength counted. */
export function finalDamage(character: Sr4Character, weapon: Weapon | MeleeWeapon): string {
  const { dv, damage, ap } =
    'kind' in weapon ? loadOf(character, weapon) : { ...weapon, dv: meleeDamage(character, weapon).value }
  return dv === 0 ? 'no DV' : damageCode(dv, damage, ap)
}

export function summarise(_play: Sr4Play, character: Sr4Character): CharacterSummary {
  const { sheet } = character
  const attributes = ATTRIBUTE_KEYS.filter((key) => (key !== 'mag' && key !== 'res') || sheet.attributes[key] > 0).map(
    (key) => [key, explain(...attributeTerms(character, key)).value],
  )
  return {
    attributes: { ...Object.fromEntries(attributes), ess: essenceOf(sheet).value },
    skills: sheet.skills.map(({ name, rating }) => ({ name, rating })),
    weapons: [...sheet.weapons, ...meleeOptions(character)].map((weapon) => ({
      name: weapon.name,
      damage: finalDamage(character, weapon),
    })),
  }
}
