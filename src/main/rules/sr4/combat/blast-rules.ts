import type { Explained } from '@shared/model/explanation'
import type { Attack } from '@shared/systems/sr4/attack'
import type { WeaponKind } from '@shared/systems/sr4/weapons'
import { plural } from '@shared/text'
import type { AimPoint } from '../../campaign/floor/areas'
import { atLeast, explain, term } from '../../core/explain'
import { ruled } from '../../effects/ruled'
import type { Scatter } from '../editions'
import type { Sr4Play } from '../kit'
import { RANGED } from '../numbers/combat'
import { attackerOf } from './parties'

export const SCATTER_NAMES: Record<Scatter, string> = {
  standard: 'Standard grenade',
  aerodynamic: 'Aerodynamic grenade',
  launched: 'Launched grenade',
  rocket: 'Rocket or missile',
  airburst: 'Airburst',
}

export interface Aim {
  weaponKind: WeaponKind
  /** At a place, which cannot dodge. */
  atSpot: boolean
  /** Where it goes on the floor plan. */
  place: AimPoint | null
}

/** The ways in which a kind of weapon can scatter, the usual one first. */
export function scattersOf(kind: WeaponKind): [Scatter, ...Scatter[]] {
  if (kind === 'grenade') return ['standard']
  if (kind === 'aero-grenade') return ['aerodynamic']
  return [kind === 'grenade-launcher' ? 'launched' : 'rocket', 'airburst']
}

/** The metres that are left of a scatter roll, and the net hits that it did not take to cancel it. */
export function landing(
  play: Sr4Play,
  attack: Attack,
  scatter: number,
  netHits: number,
  perHit: number,
): { off: Explained; spareHits: number } {
  const hits = term(`${plural(netHits, 'net hit')} at ${perHit} m`, -netHits * perHit)
  const published = atLeast(explain(term('Scatter', scatter), hits), 0)
  const off = ruled(play, RANGED.scatter, attackerOf(play, attack), published, { values: { scatter, netHits } })
  return { off, spareHits: off.value > 0 ? 0 : Math.max(0, netHits - Math.ceil(scatter / perHit)) }
}

/** A blast either loses DV with each metre, or is even out to a radius. */
export interface Spread {
  perMetre: number
  radius: number
}

const EVEN_RADIUS = 10

/** Where the sheet does not say, the damage tells the common kinds apart: stun, fragments and explosive. */
export function spreadOf({
  fallOff,
  radius,
  damage,
  ap,
}: Pick<Attack, 'fallOff' | 'radius' | 'damage' | 'ap'>): Spread {
  const usual = radius > 0 || damage === 'stun' ? 0 : ap > 0 ? 1 : 2
  return { perMetre: fallOff || usual, radius: radius || EVEN_RADIUS }
}

/** The farthest whole metre at which a blast still does damage. */
export function reachOf(dv: number, { perMetre, radius }: Spread): number {
  return perMetre === 0 ? radius : Math.ceil(dv / perMetre) - 1
}
