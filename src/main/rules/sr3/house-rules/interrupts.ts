import { z } from 'zod'
import { Refusal } from '@shared/result'
import { characterState } from '../../core/procedure'
import type { Fighter } from '../combat/slots'
import { houseRule, step, type Sr3Play, type Sr3Procedure } from '../kit'
import { freeAction } from '../turn/actions'
import { activeFighter, canAct, fighterOf, hasPhaseLeft, runningFight, startPhase } from '../turn/order'
import { ACTION_POINTS, apHeld } from './action-points'

const ID = 'layflat.interrupts'

const TIMINGS = { before: 'before they move', after: 'after they move' }

function whyNot(play: Sr3Play, fighter: Fighter, actor: Fighter): string | null {
  const { name } = fighter.character
  if (!canAct(play, fighter)) return `${name} cannot act in this pass.`
  if (fighter.state.pass.delayed) return `${name} has delayed in this pass.`
  if (!hasPhaseLeft(play, fighter)) return `${name} has already had a phase in this pass.`
  if (apHeld(fighter) > apHeld(actor)) return null
  return `${name} needs more AP than ${actor.character.name} to interrupt: ${apHeld(fighter)} against ${apHeld(actor)}.`
}

const interrupt = step({
  id: 'sr3.interrupt',
  state: characterState.extend({ timing: z.enum(['before', 'after']).default('before') }),
  ask(play, form, { characterId, timing }) {
    const encounter = runningFight(play)
    const [fighter, actor] = [fighterOf(play, characterId), activeFighter(play)]
    if (!fighter || !actor || actor.character.id === characterId) throw new Refusal('There is nobody to interrupt.')
    form.heading(`${fighter.character.name} interrupts ${actor.character.name}, ${TIMINGS[timing]}`, 'Interrupt')
    const problem = whyNot(play, fighter, actor)
    if (problem) play.object(problem, ID)
    return () => {
      play.log(`${apHeld(fighter)} AP against ${apHeld(actor)}. This uses up the interrupter’s own phase.`, ID)
      play.announce(form.title, [fighter.character, actor.character])
      encounter.fight.interrupted.push(actor.character.id)
      startPhase(encounter, fighter)
    }
  },
})

function isBystander(play: Sr3Play, id: string): boolean {
  return !!play.combatant(id) && !!play.encounter?.activeId && play.encounter.activeId !== id
}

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
        })),
    },
  },
  {
    steps: [freeAction],
    offers: { character: (play, { id }) => isBystander(play, id) && { label: 'Free Action', instant: true } },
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
    'A Free Action is allowed even at 0 AP.',
  ],
  requires: [ACTION_POINTS],
  overlay: () => ({ adds: { procedures } }),
})
