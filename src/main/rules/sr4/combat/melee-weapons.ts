import type { Explained, Term } from '@shared/explanation'
import { meleeWeaponSchema, type MeleeWeapon } from '@shared/systems/sr4/weapons'
import { atLeast, explain, term } from '../../core/explain'
import { skillPool } from '../character/pools'
import type { Sr4Character } from '../kit'

export const UNARMED = meleeWeaponSchema.parse({
  id: 'unarmed',
  name: 'Unarmed',
  skill: 'Unarmed Combat',
  dv: 0,
  damage: 'stun',
})

export function meleePool(character: Sr4Character, weapon: MeleeWeapon): Term[] {
  return skillPool(character, 'agi', weapon.skill, weapon.specialised)
}

export function meleeDamage({ sheet }: Sr4Character, weapon: MeleeWeapon): Explained {
  return explain(
    weapon.addsStrength && term('Half Strength', Math.ceil(sheet.attributes.str / 2)),
    term(weapon.name, weapon.dv),
  )
}

export function reachWith({ sheet }: Sr4Character, weapon: MeleeWeapon): number {
  const parts = [term(weapon.name, weapon.reach), term('Bonus', sheet.bonuses.reach)]
  return atLeast(explain(...parts, sheet.metatype === 'troll' && term('Troll', 1)), 0).value
}

export function weaponsInHand({ sheet }: Sr4Character): MeleeWeapon[] {
  return sheet.meleeWeapons.filter(({ inHand }) => inHand)
}

/** A defender keeps a foe off with the longest thing that they hold. */
export function defendingReach(character: Sr4Character): number {
  return Math.max(...[UNARMED, ...weaponsInHand(character)].map((weapon) => reachWith(character, weapon)))
}
