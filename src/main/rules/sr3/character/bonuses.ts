import { effectsOfKind, type Effect } from '@shared/model/effects'
import { sum } from '@shared/numbers'
import type { Sheet } from '@shared/systems/sr3/sheet'
import type { SheetItem } from '../../core/game'
import { granted } from '../../effects/ruled'
import type { Sr3Character, Sr3Play } from '../kit'
import { BONUSES, FEATURES, type Bonus, type Feature } from '../numbers/sheet'

/** By list, the items whose effects count just now, and whose names `has` knows. */
export function itemsInUse(sheet: Sheet): Record<string, readonly SheetItem[]> {
  const { magic, talent, edges, gear, weapons, meleeWeapons } = sheet
  return {
    cyberware: sheet.cyberware.filter(({ active }) => active),
    powers: sheet.spirit || (magic > 0 && talent === 'adept') ? sheet.powers : [],
    foci: magic > 0 ? sheet.foci.filter(({ active }) => active) : [],
    armour: sheet.armour.filter(({ worn }) => worn),
    edges,
    gear,
    weapons,
    meleeWeapons,
  }
}

export function bonus(play: Sr3Play, character: Sr3Character, kind: Bonus): number {
  return granted(play, BONUSES[kind], character).value
}

export function hasFeature(play: Sr3Play, character: Sr3Character, kind: Feature): boolean {
  return granted(play, FEATURES[kind], character).value > 0
}

/** What these items always add to a number, as plain figures. */
export function plainlyAdded(items: readonly { effects: readonly Effect[] }[], target: string): number {
  const changes = items.flatMap(({ effects }) => effectsOfKind(effects, 'change'))
  const plain = changes.filter((each) => each.target === target && each.way === 'add' && !each.when && !each.against)
  return sum(plain.map(({ amount }) => Number(amount) || 0))
}
