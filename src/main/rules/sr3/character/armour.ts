import type { Explained, Term } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import { ATTRIBUTES } from '@shared/systems/sr3/sheet'
import { explain, skipped, term } from '../../core/explain'
import { asTerm, ruled } from '../../effects/ruled'
import type { Sr3Character, Sr3Play } from '../kit'
import { DERIVED } from '../numbers/sheet'
import { attribute } from './attributes'
import { plainlyAdded } from './bonuses'

export type ArmourRating = 'ballistic' | 'impact'

/** The best worn piece counts whole, and the next best half. */
function wornArmour({ sheet }: Sr3Character, rating: ArmourRating): Explained {
  if (sheet.nature === 'vehicle') return explain(term('Vehicle armour', sheet.vehicle.armour))
  const [best, second, ...others] = sheet.armour.filter(({ worn }) => worn).sort((a, b) => b[rating] - a[rating])
  if (!best) return explain(term('No armour', 0))
  return explain(
    term(best.name, best[rating]),
    second && term(`Half of ${second.name} ${second[rating]}`, Math.floor(second[rating] / 2)),
    ...others.map((each) => skipped(`${each.name}: only two layers count`, each[rating])),
  )
}

/** The ratings of each piece that is worn or carried. Helmets and shields are gear that adds to a rating. */
function pieces({ sheet }: Sr3Character): Record<ArmourRating, number>[] {
  const carried = sheet.gear
    .filter(({ effects }) => effects.length > 0)
    .map((item) => ({ ballistic: plainlyAdded([item], 'ballistic'), impact: plainlyAdded([item], 'impact') }))
  return [...sheet.armour.filter(({ worn }) => worn), ...carried].filter(
    ({ ballistic, impact }) => ballistic + impact > 0,
  )
}

/** The points by which the summed Ballistic or Impact ratings pass Quickness. */
export function armourAboveQuickness(play: Sr3Play, character: Sr3Character): number {
  const all = pieces(character)
  const heaviest = Math.max(sum(all.map(({ ballistic }) => ballistic)), sum(all.map(({ impact }) => impact)))
  return heaviest === 0 ? 0 : Math.max(0, heaviest - attribute(play, character, 'qui'))
}

/** What layered armour takes from Quickness. A single piece costs only Combat Pool. */
export function encumbrance(play: Sr3Play, character: Sr3Character): Term {
  const label = 'Layered armour above Quickness'
  const above = pieces(character).length > 1 ? armourAboveQuickness(play, character) : 0
  return asTerm(label, ruled(play, DERIVED.encumbrance, character, explain(term(label, above))))
}

/** What layered armour adds to a test, if its dice are Quickness. */
export function encumbranceTerms(play: Sr3Play, roller: Sr3Character, { steps }: Explained): Term[] {
  return steps[0]?.label === ATTRIBUTES.qui ? [encumbrance(play, roller)] : []
}

/** What is worn, with whatever implants, powers and spells add. */
export function armourRating(play: Sr3Play, character: Sr3Character, rating: ArmourRating): Explained {
  return ruled(play, DERIVED[rating], character, wornArmour(character, rating))
}

export function wearsHardenedArmour({ sheet }: Sr3Character): boolean {
  return sheet.armour.some(({ worn, coverage }) => worn && coverage === 'milspec')
}
