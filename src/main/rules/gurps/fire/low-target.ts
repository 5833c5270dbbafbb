import type { AimedAt, Region } from '@shared/systems/gurps/body'
import { POSTURES } from '@shared/systems/gurps/combat'
import type { MaybeTerm } from '../../core/explain'
import { constantTerm } from '../../effects/constants'
import { regionOf } from '../injury/body'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { AREA_FIRE } from '../numbers/fighting'

const TUCKED_AWAY: Region[] = ['torso', 'vitals', 'groin', 'leg', 'foot']

/** The head and arms of someone who kneels, lies or takes cover are as easy to shoot as ever. */
export function isTuckedAway(target: GurpsCharacter, aimedAt: AimedAt): boolean {
  return aimedAt === 'random' || TUCKED_AWAY.includes(regionOf(target, aimedAt))
}

export function lowTargetTerm(
  play: GurpsPlay,
  shooter: GurpsCharacter,
  target: GurpsCharacter,
  aimedAt: AimedAt,
): MaybeTerm {
  const { posture } = target.status
  if (posture === 'standing' || !isTuckedAway(target, aimedAt)) return null
  return constantTerm(play, AREA_FIRE.low, `Target ${POSTURES[posture].toLowerCase()}`, { character: shooter })
}
