export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${Math.abs(count) === 1 ? one : many}`
}

const NUMBERS = new Intl.NumberFormat('en-US', { maximumFractionDigits: 3, signDisplay: 'negative' })
const LISTS = new Intl.ListFormat('en-GB')

export function formatNumber(value: number): string {
  // Nearly all are such, and a simulation writes millions.
  if (Number.isInteger(value) && value >= 0 && value < 1000) return String(value)
  return NUMBERS.format(value).replace('-', '−')
}

export function signed(value: number): string {
  return value < 0 ? formatNumber(value) : `+${formatNumber(value)}`
}

/** “3 karma”, “1 character point”, “−$200”. */
export function inCurrency(
  { id, label }: { id: string; label: string },
  amount: number,
  format = formatNumber,
): string {
  if (id === 'money') return format(amount).replace(/(?=\d)/, () => '$')
  return `${format(amount)} ${label.toLowerCase().replace(/s$/, Math.abs(amount) === 1 ? '' : 's')}`
}

export function listOf(items: string[]): string {
  return LISTS.format(items)
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** Whether two typed names mean the same thing, whatever their case and outer spaces. */
export function sameName(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase()
}

/** Whether the one point or comma in a number may mark thousands as well as a fraction, as in 5.000 and 1,250. */
export function isAmbiguousNumber(text: string): boolean {
  return /^[+−–-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text.trim())
}

/** A whole or decimal number as people type it, such as −3, 2,000, 1,5 or 0,125; null for anything else, and for 5.000. */
export function readNumber(text: string): number | null {
  if (isAmbiguousNumber(text) && /\.\d\d0/.test(text)) return null
  const plain = text
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/^[+-]?[1-9]\d{0,2}([, ])\d{3}(\1\d{3})*(?=[.,]|$)/, (whole) => whole.replace(/[, ]/g, ''))
    .replace(',', '.')
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) || 0 : null
}

/** A camel-case key as words. */
export function wordsOf(key: string): string {
  return key.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase()
}

/** The source of a regular expression that matches just this text. */
export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
}
