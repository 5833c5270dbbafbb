import { defineAsyncComponent } from 'vue'
import { CHASE_TRACK } from '@shared/api/chase-picture'
import ChaseTrack from '../../ui/ChaseTrack.vue'
import type { GameScreens } from '../game-screens'
import LaneStrip from './LaneStrip.vue'

export const sr3Screens: GameScreens = {
  sheet: defineAsyncComponent(() => import('./Sr3Sheet.vue')),
  showsBalances: true,
  widgets: { 'sr3.lanes': LaneStrip, [CHASE_TRACK]: ChaseTrack },
}
