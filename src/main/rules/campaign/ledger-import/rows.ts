import {
  holdsAmounts,
  MAX_IMPORTED_ENTRIES,
  type Cell,
  type ColumnRole,
  type LedgerColumn,
  type LedgerImport,
  type LedgerImportView,
  type LedgerQuestion,
} from '@shared/api/ledger-import'
import { LEDGER_KINDS, type LedgerEntry } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { MAX_AMOUNT, MAX_NAME_LENGTH } from '@shared/model/schema'
import { formatNumber, plural } from '@shared/text'
import { currencyNamedIn, findHeader, MONEY, POINTS } from './columns'
import { readDate } from './dates'
import { cellName, Questions, quoted, type Row } from './questions'

const MAX_SESSION_NUMBER = 2000
const MAX_REASON_LENGTH = 2000
const TOTAL =
  /(?<!\p{L})((grand |sub-? ?|running |final |closing )?totals?|sum|(zwischen|gesamt)?summe|gesamt|average|mean|(final |closing |current )?balance|saldo)(?!\p{L})/giu
const OPENING = /^(opening|starting|start|initial|brought forward|carried|balance$|anfangs|übertrag)/i

export interface ReadEntry extends Pick<LedgerEntry, 'amount' | 'kind' | 'reason' | 'date'> {
  name: string
  currency: 'points' | 'money'
  session: number | null
}

export interface LedgerReading extends Pick<LedgerImportView, 'columns' | 'problems' | 'warnings'> {
  entries: ReadEntry[]
  questions: LedgerQuestion[]
}

type Source = Pick<LedgerImport, 'fileName' | 'sheet' | 'columns' | 'answers'>

function kindOf(written: string, amount: number, reason: string): LedgerEntry['kind'] {
  const named = LEDGER_KINDS.find((kind) => kind === written.toLowerCase())
  return named ?? (OPENING.test(reason) ? 'adjustment' : amount < 0 ? 'spend' : 'award')
}

/** Turns a sheet's rows into entries, one row after another. */
class RowReader {
  readonly entries: ReadEntry[] = []
  readonly warnings: string[] = []
  /** The first spelling of each name. */
  private readonly names = new Map<string, string>()
  /** Each column's sum as it is written, to check a row of totals against. */
  private readonly sums: number[] = []
  private above = { date: null as string | null, session: null as number | null, name: '' }

  constructor(
    private readonly columns: LedgerColumn[],
    private readonly questions: Questions,
    /** For a sheet that names nobody. */
    private readonly owner: string,
  ) {}

  private under({ cells }: Row, wanted: ColumnRole): string[] {
    return this.columns.flatMap(({ role }, at) => (role === wanted ? String(cells[at] ?? '') : '') || [])
  }

  private spelling(written: string): string {
    const name = written.slice(0, MAX_NAME_LENGTH).trim()
    const key = name.normalize('NFKC').toLowerCase().replace(/[.:]$/, '')
    if (!this.names.has(key)) this.names.set(key, name)
    return this.names.get(key) as string
  }

  /** “Total” and “Razor’s total” label one, and “Total Recall” does not. Nor does “Balance” before any entry. */
  private isTotals(row: Row, isLast: boolean): boolean {
    const isDated = this.under(row, 'date').some(readDate)
    const labelled = row.cells.some((cell) => {
      const label = String(cell).slice(0, 100).toLowerCase()
      if (label.search(TOTAL) < 0 || (/balance|saldo/.test(label) && (isDated || this.entries.length === 0)))
        return false
      const rest = [TOTAL, POINTS, MONEY, /['’]s\b|\b(for|of|all|session|so far|rows?)\b|\(.*\)/g].reduce(
        (text, each) => text.replace(each, ' '),
        label,
      )
      return !/\p{L}/u.test(rest) || this.names.has(rest.replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, ''))
    })
    const isBare = this.columns.every((each, at) => holdsAmounts(each) || !row.cells[at])
    return labelled || (isLast && isBare && this.entries.length > 1 && this.mismatchIn(row) === null)
  }

  private mismatchIn(row: Row): string | null {
    for (const [at, column] of this.columns.entries()) {
      const [total, sum] = [
        holdsAmounts(column) && row.cells[at] ? this.questions.amountIn(row, at) : null,
        this.sums[at] ?? 0,
      ]
      if (total !== null && Math.abs(total - sum) >= 0.5)
        return `${cellName(row, at)} gives a total of ${formatNumber(total)}, but the rows above it come to ${formatNumber(sum)}.`
    }
    return null
  }

  /** A date or session is often written once, for the rows under it too. What cannot be read joins the reason. */
  private filingOf(row: Row): Pick<ReadEntry, 'date' | 'session' | 'reason'> {
    const [[day], [label]] = [this.under(row, 'date'), this.under(row, 'session')]
    const date = day ? this.questions.dateOf(day) : label ? null : this.above.date
    const [, digits, title = ''] =
      /^(?:session|sitzung|run|s)?\W*(\d+)(?:[.,]0+)?(?![\d.,/-]\d)\W*(.*)$/i.exec(label ?? '') ?? []
    const number = Number(digits) <= MAX_SESSION_NUMBER ? Number(digits) : null
    const session = label
      ? number || null
      : date === this.above.date && !this.under(row, 'kind')[0]
        ? this.above.session
        : null
    const unread = [day && !date && day, label && (number === null ? label : title)]
    if (unread[0])
      this.warnings.push(`Row ${row.number}: ${quoted(unread[0])} is not a whole date, and is kept in the reason.`)
    const kind = this.under(row, 'kind').filter((each) => !LEDGER_KINDS.some((known) => known === each.toLowerCase()))
    const reason = [...unread, ...kind, ...this.under(row, 'reason')].filter(Boolean).join(': ')
    Object.assign(this.above, { date, session })
    return { date, session, reason: reason.slice(0, MAX_REASON_LENGTH) }
  }

  private nameIn(row: Row): string {
    if (!this.columns.some(({ role }) => role === 'character')) return this.owner
    const name = this.under(row, 'character')[0] ?? this.questions.nameFor(row, this.above.name)
    return (this.above.name = name)
  }

  /** Throws a `Refusal` for a row that cannot be read, of which nothing is kept. */
  read(row: Row, isLast: boolean): void {
    if (this.isTotals(row, isLast)) {
      const mismatch =
        isLast && !row.cells.some((cell) => /average|mean|sub/i.test(String(cell))) && this.mismatchIn(row)
      const isOfAll = !this.under(row, 'character').some((name) =>
        [...this.names.keys()].some((known) => name.toLowerCase().includes(known)),
      )
      if (mismatch && isOfAll) this.warnings.push(mismatch)
      return
    }
    if (this.isShifted(row))
      throw new Refusal(
        `Row ${row.number} has more cells than there are headings. An amount with a comma in it needs quotation marks.`,
      )
    const filing = this.filingOf(row)
    const [kind = '', unit = ''] = [this.under(row, 'kind')[0], this.under(row, 'currency')[0]]
    const read = this.columns.flatMap((column, at) => {
      const written = holdsAmounts(column) ? this.questions.amountIn(row, at) : 0
      if (written === null) throw new Refusal(`${cellName(row, at)}: ${quoted(row.cells[at])} is not an amount.`)
      if (Math.abs(written) > MAX_AMOUNT)
        throw new Refusal(`${cellName(row, at)}: the ledger takes ${formatNumber(MAX_AMOUNT)} at most in one entry.`)
      if (written === 0) return []
      const currency = column.role === 'amount' ? currencyNamedIn(unit || String(row.cells[at])) : column.role
      if (!currency && unit)
        throw new Refusal(`Row ${row.number}: ${quoted(unit)} is not one of the game’s currencies.`)
      const isCost = column.isSpent || (/^(spent|expense|purchase|cost|debit)s?$/i.test(kind) && written > 0)
      const amount = isCost && !(written < 0 && this.questions.signsCosts(at)) ? -written : written
      const name = this.spelling(column.whose.trim() || this.nameIn(row))
      const entry = { ...filing, name, amount, kind: kindOf(kind, amount, filing.reason) }
      return {
        at,
        written,
        entry: { ...entry, currency: (currency ?? this.questions.currencyOf(at)) as ReadEntry['currency'] },
      }
    })
    for (const { at, written, entry } of read) {
      this.sums[at] = (this.sums[at] ?? 0) + written
      this.entries.push(entry)
    }
  }

  /** An unquoted 12,000 becomes two cells, and pushes the rest along. */
  private isShifted({ cells }: Row): boolean {
    const isSplit = (column: LedgerColumn, at: number): boolean =>
      holdsAmounts(column) &&
      /^\D{0,2}\d{1,3}$/.test(String(cells[at])) &&
      typeof cells[at + 1] === 'string' &&
      /^\d{3}\b/.test(String(cells[at + 1]))
    return cells.length > this.columns.length && this.columns.some(isSplit)
  }
}

/** The ledger keeps whole amounts. What one rounding leaves over goes into the next, so that the balance stays true. */
function rounded(entries: ReadEntry[], warnings: string[]): ReadEntry[] {
  const fractions = entries.filter(({ amount }) => Math.abs(amount - Math.round(amount)) > 1e-6).length
  if (fractions > 0)
    warnings.push(`${plural(fractions, 'amount')} with a fraction: the ledger rounds, and carries the rest forward.`)
  const left = new Map<string, number>()
  return entries.flatMap((entry) => {
    const key = `${entry.currency} ${entry.name}`
    const exact = entry.amount + (left.get(key) ?? 0)
    const amount = Number.isInteger(entry.amount) ? entry.amount : Math.round(exact)
    left.set(key, exact - amount)
    return amount === 0 ? [] : { ...entry, amount }
  })
}

/** `currencyNames` are the game's words for points and money. */
export function readLedger(source: Source, currencyNames: readonly string[]): LedgerReading {
  const { fileName, sheet } = source
  const header = findHeader(sheet)
  if (!header) throw new Refusal(`${fileName} has no headings that a ledger would have.`)
  const columns = header.columns.map((guess, at) => source.columns[at] ?? guess)
  const isHeader = (cells: Cell[]): boolean => cells.join() === sheet.rows[header.start - 1]?.join()
  const rows = sheet.rows
    .map((cells, index) => ({ cells, number: index + 1 }))
    .filter(
      ({ cells, number }) =>
        number > header.start && cells.some((cell) => /[\p{L}\d#]/u.test(String(cell))) && !isHeader(cells),
    )
  const title = [sheet.name, ...sheet.rows.slice(0, Math.max(0, header.start - 1)).flat()].join(' ')
  const questions = new Questions({ rows, columns, headings: header.headings, title, currencyNames }, source.answers)
  const fileStem = fileName.replace(/^.*[\\/]|\.\w+$/g, '')
  const reader = new RowReader(
    columns,
    questions,
    (/^(sheet|tabelle)? ?\d*$/i.test(sheet.name) ? fileStem : sheet.name).trim() || 'Unnamed',
  )
  const problems: string[] = []
  const last = rows.findLast(({ cells }) => columns.some((each, at) => holdsAmounts(each) && cells[at]))
  for (const row of rows) {
    try {
      reader.read(row, row === last)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      problems.push(error.message)
    }
    if (reader.entries.length > MAX_IMPORTED_ENTRIES)
      throw new Refusal(
        `${fileName} is too large: one import takes ${formatNumber(MAX_IMPORTED_ENTRIES)} entries at most.`,
      )
  }
  const examples = (at: number): string[] =>
    rows
      .slice(0, 50)
      .flatMap(({ cells }) => String(cells[at] ?? '').slice(0, 60) || [])
      .slice(0, 3)
  return {
    columns: columns.map((each, at) => ({ ...each, heading: header.headings[at] ?? '', examples: examples(at) })),
    entries: rounded(reader.entries, reader.warnings),
    questions: questions.asked,
    problems,
    warnings: reader.warnings,
  }
}
