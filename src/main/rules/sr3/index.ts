import { sr3System } from '@shared/systems/sr3'
import { thrownEdited } from '../campaign/thrown'
import type { Game } from '../core/game'
import { currencies } from './character/currencies'
import { wareAdded } from './character/fitting'
import { askQuickSheet } from './character/quick-sheet'
import { setMonitor, sheetView, vitals } from './character/views'
import { isDead, isOut } from './character/wounds'
import { fateOf } from './combat/weapons'
import { floor } from './floor'
import { houseRules } from './house-rules'
import type { Sr3 } from './kit'
import { library } from './library'
import { paper } from './paper'
import { published } from './published'
import { runSheet } from './run-sheet'
import { sample } from './sample'
import { spiritEdited } from './spirits/sheet'
import { turns } from './turn/keeper'
import { vocabulary } from './vocabulary'

export const sr3: Game<Sr3> = {
  system: sr3System,
  published,
  houseRules,
  currencies,
  turns,
  floor,
  vocabulary,
  isOut,
  isDead,
  vitals,
  setMonitor,
  sheetEdited(_play, character, field) {
    spiritEdited(character, field)
    thrownEdited(character, field, fateOf)
  },
  wareAdded,
  sheet: sheetView,
  runSheet,
  paper,
  askQuickSheet,
  library,
  sample,
}
