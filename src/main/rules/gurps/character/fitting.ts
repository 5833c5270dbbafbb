import type { Ware } from '@shared/model/wares'
import { roundsLeft } from '../../campaign/ammunition'
import { fateOf, recount } from '../combat/thrown'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { strikingSt } from './scores'

const MOST_TIMES_ST = 3

/** A catalogue does not know the ST that a weapon will be thrown with. */
function fitRanges(play: GurpsPlay, character: GurpsCharacter, { strength }: Ware, itemIds: string[]): void {
  if (strength === undefined) return
  for (const weapon of character.sheet.weapons.filter(({ id }) => itemIds.includes(id))) {
    const counted = (st: number): number => Math.min(st, MOST_TIMES_ST * (weapon.minimumSt || Infinity))
    const scaled = (yards: number): number =>
      Math.min(Math.floor((yards * counted(strikingSt(play, character))) / counted(strength)), 999_999)
    weapon.halfDamage = scaled(weapon.halfDamage)
    weapon.maxRange = Math.max(1, scaled(weapon.maxRange))
  }
}

/** A new row of thrown weapons takes the place of its namesakes that are used up. Counted as gear, they share one. */
function stockThrown(owner: GurpsCharacter, ware: Ware, itemIds: string[]): void {
  const { weapons } = owner.sheet
  for (const added of weapons.filter((each) => itemIds.includes(each.id) && fateOf(each))) {
    const older = weapons.filter(({ id, name }) => name === added.name && !itemIds.includes(id))
    const usedUp = older.filter((each) => fateOf(each) === 'spent' && roundsLeft(owner, each) === 0)
    for (const row of ware.list === 'gear' && older.length > 0 ? [added] : usedUp)
      weapons.splice(weapons.indexOf(row), 1)
  }
  if (ware.list === 'gear') recount(owner, ware.name)
}

export function wareAdded(play: GurpsPlay, character: GurpsCharacter, ware: Ware, itemIds: string[]): void {
  fitRanges(play, character, ware, itemIds)
  stockThrown(character, ware, itemIds)
}
