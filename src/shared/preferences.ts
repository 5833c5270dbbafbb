import type { PaperSize } from './api'

export interface Preferences {
  theme: 'dark' | 'light'
  journalOpen: boolean
  secretsHidden: boolean
  campaignId: string | null
  /** That campaign's game, so that a launch can load its rules first. */
  game: string | null
  paper: PaperSize
}

export const DEFAULT_PREFERENCES: Preferences = {
  theme: 'dark',
  journalOpen: true,
  secretsHidden: false,
  campaignId: null,
  game: null,
  paper: 'a4',
}
