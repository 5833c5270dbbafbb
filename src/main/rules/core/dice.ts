import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { Die } from '@shared/model/explanation'
import { Refusal } from '@shared/model/result'
import { sum } from '@shared/numbers'
import { atLeastBars, atLeastChances, totalChances, type Chances, type Odds } from './odds'

export const MAX_DICE = 500

/** The engine's only source of chance: one six-sided die per call. */
export type D6 = () => number

/** `seed` is one number for a repeatable run, or four 32-bit words from a secure source. */
export function seededD6(seed: number | number[]): D6 {
  const generator = typeof seed === 'number' ? xoroshiro128plus(seed) : xoroshiro128plusFromState(seed)
  // Neighbouring small seeds start out alike.
  generator.jump()
  return () => uniformInt(generator, 1, 6)
}

export function rollDice(d6: D6, count: number): number[] {
  const faces = []
  for (let die = 0; die < count; die++) faces.push(d6())
  return faces
}

/** One die that is rolled again and added for as long as it shows 6. */
export function rollOpenDie(d6: D6): number {
  let total = 0
  let face
  do total += face = d6()
  while (face === 6)
  return total
}

export function rollOpenDice(d6: D6, count: number): number[] {
  const totals = []
  for (let die = 0; die < count; die++) totals.push(rollOpenDie(d6))
  return totals
}

/** One kind of roll: how the app makes it, how it is read from real dice, and how it is shown. */
export interface DiceTest<Result> {
  /** As in “6 dice at TN 4”. */
  summary: string
  /** A function is called only for a preview. */
  odds: string | (() => Odds) | null
  /** For a test that counts successes or hits: the chance of each number of them. */
  chances?(): Chances
  /** What the GM may type in place of letting the app roll. */
  placeholder: string
  roll(d6: D6): Result
  /** Throws a `Refusal` for dice that cannot have been rolled. */
  read(typed: string): Result
  describe(result: Result): { dice: Die[]; outcome: string }
}

export type TypedDice = { faces: number[] } | { result: number }

/**
 * Reads real dice: `6 5 2`, `6,5,2` or `652` are faces, and a lone number is the result. With one die, a lone number is
 * its face and `=1` the result. Where dice are `open`, one that was rolled again is its total: `9` or `6+3`.
 */
export function readTypedDice(typed: string, count: number, { open = false } = {}): TypedDice {
  const text = typed.trim()
  const result = /^=\s*(\d+)$/.exec(text)?.[1]
  if (result !== undefined) return { result: Number(result) }
  let words = text
    .replace(/\s*\+\s*/g, open ? '+' : ' ')
    .split(/[\s,;/]+/)
    .filter(Boolean)
  if (count !== 1 && words.length === 1 && /^\d+$/.test(text)) {
    if (text.length !== count || !/^[1-6]+$/.test(text)) return { result: Number(text) }
    words = [...text]
  }
  const faces = words.map((word) => readFace(word, open))
  if (faces.length !== count) {
    throw new Refusal(`This roll has ${count} ${count === 1 ? 'die' : 'dice'}, and you typed ${faces.length}.`)
  }
  return { faces }
}

function readFace(word: string, open: boolean): number {
  const readable = open ? /^(6\+)+[1-5]$|^[1-9]\d?$/ : /^[1-6]$/
  if (!readable.test(word)) throw new Refusal(`“${word}” is not something that a six-sided die can show.`)
  return sum(word.split('+').map(Number))
}

/** `count` plain dice added together. */
export function totalOfDice(count: number): DiceTest<{ faces: number[]; total: number }> {
  const fromFaces = (faces: number[]): { faces: number[]; total: number } => ({ faces, total: sum(faces) })
  return {
    summary: `${count}d6`,
    odds: () => ({
      text: `${count * 3.5} on average`,
      chart: { title: 'Chance of this total or more', bars: atLeastBars(atLeastChances(totalChances(count))) },
    }),
    placeholder: count === 1 ? 'Face' : 'Faces, or the total',
    roll: (d6) => fromFaces(rollDice(d6, count)),
    read(typed) {
      // “11” on two dice is a total of eleven far more often than two ones.
      const dice = /^\s*\d{1,2}\s*$/.test(typed) && count > 1 ? { result: Number(typed) } : readTypedDice(typed, count)
      if ('faces' in dice) return fromFaces(dice.faces)
      if (dice.result < count || dice.result > count * 6) {
        throw new Refusal(`${count}d6 comes to between ${count} and ${count * 6}, not ${dice.result}.`)
      }
      return { faces: [], total: dice.result }
    },
    describe: ({ faces, total }) => ({ dice: faces.map((value) => ({ value })), outcome: `Total ${total}` }),
  }
}
