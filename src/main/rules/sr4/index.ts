import { sr4System } from '@shared/systems/sr4'
import { karmaTrade } from '../campaign/ledger/karma-trade'
import { singleDiePreRolls } from '../campaign/pre-rolls/rule'
import { stockThrown, thrownEdited } from '../campaign/thrown'
import type { Game } from '../core/game'
import { floor } from './floor'
import { askQuickSheet } from './character/quick-sheet'
import { sheetView } from './character/sheet-view'
import { setMonitor, vitals } from './character/views'
import { conditionOf, isOut } from './character/wounds'
import { fateOf } from './combat/thrown'
import { sheetEdited } from './creation/procedures'
import { defenceGuide } from './house-rules/defence'
import { meleeGuide } from './house-rules/melee'
import { shootingGuide } from './house-rules/shooting'
import type { Sr4 } from './kit'
import { library } from './library'
import { paper } from './paper'
import { published } from './published'
import { runSheet } from './run-sheet'
import { sample } from './sample'
import { regrowSpirit } from './spirits/sheet'
import { turns } from './turn/keeper'
import { vocabulary } from './vocabulary'

export const sr4: Game<Sr4> = {
  system: sr4System,
  published,
  houseRules: [shootingGuide, meleeGuide, defenceGuide, karmaTrade<Sr4>(), singleDiePreRolls<Sr4>()],
  currencies: [
    { id: 'karma', label: 'Karma' },
    { id: 'nuyen', label: 'Nuyen' },
  ],
  turns,
  floor,
  vocabulary,
  isOut,
  isDead: (play, character) => conditionOf(play, character) === 'Dead',
  vitals,
  setMonitor,
  sheetEdited(play, character, field) {
    thrownEdited(character, field, fateOf)
    if (field === 'spirit.kind' || field === 'spirit.force') regrowSpirit(character.sheet)
    else sheetEdited?.(play, character, field)
  },
  wareAdded: (_play, character, _ware, itemIds) => stockThrown(character, itemIds, fateOf),
  sheet: sheetView,
  runSheet,
  paper,
  askQuickSheet,
  library,
  sample,
}
