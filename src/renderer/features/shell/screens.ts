import { CalendarDays, Coins, ListOrdered, Scale, Swords, Users, Wrench } from '@lucide/vue'
import type { Component } from 'vue'
import type { Screen } from '../../stores/app'
import CharactersScreen from '../characters/CharactersScreen.vue'
import LedgerScreen from '../ledger/LedgerScreen.vue'
import PreRollsScreen from '../pre-rolls/PreRollsScreen.vue'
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
  rules: { label: 'Rules', icon: Scale, component: RulesScreen },
  tools: { label: 'Tools', icon: Wrench, component: ToolsScreen },
}
