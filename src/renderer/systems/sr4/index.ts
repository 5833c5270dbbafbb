import { GUIDE_WIDGET } from '@shared/systems/sr4/guide'
import type { GameScreens } from '../game-screens'
import QuickGuide from './QuickGuide.vue'
import Sr4Sheet from './Sr4Sheet.vue'

export const sr4Screens: GameScreens = { sheet: Sr4Sheet, widgets: { [GUIDE_WIDGET]: QuickGuide } }
