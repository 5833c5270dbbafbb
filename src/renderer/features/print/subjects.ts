import type { DocumentKind, DocumentRequest } from '@shared/api'
import { partySideOf } from '@shared/model/companions'
import { inOrder, sessionLabel } from '@shared/model/lookups'
import type { Records } from '@shared/model/records'

/** One thing that a document can be about. */
export interface Subject {
  label: string
  narrows: Partial<DocumentRequest>
}

/** The choices for a kind of document, the likeliest first. */
export function subjectsOf(kind: DocumentKind, records: Records): Subject[] {
  const sessions = inOrder(records.sessions).sort((a, b) => a.number - b.number)
  const bySession = (chosen: typeof sessions): Subject[] =>
    chosen.map((session) => ({ label: sessionLabel(session), narrows: { session: session.number } }))
  const npcs = inOrder(records.characters).filter((each) => each.kind === 'npc' && each.extraIn === null)
  switch (kind) {
    case 'session':
      return bySession(sessions.filter(({ state }) => state !== 'planned').reverse())
    case 'prep':
      return bySession(sessions.filter(({ state }) => state !== 'closed'))
    case 'sheets':
      return [
        { label: 'The whole party', narrows: {} },
        ...partySideOf(records).map(({ id, name }) => ({ label: name, narrows: { characterId: id } })),
      ]
    case 'npc-cards':
      return [
        { label: 'The cast and all opposition', narrows: {} },
        ...npcs.map(({ id, name }) => ({ label: name, narrows: { characterId: id } })),
      ]
    case 'floor-plan':
      return inOrder(records.floorPlans)
        .reverse()
        .map(({ id, name }) => ({ label: name, narrows: { planId: id } }))
    case 'handouts':
      return [
        { label: 'All that everyone holds', narrows: {} },
        ...inOrder(records.players).map(({ id, name }) => ({
          label: `All that ${name} holds`,
          narrows: { playerId: id },
        })),
      ]
    default:
      return []
  }
}
