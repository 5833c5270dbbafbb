import { effectsOfKind } from '@shared/model/effects'
import { sum } from '@shared/numbers'
import type { Location } from '@shared/systems/gurps/body'
import { carrierOf } from '../../effects/carriers'
import { endBorne, raise } from '../../effects/events'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { EVENTS } from '../numbers/events'
import { FEATURES } from '../numbers/sheet'
import { bodyOf, nameOf, partOf } from './body'
import { hpLeft, isComingRound, isOut, maxHp, secondsOutCold, startComingRound, stopComingRound } from './health'
import { canStand } from './limbs'

export interface BodyPart {
  location: Location
  label: string
  /** HP lost there. */
  injury: number
}

/** In the body's own order, after any that a former shape had. */
function partsAt(character: GurpsCharacter, locations: Location[]): BodyPart[] {
  const place = (location: Location): number => bodyOf(character).parts.findIndex(({ id }) => id === location)
  return locations
    .toSorted((a, b) => place(a) - place(b))
    .map((location) => ({
      location,
      label: partOf(character, location).name,
      injury: character.status.wounds[location] ?? 0,
    }))
}

/** The worst first. */
export function woundedLocations(character: GurpsCharacter): BodyPart[] {
  return partsAt(character, Object.keys(character.status.wounds))
    .filter(({ injury }) => injury > 0)
    .sort((a, b) => b.injury - a.injury)
}

export function crippledParts(character: GurpsCharacter): BodyPart[] {
  return partsAt(character, Object.keys(character.status.crippled))
}

/** The part works again. Its wound stays. */
export function liftCrippling(play: GurpsPlay, character: GurpsCharacter, location: Location): void {
  delete character.status.crippled[location]
  delete character.status.daysToMend[location]
  play.log(`${character.name}’s ${nameOf(character, location)} works again.`)
}

/** Unconscious, and not dead. */
export function canBeRevived({ status }: GurpsCharacter): boolean {
  return status.unconscious && !status.dead
}

export function revive(play: GurpsPlay, character: GurpsCharacter): void {
  Object.assign(character.status, { unconscious: false, stunned: false })
  stopComingRound(character)
  endBorne(play, character, (borne) =>
    effectsOfKind(carrierOf(play, borne).effects, 'change').some(({ target }) => target === FEATURES.staysOut.name),
  )
  // Getting up takes a maneuver only in a fight.
  if (!play.combatant(character.id)) regainFooting(character)
  play.log(`${character.name} is conscious again.`)
}

/** Takes up to `amount` off one location, and returns how much that was. */
export function reduceWound({ status }: GurpsCharacter, location: Location, amount: number): number {
  const injury = status.wounds[location] ?? 0
  if (injury > amount) status.wounds[location] = injury - amount
  else delete status.wounds[location]
  return Math.min(injury, amount)
}

/**
 * Heals `location`, or else the worst wound, and returns the HP restored. Where all injury is one pool, what is left
 * over goes on to the other wounds.
 */
export function healHp(play: GurpsPlay, character: GurpsCharacter, amount: number, location?: Location): number {
  const worstFirst = woundedLocations(character).map((part) => part.location)
  const order = [...new Set(location ? [location, ...worstFirst] : worstFirst)]
  const healed: number[] = []
  for (const each of play.rules.keepsWoundsApart ? order.slice(0, 1) : order) {
    const restored = reduceWound(character, each, amount - sum(healed))
    if (restored > 0)
      play.log(`${partOf(character, each).name}: ${restored} HP healed.`, play.ruleBehind('keepsWoundsApart'))
    healed.push(restored)
  }
  settleRecovery(play, character)
  if (sum(healed) > 0) raise(play, EVENTS.isHealed, character, { values: { amount: sum(healed) } })
  return sum(healed)
}

/** Ends whatever lasted only as long as the wounds that have now healed. */
export function settleRecovery(play: GurpsPlay, character: GurpsCharacter): void {
  const { status } = character
  const left = hpLeft(play, character).value
  if (status.mortallyWounded && !status.dead && left > -maxHp(play, character)) {
    Object.assign(status, { mortallyWounded: false, unconscious: true })
    play.log(`${character.name} is no longer mortally wounded.`)
    if (left > 0) revive(play, character)
  }
  // Healing may shorten the wait, or give another chance.
  const wait = character.borne.find(isComingRound)
  if (wait?.secondsLeft) wait.secondsLeft = Math.min(wait.secondsLeft, secondsOutCold(play, character))
  else if (!wait && left > -maxHp(play, character) && !play.combatant(character.id)) startComingRound(play, character)

  if (woundedLocations(character).length > 0) return
  for (const { location } of crippledParts(character))
    if (status.crippled[location] === 'temporary') liftCrippling(play, character, location)
}

/** A few quiet moments end a stun, and let anyone who can pick up their weapon and get to their feet. */
export function regainFooting(character: GurpsCharacter): void {
  Object.assign(character.status, { stunned: false, disarmed: false })
  if (!isOut(character) && canStand(character)) character.status.posture = 'standing'
}

/** Returns the FP restored. */
export function healFp(play: GurpsPlay, { status }: GurpsCharacter, amount: number): number {
  const restored = Math.min(amount, status.fatigue)
  status.fatigue -= restored
  play.log(`${restored} FP restored.`)
  return restored
}
