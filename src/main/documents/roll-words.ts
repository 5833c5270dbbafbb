import type { Die, Explained, Line } from '@shared/model/explanation'
import { formatNumber, signed } from '@shared/text'

interface Roll {
  label: string
  dice: Die[]
  outcome: string
}

export const facesOf = ({ dice }: Roll): string => dice.map(({ value }) => value).join(', ')

export function rollWords(roll: Roll): string {
  return `${roll.label}${roll.dice.length > 0 ? ` [${facesOf(roll)}]` : ''}: ${roll.outcome}`
}

function arithmetic({ value, steps }: Explained): string {
  const terms = steps.map(({ label, amount, applied }, index) =>
    applied ? `${label} ${index === 0 ? formatNumber(amount) : signed(amount)}` : `${label}, not applied`,
  )
  return terms.length > 0 ? `${formatNumber(value)} (${terms.join('; ')})` : formatNumber(value)
}

export function lineWords(line: Line): string {
  if (line.kind === 'text') return line.text
  return line.kind === 'roll' ? rollWords(line) : `${line.label} ${arithmetic(line.explained)}`
}

const MOST_NOTABLE = 6

/** How much the table will remember a roll: a critical or a glitch most, then a long run of sixes. */
function dramaOf({ outcome, dice }: Roll): number {
  if (/critical|glitch/i.test(outcome)) return 2
  return dice.some(({ value }) => value > 12) ? 1 : 0
}

/** The most dramatic rolls, in the order that they fell. */
export function notable<R extends Roll>(rolls: R[]): R[] {
  const worthy = rolls.filter((roll) => dramaOf(roll) > 0)
  const chosen = new Set(worthy.toSorted((a, b) => dramaOf(b) - dramaOf(a)).slice(0, MOST_NOTABLE))
  return worthy.filter((roll) => chosen.has(roll))
}
