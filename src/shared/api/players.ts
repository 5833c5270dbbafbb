import type { SaveOutcome } from './files'
import type { PlayerPages, PlayerTable } from './player-views'

/** The uncovered parts of a floor plan's picture, and the `pictureKeyOf` that they were cut out for. */
export interface CutPicture {
  key: string
  base64: string
}

export interface PlayersHandlers {
  /** Electron opens the window itself. The browser host gives an address for the page to open. */
  openPlayersWindow(request: object): Promise<{ url: string | null }>
  /** Whether a window has been opened, perhaps before this page was loaded. */
  playersAreWatching(request: object): boolean
  /** Projects the table, and sends it to the window if there is one. The last `picture` is shown while its key holds. */
  showPlayersTable(request: { campaignId: string; picture?: CutPicture }): PlayerTable
  clearPlayersTable(request: object): null
  playersPages(request: { campaignId: string }): PlayerPages
  /** One player's copy, or for null the copy that anyone may have. */
  exportForPlayers(request: { campaignId: string; playerId: string | null }): Promise<SaveOutcome>
}

export const PLAYERS_METHODS = [
  'openPlayersWindow',
  'showPlayersTable',
  'playersAreWatching',
  'clearPlayersTable',
  'playersPages',
  'exportForPlayers',
] as const satisfies (keyof PlayersHandlers)[]
