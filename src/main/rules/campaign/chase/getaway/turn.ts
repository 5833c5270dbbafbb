import { z } from 'zod'
import { aNumber, type NamedNumber } from '@shared/effects/vocabulary'
import type { Character } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { listOf } from '@shared/text'
import { becomes, explain, term } from '../../../core/explain'
import type { Play, Step } from '../../../core/game'
import { kitFor } from '../../../core/kit'
import { ruled } from '../../../effects/ruled'
import { seated } from '../../scenes'
import type { Crewed } from '../../vehicles/crew'
import { closeRanks, describeLead } from '../track'
import {
  getawayOf,
  pursuersOf,
  runnersOf,
  turnId,
  unfinishedTurn,
  verdictOf,
  type Getaway,
  type GetawayTests,
} from './state'

export const LEAD_GAINED: NamedNumber<'net'> = {
  name: 'getaway.lead',
  label: 'Lead gained in a turn of a getaway',
  topic: 'Vehicles',
  min: 0,
  max: 99,
  other: 'The loser',
  variables: { net: aNumber('What they won by') },
}

const turnSchema = z.object({
  results: z.record(idSchema, z.int()).default({}),
  mishaps: z.array(idSchema).default([]),
})
type Turn = z.infer<typeof turnSchema>

function moveLead<G extends Crewed>(
  play: Play<G>,
  quarry: Character<G>,
  pursuer: Character<G>,
  { results }: Turn,
): number {
  const by = (results[quarry.id] ?? 0) - (results[pursuer.id] ?? 0)
  if (by === 0) return 0
  const [winner, loser] = by > 0 ? [quarry, pursuer] : [pursuer, quarry]
  const net = explain(term(winner.name, results[winner.id] ?? 0), term(loser.name, -(results[loser.id] ?? 0)))
  const published = becomes(net, Math.ceil(net.value / 2), '÷ 2, rounded up')
  const gained = ruled(play, LEAD_GAINED, winner, published, { other: loser, values: { net: net.value } })
  return Math.sign(by) * play.show(`Lead for ${winner.name}`, gained)
}

export function turnStepFor<G extends Crewed>(tests: GetawayTests<G>): Step<G> {
  const { step } = kitFor<G>()
  const { game, isVehicle } = tests

  function settleTurn(play: Play<G>, getaway: Getaway, turn: Turn): void {
    const [quarry, everyone] = [play.character(getaway.quarryId), runnersOf(play, getaway)]
    const pursuers = pursuersOf(play, tests, getaway)
    for (const { seat, character } of seated(play, getaway.runners)) {
      seat.wasBehind = seat.behind
      if (pursuers.includes(character)) seat.behind = Math.max(0, seat.behind + moveLead(play, quarry, character, turn))
    }
    const kept = getaway.runners.filter(
      ({ id, behind }) => id === quarry.id || (behind < getaway.escape && pursuers.some((each) => each.id === id)),
    )
    const lost = everyone.filter(({ id }) => !kept.some((each) => each.id === id)).map(({ name }) => name)
    getaway.runners = kept
    closeRanks(play, getaway)
    const shaken = lost.length > 0 && `${listOf(lost)} ${lost.length > 1 ? 'are' : 'is'} left behind`
    const told = [shaken, verdictOf(play, tests, getaway) ?? describeLead(play, getaway)].filter(Boolean).join('. ')
    play.announce(`${getaway.name}, turn ${++getaway.turnsPlayed}: ${told}`, everyone)
    for (const each of everyone) if (turn.mishaps.includes(each.id) && isVehicle(each)) tests.queueCrashTest(play, each)
  }

  /** The players roll last, so that they know what they must beat. */
  function stillToRoll(play: Play<G>, getaway: Getaway, { results }: Turn): Character<G>[] {
    return [play.character(getaway.quarryId), ...pursuersOf(play, tests, getaway)]
      .filter(({ id }) => !(id in results))
      .sort((a, b) => Number(a.kind === 'pc') - Number(b.kind === 'pc'))
  }

  const turnStep = step({
    id: turnId(game),
    state: turnSchema,
    skip: (play) => !!verdictOf(play, tests, getawayOf(play)),
    ask(play, form, turn) {
      const getaway = getawayOf(play)
      const verdict = verdictOf(play, tests, getaway)
      if (verdict) throw new Refusal(`${verdict}.`)
      if (Object.keys(turn.results).length === 0 && unfinishedTurn(play, tests))
        throw new Refusal('The last turn is not finished.')
      const [runner] = stillToRoll(play, getaway, turn)
      if (!runner) {
        form.heading('Nobody is left to roll', 'Finish the turn')
        return () => settleTurn(play, getaway, turn)
      }
      const flees = runner.id === getaway.quarryId
      form.heading(`${runner.name} ${flees ? 'flees' : 'pursues'}`, 'Roll')
      const rivals = flees ? pursuersOf(play, tests, getaway) : [play.character(getaway.quarryId)]
      for (const { id, name } of rivals) if (id in turn.results) form.note(`${name} rolled ${turn.results[id]}.`)
      const fastest = Math.max(...rivals.map((each) => tests.topSpeed(play, each)))
      const roll = tests.askTest(play, form, runner, Math.max(0, fastest - tests.topSpeed(play, runner)))
      return () => {
        const { result, mishap } = roll()
        play.say(`${form.title}: ${result}`)
        const next = {
          results: { ...turn.results, [runner.id]: result },
          mishaps: [...turn.mishaps, ...(mishap ? [runner.id] : [])],
        }
        if (stillToRoll(play, getaway, next).length > 0) play.queue(turnStep, next)
        else settleTurn(play, getaway, next)
      }
    },
  })

  return turnStep
}
