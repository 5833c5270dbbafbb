import type { Ware } from '@shared/model/wares'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { strikingSt } from './scores'

const MOST_TIMES_ST = 3

/** A catalogue does not know the ST that a weapon will be thrown with. */
export function wareAdded(play: GurpsPlay, character: GurpsCharacter, { strength }: Ware, itemIds: string[]): void {
  if (strength === undefined) return
  for (const weapon of character.sheet.weapons.filter(({ id }) => itemIds.includes(id))) {
    const counted = (st: number): number => Math.min(st, MOST_TIMES_ST * (weapon.minimumSt || Infinity))
    const scaled = (yards: number): number =>
      Math.min(Math.floor((yards * counted(strikingSt(play, character))) / counted(strength)), 999_999)
    weapon.halfDamage = scaled(weapon.halfDamage)
    weapon.maxRange = Math.max(1, scaled(weapon.maxRange))
  }
}
