import type { Ware } from '@shared/model/wares'
import { isGrenade } from '../combat/ranged'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { strikingSt } from './scores'

const MOST_TIMES_ST = 3
const MOST_GRENADES = 9999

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

/** Grenades that are counted as gear share one row as a weapon, which holds as many as there are. */
function stockGrenades({ sheet }: GurpsCharacter, { parts = [] }: Ware, itemIds: string[], count: number): void {
  for (const { list, value } of parts) {
    const rows = list === 'weapons' ? sheet.weapons.filter((each) => each.name === value.name && isGrenade(each)) : []
    const added = rows.find(({ id }) => itemIds.includes(id))
    const row = added ?? rows.find(({ damage }) => damage === value.damage) ?? rows[0]
    if (row) row.magazine = Math.min((added ? 0 : row.magazine) + count, MOST_GRENADES)
  }
}

export function wareAdded(
  play: GurpsPlay,
  character: GurpsCharacter,
  ware: Ware,
  itemIds: string[],
  count: number,
): void {
  fitRanges(play, character, ware, itemIds)
  if (ware.list === 'gear') stockGrenades(character, ware, itemIds, count)
}
