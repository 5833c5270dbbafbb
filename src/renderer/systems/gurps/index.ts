import { defineAsyncComponent } from 'vue'
import { CHASE_TRACK } from '@shared/api/chase-picture'
import type { GameScreens } from '../game-screens'
import BodyDiagram from './BodyDiagram.vue'
import ChaseContests from './ChaseContests.vue'
import DeclarationOrder from './DeclarationOrder.vue'
import FacingPicker from './FacingPicker.vue'
import PointsBoard from './PointsBoard.vue'
import SwingArc from './SwingArc.vue'

export const gurpsScreens: GameScreens = {
  sheet: defineAsyncComponent(() => import('./GurpsSheet.vue')),
  widgets: {
    points: PointsBoard,
    'gurps-body': BodyDiagram,
    'gurps-facings': FacingPicker,
    [CHASE_TRACK]: ChaseContests,
    'declaration-order': DeclarationOrder,
    'swing-arc': SwingArc,
  },
}
