import { drag, layFloor, line } from '../../../support/floor'
import { duel } from '../combat/duel'

const COLUMN = Math.sqrt(3) / 2
export const [NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_WEST] = [0, 1, 2, 3, 4, 5]

/** So many hexes north of the middle of the plan, and then so many north-east. */
export const hex = (north, northEast = 0) => [
  Math.round((40 + northEast) * COLUMN * 1000) / 1000,
  50 - north - northEast / 2,
]

/** Runs east and west across the way north, between two hexes. */
export const across = (kind, north) => line(kind, 30, 50 - north, 40, 50 - north)

/** Ada, with Move 6, is in the middle and faces north. The rest are at `[north, northEast, facing]`, facing south. */
export function onHexes(places, { rules = [], walls = [], ...sheets } = {}) {
  const fight = duel(rules, sheets)
  const { table, ada } = fight
  const tokens = Object.entries({ Ada: [0, 0, NORTH], ...places }).map(([name, [north, east = 0, facing = SOUTH]]) => [
    table.idOf(name),
    [...hex(north, east), facing],
  ])
  layFloor(table, Object.fromEntries(tokens), walls)
  const byAda = { characterId: ada }
  return {
    ...fight,
    token: (id) => table.encounter.floor.tokens[id],
    go: (path, options, id = ada) => drag(table, id, path, options),
    form: (procedure, values = {}, params = {}) =>
      table.form(`gurps.${procedure}`, { ...byAda, ...params }, { location: 'torso', ...values }),
    run: (procedure, values = {}, params = {}) =>
      table.run(`gurps.${procedure}`, { ...byAda, ...params }, { location: 'torso', ...values }),
  }
}
