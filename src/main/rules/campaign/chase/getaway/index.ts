// Shadowrun's chase: one flees, the rest pursue, and each turn's opposed tests move the Lead.
import { CHASE_TRACK } from '@shared/api/chase-picture'
import type { Offer, Panel } from '@shared/api/views'
import type { Character } from '@shared/model/records'
import type { PanelSource, Play, Procedure } from '../../../core/game'
import { scenePanel } from '../../scenes'
import type { Crewed } from '../../vehicles/crew'
import { describeLead, lanesOf } from '../track'
import { setupSteps } from './setup'
import { getawayState, pursuersOf, unfinishedTurn, verdictOf, type Getaway, type GetawayTests } from './state'
import { turnStepFor } from './turn'

export function getawayFor<G extends Crewed>(
  tests: GetawayTests<G>,
): { procedures: Procedure<G>[]; panel: PanelSource<G> } {
  const { game, isVehicle } = tests
  const { start, change, end } = setupSteps(tests)
  const turnStep = turnStepFor(tests)

  function ramOffers(play: Play<G>, getaway: Getaway): Offer[] {
    const quarry = play.character(getaway.quarryId)
    const isLevel = ({ id }: Character<G>): boolean =>
      getaway.runners.some((each) => each.id === id && each.behind === 0)
    return pursuersOf(play, tests, getaway)
      .filter(isLevel)
      .flatMap((each) => [[each, quarry] as const, [quarry, each] as const])
      .filter(([rammer]) => isVehicle(rammer))
      .map(([rammer, target]) => ({
        procedure: `${game}.ram`,
        params: { characterId: rammer.id, targetId: target.id },
        label: `${rammer.name} rams ${target.name}`,
      }))
  }

  function panel(play: Play<G>): Panel | null {
    const getaway = getawayState.current(play)
    if (!getaway) return null
    const verdict = verdictOf(play, tests, getaway)
    const standing = `${describeLead(play, getaway)}. A pursuer is shaken off at ${getaway.escape}.`
    const playTurn = {
      ...{ procedure: turnStep.id, params: {}, label: `Play turn ${getaway.turnsPlayed + 1}` },
      ...(!play.encounter && { key: 'u', primary: true }),
      ...(unfinishedTurn(play, tests) && { disabled: 'The last turn is not finished.' }),
    }
    return {
      title: getaway.name,
      widget: { name: CHASE_TRACK, data: { leadUnit: '', lanes: lanesOf(play, getaway) } },
      lines: [{ kind: 'text', text: verdict ? `${verdict}.` : standing }],
      offers: [
        ...(verdict ? [] : [playTurn, ...ramOffers(play, getaway)]),
        { procedure: change.id, params: {}, label: 'Change' },
        { procedure: end.id, params: {}, label: 'End it', primary: !!verdict },
      ],
    }
  }

  const offer = (play: Play<G>): { label: string } | false =>
    !getawayState.current(play) && { label: 'Start a getaway' }
  return {
    procedures: [
      {
        steps: [start],
        offers: {
          tools: offer,
          table: (play) => !!play.encounter && offer(play) && { label: 'Start a getaway', group: 'Fight' },
        },
      },
      { steps: [turnStep], offers: {} },
      { steps: [change], offers: {} },
      { steps: [end], offers: {} },
    ],
    panel: scenePanel(panel, () => true),
  }
}
