import { clamp } from '@shared/numbers'

const MAX_LENGTH = 200

/** Works out + − × ÷ and brackets. Null for anything else. */
function arithmetic(text: string): number | null {
  const tokens = text.match(/\d+\.?\d*|\.\d+|\S/g) ?? []
  let at = 0
  const take = (token: string): boolean => tokens[at] === token && ++at > 0
  function factor(): number {
    if (take('-')) return -factor()
    if (take('+')) return factor()
    if (!take('(')) return Number(tokens[at++])
    const inner = total()
    return take(')') ? inner : NaN
  }
  function product(): number {
    let value = factor()
    for (;;) {
      if (take('*')) value *= factor()
      else if (take('/')) value /= factor()
      else return value
    }
  }
  function total(): number {
    let value = product()
    while (tokens[at] === '+' || tokens[at] === '-') value += product()
    return value
  }
  const value = total()
  return at === tokens.length && Number.isFinite(value) ? value : null
}

/** A number as Chummer stores it, such as `0,5`, `(Rating * 0.1) + 0.1` or `FixedValues(2,3,5)`. */
export function evaluate(formula: string, rating = 0): number | null {
  if (formula.length > MAX_LENGTH) return null
  if (/^\d*$/.test(formula)) return formula ? Number(formula) : null
  const choices = /^FixedValues\((.*)\)$/i.exec(formula)?.[1]?.split(',')
  const chosen = choices ? (choices[clamp(rating, 1, choices.length) - 1] ?? '') : formula
  return arithmetic(
    chosen
      .replace(/Rating/gi, `(${rating})`)
      .replace(/[−–]/g, '-')
      .replace(/,/g, '.'),
  )
}

export function wholeWithin(value: number, min: number, max: number): number {
  return clamp(Math.round(value), min, max)
}
