import { sr4System } from '@shared/systems/sr4'
import { karmaTrade } from '../campaign/karma-trade'
import { singleDiePreRolls } from '../campaign/pre-rolls/rule'
import type { Game } from '../core/game'
import { askQuickSheet } from './character/quick-sheet'
import { sheetView } from './character/sheet-view'
import { summarise } from './character/summary'
import { setMonitor, vitals } from './character/views'
import { chummer } from './chummer'
import { defenceGuide } from './house-rules/defence'
import { meleeGuide } from './house-rules/melee'
import { shootingGuide } from './house-rules/shooting'
import type { Sr4 } from './kit'
import { lab } from './lab'
import { library } from './library'
import { paper } from './paper'
import { published } from './published'
import { sample } from './sample'
import { turns } from './turn/keeper'

export const sr4: Game<Sr4> = {
  system: sr4System,
  published,
  houseRules: [shootingGuide, meleeGuide, defenceGuide, karmaTrade<Sr4>(), singleDiePreRolls<Sr4>()],
  currencies: [
    { id: 'karma', label: 'Karma' },
    { id: 'nuyen', label: 'Nuyen' },
  ],
  turns,
  lab,
  vitals,
  setMonitor,
  sheet: sheetView,
  paper,
  askQuickSheet,
  imports: { formats: [chummer], summarise },
  library,
  sample,
}
