import type { Value } from '@shared/effects/formula'
import type { Explained, Term } from '@shared/model/explanation'
import type { Attack } from '@shared/systems/sr4/attack'
import { AMMUNITION, WEAPON_KINDS, type Ammunition, type Weapon, type WeaponKind } from '@shared/systems/sr4/weapons'
import { formatNumber } from '@shared/text'
import { likelyWeaponId, roundsLeft } from '../../campaign/ammunition'
import { becomes, explain, skipped, term } from '../../core/explain'
import type { Form } from '../../core/form'
import { asTerm, ruled } from '../../effects/ruled'
import { hasFeature } from '../character/effects'
import { skillPool } from '../character/pools'
import { ratingOf } from '../character/ratings'
import { SHOOTING, type Sr4, type Sr4Character, type Sr4Play } from '../kit'
import { GUN, RANGE_DICE, RANGED, SHOT_DICE } from '../numbers/combat'
import { figureTerm } from '../numbers/figures'
import { HARM } from '../rigging/numbers'
import { vehiclePool } from '../rigging/pools'
import { handsOn } from '../rigging/vehicle'
import { halfStrength } from './melee-weapons'

interface Handling {
  /** The far edge of each range band in metres, or for a muscle-powered weapon in multiples of Strength. */
  bands: [number, number, number, number]
  minimum?: number
  muscle?: true
  heavy?: true
  blast?: true
}

const SMALL_PISTOL: Handling = { bands: [5, 15, 30, 50] }
const MACHINE_GUN: Handling = { bands: [80, 250, 750, 1200], heavy: true }
const SHOT_PELLETS: Handling = { bands: [10, 25, 40, 60] }

const HANDLING: Record<WeaponKind, Handling> = {
  taser: { bands: [5, 10, 15, 20] },
  'hold-out': SMALL_PISTOL,
  'light-pistol': SMALL_PISTOL,
  'machine-pistol': SMALL_PISTOL,
  'heavy-pistol': { bands: [5, 20, 40, 60] },
  smg: { bands: [10, 40, 80, 150] },
  'assault-rifle': { bands: [50, 150, 350, 550] },
  shotgun: { bands: [10, 40, 80, 150] },
  'sporting-rifle': { bands: [100, 250, 500, 750] },
  'sniper-rifle': { bands: [150, 350, 800, 1500] },
  lmg: { bands: [75, 200, 400, 800], heavy: true },
  mmg: MACHINE_GUN,
  hmg: MACHINE_GUN,
  'assault-cannon': { bands: [100, 300, 750, 1500], heavy: true },
  'grenade-launcher': { bands: [50, 100, 150, 500], minimum: 5, heavy: true, blast: true },
  'missile-launcher': { bands: [70, 150, 450, 1500], minimum: 20, heavy: true, blast: true },
  bow: { bands: [1, 10, 30, 60], muscle: true },
  'pistol-crossbow': SMALL_PISTOL,
  'light-crossbow': { bands: [6, 24, 60, 120] },
  'medium-crossbow': { bands: [9, 36, 90, 150] },
  'heavy-crossbow': { bands: [15, 45, 120, 180] },
  'thrown-knife': { bands: [1, 2, 3, 5], muscle: true },
  grenade: { bands: [2, 4, 6, 10], muscle: true, blast: true },
  'aero-grenade': { bands: [2, 4, 8, 15], muscle: true, blast: true },
}

export const ROUNDS: Record<Exclude<Ammunition, 'shock'>, { dv: number; ap: number }> = {
  regular: { dv: 0, ap: 0 },
  apds: { dv: 0, ap: -4 },
  explosive: { dv: 1, ap: 0 },
  'ex-explosive': { dv: 1, ap: -1 },
  flechette: { dv: 2, ap: 5 },
  gel: { dv: -1, ap: 2 },
}

/** Shock rounds do the same from any gun. */
export const SHOCK_ROUND = { dv: 6, ap: 0, damage: 'stun', resistedBy: 'half-impact' } as const

export function isThrown(kind: WeaponKind): boolean {
  return kind === 'grenade' || kind === 'aero-grenade' || kind === 'thrown-knife'
}

export function firesPellets({ kind, ammunition }: Weapon): boolean {
  return kind === 'shotgun' && ammunition === 'flechette'
}

export function handlingOf(weapon: Weapon): Handling {
  return firesPellets(weapon) ? SHOT_PELLETS : HANDLING[weapon.kind]
}

function usualProtection(weapon: Weapon): Attack['resistedBy'] {
  if (weapon.kind === 'taser') return 'half-impact'
  const blunt = handlingOf(weapon).blast || weapon.ammunition === 'gel'
  return blunt ? 'impact' : 'ballistic'
}

function gunValues({ name, kind, ammunition, dv, ap }: Weapon): Record<keyof typeof GUN, Value> {
  return { weapon: name, weaponKind: kind, ammunition, listedDv: dv, listedAp: ap }
}

/** One of the numbers that belong to a shooter with this weapon. */
export function gunNumber(
  play: Sr4Play,
  shooter: Sr4Character,
  weapon: Weapon,
  key: keyof typeof RANGED,
  published: Explained,
  values: Record<string, number> = {},
): Explained {
  return ruled<Sr4, string>(play, RANGED[key], shooter, published, {
    values: () => ({ ...gunValues(weapon), ...values }),
  })
}

function mountTerm(play: Sr4Play, vehicle: Sr4Character): Term {
  return asTerm('Mount', ruled(play, HARM.steadiness, vehicle, explain(term('Body', ratingOf(play, vehicle, 'bod')))))
}

export function compensationOf(play: Sr4Play, shooter: Sr4Character, weapon: Weapon): Explained {
  return gunNumber(
    play,
    shooter,
    weapon,
    'compensation',
    explain(
      term('Compensation', weapon.recoilCompensation, SHOOTING),
      shooter.sheet.vehicle && mountTerm(play, shooter),
    ),
  )
}

export function shotValues(play: Sr4Play, shooter: Sr4Character, weapon: Weapon): Record<string, Value> {
  return { ...gunValues(weapon), recoilCompensation: compensationOf(play, shooter, weapon).value }
}

const roundName = ({ ammunition }: Weapon): string => `${AMMUNITION[ammunition]} ammunition`

export function rangedDamage(play: Sr4Play, shooter: Sr4Character, weapon: Weapon): Explained {
  const own = explain(term(weapon.name, weapon.dv), weapon.addsStrength && halfStrength(play, shooter))
  const loaded = weapon.ammunition === 'shock' ? SHOCK_ROUND.dv : Math.max(0, own.value + ROUNDS[weapon.ammunition].dv)
  return gunNumber(play, shooter, weapon, 'dv', becomes(own, loaded, roundName(weapon)))
}

function rangedAp(play: Sr4Play, shooter: Sr4Character, weapon: Weapon): Explained {
  const loaded = weapon.ammunition === 'shock' ? SHOCK_ROUND.ap : weapon.ap + ROUNDS[weapon.ammunition].ap
  return gunNumber(
    play,
    shooter,
    weapon,
    'ap',
    becomes(explain(term(weapon.name, weapon.ap)), loaded, roundName(weapon)),
  )
}

/** What the weapon does with the ammunition that it holds. */
export function loadOf(
  play: Sr4Play,
  shooter: Sr4Character,
  weapon: Weapon,
): Pick<Attack, 'source' | 'dv' | 'ap' | 'damage' | 'resistedBy' | 'gel' | 'vehicleAp' | 'fallOff' | 'radius'> {
  const gel = weapon.ammunition === 'gel'
  const load = {
    source: weapon.name,
    dv: rangedDamage(play, shooter, weapon).value,
    ap: rangedAp(play, shooter, weapon).value,
    gel,
    vehicleAp: weapon.vehicleAp,
    fallOff: weapon.fallOff,
    radius: weapon.radius,
  }
  if (weapon.ammunition === 'shock') return { ...SHOCK_ROUND, ...load }
  return {
    ...load,
    damage: gel ? 'stun' : weapon.damage,
    resistedBy: weapon.resistedBy === 'usual' ? usualProtection(weapon) : weapon.resistedBy,
  }
}

/** Journals a weapon's DV and AP where they are not what the sheet lists. */
export function showWeapon(play: Sr4Play, shooter: Sr4Character, weapon: Weapon): void {
  for (const [label, explained] of [
    ['Weapon’s DV', rangedDamage(play, shooter, weapon)],
    ['Weapon’s AP', rangedAp(play, shooter, weapon)],
  ] as const)
    if (explained.steps.length > 1) play.show(label, explained)
}

export function shootingPool(play: Sr4Play, shooter: Sr4Character, weapon: Weapon): Term[] {
  const skill = weapon.skill || WEAPON_KINDS[weapon.kind].skill
  const own = shooter.sheet.vehicle
    ? vehiclePool(play, shooter, 'attack', { weapon })
    : skillPool(play, shooter, 'agi', skill, weapon.specialised)
  return [...own, term(weapon.name, weapon.dice)]
}

/** A mount's smartgun helps if the vehicle or its `gunner` has a smartlink. */
export function equipmentTerms(
  play: Sr4Play,
  shooter: Sr4Character,
  { sight }: Weapon,
  gunner = handsOn(play, shooter),
): Term[] {
  if (sight === 'none') return []
  const dice = figureTerm(play, shooter, sight === 'laser' ? SHOT_DICE.laser : SHOT_DICE.smartlink, 1, SHOOTING)
  const helps = sight === 'laser' || [shooter, gunner].some((each) => hasFeature(play, each, 'smartlink'))
  return [helps ? dice : skipped('Smartgun: no smartlink', dice.amount, SHOOTING)]
}

/** The far edge of each range band, in metres. */
export function rangesOf(play: Sr4Play, shooter: Sr4Character, weapon: Weapon): number[] {
  const { bands, muscle } = handlingOf(weapon)
  const scale = muscle ? ratingOf(play, shooter, 'str') : 1
  return bands.map(
    (edge, index) =>
      gunNumber(play, shooter, weapon, 'bandEdge', explain(term(weapon.name, edge * scale)), { band: index + 1 }).value,
  )
}

/** Objects to a distance outside the weapon's bands, and counts one beyond them as extreme. */
export function rangeTerm(play: Sr4Play, shooter: Sr4Character, weapon: Weapon, metres: number): Term {
  const { minimum = 0 } = handlingOf(weapon)
  const edges = rangesOf(play, shooter, weapon)
  const found = edges.findIndex((edge) => metres <= edge)
  if (found < 0) play.raiseObjection(`${weapon.name} reaches ${formatNumber(Math.max(...edges))} m at most.`)
  if (metres < minimum) play.raiseObjection(`${weapon.name} needs at least ${minimum} m.`)
  const range = figureTerm(play, shooter, Object.values(RANGE_DICE)[found] ?? RANGE_DICE.extreme)
  return weapon.magnification || hasFeature(play, shooter, 'magnification')
    ? skipped(`${range.label}: magnified`, range.amount)
    : range
}

function isGun(weapon: Weapon): boolean {
  const { muscle, blast } = handlingOf(weapon)
  return !muscle && !blast
}

export function askWeapon(form: Form, shooter: Sr4Character, weapons: Weapon[], initial: string | undefined): Weapon {
  const choices = weapons.map((item) => ({
    value: item.id,
    label: item.magazine > 0 ? `${item.name} (${roundsLeft(shooter, item)} left)` : item.name,
    item,
  }))
  return form.choice('weapon', 'Weapon', choices, {
    initial: likelyWeaponId(weapons, isGun, initial),
    none: `${shooter.name} has no weapon that can do this.`,
  })
}
