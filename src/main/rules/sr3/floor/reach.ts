// Who is near enough to touch whom. Without a floor plan, everyone is.
import { distance } from '@shared/floor/grid'
import type { Point } from '@shared/model/floor-plans'
import { measure, tokenOf } from '../../campaign/floor/measure'
import { isAstral } from '../../campaign/spirits/planes'
import { isVehicle } from '../character/attributes'
import type { Sr3Character, Sr3Play } from '../kit'

/** Metres from one token's middle to another's that count as “within a metre”: the next square, corners too. */
export const BESIDE = 1.5
/** How much nearer a vehicle's side is than its middle, for each point of Body. */
const VEHICLE_BULK = 0.5

/** Whether someone is within arm's length of a place, and `reach` metres more. Null if they have no token. */
export function isBeside(play: Sr3Play, character: Sr3Character, at: Point, reach = 0): boolean | null {
  const token = tokenOf(play, character)
  return token && distance('square', token.at, at) <= BESIDE + reach
}

export function objectIfOutOfReach(
  play: Sr3Play,
  actor: Sr3Character,
  other: Sr3Character,
  { reach = 0, ruleId }: { reach?: number; ruleId?: string } = {},
): void {
  const found = measure(play, actor, other)
  if (!found) return
  const bulk = [actor, other].reduce((sum, each) => sum + (isVehicle(each) ? each.sheet.attributes.bod : 0), 0)
  const most = BESIDE + Math.max(0, reach) + VEHICLE_BULK * bulk
  if (found.distance > most)
    play.raiseObjection(`${other.name} is ${found.distance} m away, and ${actor.name} reaches ${most} m.`, ruleId)
  else if (found.isBlocked && !isAstral(actor))
    play.raiseObjection(`A wall or a shut door is between ${actor.name} and ${other.name}.`, ruleId)
}
