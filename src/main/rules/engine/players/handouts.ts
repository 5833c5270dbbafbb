import { isHeldBy, type Handout } from '@shared/handouts'
import { inOrder } from '@shared/lookups'
import { parseMarkdown } from '@shared/markdown'
import type { PlayerHandout } from '@shared/player-views'
import type { Records } from '@shared/records'
import { unlinked } from '@shared/wiki-links'

export function projectHandout({ title, look, source, body }: Handout): PlayerHandout {
  return { title, look, source, body: parseMarkdown(unlinked(body)) }
}

/** Those that one player holds, or for null those that all do. */
export function heldHandouts(records: Records, playerId: string | null): Handout[] {
  return inOrder(records.handouts).filter((handout) => isHeldBy(handout, playerId))
}
