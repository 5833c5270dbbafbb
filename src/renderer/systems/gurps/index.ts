import type { GameScreens } from '../game-screens'
import { combatWidgets } from './combat-widgets'
import GurpsSheet from './GurpsSheet.vue'
import PointsBoard from './PointsBoard.vue'
import { sceneWidgets } from './scene-widgets'

export const gurpsScreens: GameScreens = {
  sheet: GurpsSheet,
  widgets: { points: PointsBoard, ...combatWidgets, ...sceneWidgets },
}
