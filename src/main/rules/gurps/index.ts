import { gurpsSystem } from '@shared/systems/gurps'
import type { Game } from '../core/game'
import { askQuickSheet } from './character/quick-sheet'
import { sheetView } from './character/sheet-view'
import { setMonitor, vitals } from './character/vitals'
import { imports } from './gcs'
import { houseRules } from './house-rules'
import type { Gurps } from './kit'
import { lab } from './lab'
import { library } from './library'
import { paper } from './paper'
import { published } from './published'
import { sample } from './sample'
import { turns } from './turn/order'

export const gurps: Game<Gurps> = {
  system: gurpsSystem,
  published,
  houseRules,
  currencies: [
    { id: 'points', label: 'Character points' },
    { id: 'money', label: 'Money' },
  ],
  turns,
  lab,
  vitals,
  setMonitor,
  sheet: sheetView,
  paper,
  askQuickSheet,
  imports,
  library,
  sample,
}
