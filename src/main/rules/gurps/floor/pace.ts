// How far each maneuver lets a fighter go, and how far they have gone.
import { hexsidesBetween } from '@shared/floor/grid'
import type { FighterState, Maneuver, Moved, Pace } from '@shared/systems/gurps/fight'
import { plural } from '@shared/text'
import { currentMove } from '../combat/figures'
import type { GurpsCharacter, GurpsPlay } from '../kit'

export const PACE_NAMES = { none: 'no movement', step: 'a step', half: 'half Move', full: 'Move' } as const

const PACES: Partial<Record<Maneuver, Pace>> = {
  'do-nothing': 'none',
  'change-posture': 'none',
  'all-out-attack': 'half',
  move: 'full',
  'move-and-attack': 'full',
  wait: 'full',
}

export function paceOf(maneuver: Maneuver): Pace {
  return PACES[maneuver] ?? 'step'
}

/** Until a maneuver is chosen, it may yet be a Move. */
export function paceNow({ maneuver, pace }: FighterState['turn']): Pace {
  return pace ?? (maneuver ? paceOf(maneuver) : 'full')
}

/** A step is in hexes, whichever way they lie. The others are movement points. */
export function limitsOf(play: GurpsPlay, character: GurpsCharacter): Record<Pace, number> {
  const full = currentMove(play, character).value
  return { none: 0, step: Math.ceil(full / 10), half: Math.floor(full / 2), full }
}

export function movedBy(play: GurpsPlay, { id }: GurpsCharacter): Moved | null {
  return play.combatant(id)?.state.turn.moved ?? null
}

/** It is their turn, or they are waiting to take it. */
export function isOnTheMove(play: GurpsPlay, { id }: GurpsCharacter): boolean {
  return play.encounter?.activeId === id || play.combatant(id)?.state.turn.maneuver === 'wait'
}

/** With the turn that ends the move, which is free after half Move or less, and otherwise for one hexside. */
export function pointsSpent(limits: Record<Pace, number>, { points, yards, heading, facing }: Moved): number {
  const isFree = points <= limits.half || yards <= limits.step
  return points + (isFree ? 0 : Math.max(0, hexsidesBetween(heading, facing) - 1))
}

export function fits(limits: Record<Pace, number>, moved: Moved, pace: Pace): boolean {
  if (pace === 'none') return moved.yards === 0
  return moved.yards <= limits.step || (pace !== 'step' && pointsSpent(limits, moved) <= limits[pace])
}

/** They have gone further this turn than a step. */
export function hasRun(play: GurpsPlay, character: GurpsCharacter): boolean {
  const moved = movedBy(play, character)
  return !!moved && moved.yards > limitsOf(play, character).step
}

/** Yards a second, as their latest turn left it. A step is too little to count. */
export function speedOf(play: GurpsPlay, character: GurpsCharacter): number {
  return hasRun(play, character) ? (movedBy(play, character)?.yards ?? 0) : 0
}

/** Why the way that they have come rules out a maneuver of this pace, if it does. */
export function whyTooFar(play: GurpsPlay, character: GurpsCharacter, name: string, pace: Pace): string | null {
  const moved = movedBy(play, character)
  if (!moved || pace === 'full' || fits(limitsOf(play, character), moved, pace)) return null
  return `${character.name} has moved ${plural(moved.yards, 'yard')} this turn, and ${name} allows ${PACE_NAMES[pace]}.`
}
