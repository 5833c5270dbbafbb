// You throw what you own. A row's `magazine` is how many there were, and `roundsFired` how many have been thrown.
import type { Commit, GameTypes, Play } from '../core/game'
import { fireRounds, refill, roundsLeft, type Loadable, type Shooter } from './ammunition'

/** A grenade is `spent` by its throw. A knife is `dropped`, and picked up when the fight is over. Null is not thrown. */
export type Fate = 'spent' | 'dropped' | null

/** The most that a sheet's row holds. */
const MOST = { carried: 1000, price: 100_000_000 }

export function askThrow<G extends GameTypes>(
  play: Play<G>,
  thrower: Shooter & { id: string },
  weapon: Loadable,
  fate: Fate,
): Commit {
  if (roundsLeft(thrower, weapon) === 0) play.raiseObjection(`${thrower.name} has no ${weapon.name} left.`)
  return () => fireRounds(thrower, weapon, Number(fate === 'spent' || !!play.combatant(thrower.id)))
}

/** For `afterFight`. */
export function gatheringUp<Weapon extends Loadable>(
  fateOf: (weapon: Weapon) => Fate,
): (play: Pick<Play, 'log'>, fighters: Shooter<Weapon>[]) => void {
  return (play, fighters) => {
    for (const each of fighters)
      for (const weapon of each.sheet.weapons) {
        if (!each.status.roundsFired[weapon.id] || fateOf(weapon) !== 'dropped') continue
        refill(each, weapon)
        play.log(`${each.name} picks up ${weapon.name}.`)
      }
  }
}

/** A number that the GM types into the sheet's `field` is how many there are now. */
export function thrownEdited<Weapon extends Loadable>(
  owner: Shooter<Weapon>,
  field: string,
  fateOf: (weapon: Weapon) => Fate,
): void {
  const weapon = owner.sheet.weapons[Number(/^weapons\.(\d+)\.magazine$/.exec(field)?.[1])]
  if (weapon && fateOf(weapon)) refill(owner, weapon)
}

/**
 * Thrown weapons of one name share a row, whose price is for them all. This gathers the rows that have just come from
 * the library into it.
 */
export function stockThrown<Weapon extends Loadable & { price: number }>(
  bearer: Shooter<Weapon>,
  itemIds: string[],
  fateOf: (weapon: Weapon) => Fate,
): void {
  const { weapons } = bearer.sheet
  for (const added of weapons.filter((each) => itemIds.includes(each.id) && fateOf(each))) {
    added.magazine ||= 1
    const stock = weapons.find((each) => each.name === added.name && each.magazine > 0 && fateOf(each))
    if (!stock || stock.id === added.id) continue
    const owned = fateOf(stock) === 'spent' ? roundsLeft(bearer, stock) : stock.magazine
    if (owned + added.magazine > MOST.carried) continue
    stock.price = Math.min(Math.round((stock.price * owned) / stock.magazine) + added.price, MOST.price)
    stock.magazine = owned + added.magazine
    if (fateOf(stock) === 'spent') refill(bearer, stock)
    weapons.splice(weapons.indexOf(added), 1)
  }
}
