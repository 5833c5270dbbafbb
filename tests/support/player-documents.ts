import { buildDocument } from '@main/documents/catalogue'
import type { Printable } from '@main/documents/printable'
import { DOCUMENTS, type CampaignData, type DocumentKind, type DocumentRequest } from '@shared/api'
import { inOrder } from '@shared/model/lookups'
import { Refusal } from '@shared/model/result'

/** Every document that the players can be given as things stand. One with nothing to print is left out. */
export function playerDocuments(data: CampaignData): Printable[] {
  const kinds = (Object.keys(DOCUMENTS) as DocumentKind[]).filter((kind) => DOCUMENTS[kind].readers !== 'gm')
  const requests: DocumentRequest[] = [
    ...kinds.map((kind) => ({ kind, journal: true })),
    ...inOrder(data.records.players).map(({ id }) => ({ kind: 'handouts' as const, playerId: id })),
  ]
  return requests.flatMap((request) => {
    try {
      return [buildDocument(data, { ...request, audience: 'players' })]
    } catch (error) {
      if (error instanceof Refusal) return []
      throw error
    }
  })
}
