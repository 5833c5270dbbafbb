import type { DiceSource, Die } from '../model/explanation'
import type { Grid, Point, Rectangle, Wall } from '../model/floor-plans'
import type { Handout } from '../model/handouts'
import { imagesIn, type MarkdownNode } from '../text/markdown-nodes'
import type { Monitor } from './views'

export interface PlayerHandout extends Pick<Handout, 'title' | 'look' | 'source'> {
  body: MarkdownNode[]
}

export interface PlayerRoll {
  by: string
  label: string
  dice: Die[]
  outcome: string
  source: DiceSource
}

/** Something that the players were told, with the dice that their own characters rolled for it. */
export interface PlayerEvent {
  summary: string
  rolls: PlayerRoll[]
}

export interface PlayerRow {
  name: string
  isParty: boolean
  condition: string
  out: boolean
  active: boolean
  /** Empty for an NPC. */
  monitors: Monitor[]
}

export type PlayerWall = Pick<Wall, 'kind' | 'from' | 'to'> & { isOpen: boolean }

export interface PlayerToken {
  /** Their place in the table's `rows`. */
  row: number
  at: Point
  /** Null on squares. */
  facing: number | null
  /** Null for an NPC. */
  portrait: string | null
  /** It is the astral form of one of the party. */
  isAstral?: true
}

/** What is uncovered of a floor plan, measured from a corner of the grid beside it. */
export interface PlayerFloor {
  grid: Grid
  parts: Rectangle[]
  /** The least rectangle that holds the parts. */
  frame: Rectangle
  /** The hash of an image that fills the frame, and is clear outside the parts. */
  picture: string | null
  walls: PlayerWall[]
  tokens: PlayerToken[]
}

/** The table as the players see it now. */
export interface PlayerTable {
  campaign: string
  session: string | null
  fight: { name: string; round: string } | null
  /** The turn order, or with no fight the party. */
  rows: PlayerRow[]
  /** The latest of this session, newest first. */
  events: PlayerEvent[]
  handout: PlayerHandout | null
  floor: PlayerFloor | null
}

/** The hashes of the images that a table shows. */
export function imagesOn({ handout, floor }: PlayerTable): string[] {
  const onFloor = floor ? [floor.picture, ...floor.tokens.map(({ portrait }) => portrait)] : []
  return [...new Set([...imagesIn(handout?.body ?? []), ...onFloor.filter((hash) => hash !== null)])].sort()
}

export type PagePart = { title: string } & (
  | { kind: 'text'; text: string }
  /** A table with no `header` is a list of labelled lines. */
  | { kind: 'table'; header: string[]; rows: string[][] }
)

export type PlayerPage = { title: string; detail: string } & ({ parts: PagePart[] } | { handout: PlayerHandout })

/** What stands in for the GM's screens while secrets are hidden. A screen that is not here shows nothing. */
export type PlayerPages = Record<'characters' | 'ledger' | 'sessions' | 'handouts' | 'rules', PlayerPage[]>

/** All that the players' window is ever sent. `images` has data URLs by hash, and comes only when they change. */
export type PlayersMessage = { table: PlayerTable | null } | { images: Record<string, string> }

/** What the players' preload script puts on `window.tablewrightPlayers`. */
export interface PlayersBridge {
  onMessage(listener: (message: PlayersMessage) => void): void
}

export const PLAYERS_CHANNEL = 'tablewright:players'
export const PLAYERS_PAGE = 'players.html'
