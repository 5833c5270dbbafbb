import type { Monitor } from '@shared/api/views'
import type { NamedNumber } from '@shared/effects/vocabulary'

export interface Fact {
  label: string
  value: string
}

export type GuideStep = Fact & { house?: boolean }

/** A house rule's line in the combat guide's part `title`. It replaces the line with its label, if there is one. */
export interface GuideLine extends Fact {
  title: string
  /** The label of the line that it replaces, where that is another. */
  replaces?: string
  /** The label of the line that it follows. Otherwise a new line comes last. */
  after?: string
}

/** A constant, or any other number together with what the book makes it. */
export type GuideFigure<Rules> = NamedNumber<string> & { usual: number | ((rules: Rules) => number) }

/** The combat guide's numbers, as the campaign's rules have left them. */
export interface GuideFigures<Rules = unknown> {
  /** The figure in force, with ◆ if it is not the usual one. */
  plain(figure: GuideFigure<Rules>, values?: Record<string, number>): string
  modifier(figure: GuideFigure<Rules>, times?: number): string
  /** For a line that words a formula: a sentence that names the own rules which change it, or nothing. */
  changed(...numbers: NamedNumber<string>[]): string
}

/** A part of a printed page, in words and numbers that are ready to set. A part with nothing in it is left out. */
export type PaperPart =
  /** A row of large numbers. */
  | { kind: 'figures'; title: string; figures: Fact[] }
  /** Labelled lines of running text. */
  | { kind: 'facts'; title: string; facts: Fact[] }
  /** Boxes to tick. */
  | { kind: 'boxes'; title: string; tracks: Monitor[]; small?: boolean }
  /**
   * `layout` has a letter for each column: `w` shares the width, and `l`, `c` and `r` fit their text, so aligned.
   * What follows a line break in a cell is set as a faint remark.
   */
  | { kind: 'table'; title: string; layout: string; header: string[]; rows: string[][] }
  /** Numbered steps. One that a house rule has changed is marked. */
  | { kind: 'steps'; title: string; steps: GuideStep[] }

/** What it takes to play a character in a fight, short enough for a card. */
export interface StatBlock {
  figures: Fact[]
  facts: Fact[]
}

/** A sheet's parts: `top` across the page, then `left` beside `right`, then `rest`. */
export interface SheetLayout {
  /** Such as metatype and point total. */
  byline: string
  top: PaperPart[]
  left: PaperPart[]
  right: PaperPart[]
  rest: PaperPart[]
}
