// What the GM does to a fight's floor that is nobody's action.
import type { CommandInput } from '@shared/api/commands'
import { rounded, snapped } from '@shared/floor/grid'
import { rectangleBetween, without } from '@shared/floor/shapes'
import { MAX_UNCOVERED, type Floor, type FloorPlan, type Point } from '@shared/model/floor-plans'
import { Refusal } from '@shared/model/result'
import { listOf } from '@shared/text'
import { copyOf } from '../../core/copy'
import type { Play } from '../../core/game'
import { encounterOf, namesInFight } from '../roster'
import { isOnPlan } from './ground'
import { planOf } from './plans'

function floorOf(play: Play, encounterId: string): { floor: Floor; plan: FloorPlan } {
  const { name, floor } = encounterOf(play, encounterId)
  if (!floor) throw new Refusal(`${name} has no floor plan.`)
  return { floor, plan: planOf(play, floor.planId) }
}

/** A figure stands in the middle of a hex, and anywhere on squares. */
export function standingAt(plan: FloorPlan, point: Point): Point {
  const at = plan.grid === 'hex' ? snapped('hex', point) : rounded(point)
  if (!isOnPlan(plan, at)) throw new Refusal(`That is off the edge of ${plan.name}.`)
  return at
}

export const floorSettingCommands = {
  'floor.place'(play: Play, { encounterId, tokens }: CommandInput<'floor.place'>): void {
    const { floor, plan } = floorOf(play, encounterId)
    const called = namesInFight(play, encounterOf(play, encounterId))
    const names = tokens.map(({ id }) => called.get(id) ?? play.character(id).name)
    const [only] = tokens.length === 1 && play.encounter?.id === encounterId ? tokens : []
    const vehicleId = only && play.game.floor.carrierOf?.(play, play.character(only.id))
    if (vehicleId && floor.tokens[vehicleId])
      throw new Refusal(`${names[0]} is aboard ${play.character(vehicleId).name}, and goes where it goes.`)
    for (const { id, at, facing } of tokens) {
      if (at) floor.tokens[id] = { at: standingAt(plan, at), facing: facing ?? floor.tokens[id]?.facing ?? 0 }
      else delete floor.tokens[id]
    }
    play.say(tokens.some(({ at }) => at) ? `Placed ${listOf(names)}` : `Took ${listOf(names)} off ${plan.name}`)
  },

  'floor.door'(play: Play, { encounterId, wallId, isOpen }: CommandInput<'floor.door'>): void {
    const { floor, plan } = floorOf(play, encounterId)
    if (plan.walls[wallId]?.kind !== 'door') throw new Refusal(`That door is no longer on ${plan.name}.`)
    floor.doors[wallId] = isOpen
    play.say(isOpen ? 'A door opens' : 'A door shuts')
  },

  'floor.show'(play: Play, { encounterId, isShown }: CommandInput<'floor.show'>): void {
    const { floor, plan } = floorOf(play, encounterId)
    floor.isShown = isShown
    play.say(isShown ? `Showed the players ${plan.name}` : `Hid ${plan.name} from the players`)
  },

  'floor.uncover'(play: Play, { encounterId, corners, isUncovered }: CommandInput<'floor.uncover'>): void {
    const { floor, plan } = floorOf(play, encounterId)
    const part = rectangleBetween(rounded(corners[0]), rounded(corners[1]))
    const [[left, top], [right, bottom]] = part
    if (left === right || top === bottom) throw new Refusal('Drag from one corner of the part to the other.')
    const uncovered = [...without(copyOf(floor.uncovered), part), ...(isUncovered ? [part] : [])]
    if (uncovered.length > MAX_UNCOVERED)
      throw new Refusal(`${plan.name} is uncovered in too many pieces. Uncover or cover a larger part at once.`)
    floor.uncovered = uncovered
    play.say(`${isUncovered ? 'Uncovered' : 'Covered'} part of ${plan.name}`)
  },
}
