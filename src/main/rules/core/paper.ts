import type { Character } from '@shared/records'
import type { Monitor } from '@shared/views'
import type { GameTypes } from './game'
import type { Play } from './play'

export interface Fact {
  label: string
  value: string
}

export type GuideStep = Fact & { house?: boolean }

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

/** How a game looks on paper. A character comes to it rested and unhurt, since on paper the boxes keep track of that. */
export interface GamePaper<G extends GameTypes> {
  /** Players read their own characters' sheets, so it must tell nothing of anyone else. */
  sheet(play: Play<G>, character: Character<G>): SheetLayout
  statBlock(play: Play<G>, character: Character<G>): StatBlock
  /** The columns of a one-page combat guide, under the rules in force. */
  guide(play: Play<G>): PaperPart[][]
}
