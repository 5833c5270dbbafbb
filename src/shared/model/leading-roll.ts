import type { Line } from './explanation'
import type { Entry } from './journal'

type RollLine = Extract<Line, { kind: 'roll' }>

/** The outcome of the dice that break a tie in the turn order. */
export const ROLL_OFF = 'Higher goes first'

/** The roll that an entry is about: its test as it now stands if that can be changed, and otherwise its last. */
export function leadingRoll({ lines, retake }: Pick<Entry, 'lines' | 'retake'>): RollLine | undefined {
  const rolls = lines.filter((line): line is RollLine => line.kind === 'roll')
  return rolls[retake?.roll ?? -1] ?? rolls.findLast(({ outcome }) => outcome !== ROLL_OFF)
}
