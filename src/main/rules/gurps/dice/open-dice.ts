import { Refusal } from '@shared/model/result'
import { sum } from '@shared/numbers'
import { formatNumber } from '@shared/text'
import { readTypedDice, rollOpenDice, type DiceTest } from '../../core/dice'
import { atLeastBars, atLeastChances, repeated, type Odds } from '../../core/odds'

export interface DiceTotal {
  faces: number[]
  total: number
}

/** An open die averages 3.5 + 1/6 of itself. */
const AVERAGE = 4.2

function openOdds(count: number): Odds {
  // Far past the last bar of the chart. All higher totals count as this one, so those below it are exact.
  const cap = 6 * count + 36
  const one = Array.from({ length: cap }, (_, total) => (total % 6 === 0 ? 0 : 6 ** -Math.ceil(total / 6)))
  const chances = repeated([...one, 6 ** -(cap / 6)], count, cap)
  return {
    text: `${formatNumber(count * AVERAGE)} on average`,
    chart: { title: 'Chance of this total or more', bars: atLeastBars(atLeastChances(chances)) },
  }
}

/** `count` dice added together, each rolled again and added for as long as it shows 6. */
export function totalOfOpenDice(count: number): DiceTest<DiceTotal> {
  const fromFaces = (faces: number[]): DiceTotal => ({ faces, total: sum(faces) })
  return {
    summary: `${count}d6, open`,
    odds: () => openOdds(count),
    placeholder: count === 1 ? 'The face, or 6+5' : 'Faces such as 6+5 2, or the total',
    roll: (d6) => fromFaces(rollOpenDice(d6, count)),
    read(typed) {
      const isTotal = count > 1 && /^\s*\d{1,2}\s*$/.test(typed)
      const dice = isTotal ? { result: Number(typed) } : readTypedDice(typed, count, { open: true })
      const read = 'faces' in dice ? fromFaces(dice.faces) : { faces: [], total: dice.result }
      if (read.total < count) throw new Refusal(`${count}d6 comes to at least ${count}, not ${read.total}.`)
      if ((count === 1 ? [read.total] : read.faces).some((face) => face % 6 === 0)) {
        throw new Refusal('An open die never stops on a 6. Roll it again and add, as in 6+5.')
      }
      return read
    },
    describe: ({ faces, total }) => ({ dice: faces.map((value) => ({ value })), outcome: `Total ${total}` }),
  }
}
