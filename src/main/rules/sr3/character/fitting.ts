import type { Ware } from '@shared/model/wares'
import { clamp } from '@shared/numbers'
import { stockThrown } from '../../campaign/thrown'
import { fittedIn, sightWith, smartlinkOf } from '../combat/smartlinks'
import { fateOf } from '../combat/weapons'
import type { Sr3Character, Sr3Play } from '../kit'
import { attribute } from './attributes'

/** A catalogue knows neither its buyer's Strength, nor whether they can read a smartgun. */
export function wareAdded(play: Sr3Play, character: Sr3Character, { strength }: Ware, itemIds: string[]): void {
  const { weapons, meleeWeapons, cyberware, gear } = character.sheet
  const isNew = ({ id }: { id: string }): boolean => itemIds.includes(id)
  const link = smartlinkOf(cyberware, gear)
  const isNewLink = smartlinkOf(cyberware.filter(isNew), gear.filter(isNew)) !== null
  for (const gun of weapons.filter((each) => isNewLink || isNew(each))) {
    const fitted = fittedIn(/Accessories: ([^·]*)/i.exec(gun.notes)?.[1] ?? '')
    if (link && /smart/i.test(fitted)) gun.sight = sightWith(fitted, link)
  }
  const stronger = strength === undefined ? 0 : attribute(play, character, 'str') - strength
  for (const each of weapons.filter(isNew)) each.power = clamp(each.power + stronger, 1, 99)
  for (const each of meleeWeapons.filter(isNew)) each.bonus = clamp(each.bonus - stronger, -10, 30)
  stockThrown(character, itemIds, fateOf)
}
