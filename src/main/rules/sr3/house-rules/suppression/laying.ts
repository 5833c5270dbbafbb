import type { Panel } from '@shared/api/views'
import type { Point } from '@shared/model/floor-plans'
import { Refusal } from '@shared/model/result'
import { clamp, sum } from '@shared/numbers'
import { lanesSchema } from '@shared/systems/sr3/fight'
import { isFirearm, type Weapon } from '@shared/systems/sr3/weapons'
import { plural } from '@shared/text'
import { askRounds, roundsLeft } from '../../../campaign/ammunition'
import { fighterOf, seatedFighter } from '../../../campaign/fighters'
import { SPOT } from '../../../campaign/floor/areas'
import { placedBodies, tokenOf } from '../../../campaign/floor/measure'
import { likelyInSight } from '../../../campaign/targets'
import { named, type Form } from '../../../core/form'
import type { Commit, PanelSource } from '../../../core/game'
import { characterState } from '../../../core/procedure'
import { isOut } from '../../character/wounds'
import { autofireRate, rateOfFire } from '../../combat/volley'
import { askWeapon } from '../../combat/weapons'
import { step, type Sr3, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../../kit'
import type { Suppression } from '../../slots'
import { actionHint, askAction } from '../../turn/actions'
import { isExposed, queueLanes } from './crossing'
import { laneAt, laneDrawings } from './lanes'
import {
  changeZone,
  endZone,
  fanOf,
  liveZones,
  skillDiceLeft,
  zoneOf,
  zoneState,
  type LiveZone,
  type Zone,
} from './zones'

const LANE_STRIP = 'sr3.lanes'
const USUAL_LANES = 3
const USUAL_ROUNDS = 10

function suitedGuns(suppression: Suppression | null, { sheet }: Sr3Character): Weapon[] {
  return sheet.weapons.filter((weapon) => isFirearm(weapon) && suppression?.suits(weapon))
}

function spread(rounds: number): number[] {
  const lanes = clamp(USUAL_LANES, 1, rounds)
  return Array.from({ length: lanes }, (_, lane) => Math.ceil((rounds - lane) / lanes))
}

/** `most` is how many rounds the strip has to give out; with `exactly`, all of them must be. */
function askLanes(form: Form, initial: number[], most: number, exactly: boolean): number[] {
  const widget = { name: LANE_STRIP, data: { most, exactly } }
  const lanes = form.widget('lanes', 'Rounds in each one-metre lane', widget, lanesSchema, initial)
  if (lanes.includes(0)) form.reject('lanes', 'The lanes must adjoin, so each takes at least one round.')
  return lanes
}

interface Placing extends Pick<Zone, 'aimedAt' | 'caught'> {
  fireAtCaught: Commit
}

/** Asks where on the floor plan the lanes lie, and who stands in them. They start on a foe unless they lie `before`. */
function askPlacing(play: Sr3Play, form: Form, shooter: Sr3Character, lanes: number[], before: Point | null): Placing {
  const nowhere = { aimedAt: null, caught: [], fireAtCaught: () => {} }
  if (!tokenOf(play, shooter)) return nowhere
  const others = placedBodies(play).filter(({ character }) => character.id !== shooter.id)
  const foe = likelyInSight(
    play,
    shooter,
    others.map(({ character }) => character),
  )
  const aimedAt = form.spot(SPOT, 'Middle of the lanes', { initial: before ?? (foe && tokenOf(play, foe)?.at) })
  const fan = fanOf(play, shooter, { aimedAt, lanes })
  if (!fan) {
    form.reject(SPOT, `Click the floor plan where ${shooter.name}’s fire is to fall.`)
    return nowhere
  }
  form.drawings.push(...laneDrawings(fan, lanes))
  const standing = others.flatMap(({ character, token: { at } }) => {
    const index = laneAt(fan, at)
    return index === null || isOut(play, character)
      ? []
      : { id: character.id, name: character.name, character, index, at }
  })
  form.measured(
    'caught',
    standing.filter(({ character }) => isExposed(play, character)).map(({ id }) => id),
  )
  const caught = standing.length > 0 ? form.many('caught', 'Standing in the lanes', named(standing)) : []
  for (const { at, index } of caught) form.drawings.push({ kind: 'mark', at, label: `Lane ${index + 1}`, tone: 'bad' })
  return {
    aimedAt,
    caught: standing.map(({ id }) => id),
    fireAtCaught: () =>
      caught.forEach(({ id, index }, place) =>
        queueLanes(play, { shooterId: shooter.id, targetId: id, declared: [], waiting: caught.length - place - 1 }, [
          { index },
        ]),
      ),
  }
}

const suppress = step({
  id: 'sr3.suppress',
  state: characterState,
  ask(play, form, { characterId }) {
    const { suppression } = play.rules
    if (!suppression) throw new Refusal('This campaign has no rule for suppressive fire.')
    const { character, state } = seatedFighter(play, characterId)
    const ruleId = play.ruleBehind('suppression')
    form.heading(`${character.name} lays suppressive fire`, 'Open fire')
    const weapon = askWeapon(form, character, suitedGuns(suppression, character))
    const rate = rateOfFire(play, weapon)
    const left = roundsLeft(character, weapon)
    const most = clamp(rate, 1, left)
    const usual = suppression.fullRate ? most : Math.min(most, USUAL_ROUNDS)
    const lanes = askLanes(form, spread(usual), most, suppression.fullRate)
    const rounds = sum(lanes)
    const fire = askRounds(form, 'lanes', character, weapon, rounds)
    const { fireAtCaught, ...placed } = askPlacing(play, form, character, lanes, null)
    form.note(suppression.duration, ruleId)
    const pay = askAction(play, character, suppression.cost)
    if (rounds > rate)
      play.raiseObjection(`${weapon.name} fires ${rate} rounds a phase at most.`, autofireRate(play, weapon).ruleId)
    if (rounds < most && suppression.fullRate) {
      const full = left < rate ? `all ${left} rounds that ${weapon.name} has left` : `the full rate of ${rate} rounds`
      play.raiseObjection(`It takes ${full}, and no fewer.`, ruleId)
    }
    return () => {
      pay()
      fire()
      zoneState.edit(state).zone = {
        weaponId: weapon.id,
        lanes,
        skillDiceUsed: 0,
        passesEnded: 0,
        mayShift: false,
        ...placed,
      }
      play.log(`${plural(rounds, 'round')} in lanes of ${lanes.join(', ')}. ${suppression.duration}`, ruleId)
      play.announce(form.title, [character])
      fireAtCaught()
    }
  },
})

const shift = step({
  id: 'sr3.shift-fire',
  state: characterState,
  ask(play, form, { characterId }) {
    const live = zoneOf(play, fighterOf(play, characterId))
    if (!live) throw new Refusal('That suppressive fire has ended.')
    const { shooter, zone } = live
    const ruleId = play.ruleBehind('suppression')
    form.heading(`${shooter.character.name} shifts the suppressive fire`, 'Shift')
    const rounds = sum(zone.lanes)
    const lanes = askLanes(form, [...zone.lanes], rounds, true)
    if (sum(lanes) !== rounds)
      form.reject('lanes', `This pass’s fire is ${plural(rounds, 'round')}, and these lanes hold ${sum(lanes)}.`)
    const { fireAtCaught, ...placed } = askPlacing(play, form, shooter.character, lanes, zone.aimedAt)
    if (!zone.mayShift) play.raiseObjection('The area is declared once, as each pass begins.', ruleId)
    return () => {
      changeZone(live, { lanes, mayShift: false, ...placed })
      play.log(`Lanes of ${lanes.join(', ')}.`, ruleId)
      fireAtCaught()
    }
  },
})

const cease = step({
  id: 'sr3.cease-fire',
  state: characterState,
  ask(play, form, { characterId }) {
    const shooter = seatedFighter(play, characterId)
    form.heading(`${shooter.character.name} ceases fire`, 'Cease fire')
    return () => endZone(play, shooter)
  },
})

export const suppressionProcedures: Sr3Procedure[] = [
  {
    steps: [suppress, shift, cease],
    offers: {
      actor(play, character) {
        const { suppression } = play.rules
        if (!suppression || suitedGuns(suppression, character).length === 0) return null
        const automatic = suitedGuns(suppression, character).some(({ modes }) => modes.includes('FA'))
        const hint = actionHint(play, character, suppression.cost)
        return { label: 'Suppress', key: 'u', hint, ...(!automatic && { group: 'More actions' }) }
      },
    },
  },
]

function zonePanel(play: Sr3Play, live: LiveZone): Panel {
  const { id: characterId, name } = live.shooter.character
  const text = `${plural(skillDiceLeft(live), 'skill die', 'skill dice')} left. ${play.rules.suppression?.duration}`
  return {
    title: `${name}’s suppressive fire`,
    ruleId: play.ruleBehind('suppression'),
    widget: { name: LANE_STRIP, data: { lanes: [...live.zone.lanes] } },
    lines: [{ kind: 'text', text }],
    offers: [
      { procedure: 'sr3.cross', params: { shooterId: characterId }, label: 'Someone crosses' },
      ...(live.zone.mayShift ? [{ procedure: shift.id, params: { characterId }, label: 'Shift fire' }] : []),
      { procedure: cease.id, params: { characterId }, label: 'Cease fire', instant: true },
    ],
  }
}

export const zonePanels: PanelSource<Sr3> = { table: (play) => liveZones(play).map((live) => zonePanel(play, live)) }
