import type { Vitals } from '@shared/views'
import { combatVitals } from '../combat/views'
import type { GurpsCharacter, GurpsPlay } from '../kit'

export function vitals(play: GurpsPlay, character: GurpsCharacter): Vitals {
  const combat = combatVitals(play, character)
  const { temporaryPoints, borrowedSkills } = character.status
  if (!play.ruleBehind('purse')) return combat
  const labels = [
    ...(temporaryPoints > 0 ? [`${temporaryPoints} tCP`] : []),
    ...borrowedSkills.map(({ name }) => `${name} for the session`),
  ]
  return { ...combat, chips: [...combat.chips, ...labels.map((label) => ({ label, tone: 'good' as const }))] }
}
