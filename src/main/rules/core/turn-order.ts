import { ROLL_OFF } from '@shared/leading-roll'
import type { GameTypes } from './game'
import type { Play } from './play'

export interface Contender {
  name: string
  /** Compared in order; the lower goes first. */
  keys: number[]
  /** The contender's stored roll-off dice; the higher goes first. */
  rollOff: number[]
}

/** Compares as far as both lists reach. */
function compareLists(a: number[], b: number[]): number {
  for (let at = 0; at < a.length && at < b.length; at++) if (a[at] !== b[at]) return (a[at] ?? 0) - (b[at] ?? 0)
  return 0
}

export function compareContenders(a: Contender, b: Contender): number {
  return compareLists(a.keys, b.keys) || compareLists(b.rollOff, a.rollOff)
}

/** Who goes first, first. An insertion sort, which for a fight's few beats `sort` and its call for each comparison. */
export function ranked<T extends Contender>(contenders: T[]): T[] {
  const order: T[] = []
  for (const contender of contenders) {
    let place = order.length
    for (; place > 0 && compareContenders(order[place - 1] as T, contender) > 0; place--)
      order[place] = order[place - 1] as T
    order[place] = contender
  }
  return order
}

/** Rolls off until nobody is tied. Dice are only ever appended, so an order once settled never changes. */
export function settleTies<G extends GameTypes>(play: Play<G>, contenders: Contender[]): void {
  const rolled = new Set<Contender>()
  contenders.forEach((a, index) => {
    for (let other = index + 1; other < contenders.length; other++) {
      const b = contenders[other] as Contender
      while (compareContenders(a, b) === 0) {
        const shorter = a.rollOff.length <= b.rollOff.length ? a : b
        shorter.rollOff.push(play.d6())
        rolled.add(shorter)
      }
    }
  })
  for (const { name, rollOff } of rolled) {
    const dice = rollOff.map((value) => ({ value }))
    play.lines.push({ kind: 'roll', label: `${name}: roll-off`, dice, outcome: ROLL_OFF, source: 'app' })
  }
}
