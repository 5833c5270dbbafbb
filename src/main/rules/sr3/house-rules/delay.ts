import { z } from 'zod'
import { Refusal } from '@shared/model/result'
import { activeFighter } from '../../campaign/fighters'
import { explain, term } from '../../core/explain'
import { noState } from '../../core/procedure'
import { ruleState } from '../../core/rule-state'
import { houseRule, step, type Sr3Procedure } from '../kit'
import { AP } from '../numbers/house-rules'
import { GUIDE } from '../paper/guide-titles'
import { askEndPhase } from '../turn/actions'
import { hasActed } from '../turn/order'
import { ACTION_POINTS } from './action-points'

const ID = 'layflat.delay'

const turnState = ruleState(ID, z.object({ delays: z.int().min(0).default(0) }))

const delayPhase: Sr3Procedure = {
  steps: [
    step({
      id: 'sr3.delay',
      state: noState,
      ask(play, form) {
        const fighter = activeFighter(play)
        if (fighter && hasActed(fighter))
          throw new Refusal(`${fighter.character.name} has already acted in this phase.`)
        return askEndPhase(play, form)
      },
    }),
  ],
  offers: {
    actor(play) {
      const fighter = activeFighter(play)
      if (!fighter || hasActed(fighter)) return null
      const cost = play.rules.delayCost(fighter).value
      return { label: 'Delay', key: 'd', hint: cost ? `${cost} AP` : 'free', instant: true }
    },
  },
}

export const delay = houseRule({
  id: ID,
  name: 'Delayed actions',
  description:
    'A character may let a phase go by and keep their Action Points for the next pass. The first delay in a turn is free, and each later one costs 1 AP.',
  rulings: [
    'Doing nothing, or only moving, is a delay.',
    'A delay that costs AP counts as using AP, so the whole turn can no longer pay for a Complex Action.',
  ],
  requires: [ACTION_POINTS],
  overlay: () => ({
    overrides: {
      delayCost: ({ state }) =>
        explain(
          turnState.read(state.turn).delays === 0 ? term('First delay this turn', 0, ID) : term('Further delay', 1, ID),
        ),
    },
    adds: {
      procedures: [delayPhase],
      watchers: [{ idle: (_play, { state }) => void turnState.edit(state.turn).delays++ }],
      guideLines: [
        (_, n) => ({
          title: GUIDE.turn,
          label: 'Delay',
          value: `Keep your AP for the next pass. Free the first time in a turn, then 1 AP.${n.changed(AP.delay)}`,
        }),
      ],
    },
  }),
})
