import { moveSchema, type Allowance, type Drawing, type FloorView } from '@shared/api/floor'
import { walked } from '@shared/floor/grid'
import { wallOnPath } from '@shared/floor/walls'
import type { Point } from '@shared/model/floor-plans'
import type { Character } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import type { Form } from '../../core/form'
import type { Commit, GameTypes, Play } from '../../core/game'
import { step, type CommonProcedure } from '../kit'
import { isAstral, type Awakened } from '../spirits/planes'
import { carryRiders, groundOf } from './ground'
import { standingAt } from './setting'

const passesWalls = (character: Character): boolean => isAstral(character as Character<Awakened>)

/** Moves someone's token through `bends`, by the game's rules. A form that asks where to go ends in this too. */
export function askTokenMove<G extends GameTypes>(
  play: Play<G>,
  form: Form,
  character: Character<G>,
  bends: Point[],
  wanted?: number,
): Commit {
  const { id, name } = character
  const ground = groundOf(play)
  const token = ground?.floor.tokens[id]
  if (!ground || !token || !play.combatant(id)) throw new Refusal(`${name} is not on the running fight’s floor plan.`)
  const path = [token.at, ...bends.map((each) => standingAt(ground.plan, each))]
  const walk = walked(ground.plan.grid, path, token.facing)
  const facing = wanted ?? walk.facing
  const wall = !passesWalls(character as Character) && wallOnPath(ground.obstacles, path)
  if (wall) play.raiseObjection(`A ${wall.kind === 'door' ? 'shut door' : 'wall'} is in ${name}’s way.`)
  const commit = play.game.floor.askMove(play, form, character, { path, walk, facedBefore: token.facing, facing })
  return () => {
    const tokens = play.encounter?.floor?.tokens ?? {}
    tokens[id] = { at: path.at(-1) ?? token.at, facing }
    carryRiders(play, id)
    commit()
  }
}

const move = step({
  id: 'floor.move',
  state: moveSchema,
  ask(play, form, { characterId, path, facing }) {
    const character = play.character(characterId)
    form.heading(`${character.name} moves`, 'Move')
    return askTokenMove(play, form, character, path, facing)
  },
})

/** A token starts it, so it has no button. */
export const floorMove: CommonProcedure = { steps: [move], offers: {} }

function allowanceOf(play: Play, character: Character): Allowance {
  return { ...play.game.floor.allowance(play, character), ...(passesWalls(character) && { passesWalls: true }) }
}

export function floorView(play: Play): FloorView | null {
  const { floor, combatants = [] } = play.encounter ?? {}
  if (!floor) return null
  const placed = combatants.filter(({ id }) => id in floor.tokens)
  return {
    allowances: Object.fromEntries(placed.map(({ id }) => [id, allowanceOf(play, play.character(id))])),
    drawings: [
      ...Object.entries(floor.bodies ?? {}).map(([id, at]): Drawing => ({
        kind: 'mark',
        at,
        label: `${play.character(id).name}’s body`,
      })),
      ...play.rules.floorDrawings.flatMap((draw) => draw(play)),
    ],
  }
}
