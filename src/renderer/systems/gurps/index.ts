import type { GameScreens } from '../game-screens'
import GurpsSheet from './GurpsSheet.vue'

export const gurpsScreens: GameScreens = { sheet: GurpsSheet, widgets: {} }
