import type { GameScreens } from '../game-screens'
import LaneStrip from './LaneStrip.vue'

export const combatWidgets: GameScreens['widgets'] = { 'sr3.lanes': LaneStrip }
