import type { GameScreens } from '../game-screens'
import { combatWidgets } from './combat-widgets'
import Sr3Sheet from './Sr3Sheet.vue'

export const sr3Screens: GameScreens = { sheet: Sr3Sheet, widgets: { ...combatWidgets } }
