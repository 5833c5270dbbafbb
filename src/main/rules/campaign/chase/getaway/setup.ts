import { isPerson } from '@shared/model/companions'
import type { Character } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { MAX_NAME_LENGTH } from '@shared/model/schema'
import { clamp } from '@shared/numbers'
import { MOST_SPEED, TERRAINS } from '@shared/systems/vehicles'
import { labelled, named, type Form } from '../../../core/form'
import type { Commit, Play, Step } from '../../../core/game'
import { kitFor } from '../../../core/kit'
import { noState } from '../../../core/procedure'
import { castOf } from '../../scenes'
import { drivingOf, ridersOf, type Crewed } from '../../vehicles/crew'
import { askFightAfter, describeLead, enterChase, MAX_LEAD } from '../track'
import {
  getawayOf,
  getawaySchema,
  getawayState,
  runnersOf,
  unfinishedTurn,
  verdictOf,
  type Getaway,
  type GetawayTests,
} from './state'

const USUAL = { lead: 3, escape: 6, speed: 60 }

export function setupSteps<G extends Crewed>(tests: GetawayTests<G>): Record<'start' | 'change' | 'end', Step<G>> {
  const { step } = kitFor<G>()
  const { game, isVehicle } = tests

  /** Asks who pursues and from how far, and returns the commit that sets them all moving. */
  function askRunners(play: Play<G>, form: Form, quarry: Character<G>, before?: Getaway): [Getaway['runners'], Commit] {
    const others = candidates(play).filter(({ id }) => id !== quarry.id)
    const initial = before?.runners.map(({ id }) => id) ?? others.find(({ kind }) => kind !== quarry.kind)?.id
    const pursuers = form.many('pursuers', 'Pursued by', named(others), {
      initial: [initial ?? []].flat(),
      required: true,
    })
    const lanes = pursuers.map(({ id, name }) => {
      const lead = before?.runners.find((each) => each.id === id)?.behind ?? USUAL.lead
      const behind = form.number(`behind.${id}`, `${name} is behind by`, { initial: lead, max: MAX_LEAD })
      return { id, behind, wasBehind: behind }
    })
    const all = [quarry, ...pursuers]
    const vehicles = all.filter(isVehicle)
    const [first] = vehicles
    const speed =
      first &&
      form.number('speed', 'Speed (m a turn)', { initial: first.status.speed || USUAL.speed, min: 1, max: MOST_SPEED })
    const terrain = first && form.choice('terrain', 'Terrain', labelled(TERRAINS), { initial: first.status.terrain })
    for (const each of vehicles)
      if (drivingOf(play, each).mode === 'autonomous')
        form.note(`Nobody has the controls of ${each.name}, so its Pilot drives.`)
    const setOff = (): void => {
      enterChase(play, all)
      for (const each of vehicles)
        Object.assign(each.status, { speed: clamp(speed ?? 0, 1, tests.topSpeed(play, each)), terrain })
    }
    return [[{ id: quarry.id, behind: 0, wasBehind: 0 }, ...lanes], setOff]
  }

  /** Vehicles with a driver, then other vehicles, drones, and people who are in none. */
  function candidates(play: Play<G>): Character<G>[] {
    const rank = (each: Character<G>): number => {
      if (!isVehicle(each)) return 3
      return drivingOf(play, each).mode !== 'autonomous' ? 0 : each.companion?.kind === 'drone' ? 2 : 1
    }
    return castOf(play)
      .filter((each) => !play.game.isOut(play, each) && (isVehicle(each) || (isPerson(each) && !each.status.aboard)))
      .sort((a, b) => rank(a) - rank(b) || Number(b.kind === 'pc') - Number(a.kind === 'pc'))
  }

  const askEscape = (form: Form, initial: number): number =>
    form.number('escape', 'Shaken off at a Lead of', { initial, min: 1, max: MAX_LEAD })

  const start = step({
    id: `${game}.getaway.start`,
    state: noState,
    ask(play, form) {
      form.heading('Start a getaway', 'Start')
      const running = getawayState.current(play)
      if (running) throw new Refusal(`End ${running.name} first.`)
      if (candidates(play).length < 2) throw new Refusal('A getaway takes two. Add them on the Characters screen.')
      const name = form.text('name', 'Name', { initial: 'Getaway', required: true })
      const quarry = form.choice('quarry', 'Who flees', named(candidates(play)))
      const [runners, setOff] = askRunners(play, form, quarry)
      const escape = askEscape(form, USUAL.escape)
      return () => {
        setOff()
        const getaway = getawaySchema.parse({ name, quarryId: quarry.id, escape, runners })
        getawayState.set(play, getaway)
        play.announce(`${name} begins: ${describeLead(play, getaway)}`, runners)
      }
    },
  })

  const change = step({
    id: `${game}.getaway.change`,
    state: noState,
    ask(play, form) {
      const getaway = getawayOf(play)
      form.heading(`Change ${getaway.name}`, 'Change')
      const [runners, setOff] = askRunners(play, form, play.character(getaway.quarryId), getaway)
      const escape = askEscape(form, getaway.escape)
      return () => {
        setOff()
        Object.assign(getaway, { runners, escape })
        play.say(`Changed ${getaway.name}: ${describeLead(play, getaway)}`)
      }
    },
  })

  const end = step({
    id: `${game}.getaway.end`,
    state: noState,
    ask(play, form) {
      const getaway = getawayOf(play)
      const [{ name }, runners] = [getaway, runnersOf(play, getaway)]
      form.heading(`End ${name}`, 'End')
      const initial = (verdictOf(play, tests, getaway) ?? describeLead(play, getaway)).slice(0, MAX_NAME_LENGTH)
      const outcome = form.text('outcome', 'How it ends', { initial })
      const fight = askFightAfter(
        play,
        form,
        name,
        runners.flatMap((each) => [each, ...ridersOf(play, each)]),
      )
      return () => {
        delete play.records.flows[unfinishedTurn(play, tests) ?? '']
        getawayState.set(play, null)
        // Those who were shaken off have stopped too.
        for (const each of castOf(play))
          if (isVehicle(each) && (runners.includes(each) || !play.encounter)) each.status.speed = 0
        play.announce(`${name} ends${outcome && `: ${outcome}`}`, runners)
        fight()
      }
    },
  })

  return { start, change, end }
}
