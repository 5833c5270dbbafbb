import { Refusal } from '@shared/result'
import type { TurnKeeper } from '../../core/game'
import { noState } from '../../core/procedure'
import { compareContenders, settleTies, type Contender } from '../../core/turn-order'
import { basicSpeed } from '../character/scores'
import { step, type Gurps, type GurpsEncounter, type GurpsPlay, type GurpsProcedure } from '../kit'

function contenders(play: GurpsPlay, encounter: GurpsEncounter): (Contender & { id: string })[] {
  return encounter.combatants.map(({ id, state }) => {
    const character = play.character(id)
    const keys = [-basicSpeed(character).value, -character.sheet.attributes.dx]
    return { id, name: character.name, keys, rollOff: state.rollOff }
  })
}

function turnOrder(play: GurpsPlay, encounter: GurpsEncounter): string[] {
  return contenders(play, encounter)
    .sort(compareContenders)
    .map(({ id }) => id)
}

function settle(play: GurpsPlay, encounter: GurpsEncounter): void {
  settleTies(play, contenders(play, encounter))
  encounter.activeId ??= turnOrder(play, encounter)[0] ?? null
}

export const turns: TurnKeeper<Gurps> = {
  begin(play, encounter) {
    encounter.round = 1
    settle(play, encounter)
  },
  settle,
  heading: (_play, { round }) => `Second ${round}`,
  standings(play, encounter) {
    const order = turnOrder(play, encounter)
    return order.map((id, index) => ({
      id,
      score: { label: 'Basic Speed', explained: basicSpeed(play.character(id)) },
      done: index < order.indexOf(encounter.activeId ?? ''),
      chips: [],
    }))
  },
}

const next = step({
  id: 'gurps.next',
  state: noState,
  ask(play, form) {
    const { encounter } = play
    if (!encounter?.activeId) throw new Refusal('Nobody is acting.')
    form.heading('Next turn', 'Next')
    const order = turnOrder(play, encounter)
    const index = (order.indexOf(encounter.activeId) + 1) % order.length
    return () => {
      if (index === 0) encounter.round++
      encounter.activeId = order[index] ?? null
      play.say(`Next: ${play.character(encounter.activeId ?? '').name}`)
    }
  },
})

export const nextTurn: GurpsProcedure = {
  steps: [next],
  offers: { turn: (play) => !!play.encounter?.activeId && { label: 'Next', key: 'n', instant: true, primary: true } },
}
