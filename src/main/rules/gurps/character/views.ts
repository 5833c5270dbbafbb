import { ALIGNMENTS, BASES, type Base } from '@shared/systems/gurps/sheet'
import type { SheetView, Vitals } from '@shared/views'
import { explain, term } from '../../core/explain'
import { checkOffer } from '../checks/check'
import { combatSheetView, combatVitals } from '../combat/views'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { scoreAbility, skillAbility } from './abilities'
import { basicSpeed, score } from './scores'

type Items = SheetView['items']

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

function rollableItems(character: GurpsCharacter): Items {
  const items: Items = {}
  for (const base of Object.keys(BASES) as Base[])
    items[base] = { offer: checkOffer(character, scoreAbility(character, base)) }
  for (const skill of character.sheet.skills) {
    const ability = skillAbility(character, skill)
    if (ability)
      items[skill.id] = {
        figure: { label: skill.name, explained: ability.level },
        offer: checkOffer(character, ability),
      }
  }
  return items
}

/** The sheet offers the field only when this item is there. */
function alignmentItem(play: GurpsPlay, { sheet }: GurpsCharacter): Items {
  if (!play.rules.alignments) return {}
  const quirk = term(`${ALIGNMENTS[sheet.alignment]}, as a quirk`, 0, play.ruleBehind('alignments'))
  return { alignment: { figure: { label: 'Points for the alignment', explained: explain(quirk) } } }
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
    items: { ...combat.items, ...rollableItems(character), ...alignmentItem(play, character) },
  }
}
