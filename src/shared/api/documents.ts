import type { SaveOutcome } from './files'

export const AUDIENCES = { players: 'Players', gm: 'GM' } as const
export type Audience = keyof typeof AUDIENCES

export const PAPER_SIZES = { a4: 'A4', letter: 'Letter' } as const
export type PaperSize = keyof typeof PAPER_SIZES

/** `readers` is `either` for a document with an edition for each. */
export const DOCUMENTS = {
  session: { name: 'Session report', readers: 'either' },
  chronicle: { name: 'Chronicle', readers: 'either' },
  sheets: { name: 'Character sheets', readers: 'either' },
  'floor-plan': { name: 'Floor plan', readers: 'either' },
  handouts: { name: 'Handouts', readers: 'players' },
  'pre-roll-slips': { name: 'Pre-roll slips', readers: 'players' },
  'house-rules': { name: 'House rules', readers: 'players' },
  'combat-guide': { name: 'Combat guide', readers: 'players' },
  prep: { name: 'Prep pack', readers: 'gm' },
  'npc-cards': { name: 'NPC cards', readers: 'gm' },
} as const satisfies Record<string, { name: string; readers: Audience | 'either' }>
export type DocumentKind = keyof typeof DOCUMENTS

export interface DocumentRequest {
  kind: DocumentKind
  /** Left out, it is for the players if they may read it. */
  audience?: Audience
  /** Left out, a report is of the last session and a prep pack for the next. */
  session?: number
  /** Adds the full journal to a session report or the chronicle. */
  journal?: boolean
  /** One sheet or card instead of all. */
  characterId?: string
  /** One handout, whether or not it has been given. */
  handoutId?: string
  /** The handouts that this player holds, instead of those that all do. */
  playerId?: string
  /** The floor plan to print: bare for the players, and for the GM with each fight that is on it. */
  planId?: string
}

export interface DocumentOrder {
  campaignId: string
  document: DocumentRequest
  paper: PaperSize
  taskId?: string
}

export interface DocumentPreview {
  /** The first pages, as SVG. */
  pages: string[]
  /** Null when only the beginning was laid out. */
  pageCount: number | null
  warnings: string[]
}

export interface DocumentHandlers {
  previewDocument(order: DocumentOrder): Promise<DocumentPreview>
  saveDocument(order: DocumentOrder): Promise<{ outcome: SaveOutcome; warnings: string[] }>
  /** `base64` is the PDF, where the host has no viewer of its own and the page must show it. */
  printDocument(order: DocumentOrder): Promise<{ base64: string | null; warnings: string[] }>
}

export const DOCUMENT_METHODS = [
  'previewDocument',
  'saveDocument',
  'printDocument',
] as const satisfies (keyof DocumentHandlers)[]
