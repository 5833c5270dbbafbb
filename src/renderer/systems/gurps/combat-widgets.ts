import type { GameScreens } from '../game-screens'
import BodyDiagram from './BodyDiagram.vue'

export const combatWidgets: GameScreens['widgets'] = { 'gurps-body': BodyDiagram }
