import { z } from 'zod'
import { distance } from '@shared/floor/grid'
import type { Explained } from '@shared/model/explanation'
import { pointSchema, type Point } from '@shared/model/floor-plans'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { valuesSchema } from '@shared/model/step-request'
import type { Level } from '@shared/systems/sr3/weapons'
import { plural } from '@shared/text'
import { activeFighter, fighterOf, seatedFighter } from '../../../campaign/fighters'
import { carryRiders, tokenOf } from '../../../campaign/floor/ground'
import type { ActionKind } from '../../../campaign/simple-actions'
import { atMost, dividedBy, explain, term } from '../../../core/explain'
import { named, type Choice, type Form } from '../../../core/form'
import type { Commit } from '../../../core/game'
import { askGmModifier } from '../../../core/procedure'
import { chancesOf } from '../../../core/rehearse'
import { ruleState } from '../../../core/rule-state'
import { constantTerm } from '../../../effects/constants'
import { ruled } from '../../../effects/ruled'
import { capCarried } from '../../carried-answers'
import { askCombatPool } from '../../character/pools'
import { injuryTerm } from '../../character/wounds'
import { standingFighter } from '../../combat/engagement'
import type { Hit } from '../../combat/hit'
import { askBodies, livingCoverTerms } from '../../combat/line-of-fire'
import { askCover } from '../../combat/scene'
import { gunValues, hitFrom } from '../../combat/weapons'
import { askSuccessTest, bareTargetNumber } from '../../dice/success-test'
import { lineTo } from '../../floor/sight'
import { step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../../kit'
import { FIRE, FIRE_FIGURES } from '../../numbers/house-rules'
import { refundMove } from '../../turn/movement'
import { laneOdds } from '../../odds/attack-odds'
import type { Fighter, Move } from '../../slots'
import { payFor } from '../../turn/actions'
import { hasActed } from '../../turn/order'
import { laneAt, lanesAlong } from './lanes'
import { changeZone, fanOf, liveZones, skillDiceLeft, SUPPRESSION, zoneOf, type LiveZone } from './zones'

/** A phase that a wound from suppressive fire has cut short. */
const phaseState = ruleState(SUPPRESSION, z.object({ lost: z.boolean().default(false) }))

export function isPinned(play: Sr3Play, id: string): boolean {
  const actor = activeFighter(play)
  return actor?.character.id === id && phaseState.read(actor.state.phase).lost
}

export function restrainPinned(play: Sr3Play, { character }: Fighter): void {
  if (isPinned(play, character.id))
    play.raiseObjection(`${character.name} has lost the rest of this phase.`, play.ruleBehind('suppression'))
}

const DECLARATIONS: Choice<ActionKind[]>[] = [
  { value: 'none', label: 'None', item: [] },
  { value: 'simple', label: 'Simple', item: ['simple'] },
  { value: 'two', label: 'Two Simple', item: ['simple', 'simple'] },
  { value: 'complex', label: 'Complex', item: ['complex'] },
]

function requireZone(play: Sr3Play, shooterId: string): LiveZone {
  const live = zoneOf(play, fighterOf(play, shooterId))
  if (!live) throw new Refusal('That suppressive fire has ended.')
  return live
}

function askDeclared(play: Sr3Play, form: Form, { id }: Sr3Character): ActionKind[] {
  const actor = activeFighter(play)
  if (actor?.character.id !== id || hasActed(actor)) return []
  return form.choice('declared', 'Actions declared', DECLARATIONS, { hint: 'Lost, and still paid for, if wounded' })
}

/** A lane, and on a floor plan the place where a move crosses it. */
const crossedSchema = z.object({ index: z.int().min(0), at: pointSchema.optional() })
type Crossed = z.infer<typeof crossedSchema>

const crossingSchema = z.object({
  shooterId: idSchema,
  targetId: idSchema,
  declared: z.array(z.enum(['simple', 'complex'])),
  /** From the lane before. */
  answers: valuesSchema.optional(),
  before: pointSchema.optional(),
  /** Tests on others that are still to come, and share the skill dice. */
  waiting: z.int().min(0).optional(),
})

/** Whether standing in a lane puts someone under fire. A rider is behind their vehicle. */
export function isExposed(play: Sr3Play, { id, status }: Sr3Character): boolean {
  return !status.aboard && play.combatant(id)?.state.cover !== 'hidden'
}

/** `found` is what the floor plan has, in the order that they are crossed. Without it, `all` starts with every lane. */
function askLanesCrossed(
  form: Form,
  { shooter, zone }: LiveZone,
  key: string,
  all: boolean,
  found?: Crossed[],
): Crossed[] {
  const choices = zone.lanes.map((rounds, index) => ({
    value: String(index + 1),
    label: `Lane ${index + 1} (${rounds})`,
    item: found?.find((each) => each.index === index) ?? { index },
  }))
  if (found)
    form.measured(
      key,
      found.map(({ index }) => String(index + 1)),
    )
  const initial = all ? choices.map(({ value }) => value) : []
  const lanes = form.many(key, `Lanes of ${shooter.character.name}’s fire crossed`, choices, { initial, required: all })
  return found ? lanes.sort((a, b) => found.indexOf(a) - found.indexOf(b)) : lanes
}

export function queueLanes(play: Sr3Play, crossing: z.infer<typeof crossingSchema>, lanes: Crossed[]): void {
  const [first, ...later] = lanes
  if (first) play.queue(lane, { ...crossing, ...first, later })
}

function zonesAgainst(play: Sr3Play, character: Sr3Character): LiveZone[] {
  if (character.status.plane === 'astral') return []
  return liveZones(play).filter(({ shooter }) => shooter.character.id !== character.id)
}

/** A move may lead through any zone but the mover's own. A token's move is asked about afterwards. */
export function askFireCrossed(play: Sr3Play, form: Form, { character }: Fighter, { path }: Move): Commit | null {
  const [zones, targetId] = [zonesAgainst(play, character), character.id]
  if (path)
    return () => {
      for (const { shooter, zone } of zones) {
        const fan = fanOf(play, shooter.character, zone)
        const found = fan ? lanesAlong(fan, path) : undefined
        if (found?.length !== 0)
          play.queue(cross, { shooterId: shooter.character.id, targetId, ...(found && { found }) })
      }
    }
  const crossed = zones.map((live) => ({
    shooterId: live.shooter.character.id,
    lanes: askLanesCrossed(form, live, `${live.shooter.character.id}.lanes`, false),
  }))
  const declared = crossed.some(({ lanes }) => lanes.length > 0) ? askDeclared(play, form, character) : []
  return () => crossed.forEach(({ shooterId, lanes }) => queueLanes(play, { shooterId, targetId, declared }, lanes))
}

/** Fire that is kept up finds whoever still stands in it as their phase begins. */
export function catchStanding(play: Sr3Play, { character }: Fighter): void {
  const at = isExposed(play, character) && tokenOf(play, character)?.at
  if (!at) return
  for (const live of zonesAgainst(play, character)) {
    const fan = fanOf(play, live.shooter.character, live.zone)
    const index = fan && laneAt(fan, at)
    if (index === null || live.zone.caught.includes(character.id)) continue
    changeZone(live, { caught: [...live.zone.caught, character.id] })
    play.queue(cross, { shooterId: live.shooter.character.id, targetId: character.id, found: [{ index }] })
  }
}

const cross = step({
  id: 'sr3.cross',
  state: z.object({ shooterId: idSchema, targetId: idSchema.optional(), found: z.array(crossedSchema).optional() }),
  skip: (play, { shooterId, targetId }) => !!targetId && isOver(play, shooterId, targetId),
  ask(play, form, { shooterId, targetId, found }) {
    const live = requireZone(play, shooterId)
    const fire = `${live.shooter.character.name}’s fire`
    const others = play.present.filter(({ id, status }) => id !== shooterId && status.plane !== 'astral')
    const target = targetId
      ? play.character(targetId)
      : form.choice('target', 'Who', named(others), { initial: play.encounter?.activeId })
    form.heading(targetId ? `${target.name} in ${fire}` : `Crossing ${fire}`, targetId ? 'Go on' : 'Cross')
    const lanes = askLanesCrossed(form, live, 'lanes', !targetId, found)
    const declared = lanes.length > 0 || !targetId ? askDeclared(play, form, target) : []
    return () => {
      play.say(
        `${target.name} ${lanes.length > 0 ? `crosses ${plural(lanes.length, 'lane')} of` : 'keeps out of'} ${fire}`,
      )
      queueLanes(play, { shooterId, targetId: target.id, declared }, lanes)
    }
  },
})

function isOver(play: Sr3Play, shooterId: string, targetId: string): boolean {
  return !zoneOf(play, fighterOf(play, shooterId)) || !standingFighter(play, targetId)
}

function putBack(play: Sr3Play, id: string, at: Point | undefined): void {
  const token = play.encounter?.floor?.tokens[id]
  if (!token || !at) return
  refundMove(seatedFighter(play, id), distance('square', token.at, at))
  token.at = at
  carryRiders(play, id)
}

/** A token has gone to the end of its move before any lane is rolled, so one who is stopped goes back. */
const halt = step({
  id: 'sr3.halt',
  state: z.object({ targetId: idSchema, at: pointSchema, isLast: z.boolean() }),
  skip: (play, { targetId, isLast }) =>
    !play.combatant(targetId) || (!!standingFighter(play, targetId) && !(isLast && isPinned(play, targetId))),
  ask(play, form, { targetId, at }) {
    const { name } = play.character(targetId)
    form.heading(`${name} is stopped by the fire`, 'Go on')
    form.drawings.push({ kind: 'mark', at, label: 'Hit here', tone: 'bad' })
    const stops = form.toggle('stopped', 'Stops in the lane', { initial: true })
    return () => {
      if (stops) putBack(play, targetId, at)
      play.say(`${name} ${stops ? 'stops in the lane' : 'gets to the end of the move'}`)
    }
  },
})

const lane = step({
  id: 'sr3.lane',
  state: crossingSchema.extend({ ...crossedSchema.shape, later: z.array(crossedSchema).default([]) }),
  skip: (play, { shooterId, targetId }) => isOver(play, shooterId, targetId),
  ask(play, form, { shooterId, targetId, index, at, before, later, waiting = 0, declared, answers = {} }) {
    const live = requireZone(play, shooterId)
    const [shooter, target] = [live.shooter.character, play.character(targetId)]
    const ruleId = play.ruleBehind('suppression')
    form.heading(`${target.name} crosses lane ${index + 1} of ${shooter.name}’s fire`, 'Roll')
    if (isPinned(play, targetId) && form.toggle('stopped', 'Stops short of this lane', { initial: true })) {
      form.submitLabel = 'Go on'
      return () => {
        putBack(play, targetId, before)
        play.say(`${target.name} stops short of lane ${index + 1}`)
      }
    }
    const rounds = live.zone.lanes[index] ?? 0
    const left = skillDiceLeft(live)
    form.startFrom(answers)
    capCarried(form, 'skill', left)
    const skill = form.number('skill', 'Skill dice', {
      initial: Math.ceil(left / (1 + later.length + waiting)),
      max: left,
      hint: `${left} left`,
      tooMany: `${shooter.name} has ${plural(left, 'skill die', 'skill dice')} left for this zone.`,
    })
    const limit = { dice: skill, reason: 'Pool dice cannot outnumber the skill dice on this lane.' }
    const pool = askCombatPool(play, form, shooter, { use: 'attack', limit })
    const modifier = askGmModifier(form)
    // Where the GM has put someone in a lane, their token need not be where they are.
    const found = lineTo(play, shooter, target, at)
    const line = found?.isBlocked ? null : found
    const cover = askCover(play, form, shooter, target, line)
    const bodies = livingCoverTerms(askBodies(play, form, shooter, target, line), cover.amount)
    const tn = bareTargetNumber(
      play,
      shooter,
      constantTerm(play, FIRE_FIGURES.suppression, 'Base', { character: shooter, ruleId }),
      cover,
      ...bodies,
      injuryTerm(play, shooter),
      modifier,
    )
    const dice = explain(term('Rounds', rounds, ruleId), term('Skill dice', skill), term('Combat Pool', pool.dice))
    const roll = askSuccessTest(play, form, shooter, {
      label: 'Suppression',
      kind: 'ranged',
      about: { other: target, values: { ...gunValues(live.weapon), rounds } },
      dice,
      tn,
      needed: 2,
    })
    const landedWith = (successes: number): Explained => {
      const halved = dividedBy(explain(term('Successes', successes)), 2, ruleId)
      const landed = ruled(play, FIRE.roundsThatHit, shooter, halved, { values: { successes, rounds } })
      return atMost(landed, rounds, 'No more than the lane holds', ruleId)
    }
    const hitWith = (successes: number): Hit | null => {
      const landed = landedWith(successes).value
      if (landed === 0) return null
      return { ...hitFrom(shooter, live.weapon, targetId, successes, landed), staging: 'down', declared, ruleId }
    }
    form.forecast(() => laneOdds(play, form, hitWith, chancesOf(form.tests[0])))
    return () => {
      const { successes } = roll()
      pool.spend()
      changeZone(live, { skillDiceUsed: live.zone.skillDiceUsed + skill, mayShift: false })
      play.show('Rounds that hit', landedWith(successes))
      const hit = hitWith(successes)
      if (hit) {
        play.say(`${target.name} is hit by ${plural(hit.rounds, 'round')} in lane ${index + 1}`)
        play.rules.deliver(play, hit)
        if (at) play.queue(halt, { targetId, at, isLast: later.length === 0 })
      } else play.announce(`${target.name} gets through ${shooter.name}’s fire`, [shooter, target])
      const onward = { shooterId, targetId, declared, answers: form.answers(['stopped']), ...(at && { before: at }) }
      queueLanes(play, onward, later)
    }
  },
})

/** A wound from suppressive fire costs the rest of the phase, and what was declared for it. */
export function pinDown(play: Sr3Play, { targetId, declared }: Hit, wound: Level | null): void {
  const actor = activeFighter(play)
  if (!declared || !wound || actor?.character.id !== targetId || isPinned(play, targetId)) return
  phaseState.edit(actor.state.phase).lost = true
  play.log(`${actor.character.name} loses the rest of this phase.`, play.ruleBehind('suppression'))
  for (const action of declared) payFor(play, actor, action)
}

export const crossingProcedure: Sr3Procedure = { steps: [cross, lane, halt], offers: {} }
