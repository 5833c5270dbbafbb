import { Refusal } from '@shared/model/result'
import { COMBATANT_MENU } from '../../campaign/fighters'
import { askNext, offerNext } from '../../campaign/turn-procedures'
import { totalOfDice } from '../../core/dice'
import type { TurnKeeper } from '../../core/game'
import { characterState, noState } from '../../core/procedure'
import { raise } from '../../effects/events'
import { granted } from '../../effects/ruled'
import { hasRun } from '../floor/pace'
import { tireAfterFight } from '../injury/aftermath'
import { stunRecovery } from '../injury/checks'
import { isOut, startComingRound } from '../injury/health'
import { regainFooting } from '../injury/recovery'
import { step, type Gurps, type GurpsEncounter, type GurpsPlay, type GurpsProcedure } from '../kit'
import { ORDER } from '../numbers/combat'
import { EVENTS } from '../numbers/events'
import { turnChips } from './chips'
import { takeManeuver } from './maneuver'
import { orderScore, takePlaces, turnOrder } from './places'
import { beginTurn, endTurn } from './upkeep'

/** Gives the turn to the first fighter from place `start` on who has anything to do, passing into the next second. */
function passTurnTo(play: GurpsPlay, encounter: GurpsEncounter, start: number): void {
  let order = turnOrder(play, encounter)
  const nobodyStands = order.every((id) => isOut(play.character(id)))
  for (let place = start; order.length > 0; place++) {
    if (place > 0 && place % order.length === 0) {
      encounter.round++
      takePlaces(play, encounter)
      order = turnOrder(play, encounter)
    }
    const id = order[place % order.length] as string
    encounter.activeId = id
    beginTurn(play, encounter, id)
    const [character, turn] = [play.character(id), play.combatant(id)?.state.turn]
    const spent = !!turn?.maneuver && turn.due.length === 0 && !character.status.stunned
    if (nobodyStands || !(isOut(character) || spent)) return
    if (spent) play.log(`${character.name} has already used this turn.`)
    endTurn(play, encounter, id)
  }
}

function settle(play: GurpsPlay, encounter: GurpsEncounter): void {
  takePlaces(play, encounter)
  if (encounter.activeId) return
  const hasBegun = (id: string): boolean => play.combatant(id)?.state.lastRound === encounter.round
  passTurnTo(play, encounter, turnOrder(play, encounter).findLastIndex(hasBegun) + 1)
}

export const turns: TurnKeeper<Gurps> = {
  isOrderFixed: true,
  begin(play, encounter) {
    encounter.round = 1
    settle(play, encounter)
  },
  settle,
  end(play, { combatants, round }) {
    for (const character of combatants.map(({ id }) => play.character(id))) {
      regainFooting(character)
      tireAfterFight(play, character, round)
      startComingRound(play, character)
      for (const hook of play.rules.onFightEnd) hook(character)
    }
  },
  heading: (_play, { round }) => `Second ${round}`,
  standings(play, encounter) {
    const order = turnOrder(play, encounter)
    return order.map((id, index) => ({
      id,
      score: {
        label: play.combatant(id)?.state.orderRoll === null ? 'Basic Speed' : 'Turn order',
        explained: orderScore(play, play.character(id)),
      },
      done: index < order.indexOf(encounter.activeId ?? ''),
      chips: turnChips(play, id),
    }))
  },
}

const next = step({
  id: 'gurps.next',
  state: noState,
  ask(play, form) {
    const { encounter } = play
    if (!encounter?.activeId) throw new Refusal('Nobody is acting.')
    const actor = play.character(encounter.activeId)
    form.heading(`${actor.name} is done`, 'Next')
    return askNext(play, form, () => {
      if (!play.combatant(actor.id)?.state.turn.maneuver && hasRun(play, actor)) takeManeuver(play, actor, 'move')
      if (actor.status.stunned) play.queue(stunRecovery, { characterId: actor.id })
      raise(play, EVENTS.turnEnds, actor)
      endTurn(play, encounter, actor.id)
      passTurnTo(play, encounter, turnOrder(play, encounter).indexOf(actor.id) + 1)
      const { id } = play.character(encounter.activeId ?? '')
      for (const check of play.rules.turnChecks)
        if (play.combatant(id)?.state.turn.due.includes(check.step.id)) play.queue(check.step, { characterId: id })
    })
  },
})

export const nextTurn: GurpsProcedure = {
  steps: [next],
  offers: { turn: offerNext },
}

/** Until anyone has acted, the order may still change hands. */
function isOpening({ round, combatants }: GurpsEncounter): boolean {
  return (
    round === 1 &&
    combatants.every(({ state }) => !state.turn.maneuver) &&
    combatants.filter(({ state }) => state.lastRound > 0).length <= 1
  )
}

const orderRoll = step({
  id: 'gurps.order-roll',
  state: characterState,
  ask(play, form, { characterId }) {
    const [{ encounter }, character, state] = [play, play.character(characterId), play.combatant(characterId)?.state]
    const dice = granted(play, ORDER.dice, character).value
    if (!encounter || !state || dice === 0)
      throw new Refusal(`${character.name} has no roll to make for the turn order.`)
    form.heading(`${character.name} rolls for the turn order`, 'Roll')
    const roll = form.roll('dice', 'Turn order', totalOfDice(dice))
    if (!isOpening(encounter)) form.note('It counts from the next second.')
    return () => {
      state.orderRoll = roll().total
      play.show('Turn order', orderScore(play, character))
      if (!isOpening(encounter)) return
      for (const each of encounter.combatants) each.state.lastRound = 0
      encounter.activeId = null
      settle(play, encounter)
    }
  },
})

export const orderRollProcedure: GurpsProcedure = {
  steps: [orderRoll],
  offers: {
    character: (play, { id }) =>
      typeof play.combatant(id)?.state.orderRoll === 'number' && {
        label: 'Roll for the turn order',
        group: COMBATANT_MENU,
      },
  },
}
