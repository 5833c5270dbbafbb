// Which dice are rolled again, what they add, and what makes a failure critical.
import type { NamedNumber } from '@shared/effects/vocabulary'
import type { Explained } from '@shared/model/explanation'
import { Refusal } from '@shared/model/result'
import { sum } from '@shared/numbers'
import { readTypedDice, type D6, type TypedDice } from '../../core/dice'
import { explain, term } from '../../core/explain'
import { Form } from '../../core/form'
import { ruled } from '../../effects/ruled'
import type { Sr3Character, Sr3Play } from '../kit'
import { DICE_READING } from '../numbers/tests'

export interface Reading {
  /** By face: what the die adds before it is rolled again. A face that stands has none. */
  adds: Partial<Record<number, number>>
  /** A roll with no success and so many ones is a critical failure. Null where it takes all of the dice. */
  disasterOnes: number | null
  /** Such a roll is made again, and one success at this target number makes it a plain failure. 0 where it is not. */
  confirmTn: number
  /** The numbers that an effect has changed, to show with the roll. */
  changed: [label: string, Explained][]
}

const PUBLISHED_READING: Reading = { adds: { 6: 6 }, disasterOnes: null, confirmTn: 0, changed: [] }
const FACES = [1, 2, 3, 4, 5, 6]
/** Stands in for a die that was typed as a sum, while the rest are read. */
const A_SUM = 99

/** `roller` is null for dice that are nobody's, such as the tray's. */
export function readingOf(play: Sr3Play, roller: Sr3Character | null, pool: number): Reading {
  const changed: Reading['changed'] = []
  const inForce = (number: NamedNumber, usual: number, values = {}, label = number.label): number => {
    const explained = ruled(play, number, roller, explain(term('As published', usual)), { values })
    if (explained.steps.length > 1) changed.push([label, explained])
    return explained.value
  }
  const again = FACES.slice(inForce(DICE_READING.rerollFrom, 6, {}, 'Lowest face rolled again') - 1)
  const adds = again.map((face) => [face, inForce(DICE_READING.rerollAdds, face, { face }, `A ${face} adds`)])
  const ones = inForce(DICE_READING.disasterOnes, pool, { pool })
  const confirmTn = inForce(DICE_READING.confirmTn, 0, {}, 'TN to avert a critical failure')
  return changed.length === 0
    ? PUBLISHED_READING
    : { adds: Object.fromEntries(adds), disasterOnes: ones === pool ? null : ones, confirmTn, changed }
}

export function rollTotals(d6: D6, count: number, { adds }: Reading): number[] {
  return Array.from({ length: count }, () => {
    let [total, face] = [0, d6()]
    for (let added = adds[face]; added; added = adds[(face = d6())]) total += added
    return total + face
  })
}

/** The chance that one die comes to `total` or more. */
export function chancePerDie(total: number, { adds }: Reading = PUBLISHED_READING): number {
  const reaching = [1, 1]
  for (let wanted = 2; wanted <= total; wanted++) {
    const byFace = FACES.map((face) => (adds[face] ? (reaching[wanted - adds[face]] ?? 1) : Number(face >= wanted)))
    reaching[wanted] = sum(byFace) / 6
  }
  return reaching[total] ?? 1
}

const onlySixes = ({ adds }: Reading): boolean => adds[6] === 6 && !adds[5]

/** The least that a die is worth: a six that was left as it fell would have come to seven. */
export function leastOf(value: number, reading: Reading): number {
  return onlySixes(reading) && value % 6 === 0 ? value + 1 : value
}

/** Real dice, as totals. A die may be left as it fell only where it reaches `tn` however it is rolled again. */
export function readTotals(typed: string, count: number, reading: Reading, tn = Infinity): TypedDice {
  const refuse = (face: number): never => {
    const test = tn === Infinity ? 'In an open test' : `At TN ${tn}`
    throw new Refusal(
      `${test} a ${face} is rolled again and added. Type that die’s total, like ${face}+${face === 3 ? 2 : 3}.`,
    )
  }
  if (onlySixes(reading)) {
    const read = readTypedDice(typed, count, { open: true })
    if ('faces' in read && read.faces.some((value) => value % 6 === 0 && value + 1 < tn)) refuse(6)
    return read
  }
  const { adds } = reading
  const sums: number[] = []
  const plain = typed.replace(/\d+(\s*\+\s*\d+)+/g, (chain) => {
    const faces = chain.split('+').map(Number)
    const last = faces.pop() ?? 0
    if (!FACES.includes(last) || adds[last] || faces.some((face) => !adds[face]))
      throw new Refusal(`“${chain}” is not how dice are rolled again here.`)
    sums.push(sum(faces.map((face) => adds[face] ?? 0)) + last)
    return ` ${A_SUM},`
  })
  const read = readTypedDice(plain, count, { open: true })
  if ('result' in read) return read
  const totalOf = (face: number): number => {
    if (face === A_SUM) return sums.shift() ?? face
    const added = adds[face]
    return !added ? face : added + 1 >= tn ? added + 1 : refuse(face)
  }
  return { faces: read.faces.map(totalOf) }
}

/** Puts on the form whatever effects have changed about reading these dice. */
export function askReading(play: Sr3Play, form: Form, roller: Sr3Character | null, pool: number): Reading {
  const reading = readingOf(play, roller, pool)
  for (const [label, explained] of reading.changed) form.show(label, explained)
  return reading
}
