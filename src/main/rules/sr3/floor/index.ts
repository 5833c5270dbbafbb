import type { Allowance } from '@shared/api/floor'
import { Refusal } from '@shared/model/result'
import { seatedFighter } from '../../campaign/fighters'
import { rideOf } from '../../campaign/vehicles/crew'
import type { GameFloor } from '../../core/game'
import { isVehicle } from '../character/attributes'
import type { Sr3, Sr3Character, Sr3Play } from '../kit'
import { askMove, levitatorOf, movementRate } from '../turn/movement'

function allowance(play: Sr3Play, character: Sr3Character): Allowance {
  const fighter = seatedFighter(play, character.id)
  if (isTakingPlaces(play)) return { spent: 0, limits: [] }
  if (character.status.levitating) {
    const walk = { label: 'Walk', most: levitatorOf(play, character).sheet.magic }
    const spent = fighter.state.turn.moved
    return play.ruleBehind('levitationPace')
      ? { spent, limits: [walk], beyond: 'Counts as running' }
      : { spent, limits: [] }
  }
  const open = (pace: 'walking' | 'running'): ReturnType<Sr3Play['rules']['initiative']['movement']> =>
    play.rules.initiative.movement(play, fighter, movementRate(play, character, pace))
  const [walk, { allowed, used }] = [open('walking').allowed.value, open('running')]
  const limits =
    walk < allowed.value
      ? [
          { label: 'Walk', most: walk },
          { label: 'Run', most: allowed.value },
        ]
      : [{ label: isVehicle(character) ? 'Top speed' : 'Move', most: allowed.value }]
  return { spent: used, limits }
}

/** Until the first phase of a fight, a drag only says where someone stood when it began. */
function isTakingPlaces({ encounter }: Sr3Play): boolean {
  return encounter?.round === 1 && encounter.fight.pass === 0
}

export const floor: GameFloor<Sr3> = {
  grid: 'square',
  allowance,
  askMove(play, form, character, { path, walk }) {
    const ride = rideOf(play, character)
    if (ride && play.combatant(ride.id) && play.encounter?.floor?.tokens[ride.id])
      throw new Refusal(`${character.name} is in ${ride.name}. Move that, or have them get out first.`)
    if (isTakingPlaces(play) || walk.length === 0) return () => play.say(`Placed ${character.name}`)
    return askMove(play, form, seatedFighter(play, character.id), { metres: walk.length, path })
  },
  carrierOf: (play, character) => rideOf(play, character)?.id,
}
