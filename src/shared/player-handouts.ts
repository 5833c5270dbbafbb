import { isHeldBy, type Handout } from './handouts'
import { inOrder } from './lookups'
import { parseMarkdown } from './markdown'
import type { PlayerHandout } from './player-views'
import type { Records } from './records'
import { unlinked } from './wiki-links'

/** A handout as players read it. The GM's preview shows the same. */
export function projectHandout({ title, look, source, body }: Handout): PlayerHandout {
  return { title, look, source, body: parseMarkdown(unlinked(body)) }
}

/** Those that one player holds, or for null those that all do. */
export function heldHandouts(records: Records, playerId: string | null): Handout[] {
  return inOrder(records.handouts).filter((handout) => isHeldBy(handout, playerId))
}
