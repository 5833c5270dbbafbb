import { clamp } from '@shared/numbers'
import { raise } from '../../effects/events'
import { EVENTS } from '../events'
import { groupOf } from '../grunts/group'
import type { Sr4Character, Sr4Play } from '../kit'
import { ratingOf } from './ratings'

export function edgeLeft(play: Sr4Play, character: Sr4Character): number {
  return Math.max(0, ratingOf(play, character, 'edg') - character.status.edgeSpent)
}

/** Grunts have one pool between them. */
export function setEdgeSpent(play: Sr4Play, character: Sr4Character, spent: number): void {
  for (const { status } of groupOf(play, character)) status.edgeSpent = spent
}

export function canBurnEdge({ sheet, status }: Sr4Character): boolean {
  return !sheet.vehicle && !status.grunts && sheet.attributes.edg > 0
}

/** Never takes it below empty or above full. */
export function changeEdge(play: Sr4Play, character: Sr4Character, by: number): void {
  const edge = ratingOf(play, character, 'edg')
  setEdgeSpent(play, character, clamp(edge - edgeLeft(play, character) - by, 0, edge))
}

export function spendEdge(play: Sr4Play, character: Sr4Character): void {
  const before = edgeLeft(play, character)
  setEdgeSpent(play, character, character.status.edgeSpent + 1)
  play.log(`${character.name}: Edge ${before} → ${edgeLeft(play, character)}`)
  raise(play, EVENTS.spendsEdge, character)
}

/** The point that goes is one already spent, if there is one. */
export function burnEdge(play: Sr4Play, { name, sheet, status }: Sr4Character): void {
  play.log(`${name} burns Edge: the attribute drops from ${sheet.attributes.edg} to ${sheet.attributes.edg - 1}.`)
  sheet.attributes.edg--
  status.edgeSpent = Math.max(0, status.edgeSpent - 1)
}
