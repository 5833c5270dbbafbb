import type { Chip } from '@shared/api/views'
import { ALL_OUT_DEFENCES, MANEUVERS, type FighterState } from '@shared/systems/gurps/fight'
import { signed } from '@shared/text'
import { shockOf } from '../combat/modifiers'
import { isOut } from '../injury/health'
import type { GurpsPlay } from '../kit'

function maneuverChip({ turn, aim, evaluate, feint }: FighterState): Chip | null {
  // The opening has a chip of its own.
  if (feint && turn.maneuver === 'feint') return null
  if (aim) return { label: `Aimed ${aim.seconds} s`, tone: 'good' }
  if (evaluate) return { label: `Evaluate +${evaluate.turns}`, tone: 'good' }
  if (turn.allOutDefence) return { label: ALL_OUT_DEFENCES[turn.allOutDefence], tone: 'good' }
  return (
    turn.maneuver && { label: MANEUVERS[turn.maneuver], ...(turn.maneuver === 'all-out-attack' && { tone: 'warn' }) }
  )
}

/** What the fight, rather than their body, has on someone. */
export function turnChips(play: GurpsPlay, id: string): Chip[] {
  const state = play.combatant(id)?.state
  if (!state || isOut(play.character(id))) return []
  const shock = shockOf(play, id)
  const chips: (Chip | null | false)[] = [
    play.rules.maneuverChips.map((chipFor) => chipFor(state)).find((chip) => chip) ?? maneuverChip(state),
    state.turn.followUp && { label: 'Another attack to make', tone: 'good' },
    !!state.turn.moved?.yards && { label: `Moved ${state.turn.moved.yards} yd` },
    state.actedEarly && { label: 'Next turn used' },
    state.feint && { label: `${state.feint.term.label} ${signed(state.feint.term.amount)}` },
    shock > 0 && { label: `Shock ${signed(-shock)}`, tone: 'warn' },
    ...state.effects.map(({ name, modifier, round }): Chip => ({
      label: `${name}${modifier ? ` ${signed(modifier)}` : ''} until second ${round}`,
      tone: modifier > 0 ? 'good' : 'warn',
    })),
  ]
  return chips.filter((chip) => !!chip)
}
