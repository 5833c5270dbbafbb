import { z } from 'zod'
import { attackSchema } from '@shared/systems/sr4/attack'
import type { Terrain } from '@shared/systems/vehicles'
import { getawayFor } from '../../campaign/chase/getaway'
import { askMotion, askRamTarget, offerToDriver, ramState } from '../../campaign/vehicles/procedures'
import { becomes, explain, term, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { characterState } from '../../core/procedure'
import { ruled } from '../../effects/ruled'
import { hindrances, skillPool, woundTerm } from '../character/pools'
import { judge, shareRoll } from '../checks/verdict'
import { askDefence, attackOf, canDefend } from '../combat/defence'
import { isGone } from '../combat/parties'
import { askTest } from '../dice/ask-test'
import { outcomeOf } from '../dice/pool-test'
import { rateOf } from '../floor/rates'
import { step, type Sr4, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'
import { figureTerm } from '../numbers/figures'
import { askAction } from '../turn/actions'
import { crashTest, impactOf, queueImpact } from './crashes'
import { HARM, LIMITS, RIGGING_DICE } from './numbers'
import { vehiclePool } from './pools'
import { handsOn, isVehicle, takesTurns, vehicleRating } from './vehicle'

function drivingPool(play: Sr4Play, vehicle: Sr4Character, terrain: Terrain = vehicle.status.terrain): MaybeTerm[] {
  return [
    ...vehiclePool(play, vehicle, 'manoeuvre'),
    figureTerm(play, vehicle, RIGGING_DICE[terrain]),
    woundTerm(play, vehicle),
  ]
}

/** A Pilot that has no turn of its own drives without one. */
function askDrivingAction(play: Sr4Play, vehicle: Sr4Character): Commit {
  const isFree = handsOn(play, vehicle) === vehicle && !takesTurns(play, vehicle)
  const pay = isFree ? null : askAction(play, vehicle, 'complex')
  return () => {
    pay?.()
    const state = play.combatant(vehicle.id)?.state
    if (state) state.drivenIn = play.encounter?.round ?? 0
  }
}

const drive = step({
  id: 'sr4.drive',
  state: characterState,
  ask(play, form, { characterId }) {
    const vehicle = play.character(characterId)
    form.heading(
      `${handsOn(play, vehicle) === vehicle ? `${vehicle.name} drives itself` : `${handsOn(play, vehicle).name} drives ${vehicle.name}`}`,
      'Drive',
    )
    const motion = askMotion<Sr4>(form, vehicle)
    const needed = form.number('threshold', 'Threshold', { max: 99, hint: '0 only keeps control, with no test' })
    const terms = drivingPool(play, vehicle, motion.terrain)
    const roll = needed > 0 && askTest(play, form, vehicle, { label: 'Driving', terms, needed })
    const pay = askDrivingAction(play, vehicle)
    return () => {
      Object.assign(vehicle.status, motion)
      const result = roll && roll()
      pay()
      if (!result) return play.announce(`${form.title} at ${motion.speed} m a turn`, [vehicle, handsOn(play, vehicle)])
      play.say(`${form.title}: ${judge(play, vehicle, result, needed)}`)
      shareRoll(play, vehicle, 'driving', result)
      if (result.glitch && result.hits < needed) play.queue(crashTest, { characterId })
    }
  },
})

const sensors = step({
  id: 'sr4.sensors',
  state: characterState,
  ask(play, form, { characterId }) {
    const vehicle = play.character(characterId)
    form.heading(`${vehicle.name}: sensors`, 'Roll')
    const needed = form.number('threshold', 'Threshold', { initial: 1, min: 1, max: 99 })
    const terms = [...vehiclePool(play, vehicle, 'perception'), woundTerm(play, vehicle)]
    const roll = askTest(play, form, vehicle, { label: 'Perception', terms, needed })
    const pay = play.encounter?.activeId === handsOn(play, vehicle).id && askAction(play, vehicle, 'simple')
    return () => {
      const result = roll()
      if (pay) pay()
      play.say(`${form.title}: ${judge(play, vehicle, result, needed)}`)
      shareRoll(play, vehicle, 'sensors', result)
    }
  },
})

const collisionSchema = z.object({ attack: attackSchema, speed: z.int() })
type Collision = z.infer<typeof collisionSchema>

function collide(play: Sr4Play, { attack, speed }: Collision, netHits: number): void {
  const [rammer, target] = [play.character(attack.attacker?.id ?? ''), play.character(attack.targetId)]
  play.announce(`${rammer.name} ${netHits > 0 ? 'rams' : 'fails to ram'} ${target.name}`, [rammer, target])
  if (netHits <= 0) return
  const half = becomes(explain(term('DV of the ram', attack.dv)), Math.ceil(attack.dv / 2), '÷ 2, rounded up')
  const own = play.show(`DV for ${rammer.name}`, ruled(play, HARM.recoil, rammer, half, { values: { dv: attack.dv } }))
  queueImpact(play, target, 'The ram', attack.dv, speed, netHits)
  queueImpact(play, rammer, 'The ram', own, speed)
}

const evade = step({
  id: 'sr4.evade-ram',
  state: collisionSchema,
  skip: (play, { attack }) => isGone(play, attack.targetId) || isGone(play, attack.attacker?.id ?? ''),
  ask(play, form, collision) {
    const roll = askDefence(play, form, collision.attack, ['Your hits cancel theirs', 'Both resist the impact'])
    return () => collide(play, collision, roll().net)
  },
})

const ram = step({
  id: 'sr4.ram',
  state: ramState,
  ask(play, form, { characterId, targetId }) {
    const vehicle = play.character(characterId)
    form.heading(`${vehicle.name} rams`, 'Ram')
    const { target, speed } = askRamTarget(play, form, vehicle, targetId)
    const dv = form.show('DV of the ram', impactOf(play, vehicle, speed))
    const roll = askTest(play, form, vehicle, { label: 'Ramming', terms: drivingPool(play, vehicle), other: target })
    const pay = askDrivingAction(play, vehicle)
    return () => {
      const result = roll()
      pay()
      const details = { kind: 'melee', source: 'Ram', dv, damage: 'physical', resistedBy: 'half-impact' } as const
      const collision = { attack: attackOf(vehicle, target, result, details), speed }
      if (result.hits === 0 || !canDefend(play, target, vehicle.id)) return collide(play, collision, result.hits)
      play.say(`${vehicle.name} swerves at ${target.name}: ${outcomeOf(result)}`)
      play.queue(evade, collision)
    }
  },
})

function askGetawayTest(
  play: Sr4Play,
  form: Form,
  runner: Sr4Character,
  slowerBy: number,
): () => { result: number; mishap: boolean } {
  const own = isVehicle(runner)
    ? drivingPool(play, runner)
    : [...skillPool(play, runner, 'str', 'Running'), ...hindrances(play, runner)]
  const steps = Math.floor(slowerBy / Math.max(1, figureTerm(play, runner, LIMITS.outpacedBy).amount))
  const roll = askTest(play, form, runner, {
    label: 'Getaway',
    terms: [...own, figureTerm(play, runner, RIGGING_DICE.outpaced, steps)],
  })
  return () => {
    const { hits, glitch } = roll()
    // This is the turn's driving.
    const state = play.combatant(runner.id)?.state
    if (state) state.drivenIn = play.encounter?.round ?? 0
    return { result: hits, mishap: glitch }
  }
}

export const getaway = getawayFor<Sr4>({
  game: 'sr4',
  isVehicle,
  topSpeed: (play, runner) =>
    isVehicle(runner) ? vehicleRating(play, runner, 'speed').value : rateOf(play, runner, 'running').value,
  askTest: askGetawayTest,
  queueCrashTest: (play, { id }) => play.queue(crashTest, { characterId: id }),
})

export const drivingProcedures: Sr4Procedure[] = [
  { steps: [drive], offers: offerToDriver<Sr4>(isVehicle, 'Drive') },
  { steps: [sensors], offers: offerToDriver<Sr4>(isVehicle, 'Use the sensors') },
  { steps: [ram, evade], offers: offerToDriver<Sr4>(isVehicle, 'Ram') },
]
