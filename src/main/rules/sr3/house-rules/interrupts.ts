import { z } from 'zod'
import { Refusal } from '@shared/model/result'
import { activeFighter, fighterOf } from '../../campaign/fighters'
import { metresGone } from '../../campaign/spirits/planes'
import { characterState } from '../../core/procedure'
import { houseRule, step, type Sr3Play, type Sr3Procedure } from '../kit'
import { GUIDE } from '../paper/guide-titles'
import type { Fighter } from '../slots'
import { freeAction } from '../turn/actions'
import { canAct, cutIn, hasPhaseLeft, isBystander } from '../turn/order'
import { ACTION_POINTS, apHeld, hasDelayed } from './action-points'
import { isQuickStriking } from './quick-strike'

const ID = 'layflat.interrupts'

const TIMINGS = { before: 'before they move', after: 'after they move' }

function whyNot(play: Sr3Play, fighter: Fighter, actor: Fighter): string | null {
  const { name } = fighter.character
  if (!canAct(play, fighter)) return `${name} cannot act in this pass.`
  if (hasDelayed(fighter)) return `${name} has delayed in this pass.`
  if (!hasPhaseLeft(play, fighter)) return `${name} has already had a phase in this pass.`
  if (!isBystander(play, fighter.character.id)) return `${name} is waiting to finish a phase.`
  if (isQuickStriking(actor)) return `${actor.character.name} is too quick for Action Points to interrupt.`
  if (apHeld(fighter) > apHeld(actor)) return null
  return `${name} needs more AP than ${actor.character.name} to interrupt: ${apHeld(fighter)} against ${apHeld(actor)}.`
}

const interrupt = step({
  id: 'sr3.interrupt',
  state: characterState.extend({ timing: z.enum(['before', 'after']).default('before') }),
  ask(play, form, { characterId, timing }) {
    const [fighter, actor] = [fighterOf(play, characterId), activeFighter(play)]
    if (!fighter || !actor || actor.character.id === characterId) throw new Refusal('There is nobody to interrupt.')
    const when = metresGone(actor.character, actor.state.pass) > 0 ? 'after' : timing
    form.heading(`${fighter.character.name} interrupts ${actor.character.name}, ${TIMINGS[when]}`, 'Interrupt')
    const problem = whyNot(play, fighter, actor)
    if (problem) play.raiseObjection(problem, ID)
    return () => {
      play.log(`${apHeld(fighter)} AP against ${apHeld(actor)}. This uses up the interrupter’s own phase.`, ID)
      play.announce(form.title, [fighter.character, actor.character])
      cutIn(play, fighter, actor)
    }
  },
})

const procedures: Sr3Procedure[] = [
  {
    steps: [interrupt],
    offers: {
      row(play, { id }) {
        const [fighter, actor] = [fighterOf(play, id), activeFighter(play)]
        return (
          fighter && actor && !whyNot(play, fighter, actor) && { label: 'Interrupt', instant: true, suspends: true }
        )
      },
      character: (play, { id }) =>
        isBystander(play, id) &&
        Object.entries(TIMINGS).map(([timing, words]) => ({
          label: `Interrupt ${words}`,
          params: { timing },
          instant: true,
          suspends: true,
          group: 'Out of turn',
        })),
    },
  },
  {
    steps: [freeAction],
    offers: {
      character(play, { id }) {
        const actor = activeFighter(play)
        return (
          actor &&
          actor.character.id !== id &&
          play.combatant(id) && { label: 'Free Action', instant: true, group: 'Out of turn' }
        )
      },
    },
  },
]

export const interrupts = houseRule({
  id: ID,
  name: 'Interrupts',
  description:
    'Someone with more Action Points may cut into a slower character’s declared action and resolve their own phase first, before or after the other moves. Anyone may take one Free Action in anyone’s phase.',
  rulings: [
    'It takes strictly more AP as of the start of the pass, a phase not yet used, and no delay in this pass.',
    'An interrupter can be interrupted by someone with still more AP. The highest resolves first.',
    'A Free Action is allowed even at 0 AP. An interrupt shares the phase that it cuts into, and so its Free Actions.',
  ],
  requires: [ACTION_POINTS],
  overlay: () => ({
    adds: {
      procedures,
      guideLines: [
        () => ({
          title: GUIDE.turn,
          label: 'Interrupt',
          value: 'With more AP than the actor, take your phase before their declared action.',
        }),
      ],
    },
  }),
})
