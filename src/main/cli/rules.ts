import { bookOf } from '@rules/core/house-rule'
import { GAMES } from '@rules/games'
import type { Report } from './report'

/** A rule is listed once, under the game whose book it comes from. `systems` names every game that offers it. */
export function listRules(): Report {
  const rules = GAMES.flatMap(({ system, houseRules }) =>
    houseRules
      .filter((rule) => system.books.some(({ id }) => id === bookOf(rule)))
      .map(({ id, name, description, rulings = [] }) => ({
        id,
        system: system.id,
        name,
        description,
        rulings,
        systems: GAMES.filter((game) => game.houseRules.some((each) => each.id === id)).map((game) => game.system.id),
      })),
  )
  const text = rules
    .map(({ id, system, name, description }) => `${id} (${system}): ${name}\n  ${description}`)
    .join('\n\n')
  return { json: rules, text }
}
