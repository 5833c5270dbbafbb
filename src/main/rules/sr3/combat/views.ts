import type { Chip, SheetView } from '@shared/views'
import { ammunitionChips } from '../../campaign/ammunition'
import { explain, term } from '../../core/explain'
import { armourRating } from '../character/armour'
import { reaction } from '../character/attributes'
import { combatPool } from '../character/pools'
import type { Sr3Character, Sr3Play } from '../kit'

export function combatChips(_play: Sr3Play, character: Sr3Character): Chip[] {
  return ammunitionChips(character)
}

export function combatSheetView(_play: Sr3Play, character: Sr3Character): Omit<SheetView, 'vitals'> {
  const { initiativeDice } = character.sheet
  return {
    figures: [
      { label: 'Reaction', explained: reaction(character) },
      { label: 'Initiative', explained: explain(term('Initiative dice', initiativeDice)), text: `${initiativeDice}d6` },
      { label: 'Combat Pool', explained: combatPool(character) },
      { label: 'Ballistic', explained: armourRating(character, 'ballistic') },
      { label: 'Impact', explained: armourRating(character, 'impact') },
    ],
    items: {},
  }
}
