import type { Term } from '@shared/model/explanation'
import { LEVELS, type Level } from '@shared/systems/sr3/weapons'
import { fillBoxes, isKilled, roughCondition, type Track, type Tracks } from '../../campaign/damage-tracks'
import { endPowers } from '../../campaign/spirits/services'
import { explain, term } from '../../core/explain'
import { constantTerm, loggedConstant } from '../../effects/constants'
import { raise } from '../../effects/events'
import { asTerm, ruled } from '../../effects/ruled'
import { levelNumber } from '../combat/hit'
import { EVENTS } from '../events'
import type { Sr3Character, Sr3Play } from '../kit'
import { dropSpells } from '../magic/sustaining'
import { WOUND_BOXES } from '../numbers/combat'
import { MONITORS } from '../numbers/sheet'
import { notify } from '../turn/events'
import { attribute, attributeTerm, isVehicle } from './attributes'

export { TRACKS, type Track } from '../../campaign/damage-tracks'

const TRACK_BOXES = 10
const MOST_BOXES = 999
const USUAL_TRACK = explain(term('Boxes', TRACK_BOXES))
export const LEVEL_BOXES: Record<Level, number> = { L: 1, M: 3, S: 6, D: 10 }
export const LEVEL_NAMES: Record<Level, string> = { L: 'Light', M: 'Moderate', S: 'Serious', D: 'Deadly' }

export function trackSize(play: Sr3Play, character: Sr3Character, track: Track): number {
  return ruled(play, MONITORS[track], character, USUAL_TRACK).value
}

function overflowOf(play: Sr3Play, character: Sr3Character): number {
  return ruled(play, MONITORS.overflow, character, explain(attributeTerm(play, character, 'bod'))).value
}

export function tracksOf(play: Sr3Play, character: Sr3Character): Tracks {
  const size = { physical: trackSize(play, character, 'physical'), stun: trackSize(play, character, 'stun') }
  return {
    name: character.name,
    filled: character.status,
    size,
    overflow: overflowOf(play, character),
    isMachine: isVehicle(character) || !!character.sheet.ic,
    isProgram: !!character.sheet.ic,
  }
}

function isFull(play: Sr3Play, character: Sr3Character, track: Track): boolean {
  const filled = character.status[track]
  return filled > 0 && filled >= trackSize(play, character, track)
}

function trackPenalty(boxes: number): number {
  return [LEVEL_BOXES.L, LEVEL_BOXES.M, LEVEL_BOXES.S].filter((threshold) => boxes >= threshold).length
}

/** Added to target numbers, and taken from initiative. */
export function injuryModifier(play: Sr3Play, character: Sr3Character): number {
  return explain(injuryTerm(play, character)).value
}

export function injuryTerm(play: Sr3Play, character: Sr3Character, sign = 1): Term {
  const { physical, stun, run } = character.status
  const published = trackPenalty(physical) + trackPenalty(stun) + trackPenalty(run?.icon ?? 0)
  const injuries = asTerm(
    'Injuries',
    ruled(play, MONITORS.woundModifier, character, explain(term('Injuries', published))),
    sign,
  )
  // A step of nothing would be left out, and the GM would wonder where the wounds went.
  return published > 0 && injuries.amount === 0
    ? { ...injuries, label: 'Injuries: waived', amount: sign * published, applied: false }
    : injuries
}

export function isOut(play: Sr3Play, character: Sr3Character): boolean {
  return isFull(play, character, 'physical') || isFull(play, character, 'stun')
}

export function isDead(play: Sr3Play, character: Sr3Character): boolean {
  return isFull(play, character, 'physical') && isKilled(tracksOf(play, character))
}

export function conditionOf(play: Sr3Play, character: Sr3Character): string {
  if (character.sheet.spirit && isOut(play, character))
    return isFull(play, character, 'physical') ? 'Destroyed' : 'Disrupted'
  const { stabilised } = character.status
  const stable = stabilised && isFull(play, character, 'physical') && !isDead(play, character)
  return stable ? 'Unconscious but stable' : roughCondition(tracksOf(play, character))
}

export function objectIfDown(play: Sr3Play, character: Sr3Character): void {
  if (!isOut(play, character)) return
  const message = `${character.name} is ${conditionOf(play, character).toLowerCase()}.`
  if (!play.objections.some((each) => each.message === message)) play.raiseObjection(message)
}

/** A headline about a wound, which goes on to say so if it has left the character down. */
export function withFall(play: Sr3Play, headline: string, wounded: Sr3Character): string {
  return isOut(play, wounded) ? `${headline}. ${wounded.name} is ${conditionOf(play, wounded).toLowerCase()}` : headline
}

export function applyWound(play: Sr3Play, character: Sr3Character, level: Level, track: Track, isDrain = false): void {
  takeBoxes(play, character, track, loggedConstant(play, WOUND_BOXES[level], character), level, isDrain)
}

export function takeBoxes(
  play: Sr3Play,
  character: Sr3Character,
  track: Track,
  boxes: number,
  level = levelFilling(play, boxes),
  isDrain = false,
): void {
  const { status } = character
  const [before, wasOut] = [status.physical, isOut(play, character)]
  fillBoxes(play, tracksOf(play, character), track, boxes)
  if (status.physical > before) Object.assign(status, { stabilised: false, hoursToHeal: null })
  status.physical = Math.min(status.physical, MOST_BOXES)
  afterWound(play, character, level)
  for (const follow of play.rules.afterWounds) follow(play, character, level, before, isDrain)
  raise(play, EVENTS.wounded, character, { values: { level: levelNumber(level), boxes, track } })
  if (!wasOut && isOut(play, character)) raise(play, EVENTS.goesDown, character)
}

/** The worst level of wound that fills no more than so many boxes. */
export function levelFilling(play: Sr3Play, boxes: number): Level {
  return LEVELS.findLast((level) => constantTerm(play, WOUND_BOXES[level]).amount <= boxes) ?? 'L'
}

/** What follows once a wound's boxes are filled, however it was dealt. */
export function afterWound(play: Sr3Play, character: Sr3Character, level: Level): void {
  if (isOut(play, character)) dropSpells(play, character)
  if (character.sheet.spirit && isOut(play, character)) endPowers(play, character)
  const combatant = play.combatant(character.id)
  if (!combatant) return
  const fighter = { character, state: combatant.state }
  play.rules.initiative.wounded(play, fighter, level)
  notify(play, 'wound', fighter)
}

function isBleedingOut(play: Sr3Play, character: Sr3Character): boolean {
  const { status, sheet } = character
  if (sheet.ic) return false
  return (
    isFull(play, character, 'physical') && !status.stabilised && !isDead(play, character) && sheet.nature === 'person'
  )
}

/** How many more Combat Turns may end before an untreated Deadly wound kills. Null for anyone in no such danger. */
export function turnsToLive(play: Sr3Play, character: Sr3Character): number | null {
  if (!isBleedingOut(play, character)) return null
  const { status } = character
  const body = attribute(play, character, 'bod')
  const { size, overflow } = tracksOf(play, character)
  return Math.max(1, (size.physical + overflow + 1 - status.physical) * body - status.turnsDying)
}

/** One more Combat Turn with a Deadly wound. Each Body turns of that add a box of overflow. */
export function worsen(play: Sr3Play, character: Sr3Character): void {
  const { status, name } = character
  if (!isBleedingOut(play, character)) {
    status.turnsDying = 0
    return
  }
  if (++status.turnsDying < attribute(play, character, 'bod')) return
  status.turnsDying = 0
  play.log(`${name} has gone as many turns as their Body without being stabilised.`)
  fillBoxes(play, tracksOf(play, character), 'physical', 1)
}

/** Dead, or no longer in the campaign. */
export function isGone(play: Sr3Play, id: string): boolean {
  const character = play.records.characters[id]
  return !character || isDead(play, character)
}
