import type { GameScreens } from '../game-screens'
import ChaseTrack from './ChaseTrack.vue'
import DeclarationOrder from './DeclarationOrder.vue'
import SwingArc from './SwingArc.vue'

export const sceneWidgets: GameScreens['widgets'] = {
  'chase-track': ChaseTrack,
  'declaration-order': DeclarationOrder,
  'swing-arc': SwingArc,
}
