// Who works a vehicle, and who rides in it.
import type { Chip } from '@shared/api/views'
import type { Character } from '@shared/model/records'
import { CONTROL_MODES, MOST_SPEED, type ControlMode, type CrewStatus } from '@shared/systems/vehicles'
import type { Play } from '../../core/game'
import type { WithScenes } from '../scenes'

export interface Crewed extends WithScenes {
  sheet: object
  status: CrewStatus
}

/** `by` is the vehicle itself when it is left to its Pilot. */
export interface Control<G extends Crewed> {
  mode: ControlMode | 'autonomous'
  by: Character<G>
}

function inService<G extends Crewed>(play: Play<G>, id: string | null | undefined): Character<G> | null {
  const vehicle = id ? play.records.characters[id] : undefined
  return vehicle && !vehicle.retired ? vehicle : null
}

export function rideOf<G extends Crewed>(play: Play<G>, { status }: Character<G>): Character<G> | null {
  return inService(play, status.aboard)
}

export function controlledBy<G extends Crewed>(
  play: Play<G>,
  { status }: Character<G>,
  mode?: ControlMode,
): Character<G> | null {
  return !mode || status.controls?.mode === mode ? inService(play, status.controls?.vehicleId) : null
}

export function ridersOf<G extends Crewed>(play: Play<G>, { id }: Character<G>): Character<G>[] {
  return play.all('characters', ({ status, retired }) => status.aboard === id && !retired)
}

/** Whoever has the controls, in whatever state they are. */
export function holderOf<G extends Crewed>(play: Play<G>, { id }: Character<G>): Character<G> | undefined {
  return play.all('characters', ({ status, retired }) => status.controls?.vehicleId === id && !retired)[0]
}

/** Who drives it. One who is down leaves it to its Pilot. */
export function drivingOf<G extends Crewed>(play: Play<G>, vehicle: Character<G>): Control<G> {
  const by = holderOf(play, vehicle)
  const mode = by && !play.game.isOut(play, by) && by.status.controls?.mode
  return by && mode ? { mode, by } : { mode: 'autonomous', by: vehicle }
}

/** Who works it just now: a passenger, who may fire its mounts in their own phase, or else its driver. */
export function controlOf<G extends Crewed>(play: Play<G>, vehicle: Character<G>): Control<G> {
  const actor = play.records.characters[play.encounter?.activeId ?? '']
  const isGunner = actor?.status.aboard === vehicle.id && actor.status.controls?.vehicleId !== vehicle.id
  return isGunner ? { mode: 'manual', by: actor } : drivingOf(play, vehicle)
}

/** What someone can work: the vehicle that they control, and then the one that they ride in. */
export function withinReach<G extends Crewed>(play: Play<G>, person: Character<G>): Character<G>[] {
  const vehicles = [controlledBy(play, person), controlledBy(play, person, 'jumped') ? null : rideOf(play, person)]
  return [...new Set(vehicles)].flatMap((each) => (each && !play.game.isOut(play, each) ? each : []))
}

/** Whether a vehicle takes turns of its own. An unarmed car with nobody at the wheel only stands there. */
export function actsAlone<G extends Crewed>(
  play: Play<G>,
  vehicle: Character<G>,
  pilot: number,
  isArmed: boolean,
): boolean {
  return pilot > 0 && (isArmed || vehicle.companion?.kind === 'drone') && drivingOf(play, vehicle).mode === 'autonomous'
}

export function isInMovingVehicle<G extends Crewed>(play: Play<G>, person: Character<G>): boolean {
  return (rideOf(play, person)?.status.speed ?? 0) > 0
}

/** The vehicle that is between a target and an attacker who is not in it too. */
export function shelterOf<G extends Crewed>(
  play: Play<G>,
  target: Character<G>,
  attackerId?: string,
): Character<G> | null {
  const ride = rideOf(play, target)
  return ride && play.records.characters[attackerId ?? '']?.status.aboard !== ride.id ? ride : null
}

export function crewChips<G extends Crewed>(play: Play<G>, person: Character<G>): Chip[] {
  const [driven, ride, mode] = [controlledBy(play, person), rideOf(play, person), person.status.controls?.mode]
  return [
    ...(driven && mode ? [{ label: `${CONTROL_MODES[mode]}: ${driven.name}` }] : []),
    ...(ride && ride !== driven ? [{ label: `In ${ride.name}` }] : []),
  ]
}

/** Its driver goes unnamed if the players may read its chips and not know of them. */
export function vehicleChips<G extends Crewed>(play: Play<G>, vehicle: Character<G>): Chip[] {
  const { mode, by } = drivingOf(play, vehicle)
  const who = by.kind === vehicle.kind ? `: ${by.name}` : ''
  return [
    ...(mode === 'autonomous' ? [] : [{ label: `${CONTROL_MODES[mode]}${who}` }]),
    ...(vehicle.status.speed > 0 ? [{ label: `${vehicle.status.speed} m a turn` }] : []),
  ]
}

const AUTOSOFTS = {
  targeting: /target|sharpshoot/i,
  maneuver: /man(eu|oeu)v/i,
  defense: /defen[cs]e/i,
  clearsight: /clear ?sight/i,
}
export type AutosoftUse = keyof typeof AUTOSOFTS

export function isAutosoft(name: string): boolean {
  return [/autosoft/i, ...Object.values(AUTOSOFTS)].some((words) => words.test(name))
}

const GENERAL_WORDS = /\b(autosofts?|targeting|sharpshooter|man(eu|oeu)v\w+|defen[cs]e|clear ?sight|rating|\d+)\b/gi

/** The best for this use, going by names. “Targeting (Automatics)” suits only the `subjects` that it names. */
export function bestAutosoft<Item extends { name: string; rating: number }>(
  items: readonly Item[],
  use: AutosoftUse,
  subjects: string[] = [],
): Item | undefined {
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '')
  const suits = ({ name }: Item): boolean => {
    const meantFor = letters(name.replace(GENERAL_WORDS, ''))
    const isNamed = (subject: string): boolean => letters(subject).includes(meantFor.replace(/s$/, ''))
    return AUTOSOFTS[use].test(name) && (!meantFor || subjects.some(isNamed))
  }
  return items.filter(suits).sort((a, b) => b.rating - a.rating)[0]
}

/** A vehicle that has gone so far this turn is going at least that fast. */
export function speedUpTo({ status }: { status: CrewStatus }, metres: number): void {
  const speed = Math.min(Math.ceil(metres), MOST_SPEED)
  if (speed <= status.speed) return
  status.formerSpeed ??= status.speed
  status.speed = speed
}

/** For `afterFight`: the speed that moves gave a vehicle goes, even if it left the fight early. */
export function slowDown<G extends Crewed>(play: Play<G>): void {
  for (const { id } of play.all('characters', ({ status }) => status.formerSpeed !== undefined)) {
    const { status } = play.character(id)
    status.speed = Math.min(status.speed, status.formerSpeed ?? 0)
    delete status.formerSpeed
  }
}
