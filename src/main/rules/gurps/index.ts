import { gurpsSystem } from '@shared/systems/gurps'
import type { Game } from '../core/game'
import { wareAdded } from './character/fitting'
import { askQuickSheet } from './character/quick-sheet'
import { sheetView } from './character/sheet-view'
import { setMonitor, vitals } from './character/vitals'
import { countEdited } from './combat/thrown'
import { floor } from './floor'
import { houseRules } from './house-rules'
import { isOut } from './injury/health'
import type { Gurps } from './kit'
import { library } from './library'
import { paper } from './paper'
import { published } from './published'
import { runSheet } from './run-sheet'
import { sample } from './sample'
import { turns } from './turn/order'
import { vocabulary } from './vocabulary'

export const gurps: Game<Gurps> = {
  system: gurpsSystem,
  published,
  houseRules,
  currencies: [
    { id: 'points', label: 'Character points' },
    { id: 'money', label: 'Money' },
  ],
  turns,
  floor,
  vocabulary,
  isOut: (_play, character) => isOut(character),
  isDead: (_play, { status }) => status.dead,
  vitals,
  setMonitor,
  sheet: sheetView,
  runSheet,
  paper,
  askQuickSheet,
  sheetEdited: (_play, character, field) => countEdited(character, field),
  wareAdded,
  library,
  sample,
}
