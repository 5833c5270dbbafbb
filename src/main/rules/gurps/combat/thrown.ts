// A thrown weapon that is also a row of gear is counted there, where it has its weight and its price.
import type { Gear } from '@shared/systems/gurps/items'
import type { RangedWeapon } from '@shared/systems/gurps/weapons'
import { refill, roundsLeft } from '../../campaign/ammunition'
import { askThrow, thrownEdited, type Fate } from '../../campaign/thrown'
import type { Commit } from '../../core/game'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { attackValues } from './new-attack'

const MOST_CARRIED = 9999

export function isThrown(weapon: RangedWeapon): boolean {
  return !!attackValues(weapon, { aimedAt: 'random', yards: null, shots: 1 }).thrown
}

export function isGrenade(weapon: RangedWeapon): boolean {
  return weapon.explosive && isThrown({ ...weapon, firearm: false })
}

/** A lasso is coiled again, and what a body throws grows back. */
export function fateOf(weapon: RangedWeapon): Fate {
  if (weapon.natural || /^lasso/i.test(weapon.skill)) return null
  return isGrenade(weapon) ? 'spent' : isThrown(weapon) ? 'dropped' : null
}

function gearFor({ sheet }: GurpsCharacter, weapon: RangedWeapon): Gear[] {
  return sheet.gear.filter(({ name }) => weapon.name === name || weapon.name.startsWith(`${name} (`))
}

export function askThrowing(play: GurpsPlay, thrower: GurpsCharacter, weapon: RangedWeapon): Commit {
  const hurl = askThrow(play, thrower, weapon, fateOf(weapon))
  return () => {
    const isSpent = fateOf(weapon) === 'spent' && weapon.magazine > 0 && roundsLeft(thrower, weapon) > 0
    const stocks = isSpent ? gearFor(thrower, weapon).filter(({ quantity }) => quantity > 0) : []
    const stock = stocks.find(({ state }) => state !== 'stored') ?? stocks[0]
    if (stock) stock.quantity--
    hurl()
  }
}

/** After the gear of this name has changed, there are as many to throw as it says. */
export function recount(owner: GurpsCharacter, gearName: string): void {
  for (const weapon of owner.sheet.weapons.filter((each) => each.magazine > 0 && fateOf(each))) {
    const stocks = gearFor(owner, weapon)
    if (!stocks.some(({ name }) => name === gearName)) continue
    const owned = stocks.reduce((total, { quantity }) => total + quantity, 0)
    if (owned === 0) owner.status.roundsFired[weapon.id] = weapon.magazine
    else {
      if (fateOf(weapon) === 'spent' || roundsLeft(owner, weapon) === 0) refill(owner, weapon)
      weapon.magazine = Math.min(owned, MOST_CARRIED)
    }
  }
}

/** The count may be typed on the weapon or on its gear, and the other follows. */
export function countEdited(owner: GurpsCharacter, field: string): void {
  thrownEdited(owner, field, fateOf)
  const [list, index, key] = field.split('.')
  const gear = list === 'gear' && key === 'quantity' && owner.sheet.gear[Number(index)]
  if (gear) recount(owner, gear.name)
  const weapon = list === 'weapons' && key === 'magazine' && owner.sheet.weapons[Number(index)]
  if (!weapon || weapon.magazine === 0 || !fateOf(weapon)) return
  const [stock, ...others] = gearFor(owner, weapon)
  if (stock && others.length === 0) stock.quantity = weapon.magazine
}
