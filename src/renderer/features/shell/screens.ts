import {
  Archive,
  CalendarDays,
  Coins,
  FlaskConical,
  ListOrdered,
  Mail,
  NotebookText,
  Printer,
  Scale,
  Swords,
  Users,
  Wrench,
} from '@lucide/vue'
import type { Component } from 'vue'
import type { Screen } from '../../stores/app'
import BackupsScreen from '../backups/BackupsScreen.vue'
import CharactersScreen from '../characters/CharactersScreen.vue'
import HandoutsScreen from '../handouts/HandoutsScreen.vue'
import LabScreen from '../lab/LabScreen.vue'
import LedgerScreen from '../ledger/LedgerScreen.vue'
import NotesScreen from '../notes/NotesScreen.vue'
import PreRollsScreen from '../pre-rolls/PreRollsScreen.vue'
import PrintScreen from '../print/PrintScreen.vue'
import RulesScreen from '../rules/RulesScreen.vue'
import SessionsScreen from '../sessions/SessionsScreen.vue'
import TableScreen from '../table/TableScreen.vue'
import ToolsScreen from '../tools/ToolsScreen.vue'

/** In the rail's order, which Ctrl+1 and so on follow. */
export const SCREENS: Record<Screen, { label: string; icon: Component; component: Component }> = {
  table: { label: 'Table', icon: Swords, component: TableScreen },
  characters: { label: 'Characters', icon: Users, component: CharactersScreen },
  ledger: { label: 'Ledger', icon: Coins, component: LedgerScreen },
  'pre-rolls': { label: 'Pre-rolls', icon: ListOrdered, component: PreRollsScreen },
  sessions: { label: 'Sessions', icon: CalendarDays, component: SessionsScreen },
  notes: { label: 'Notes', icon: NotebookText, component: NotesScreen },
  handouts: { label: 'Handouts', icon: Mail, component: HandoutsScreen },
  print: { label: 'Print', icon: Printer, component: PrintScreen },
  rules: { label: 'Rules', icon: Scale, component: RulesScreen },
  lab: { label: 'Lab', icon: FlaskConical, component: LabScreen },
  tools: { label: 'Tools', icon: Wrench, component: ToolsScreen },
  backups: { label: 'Backups', icon: Archive, component: BackupsScreen },
}
