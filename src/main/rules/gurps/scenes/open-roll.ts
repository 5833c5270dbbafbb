import { Refusal } from '@shared/result'
import { readTypedDice, rollOpenDie, sum, type DiceTest } from '../../core/dice'

export interface DiceTotal {
  faces: number[]
  total: number
}

/** `count` dice added together, each rolled again and added for as long as it shows 6. */
export function totalOfOpenDice(count: number): DiceTest<DiceTotal> {
  const fromFaces = (faces: number[]): DiceTotal => ({ faces, total: sum(faces) })
  return {
    summary: `${count}d6, open`,
    odds: null,
    placeholder: count === 1 ? 'The face, or 6+5' : 'Faces such as 6+5 2, or the total',
    roll: (d6) => fromFaces(Array.from({ length: count }, () => rollOpenDie(d6))),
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
