import type { GameScreens } from '../game-screens'

export const sceneWidgets: GameScreens['widgets'] = {}
