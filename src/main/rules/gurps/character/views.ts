import type { SheetView, Vitals } from '@shared/views'
import { combatSheetView, combatVitals } from '../combat/views'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { basicSpeed, score, skillLevel } from './scores'

export function vitals(play: GurpsPlay, character: GurpsCharacter): Vitals {
  return combatVitals(play, character)
}

export function sheetView(play: GurpsPlay, character: GurpsCharacter): Omit<SheetView, 'vitals'> {
  const combat = combatSheetView(play, character)
  return {
    figures: [
      { label: 'HP', explained: score(character, 'hp') },
      { label: 'FP', explained: score(character, 'fp') },
      { label: 'Will', explained: score(character, 'will') },
      { label: 'Perception', explained: score(character, 'per') },
      { label: 'Basic Speed', explained: basicSpeed(character) },
      ...combat.figures,
    ],
    items: {
      ...combat.items,
      ...Object.fromEntries(
        character.sheet.skills.map((skill) => [
          skill.id,
          { figure: { label: skill.name, explained: skillLevel(character, skill) } },
        ]),
      ),
    },
  }
}
