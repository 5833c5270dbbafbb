import type { Term } from '@shared/explanation'
import type { Level } from '@shared/systems/sr3/weapons'
import { term } from '../../core/explain'
import type { Sr3Character, Sr3Play } from '../kit'

export const TRACK_BOXES = 10
export const LEVEL_BOXES: Record<Level, number> = { L: 1, M: 3, S: 6, D: 10 }
export const LEVEL_NAMES: Record<Level, string> = { L: 'Light', M: 'Moderate', S: 'Serious', D: 'Deadly' }

export const TRACKS = { physical: 'Physical', stun: 'Stun' } as const
export type Track = keyof typeof TRACKS

function trackPenalty(boxes: number): number {
  return [LEVEL_BOXES.L, LEVEL_BOXES.M, LEVEL_BOXES.S].filter((threshold) => boxes >= threshold).length
}

/** Added to target numbers, and taken from initiative. */
export function injuryModifier({ status }: Sr3Character): number {
  return trackPenalty(status.physical) + trackPenalty(status.stun)
}

export function injuryTerm(character: Sr3Character): Term {
  return term('Injuries', injuryModifier(character))
}

export function isOut({ status }: Sr3Character): boolean {
  return status.physical >= TRACK_BOXES || status.stun >= TRACK_BOXES
}

export function isDead({ status, sheet }: Sr3Character): boolean {
  return status.physical > TRACK_BOXES + sheet.attributes.bod
}

export function conditionOf(character: Sr3Character): string {
  if (isDead(character)) return 'Dead'
  if (character.status.physical >= TRACK_BOXES) return 'Dying'
  if (isOut(character)) return 'Unconscious'
  const worst = trackPenalty(Math.max(character.status.physical, character.status.stun))
  return ['Unhurt', 'Lightly hurt', 'Hurt', 'Badly hurt'][worst] ?? ''
}

export function applyWound(play: Sr3Play, character: Sr3Character, level: Level, track: Track): void {
  const { status, name } = character
  let physical = track === 'physical' ? LEVEL_BOXES[level] : 0
  if (track === 'stun') {
    const total = status.stun + LEVEL_BOXES[level]
    physical = Math.max(0, total - TRACK_BOXES)
    play.log(`${name}: Stun ${status.stun} → ${total - physical}${physical ? `, and ${physical} spills over` : ''}`)
    status.stun = total - physical
  }
  if (physical) {
    play.log(`${name}: Physical ${status.physical} → ${status.physical + physical}`)
    status.physical += physical
    status.stabilised = false
  }
  if (isOut(character)) play.log(`${name} is ${conditionOf(character).toLowerCase()}.`)
  const combatant = play.combatant(character.id)
  if (combatant) play.rules.initiative.wounded(play, { character, state: combatant.state }, level)
}
