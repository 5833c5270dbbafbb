import type { DieColour } from '@shared/records'
import { sum, totalOfDice, type DiceTest } from '../../core/dice'
import { percent, totalChances } from '../../core/odds'

/** The order in which coloured dice are rolled and typed. */
export const COLOURS: DieColour[] = ['white', 'red', 'black']

const CHANCES = totalChances(3)

export interface ThreeDice {
  total: number
  /** Empty when only the total is known. */
  faces: number[]
  /** Recorded with a pre-roll, which keeps no faces, or chosen by the GM to settle a tie. */
  highest?: DieColour | null
  lowest?: DieColour | null
}

export interface SuccessRoll extends ThreeDice {
  level: number
  margin: number
  success: boolean
  critical: boolean
  /** Points made it what it is, whatever its `total`. */
  bought?: boolean
  /** The latest re-roll, if it was no better than this. */
  discarded?: Pick<ThreeDice, 'total' | 'faces'>
}

export type Outcome = Pick<SuccessRoll, 'margin' | 'success' | 'critical'>

export type Degree = 'critical' | 'exceptional' | 'marginal' | 'plain'

export function judge(dice: ThreeDice, level: number): SuccessRoll {
  const { total } = dice
  const criticalSuccess = total <= 4 || (total <= 6 && level >= total + 10)
  const success = criticalSuccess || (total <= level && total < 17)
  const criticalFailure = total === 18 || (total === 17 && level < 16) || total >= level + 10
  return { ...dice, level, margin: level - total, success, critical: success ? criticalSuccess : criticalFailure }
}

export function outcomeOf({ success, critical, margin }: Outcome): string {
  const result = success ? 'success' : 'failure'
  return `${critical ? `critical ${result}` : result} by ${Math.max(0, success ? margin : -margin)}`
}

export function successRoll(level: number, coloured: boolean): DiceTest<SuccessRoll> {
  const dice = totalOfDice(3)
  const chance = sum(CHANCES.filter((_, total) => total >= 3 && judge({ total, faces: [] }, level).success))
  return {
    summary: `3d6 against ${level}`,
    odds: `${percent(chance)} to succeed`,
    placeholder: coloured ? 'White, red and black, or the total' : dice.placeholder,
    roll: (d6) => judge(dice.roll(d6), level),
    read: (typed) => judge(dice.read(typed), level),
    describe: (roll) => ({
      dice: roll.faces.map((value, index) => ({ value, ...(coloured && { colour: COLOURS[index] }) })),
      outcome: `${roll.total} against ${level}: ${roll.bought ? 'bought as a ' : ''}${outcomeOf(roll)}`,
    }),
  }
}
