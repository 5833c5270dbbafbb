import { inOrder } from '@shared/lookups'
import type { PreRollsView } from '@shared/views'
import type { Play } from '../../core/play'
import { owedBy, queueOf } from './queue'
import { ADD_PRE_ROLLS, PRE_ROLLS_RULE } from './rule'

export function preRollsView(play: Play): PreRollsView {
  const rule = play.game.houseRules.find(({ id }) => id === PRE_ROLLS_RULE)
  return {
    rule: rule ? { id: rule.id, name: rule.name } : null,
    quota: play.rules.preRolls?.quota ?? null,
    players: inOrder(play.records.players).map(({ id, name }) => ({
      id,
      name,
      unused: queueOf(play, id).length,
      owed: owedBy(play, id),
      offers: [{ procedure: ADD_PRE_ROLLS, params: { playerId: id }, label: 'Add rolls' }],
    })),
  }
}
