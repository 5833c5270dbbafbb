import { MANEUVERS, type Maneuver, type Pace } from '@shared/systems/gurps/fight'
import type { Commit } from '../../core/game'
import { raise } from '../../effects/events'
import { liftingSt } from '../character/load'
import { bonuses, has } from '../character/modifiers'
import { gripsOn, isPinned } from '../close/holds'
import { objectOnce } from '../dice/ask-roll'
import { paceOf, whyTooFar } from '../floor/pace'
import { conditionOf, isOut } from '../injury/health'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { EVENTS } from '../numbers/events'

interface Effort {
  /** It is a try at breaking free, which even a pin allows. */
  struggling?: boolean
  /** The movement that it allows, if not the maneuver's usual. */
  pace?: Pace
}

/** Why the character can do nothing at all, if they cannot. */
export function whyUnable(play: GurpsPlay, character: GurpsCharacter, { struggling }: Effort = {}): string | null {
  if (isOut(character)) return `${character.name} is ${conditionOf(play, character).toLowerCase()}.`
  if (has(play, character, 'unable'))
    return `${character.name} can only Do Nothing: ${bonuses(play, character, 'unable')[0]?.label}.`
  if (!struggling && isPinned(play, character)) return `${character.name} is pinned.`
  return character.status.stunned ? `${character.name} is stunned, and can only Do Nothing.` : null
}

export function whyNotYet(play: GurpsPlay, { id, name }: GurpsCharacter): string | null {
  const waiting = play.combatant(id)?.state.turn.due ?? []
  const due = play.rules.turnChecks.find(({ step }) => waiting.includes(step.id))
  return due ? `${name} has a check to make first: ${due.label}.` : null
}

function whyNotNow(play: GurpsPlay, character: GurpsCharacter): string | null {
  const { id, name } = character
  const turn = play.combatant(id)?.state.turn
  if (!turn || turn.maneuver === 'wait') return null
  if (play.encounter?.activeId !== id) return `It is not ${name}’s turn.`
  if (turn.maneuver) return `${name} has had this turn’s maneuver: ${MANEUVERS[turn.maneuver]}.`
  return whyNotYet(play, character)
}

/** Only someone at least twice as strong walks away from a hold. */
export function whyHeld(play: GurpsPlay, character: GurpsCharacter): string | null {
  const grip = gripsOn(play, character).find(
    ({ holder }) => liftingSt(play, character).value < 2 * liftingSt(play, holder).value,
  )
  return grip ? `${grip.holder.name} holds ${character.name}, who must break free to move.` : null
}

/** Objects unless the character is free to take a maneuver, and returns the commit that takes it. */
export function askManeuver(play: GurpsPlay, character: GurpsCharacter, maneuver: Maneuver, effort?: Effort): Commit {
  const objection =
    (maneuver === 'do-nothing' ? null : whyUnable(play, character, effort)) ??
    whyNotNow(play, character) ??
    (maneuver === 'move' || maneuver === 'move-and-attack' ? whyHeld(play, character) : null) ??
    whyTooFar(play, character, MANEUVERS[maneuver], effort?.pace ?? paceOf(maneuver))
  if (objection) objectOnce(play, objection)
  return () => {
    takeManeuver(play, character, maneuver)
    const turn = play.combatant(character.id)?.state.turn
    if (turn && effort?.pace) turn.pace = effort.pace
  }
}

/** Any other maneuver ends an Aim or Evaluate, so an attack reads those before it gets here. */
export function takeManeuver(play: GurpsPlay, character: GurpsCharacter, maneuver: Maneuver): void {
  const state = play.combatant(character.id)?.state
  if (!state) return
  Object.assign(state.turn, {
    maneuver,
    concentrating: maneuver === 'concentrate',
    allOutDefence: null,
    followUp: null,
  })
  delete state.turn.pace
  if (maneuver !== 'aim' && maneuver !== 'wait') state.aim = null
  if (maneuver !== 'evaluate' && maneuver !== 'wait') state.evaluate = null
  raise(play, EVENTS.maneuvers, character, { values: { maneuver } })
}

/** Whether to offer the actor a maneuver at all. */
export function mayManeuver(play: GurpsPlay, character: GurpsCharacter, effort?: Effort): boolean {
  const maneuver = play.combatant(character.id)?.state.turn.maneuver
  return !whyUnable(play, character, effort) && (!maneuver || maneuver === 'wait')
}

/** Takes a maneuver along with someone else. Out of turn, it is paid for with the next one. */
export function joinManeuver(play: GurpsPlay, character: GurpsCharacter, maneuver: Maneuver): void {
  const state = play.combatant(character.id)?.state
  if (!state) return
  if (state.turn.maneuver === 'wait' || character.id === play.encounter?.activeId)
    return takeManeuver(play, character, maneuver)
  Object.assign(state, { actedEarly: true, aim: null, evaluate: null })
  if (maneuver === 'all-out-attack') Object.assign(state.turn, { maneuver, allOutDefence: null })
  raise(play, EVENTS.maneuvers, character, { values: { maneuver } })
}

/** A task that is over within the second leaves no concentration for a later blow to break. */
export function askBriefConcentration(play: GurpsPlay, character: GurpsCharacter): Commit {
  const take = askManeuver(play, character, 'concentrate')
  return () => {
    take()
    const turn = play.combatant(character.id)?.state.turn
    if (turn) turn.concentrating = false
  }
}
