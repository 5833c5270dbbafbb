import type { SaveOutcome } from './files'

export type Audience = 'gm' | 'players'

export interface DocumentHandlers {
  saveSessionPdf(request: { campaignId: string; session: number; audience: Audience }): Promise<SaveOutcome>
}

export const DOCUMENT_METHODS = ['saveSessionPdf'] as const satisfies (keyof DocumentHandlers)[]
