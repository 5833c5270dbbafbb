import type { Die } from './explanation'
import type { Handout } from './handouts'
import type { MarkdownNode } from './markdown'
import type { Monitor } from './views'

export interface PlayerHandout extends Pick<Handout, 'title' | 'look' | 'source'> {
  body: MarkdownNode[]
}

export interface PlayerRoll {
  by: string
  label: string
  dice: Die[]
  outcome: string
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
}
