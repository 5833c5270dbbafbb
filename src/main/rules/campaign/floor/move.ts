import { moveSchema, type FloorView } from '@shared/api/floor'
import { walked } from '@shared/floor/grid'
import { wallOnPath } from '@shared/floor/walls'
import { Refusal } from '@shared/model/result'
import type { Play } from '../../core/game'
import { step, type CommonProcedure } from '../kit'
import { groundOf } from './measure'
import { standingAt } from './setting'

const move = step({
  id: 'floor.move',
  state: moveSchema,
  ask(play, form, { characterId, path: bends, facing: wanted }) {
    const character = play.character(characterId)
    const ground = groundOf(play)
    const token = ground?.floor.tokens[characterId]
    form.heading(`${character.name} moves`, 'Move')
    if (!ground || !token || !play.combatant(characterId))
      throw new Refusal(`${character.name} is not on the running fight’s floor plan.`)
    const path = [token.at, ...bends.map((each) => standingAt(ground.plan, each))]
    const walk = walked(ground.plan.grid, path, token.facing)
    const facing = wanted ?? walk.facing
    const wall = wallOnPath(ground.obstacles, path)
    if (wall) play.raiseObjection(`A ${wall.kind === 'door' ? 'shut door' : 'wall'} is in ${character.name}’s way.`)
    const commit = play.game.floor.askMove(play, form, character, { path, walk, facedBefore: token.facing, facing })
    return () => {
      const tokens = play.encounter?.floor?.tokens ?? {}
      tokens[characterId] = { at: path.at(-1) ?? token.at, facing }
      commit()
    }
  },
})

/** A token starts it, so it has no button. */
export const floorMove: CommonProcedure = { steps: [move], offers: {} }

export function floorView(play: Play): FloorView | null {
  const { floor, combatants = [] } = play.encounter ?? {}
  if (!floor) return null
  const placed = combatants.filter(({ id }) => id in floor.tokens)
  return {
    allowances: Object.fromEntries(placed.map(({ id }) => [id, play.game.floor.allowance(play, play.character(id))])),
    drawings: play.rules.floorDrawings.flatMap((draw) => draw(play)),
  }
}
