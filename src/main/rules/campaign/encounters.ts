import { z } from 'zod'
import type { Encounter } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { plural } from '@shared/text'
import type { GameTypes, OfferSpec, Play } from '../core/game'
import { noState } from '../core/procedure'
import { moveKeptToCast } from './kept-opponents'
import { step, type CommonProcedure } from './kit'
import { withdraw } from './retirement'
import { encounterOf, noteOutcome, seat } from './roster'
import { nextFight } from './run-sheet/cues'
import { waitsToOpen } from './sessions'

const LONGEST_ON_BUTTON = 24

function addEncounter<G extends GameTypes>(play: Play<G>, name: string): Encounter<G> {
  const fight = play.game.system.shapes.fight.parse({})
  const blank = { sessionId: null, round: 0, activeId: null, outcome: [], combatants: [] }
  return play.add('encounters', { name, state: 'prepared', fight, ...blank })
}

function begin<G extends GameTypes>(play: Play<G>, encounter: Encounter<G>, joiningIds: string[]): void {
  for (const id of joiningIds) seat(play, encounter, id, false)
  encounter.state = 'running'
  encounter.sessionId = play.session?.id ?? null
  encounter.startedAs = play.newId()
  play.game.turns.begin(play, encounter)
}

/** Starts a fight among just these characters. */
export function startFight<G extends GameTypes>(play: Play<G>, name: string, characterIds: string[]): Encounter<G> {
  if (play.encounter) throw new Refusal(`End ${play.encounter.name} first.`)
  const encounter = addEncounter(play, name)
  begin(play, encounter, characterIds)
  return encounter
}

const prepare = step({
  id: 'encounter.prepare',
  state: noState,
  ask(play, form) {
    form.heading('Prepare a fight', 'Prepare')
    const name = form.text('name', 'Name', { required: true })
    return () => play.say(`Prepared ${addEncounter(play, name).name}`)
  },
})

const start = step({
  id: 'encounter.start',
  state: z.object({ encounterId: idSchema.optional() }),
  ask(play, form, { encounterId }) {
    form.heading('Start a fight', 'Start')
    if (play.encounter) throw new Refusal(`End ${play.encounter.name} first.`)
    const prepared = encounterId === undefined ? null : encounterOf(play, encounterId)
    if (prepared?.state === 'paused') throw new Refusal(`${prepared.name} is paused. Resume it instead.`)
    const name = prepared?.name ?? form.text('name', 'Name', { initial: 'Fight', required: true })
    return () => {
      play.say(`Started ${name}`)
      begin(
        play,
        prepared ?? addEncounter(play, name),
        play.attending.map(({ id }) => id),
      )
    }
  },
})

const end = step({
  id: 'encounter.end',
  state: noState,
  ask(play, form) {
    form.heading('End the fight', 'End')
    const encounter = encounterOf(play, undefined)
    const flows = Object.values(play.records.flows)
    if (flows[0]) play.raiseObjection(`“${flows[0].title}” is not finished.`)
    return () => {
      play.say(`Ended ${encounter.name} after ${plural(encounter.round, play.game.vocabulary.units.turn)}`)
      play.game.turns.end?.(play, encounter)
      for (const combatant of encounter.combatants) noteOutcome(play, encounter, combatant)
      moveKeptToCast(play, encounter.id)
      for (const { id } of flows) delete play.records.flows[id]
      delete encounter.floor
      Object.assign(encounter, { state: 'ended', activeId: null, combatants: [] })
    }
  },
})

const pause = step({
  id: 'encounter.pause',
  state: noState,
  ask(play, form) {
    const encounter = encounterOf(play, undefined)
    form.heading(`Paused ${encounter.name}`, 'Pause')
    const [flow] = Object.values(play.records.flows)
    if (flow) throw new Refusal(`Finish or cancel “${flow.title}” first.`)
    return () => {
      encounter.state = 'paused'
    }
  },
})

const resume = step({
  id: 'encounter.resume',
  state: z.object({ encounterId: idSchema }),
  ask(play, form, { encounterId }) {
    const encounter = encounterOf(play, encounterId)
    form.heading(`Resumed ${encounter.name}`, 'Resume')
    if (play.encounter) throw new Refusal(`End or pause ${play.encounter.name} first.`)
    if (encounter.state !== 'paused') throw new Refusal(`${encounter.name} has not started.`)
    return () => {
      encounter.state = 'running'
      // Sheets, rules and who is in it may all have changed meanwhile.
      play.game.turns.settle(play, encounter)
    }
  },
})

const discard = step({
  id: 'encounter.discard',
  state: z.object({ encounterId: idSchema }),
  ask(play, form, { encounterId }) {
    form.heading('Discard a prepared fight', 'Discard')
    const { name, state } = encounterOf(play, encounterId)
    if (state !== 'prepared') throw new Refusal(`${name} has already started.`)
    return () => {
      moveKeptToCast(play, encounterId)
      for (const { id } of play.all('characters', ({ extraIn }) => extraIn === encounterId)) {
        withdraw(play, id)
        delete play.records.characters[id]
      }
      delete play.records.encounters[encounterId]
      play.say(`Discarded ${name}`)
    }
  },
})

function startOffers(play: Play): OfferSpec[] {
  const [main, unprepared] = [{ key: 'f', primary: !waitsToOpen(play) }, { label: 'Start a fight' }]
  const fight = nextFight(play)
  if (!fight) return [{ ...unprepared, ...main }]
  const letters = [...fight.name]
  const name = letters.length > LONGEST_ON_BUTTON ? `${letters.slice(0, LONGEST_ON_BUTTON - 1).join('')}…` : fight.name
  return [{ label: `Start “${name}”`, params: { encounterId: fight.id }, instant: true, ...main }, unprepared]
}

export const encounterProcedures: CommonProcedure[] = [
  {
    steps: [start],
    offers: {
      table: (play) => !play.encounter && startOffers(play),
      encounter: (play, { state, combatants }) =>
        !play.encounter && state === 'prepared' && { label: 'Start', instant: true, primary: combatants.length > 0 },
    },
  },
  { steps: [prepare], offers: { table: (play) => !play.encounter && { label: 'Prepare a fight', group: 'Prepare' } } },
  {
    steps: [end],
    offers: { table: (play) => play.encounter && { label: 'End the fight', instant: true, group: 'Fight' } },
  },
  {
    steps: [pause],
    offers: { table: (play) => play.encounter && { label: 'Pause the fight', instant: true, group: 'Fight' } },
  },
  {
    steps: [resume],
    offers: {
      encounter: (play, { state }) =>
        !play.encounter && state === 'paused' && { label: 'Resume', instant: true, primary: true },
    },
  },
]

/** Apart from the rest, so that it can be offered last. */
export const discardFight: CommonProcedure = {
  steps: [discard],
  offers: { encounter: (_play, { state }) => state === 'prepared' && { label: 'Discard', instant: true } },
}
