import type { Chip } from '@shared/api/views'
import type { RoundsFired } from '@shared/systems/ammunition'
import { plural } from '@shared/text'
import type { Form } from '../core/form'

export interface Loadable {
  id: string
  name: string
  /** 0 for a weapon that uses no ammunition. */
  magazine: number
}

/** A character of any game whose status counts rounds fired. */
export interface Shooter<Weapon extends Loadable = Loadable> {
  name: string
  sheet: { weapons: Weapon[] }
  status: { roundsFired: RoundsFired }
}

export function roundsLeft({ status }: Pick<Shooter, 'status'>, weapon: Loadable): number {
  return weapon.magazine === 0 ? Infinity : Math.max(0, weapon.magazine - (status.roundsFired[weapon.id] ?? 0))
}

/** The weapon that a form starts on: the one last used, or else a gun before a knife or a grenade. */
export function likelyWeaponId<Weapon extends Loadable>(
  weapons: Weapon[],
  isGun: (weapon: Weapon) => boolean,
  lastId?: string,
): string | undefined {
  return (weapons.find(({ id }) => id === lastId) ?? weapons.find(isGun))?.id
}

/** Puts a message by the field `key` if the weapon holds fewer than `rounds`, and returns the commit that fires them. */
export function askRounds(
  form: Form,
  key: string,
  shooter: Pick<Shooter, 'status'>,
  weapon: Loadable,
  rounds: number,
): () => void {
  const left = roundsLeft(shooter, weapon)
  if (left === 0) form.reject(key, `${weapon.name} is empty. Reload it first.`)
  else if (rounds > left)
    form.reject(key, `That takes ${plural(rounds, 'round')}, and ${weapon.name} has ${left} left.`)
  return () => fireRounds(shooter, weapon, rounds)
}

export function fireRounds({ status }: Pick<Shooter, 'status'>, weapon: Loadable, rounds: number): void {
  if (weapon.magazine > 0)
    status.roundsFired[weapon.id] = Math.min(weapon.magazine, (status.roundsFired[weapon.id] ?? 0) + rounds)
}

export function refill({ status }: Pick<Shooter, 'status'>, weapon: Loadable): void {
  delete status.roundsFired[weapon.id]
}

export function partlyEmpty<Weapon extends Loadable>(shooter: Shooter<Weapon>): Weapon[] {
  return shooter.sheet.weapons.filter((weapon) => roundsLeft(shooter, weapon) < weapon.magazine)
}

/** For the first gun, and by name for the two emptiest other weapons that have been fired. */
export function ammunitionChips(shooter: Shooter): Chip[] {
  const [first, ...others] = shooter.sheet.weapons.filter(({ magazine }) => magazine > 0)
  const share = (gun: Loadable): number => roundsLeft(shooter, gun) / gun.magazine
  const fired = others.filter((gun) => share(gun) < 1).sort((a, b) => share(a) - share(b))
  const chip = (name: string, gun: Loadable): Chip => ({
    label: `${name} ${roundsLeft(shooter, gun)}/${gun.magazine}`,
    ...(share(gun) === 0 && { tone: 'warn' as const }),
  })
  return [...(first ? [chip('Ammo', first)] : []), ...fired.slice(0, 2).map((gun) => chip(gun.name, gun))]
}

/** Since each weapon was last reloaded. */
export function roundsFired({ status }: Pick<Shooter, 'status'>): number {
  return Object.values(status.roundsFired).reduce((total, rounds) => total + rounds, 0)
}
