import type { GameScreens } from '../game-screens'
import { combatWidgets } from './combat-widgets'
import { sceneWidgets } from './scene-widgets'
import GurpsSheet from './GurpsSheet.vue'

export const gurpsScreens: GameScreens = { sheet: GurpsSheet, widgets: { ...combatWidgets, ...sceneWidgets } }
