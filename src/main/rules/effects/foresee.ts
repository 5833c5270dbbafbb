// What an event would leave on the other party, for odds. Nothing is rolled or changed.
import { hasDice, parseFormula } from '@shared/effects/formula'
import { borneSchema, effectsOfKind, type Borne, type Outcome } from '@shared/model/effects'
import type { Character } from '@shared/model/records'
import { sameName } from '@shared/text'
import type { GameTypes, Play } from '../core/game'
import { carried, triggersOf, type Carrier } from './carriers'
import { holds, numberFrom, orProblem, type Situation } from './scope'
import { rowChances } from './tables'

export interface Foreseen {
  chance: number
  given: Borne[]
}

const NOTHING: Foreseen[] = [{ chance: 1, given: [] }]

function both(firsts: Foreseen[], seconds: Foreseen[]): Foreseen[] {
  return firsts.flatMap((a) => seconds.map((b) => ({ chance: a.chance * b.chance, given: [...a.given, ...b.given] })))
}

/**
 * Each set of conditions that an event's triggers may give to `other`, at once or by a table's row, with its chance.
 * It follows no roll, and no table that a row leads to.
 */
export function conditionsForeseen<G extends GameTypes>(
  play: Play<G>,
  event: string,
  start: Situation<G> & { character: Character<G>; other: Character<G> },
): Foreseen[] {
  function follow(carrier: Carrier, outcome: Outcome, situation: Situation<G>, isInRow: boolean): Foreseen[] {
    if (outcome.do !== 'give' && (outcome.do !== 'table' || isInRow)) return NOTHING
    if ((outcome.who === 'other') === isInRow || hasDice(parseFormula(outcome.amount))) return NOTHING
    if (!holds(play, carrier, outcome.when, situation)) return NOTHING
    const amount = Math.floor(numberFrom(play, carrier, outcome.amount, situation))
    const effects = [
      ...carrier.effects,
      ...(['condition', 'table'] as const).flatMap((kind) => carried(play, null, kind).map(({ effect }) => effect)),
    ]
    if (outcome.do === 'give') {
      const found = effectsOfKind(effects, 'condition').find(({ name }) => sameName(name, outcome.condition))
      const fields = found && { id: 'foreseen', name: found.name, values: { strength: amount } }
      return found ? [{ chance: 1, given: [{ ...borneSchema.parse(fields), effects: found.effects }] }] : NOTHING
    }
    const table = effectsOfKind(effects, 'table').find(({ name }) => sameName(name, outcome.table))
    if (!table) return NOTHING
    const seen = { character: start.other, values: start.values }
    const chances = rowChances(table, amount + Math.floor(numberFrom(play, carrier, table.plus, seen)))
    return table.rows.flatMap(({ outcomes }, row) =>
      chances[row] ? both([{ chance: chances[row], given: [] }], all(carrier, outcomes, seen, true)) : [],
    )
  }

  function all(carrier: Carrier, outcomes: Outcome[], situation: Situation<G>, isInRow = false): Foreseen[] {
    const each = outcomes.map((outcome) =>
      orProblem(
        () => follow(carrier, outcome, situation, isInRow),
        () => NOTHING,
      ),
    )
    return each.reduce(both, NOTHING)
  }

  return triggersOf(play, start.character, event)
    .filter(({ carrier, effect }) =>
      orProblem(
        () => holds(play, carrier, effect.when, start),
        () => false,
      ),
    )
    .map(({ carrier, effect }) => all(carrier, effect.outcomes, start))
    .reduce(both, NOTHING)
}
