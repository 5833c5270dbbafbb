import type { GameScreens } from '../game-screens'

export const combatWidgets: GameScreens['widgets'] = {}
