import { defineAsyncComponent } from 'vue'
import { CHASE_TRACK } from '@shared/api/chase-picture'
import { BUILD_WIDGET } from '@shared/systems/sr4/build'
import { GUIDE_WIDGET } from '@shared/systems/sr4/guide'
import ChaseTrack from '../../ui/ChaseTrack.vue'
import type { GameScreens } from '../game-screens'
import BuildTotals from './BuildTotals.vue'
import QuickGuide from './QuickGuide.vue'

export const sr4Screens: GameScreens = {
  sheet: defineAsyncComponent(() => import('./Sr4Sheet.vue')),
  widgets: { [GUIDE_WIDGET]: QuickGuide, [BUILD_WIDGET]: BuildTotals, [CHASE_TRACK]: ChaseTrack },
}
