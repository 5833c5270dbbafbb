import { rowSpan } from '@shared/effects/describe'
import { resultsOf, type EffectOf } from '@shared/model/effects'
import { Refusal } from '@shared/model/result'
import { sum } from '@shared/numbers'
import { readTypedDice, rollDice, totalOfDice, type DiceTest } from '../core/dice'
import { totalChances } from '../core/odds'
import { rowAt } from './scope'

type Rolled = { faces: number[]; total: number }

function tensAndUnits(): DiceTest<Rolled> {
  const fromFaces = (faces: number[]): Rolled => ({ faces, total: Number(faces.join('')) })
  return {
    ...totalOfDice(2),
    summary: 'd66',
    placeholder: 'The tens, then the units',
    roll: (d6) => fromFaces(rollDice(d6, 2)),
    read(typed) {
      const read = readTypedDice(typed, 2)
      if ('faces' in read) return fromFaces(read.faces)
      throw new Refusal('Type both faces, like 3 5.')
    },
    describe: ({ faces, total }) => ({ dice: faces.map((value) => ({ value })), outcome: String(total) }),
  }
}

export function rowChances(table: EffectOf<'table'>, modifier: number): number[] {
  const chances =
    table.dice === 'd66'
      ? resultsOf('d66').map((result) => [result, 1 / 36] as const)
      : [...totalChances(parseInt(table.dice) || 0).entries()]
  return table.rows.map((_, row) =>
    sum(chances.flatMap(([result, chance]) => (rowAt(table, result + modifier) === row ? (chance ?? 0) : []))),
  )
}

/** The roll of a table that has dice, with the odds of each row. */
export function tableTest(table: EffectOf<'table'>, modifier: number): DiceTest<Rolled> {
  const count = table.dice === 'd66' ? null : parseInt(table.dice)
  return {
    ...(count ? totalOfDice(count) : tensAndUnits()),
    odds() {
      const bars = rowChances(table, modifier).map((chance, row) => ({ label: rowSpan(table, row), chance }))
      return { text: 'Odds of each row', chart: { title: 'Chance of each row', bars } }
    },
  }
}
