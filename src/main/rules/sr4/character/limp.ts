import { isProjecting } from '../../campaign/spirits/planes'
import type { Sr4Character } from '../kit'
import { isInVr } from '../matrix/persona'

/** Their mind is on the astral plane or in the Matrix, and their body lies where they left it. */
export function isLimp(character: Sr4Character): boolean {
  return isProjecting(character) || isInVr(character)
}
