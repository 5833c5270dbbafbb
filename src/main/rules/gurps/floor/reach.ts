// Whether a blow gets there.
import { distance } from '@shared/floor/grid'
import type { MeleeWeapon } from '@shared/systems/gurps/weapons'
import { plural } from '@shared/text'
import { measure, tokenOf } from '../../campaign/floor/measure'
import type { Form } from '../../core/form'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { askBearing, type Bearing } from './arcs'
import { hasRun, limitsOf, movedBy } from './pace'

/** From a reach such as “C, 1” or “1-3*”, in yards, with 0 for close combat. A reach that says nothing is C or 1. */
export function reachesOf({ reach }: Pick<MeleeWeapon, 'reach'>): { least: number; most: number } {
  const listed = reach.match(/\d+|\bc(?:lose)?\b/gi)?.map((each) => Number(each) || 0) ?? [0, 1]
  return { least: Math.min(...listed), most: Math.max(...listed) }
}

/** Those of the weapons that strike where the target stands. All of them if none does, or with no plan. */
export function thoseInReach(
  play: GurpsPlay,
  wielder: GurpsCharacter,
  target: GurpsCharacter,
  weapons: MeleeWeapon[],
): MeleeWeapon[] {
  const [own, other] = [tokenOf(play, wielder), tokenOf(play, target)]
  if (!own || !other) return weapons
  const yards = distance('hex', own.at, other.at)
  const inReach = weapons.filter((each) => reachesOf(each).least <= yards && yards <= reachesOf(each).most)
  return inReach.length > 0 ? inReach : weapons
}

/** The yards that a slammer has come, into the foe's hex, and those that the foe last ran towards them. */
export function closingSpeed(play: GurpsPlay, slammer: GurpsCharacter, foe: GurpsCharacter): number {
  const [own, other] = [tokenOf(play, slammer), tokenOf(play, foe)]
  if (!own || !other) return 1
  const [run, theirs] = [movedBy(play, slammer), hasRun(play, foe) && movedBy(play, foe)]
  const start = run?.from ?? own.at
  const towards = theirs ? distance('hex', theirs.from, start) - distance('hex', other.at, start) : 0
  const most = Math.max(run?.yards ?? 0, limitsOf(play, slammer).full)
  const yards = Math.min(most, (run?.yards ?? 0) + Math.min(1, distance('hex', own.at, other.at)))
  return Math.max(1, yards + Math.max(0, towards))
}

export interface Reached extends Bearing {
  /** Null unless both are on the plan. */
  yards: number | null
}

/** Asks for the distance, and objects if the weapon does not strike there. */
export function askReach(
  play: GurpsPlay,
  form: Form,
  attacker: GurpsCharacter,
  target: GurpsCharacter,
  weapon: Pick<MeleeWeapon, 'name' | 'reach'>,
): Reached {
  const measured = measure(play, attacker, target)
  if (!measured) return { yards: null, toHit: null, isWild: false }
  const { from, to, isBlocked } = measured
  const { turn, lastAttack } = play.combatant(attacker.id)?.state ?? {}
  // A retreat takes nobody out of reach of the rest of the same turn's blows.
  const hasRetreated =
    turn?.targetId === target.id && play.combatant(target.id)?.state.turn.retreatedFrom === attacker.id
  form.measured('distance', hasRetreated && turn.followUp && lastAttack ? lastAttack.yards : measured.distance)
  const yards = form.number('distance', 'Distance (yd)')
  const { least, most } = reachesOf(weapon)
  const hasReach = `${weapon.name} has reach ${weapon.reach || 'C, 1'}`
  const objection = isBlocked
    ? `A wall is between ${attacker.name} and ${target.name}.`
    : (yards > most || yards < least) &&
      `${hasReach}, and ${target.name} is ${yards === 0 ? 'in the same hex' : `${plural(yards, 'yard')} away`}.${most === 0 ? ' Move into their hex.' : ''}`
  if (objection) play.raiseObjection(objection)
  else if (weapon.reach.includes('*')) form.note(`${hasReach}: changing it takes a Ready.`)
  form.drawings.push({ kind: 'line', from, to, ...(objection && { tone: 'bad' as const }) })
  return { yards, ...askBearing(play, form, attacker, to, true) }
}
