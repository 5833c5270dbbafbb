// Shares a sheet's parts between two columns of about one length. Heights are estimates, in em.
import type { PaperPart } from '@rules/core/paper'
import { sum } from '@shared/numbers'

const LETTERS_A_LINE = 58
const HEADING = 4.2
/** A column of running text counts as two. */
const MOST_NARROW_COLUMNS = 5
/** A table is not split for less. */
const LEAST_SPILL = 7

const linesOf = (text: string, letters = LETTERS_A_LINE): number => Math.max(1, Math.ceil(text.length / letters))

function rowHeight(row: string[]): number {
  const [longest = '', ...others] = row.toSorted((a, b) => b.length - a.length)
  const taken = sum(others.map(({ length }) => Math.max(length, 6) + 2))
  return 0.4 + 1.15 * linesOf(longest, Math.max(20, LETTERS_A_LINE - taken) * (longest.includes('\n') ? 1.1 : 1))
}

function heightOf(part: PaperPart): number {
  const heading = part.kind === 'table' ? HEADING : HEADING / 2
  const under = (heights: number[]): number => (heights.length > 0 ? heading + sum(heights) : 0)
  if (part.kind === 'table') return under(part.rows.map(rowHeight))
  if (part.kind === 'boxes')
    return under(part.tracks.map(({ boxes }) => 1.7 * Math.ceil(boxes / (part.small ? 20 : 15))))
  if (part.kind === 'figures') return under(part.figures.slice(0, 1).map(() => 3))
  return under((part.kind === 'facts' ? part.facts : part.steps).map(({ value }) => 0.4 + 1.2 * linesOf(value)))
}

const lengthOf = (column: PaperPart[]): number => sum(column.map(heightOf))

/** A column of notes becomes a remark after each name, which wastes no width on the rows that have none. */
function narrowed(part: PaperPart): PaperPart {
  const at = part.kind === 'table' ? part.header.findIndex((each) => each === 'Notes' || each === 'Effect') : -1
  if (part.kind !== 'table' || at < 1 || part.layout[at] !== 'w') return part
  const without = (cells: string[]): string[] => cells.filter((_, column) => column !== at)
  return {
    ...part,
    layout: without([...part.layout]).join(''),
    header: without(part.header),
    rows: part.rows.map((row) =>
      without(row.map((cell, column) => (column === 0 && row[at] ? `${cell}\n${row[at]}` : cell))),
    ),
  }
}

function isNarrow(part: PaperPart): boolean {
  const narrow = narrowed(part)
  return narrow.kind !== 'table' || narrow.layout.replaceAll('w', 'ww').length <= MOST_NARROW_COLUMNS
}

/** Moves the end of `longer` to the foot of `shorter`, splitting a table if need be. */
function spill(longer: PaperPart[], shorter: PaperPart[]): void {
  const moved: PaperPart[] = []
  const excess = (): number => (lengthOf(longer) - lengthOf(shorter) - lengthOf(moved)) / 2
  while (longer.at(-1)?.kind === 'table' && longer.length > 1 && lengthOf(longer.slice(-1)) <= excess() + HEADING)
    moved.unshift(...longer.splice(-1))
  const last = longer.at(-1)
  if (last?.kind === 'table' && excess() >= LEAST_SPILL) {
    let room = excess() - HEADING / 2
    const cut = last.rows.findLastIndex((row) => (room -= rowHeight(row)) < 0) + 1
    if (cut > 2 && cut < last.rows.length - 2) {
      longer.splice(-1, 1, { ...last, rows: last.rows.slice(0, cut) })
      moved.unshift({ ...last, title: `More ${last.title.toLowerCase()}`, rows: last.rows.slice(cut) })
    }
  }
  shorter.push(...moved)
}

/** Each of `rest` that is narrow enough joins the shorter column. The others are left `wide`. */
export function inColumns(
  left: PaperPart[],
  right: PaperPart[],
  rest: PaperPart[],
): { columns: PaperPart[][]; wide: PaperPart[] } {
  const filled = (parts: PaperPart[]): PaperPart[] => parts.filter((part) => heightOf(part) > 0).map(narrowed)
  const columns: [PaperPart[], PaperPart[]] = [filled(left), filled(right)]
  const longerFirst = (): typeof columns =>
    lengthOf(columns[0]) + HEADING > lengthOf(columns[1]) ? columns : [columns[1], columns[0]]
  for (const part of filled(rest.filter(isNarrow))) longerFirst()[1].push(part)
  spill(...longerFirst())
  return {
    columns: columns[0].length > 0 ? columns : columns.toReversed(),
    wide: rest.filter((part) => !isNarrow(part)),
  }
}
