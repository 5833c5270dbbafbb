// Who is on which plane, and so who can touch whom.
import { isInMatrix } from '@shared/model/companions'
import type { Borne } from '@shared/model/effects'
import type { Character } from '@shared/model/records'
import type { AstralStatus, SpiritPart } from '@shared/systems/spirits'
import type { GameTypes, Play } from '../../core/game'

/** A game that has spirits and an astral plane. */
export interface Awakened extends GameTypes {
  sheet: { spirit: SpiritPart | null }
  status: AstralStatus
}

type Being = Character<Awakened>

export function isSpirit({ sheet }: Being): boolean {
  return !!sheet.spirit
}

/** A spirit that has not materialised. It may be asked of a character in any game. */
export function isBodiless(character: Character): boolean {
  const { sheet, status } = character as Being
  return status.plane === 'astral' && !!sheet.spirit
}

/** A magician who has left a body behind. */
export function isProjecting(being: Being): boolean {
  return ['astral', 'manifest'].includes(being.status.plane) && !isSpirit(being)
}

/** The condition that counts a projection's hours down. */
export const PROJECTION = 'Projection'

/** The app kills nobody for a skipped day, so they are taken to be back in time. */
export function projectionEnds<G extends Awakened>(play: Play<G>, magician: Character<G>, { name }: Borne): void {
  if (name !== PROJECTION || !isProjecting(magician)) return
  magician.status.plane = 'physical'
  play.log(`${magician.name} can stay out no longer, and is back in their body.`)
}

/** They act on the astral plane alone. */
export function isAstral(being: Being): boolean {
  return isBodiless(being) || isProjecting(being)
}

/** They see the astral plane, and can be attacked from it. */
export function isAstrallyActive(being: Being): boolean {
  return isSpirit(being) || isProjecting(being) || being.status.perceiving
}

/** Whether a spell or a power of one can reach the other. */
export function sharesPlane(actor: Being, other: Being): boolean {
  if (isInMatrix(other)) return false
  return isAstral(actor) ? isAstrallyActive(other) : !isBodiless(other) || isAstrallyActive(actor)
}

/** Metres gone in some span of a fight. Those of the astral form take nothing from the body's, nor the other way. */
interface Travel {
  moved: number
  movedAstrally?: number
}

export function metresGone(being: Being, span: Travel): number {
  return isAstral(being) ? (span.movedAstrally ?? 0) : span.moved
}

export function addMetres(being: Being, span: Travel, metres: number): void {
  span[isAstral(being) ? 'movedAstrally' : 'moved'] = Math.max(
    0,
    Math.round((metresGone(being, span) + metres) * 10) / 10,
  )
}
