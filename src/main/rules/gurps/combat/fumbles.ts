// What a critical miss knows of the weapon, and what its table can do with it.
import type { Location } from '@shared/systems/gurps/body'
import type { Weapon } from '@shared/systems/gurps/weapons'
import { raise } from '../../effects/events'
import { isPiercing, nearestPart } from '../injury/body'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { EVENTS } from '../numbers/events'
import { rollDamage } from './damage'
import { attackValues, attackWith, sureHit } from './new-attack'
import { bareHands, isSameWeapon, isUnarmed, weaponWithId } from './skills'
import { KICKS, strikingPart } from './striking-part'

export function fumble(
  play: GurpsPlay,
  wielder: GurpsCharacter,
  weaponId: string,
  { parrying = false, ranged = false } = {},
): void {
  const listed = weaponWithId(wielder, weaponId)
  const weapon = listed ?? bareHands(play, wielder)
  const says = (pattern: RegExp): boolean => pattern.test(`${weapon.name} ${weapon.notes}`)
  const values = attackValues(weapon, { aimedAt: 'random', yards: null, shots: 1 })
  wielder.status.fumbledWith = weapon.id
  raise(play, EVENTS.fumbles, wielder, {
    values: {
      ...values,
      // A missile spell is on no list of weapons.
      ...(ranged && { ranged, unarmed: false }),
      parrying,
      natural: isUnarmed(weapon),
      piercing: isPiercing(weapon.type),
      swung: /^sw/i.test(weapon.damage),
      kick: KICKS.test(weapon.name),
      cheap: says(/\bcheap\b/i),
      sturdy: !says(/\bcheap\b/i) && (!!values.firearm || weapon.type === 'cr' || says(/\b(fine|magic(al)?)\b/i)),
    },
  })
}

function fumbledWeapon(play: GurpsPlay, wielder: GurpsCharacter): Weapon {
  const { fumbledWith } = wielder.status
  const id = fumbledWith ?? play.combatant(wielder.id)?.state.lastAttack?.weaponId ?? ''
  return weaponWithId(wielder, id) ?? bareHands(play, wielder)
}

/** Every line of the sheet that is the weapon last fumbled. */
export function setBroken(play: GurpsPlay, wielder: GurpsCharacter, isBroken: boolean): void {
  const [{ sheet, status }, weapon] = [wielder, fumbledWeapon(play, wielder)]
  if (isUnarmed(weapon)) return
  const ids = [...sheet.weapons, ...sheet.meleeWeapons].filter((each) => isSameWeapon(each, weapon)).map(({ id }) => id)
  status.brokenWeapons = [...status.brokenWeapons.filter((id) => !ids.includes(id)), ...(isBroken ? ids : [])]
}

export function strikingLimb(play: GurpsPlay, wielder: GurpsCharacter): Location {
  return strikingPart(wielder, fumbledWeapon(play, wielder).name)
}

/** A weapon hits an arm or a leg. A bare limb takes its owner's thrust. */
export function hitOwnLimb(play: GurpsPlay, wielder: GurpsCharacter, percent: number): void {
  const fumbled = fumbledWeapon(play, wielder)
  const weapon = isUnarmed(fumbled) ? { ...bareHands(play, wielder), damage: 'thr' } : fumbled
  const location = isUnarmed(fumbled)
    ? strikingLimb(play, wielder)
    : nearestPart(wielder, `${play.d6() <= 3 ? 'right' : 'left'}-${play.d6() <= 3 ? 'arm' : 'leg'}`).id
  const attack = sureHit(attackWith(play, wielder, wielder, weapon, location), [location])
  play.queue(rollDamage, { ...attack, percent, source: 'Their own blow' })
}
