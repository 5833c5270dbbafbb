import type { DieColour } from '@shared/model/records'
import { clamp, sum } from '@shared/numbers'
import { formatNumber } from '@shared/text'
import { totalOfDice, type DiceTest } from '../../core/dice'
import { percent, totalChances, type Odds } from '../../core/odds'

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

export const DEGREES = ['critical', 'exceptional', 'marginal', 'plain'] as const
export type Degree = (typeof DEGREES)[number]

/** The totals at which the dice count for more than the level. */
export type Edges = Record<'criticalSuccess' | 'failure' | 'criticalFailure', number>

export interface SuccessTest extends DiceTest<SuccessRoll> {
  level: number
  edges: Edges
}

export function publishedEdges(level: number): Edges {
  const criticalFailure = Math.min(level < 16 ? 17 : 18, level + 10)
  return { criticalSuccess: clamp(level - 10, 4, 6), failure: 17, criticalFailure }
}

export function judge(dice: ThreeDice, level: number, edges = publishedEdges(level)): SuccessRoll {
  const { total } = dice
  const [criticalSuccess, criticalFailure] = [total <= edges.criticalSuccess, total >= edges.criticalFailure]
  const success = criticalSuccess || (total <= level && total < edges.failure && !criticalFailure)
  const verdict = { level, margin: level - total, success, critical: success ? criticalSuccess : criticalFailure }
  // Far faster than a spread that more fields follow.
  return Object.assign({}, dice, verdict)
}

export function outcomeOf({ success, critical, margin }: Outcome): string {
  const result = success ? 'success' : 'failure'
  return `${critical ? `critical ${result}` : result} by ${Math.max(0, success ? margin : -margin)}`
}

/** Every way that a success roll's test can come out, with its chance. */
export function possibleRolls(test: DiceTest<unknown> | null | undefined): { roll: SuccessRoll; chance: number }[] {
  return rollsAgainst(test as SuccessTest)
}

function rollsAgainst({ level, edges }: Pick<SuccessTest, 'level' | 'edges'>): ReturnType<typeof possibleRolls> {
  return CHANCES.flatMap((chance, total) =>
    chance > 0 ? { roll: judge({ total, faces: [] }, level, edges), chance } : [],
  )
}

/** `success` includes the critical ones. */
export function successChances(
  level: number,
  edges = publishedEdges(level),
): { success: number; criticalSuccess: number; criticalFailure: number } {
  const rolls = rollsAgainst({ level, edges })
  const chanceOf = (holds: (roll: SuccessRoll) => boolean): number =>
    sum(rolls.filter(({ roll }) => holds(roll)).map(({ chance }) => chance))
  return {
    success: chanceOf(({ success }) => success),
    criticalSuccess: chanceOf(({ success, critical }) => success && critical),
    criticalFailure: chanceOf(({ success, critical }) => !success && critical),
  }
}

function successOdds(level: number, edges: Edges): Odds {
  const { success, criticalSuccess, criticalFailure } = successChances(level, edges)
  const bars = [
    { label: 'Critical failure', chance: criticalFailure },
    { label: 'Failure', chance: Math.max(0, 1 - success - criticalFailure) },
    { label: 'Success', chance: success - criticalSuccess },
    { label: 'Critical success', chance: criticalSuccess },
  ]
  return {
    text: `${percent(success)} to succeed · ${percent(criticalSuccess)} critical · ${percent(criticalFailure)} critical failure`,
    chart: { title: 'Chance of each result', bars: bars.filter(({ chance }) => chance > 1e-12) },
  }
}

export function successRoll(level: number, coloured: boolean, edges = publishedEdges(level)): SuccessTest {
  const dice = totalOfDice(3)
  return {
    level,
    edges,
    summary: `3d6 against ${formatNumber(level)}`,
    odds: () => successOdds(level, edges),
    placeholder: coloured ? 'White, red and black, or the total' : dice.placeholder,
    roll: (d6) => judge(dice.roll(d6), level, edges),
    read: (typed) => judge(dice.read(typed), level, edges),
    describe: (roll) => ({
      dice: roll.faces.map((value, index) => ({ value, ...(coloured && { colour: COLOURS[index] }) })),
      outcome: `${roll.total} against ${formatNumber(level)}: ${roll.bought ? 'bought as a ' : ''}${outcomeOf(roll)}`,
    }),
  }
}
