import { formatNumber } from '../text'
import { FormulaError, OPERATIONS, type Formula, type Value, type ValueType } from './formula'

const MOST_DICE = 100
const LARGEST = 1e12

export const TYPE_NAMES: Record<ValueType, string> = { number: 'a number', flag: 'a yes or no', text: 'text' }

export interface Scope {
  /** Throws a `FormulaError` for a name that it does not have. */
  valueOf(name: string, argument?: Value): Value
  /** Absent where nothing may be rolled. */
  d6?(): number
}

export function typeOf(value: Value): ValueType {
  return typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'flag' : 'text'
}

export function shownValue(value: Value): string {
  return typeof value === 'number' ? formatNumber(value) : typeof value === 'string' ? value : value ? 'yes' : 'no'
}

export function asType<T extends Value>(value: Value, wanted: ValueType | 'any'): T {
  if (wanted === 'any' || typeOf(value) === wanted) return value as T
  throw new FormulaError(`It has ${TYPE_NAMES[typeOf(value)]} where it needs ${TYPE_NAMES[wanted]}.`)
}

function rolled(count: number, { d6 }: Scope): number {
  if (!d6) throw new FormulaError('Dice cannot be rolled here.')
  if (count > MOST_DICE) throw new FormulaError(`It rolls more than ${MOST_DICE} dice.`)
  let total = 0
  for (let die = 1; die <= count; die++) total += d6()
  return total
}

/** Checks types as it goes, since a campaign file may hold a formula that was never checked. */
export function evaluate(formula: Formula, scope: Scope): Value {
  const value = valueOf(formula, scope)
  if (typeof value === 'number' && !(Math.abs(value) <= LARGEST))
    throw new FormulaError('It comes to too large a number.')
  return value
}

function valueOf(formula: Formula, scope: Scope): Value {
  if (formula.kind === 'literal') return formula.value
  if (formula.kind === 'name') return scope.valueOf(formula.name, formula.argument && evaluate(formula.argument, scope))
  const { operator, operands } = formula
  const { takes, repeats, apply } = OPERATIONS[operator] as (typeof OPERATIONS)[string]
  if (repeats ? operands.length < takes.length : operands.length !== takes.length)
    throw new FormulaError(`“${operator}” is given the wrong number of things.`)
  const operand = <T extends Value>(index: number): T =>
    asType<T>(evaluate(operands[index] as Formula, scope), takes[index] ?? 'number')
  if (apply) return apply(...(operands.map((_, index) => operand(index)) as never[]))
  if (operator === 'dice') return rolled(operand(0), scope)
  if (operator === 'if') return operand(operand(0) ? 1 : 2)
  return operator === 'and' ? operand(0) && operand(1) : operand(0) || operand(1)
}

/** The formula with each name in words and followed by its value, as in “(Force 5 + net hits 3) / 2”. */
export function withValues(
  text: string,
  values: ReadonlyMap<string, Value>,
  wordsFor: (name: string) => string,
): string {
  return text.replace(/"[^"]*"|\*|[\p{L}_][\p{L}\d_.]*/gu, (name) => {
    if (name === '*') return '×'
    const value = values.get(name)
    const plain = name.replace(/^other\./, '')
    const whose = plain === name ? '' : 'the other’s '
    return whose + (value === undefined ? plain : `${wordsFor(name)} ${shownValue(value)}`)
  })
}
