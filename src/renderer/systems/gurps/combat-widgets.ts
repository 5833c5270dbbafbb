import type { GameScreens } from '../game-screens'
import BodyDiagram from './BodyDiagram.vue'
import FacingPicker from './FacingPicker.vue'

export const combatWidgets: GameScreens['widgets'] = { 'gurps-body': BodyDiagram, 'gurps-facings': FacingPicker }
