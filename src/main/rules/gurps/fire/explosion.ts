import { z } from 'zod'
import type { Forecast } from '@shared/api/views'
import { pointSchema, type Point } from '@shared/model/floor-plans'
import { idSchema } from '@shared/model/schema'
import { sum } from '@shared/numbers'
import { readWrittenDamage } from '@shared/systems/gurps/written-damage'
import { listOf, plural } from '@shared/text'
import { DICE_MENU } from '../../campaign/dice-tray'
import { scattered } from '../../campaign/floor/areas'
import { tokenOf } from '../../campaign/floor/measure'
import { HUDDLE_SPREAD, MOST_IN_A_HUDDLE, squadWith } from '../../campaign/targets'
import { totalOfDice } from '../../core/dice'
import { atLeast, atMost, explain, plus, term } from '../../core/explain'
import { labelled, named, type Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { eachCount, Outcomes, totalChances } from '../../core/odds'
import { isSecret } from '../../core/secrecy'
import { constantTerm } from '../../effects/constants'
import { ruled } from '../../effects/ruled'
import type { Attack } from '../combat/attack'
import { describeDamage, readDamage } from '../combat/damage-dice'
import { defencesAgainst } from '../combat/defences'
import { valuesOf } from '../combat/new-attack'
import { askSuccessRoll } from '../dice/ask-roll'
import { pushAway } from '../floor/pushes'
import { conditionOf, isOut } from '../injury/health'
import { injuryFrom } from '../injury/wounding'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../kit'
import { AREA_FIRE, BLAST } from '../numbers/fighting'
import {
  askFragments,
  attackOn,
  blowOn,
  chargeSchema,
  CONTACTS,
  landBlast,
  reachOf,
  type Caught,
  type Charge,
} from './blast'
import { askBlastArea, type BlastArea } from './blast-area'

const MOST_DICE_FOR_ODDS = 30
const DIRECTIONS = ['long', 'long and right', 'short and right', 'short', 'short and left', 'long and left']

const explosionSchema = z.object({
  /** Absent for one that the GM sets off. */
  charge: chargeSchema.optional(),
  /** Who starts out as caught, and how far from it. */
  near: z.array(z.object({ id: idSchema, yards: z.number().min(0) })).default([]),
  /** Where it goes off on the floor plan, which then says who is near. */
  at: pointSchema.optional(),
  /** Whom it struck, and who has had its damage already. */
  struckId: idSchema.optional(),
  /** A cone or an area. */
  even: z.boolean().default(false),
  hasDived: z.boolean().default(false),
})
type Explosion = z.infer<typeof explosionSchema>

function askCharge(form: Form): Charge {
  const written = readWrittenDamage(form.text('damage', 'Damage', { initial: '4d [2d] cr ex' }))
  const dice = typeof written?.amount === 'string' && /^\d/.test(written.amount) ? written.amount : null
  if (!dice) form.reject('damage', 'Write its dice, as in 6dx2 cr ex or 4d [2d] cr ex.')
  return {
    ...{
      attackerId: null,
      weaponId: 'explosion',
      weapon: 'An explosion',
      damage: readDamage(dice ?? '1d', 0),
      damageTerms: [],
    },
    ...{ type: written?.type ?? 'cr', divisor: written?.divisor ?? 1, fragments: written?.fragments ?? '' },
  }
}

function askCaught(play: GurpsPlay, form: Form, state: Explosion, area: BlastArea | null, isEven: boolean): Caught[] {
  const { near, struckId } = state
  const from = area?.at ?? state.at
  if (area)
    form.measured(
      'caught',
      area.near.flatMap(({ id }) => (id === struckId ? [] : id)),
    )
  for (const { id, yards } of area?.near ?? []) form.measured(`${id}.yards`, yards)
  const choices = named(play.present.filter(({ id, status }) => id !== struckId && !status.dead))
  return form.many('caught', 'Caught in it', choices, { initial: near.map(({ id }) => id) }).map((victim) => {
    if (isEven) return { victim, yards: 0, contact: 'struck', from }
    const initial = near.find(({ id }) => id === victim.id)?.yards ?? 2
    const yards = form.number(`${victim.id}.yards`, `${victim.name} (yd)`, { initial })
    return {
      victim,
      yards,
      from,
      contact: yards === 0 ? form.choice(`${victim.id}.contact`, victim.name, labelled(CONTACTS)) : 'struck',
    }
  })
}

/** Takes the place of the damage on this form, if anyone dives. The damage follows, at the new distances. */
function askDives(play: GurpsPlay, form: Form, state: Explosion & { charge: Charge }, caught: Caught[]): Commit | null {
  const able = caught.flatMap(({ victim }) => {
    const attack = attackOn(victim, state.charge)
    const dodge =
      victim.status.posture !== 'lying' && defencesAgainst(play, attack).find(({ kind }) => kind === 'dodge')
    return dodge ? { value: victim.id, label: victim.name, item: { victim, dodge, attack } } : []
  })
  const divers = state.hasDived || able.length === 0 ? [] : form.many('diving', 'Diving for cover', able)
  if (divers.length === 0) return null
  form.submitLabel = 'Dive'
  const rolls = divers.map(({ victim, dodge, attack }) => ({
    victim,
    roll: askSuccessRoll(play, form, victim, {
      ...{ label: `${victim.name} dives`, key: `${victim.id}.dive`, kind: 'defence', defence: true, action: true },
      level: plus(dodge.level, constantTerm(play, AREA_FIRE.dive, 'Diving', { character: victim })),
      values: { ...valuesOf(attack), defence: 'dodge', retreats: false },
    }),
  }))
  return () => {
    const clear = rolls.filter(({ roll }) => roll().success).map(({ victim }) => victim)
    for (const { victim } of rolls) victim.status.posture = 'lying'
    play.say(
      clear.length > 0 ? `A dive gains a yard for ${listOf(clear.map(({ name }) => name))}` : 'Nobody dives clear',
    )
    const seen = rolls.map(({ victim }) => victim).filter(({ id }) => !isSecret(play, id))
    if (seen.length > 0)
      play.share(`${listOf(seen.map(({ name }) => name))} ${seen.length > 1 ? 'dive' : 'dives'} for cover`, seen)
    const near = caught.map(({ victim, yards }) => ({ id: victim.id, yards: yards + Number(clear.includes(victim)) }))
    const at = caught[0]?.from
    for (const victim of clear) pushAway(play, victim, at, 1)
    play.queue(explode, { ...state, ...(at && { at }), near, hasDived: true })
  }
}

function blastOdds(play: GurpsPlay, charge: Charge, caught: Caught[], isEven: boolean): Forecast | null {
  if (charge.damage.dice > MOST_DICE_FOR_ODDS) return null
  const label = (hurt: number): string => (hurt === 0 ? 'Nobody injured' : `${hurt} injured`)
  const outcomes = new Outcomes([label(0), ...caught.map((_, index) => label(index + 1))])
  eachCount(totalChances(charge.damage.dice), (total, chance) => {
    const isHurt = (each: Caught): boolean => {
      const blow = blowOn(play, charge, each, total, isEven)
      return blow.basic > 0 && injuryFrom(play, each.victim, blow).value > 0
    }
    outcomes.add(label(caught.filter(isHurt).length), chance)
  })
  return {
    title: 'This blast',
    assumes: 'It meets the DR of the torso. Fragments are not counted.',
    bars: outcomes.bars,
  }
}

export const explode = step({
  id: 'gurps.explosion',
  state: explosionSchema,
  ask(play, form, state): Commit {
    const charge = state.charge ?? askCharge(form)
    form.heading(`${charge.weapon}: ${describeDamage(charge.damage, charge)}`, 'Roll damage')
    const isEven = form.more(() =>
      form.toggle('even', 'A cone or an area: full damage to all', { initial: state.even }),
    )
    const shards =
      charge.fragments && `, and its fragments ${reachOf(play, readDamage(charge.fragments, 0), 'fragmentReach')}`
    if (!isEven) form.note(`The blast reaches ${plural(reachOf(play, charge.damage, 'reach'), 'yard')}${shards || ''}.`)
    // After a dive, and for a spell, it is settled who is where.
    const isPlaced = !state.hasDived && !state.even && (!state.charge || !!state.at)
    const area = isPlaced ? askBlastArea(play, form, charge, { ...state, isEven }) : null
    const caught = askCaught(play, form, state, area, isEven)
    if (caught.length === 0) {
      form.submitLabel = 'Go on'
      return () => play.say(`${charge.weapon} catches nobody${state.struckId ? ' else' : ''}`)
    }
    const dives = !isEven && askDives(play, form, { ...state, charge }, caught)
    if (dives) return dives
    const { dice } = charge.damage
    const roll = dice > 0 ? form.roll('dice', 'Damage', totalOfDice(dice)) : () => ({ total: 0 })
    if (state.charge) form.startAt = 'dice'
    const fragments = caught.map((each) => askFragments(play, form, charge, each))
    form.forecast(() => blastOdds(play, charge, caught, isEven))
    return () => {
      const { total } = roll()
      const lostBy = ({ victim: { status } }: Caught): number =>
        charge.type === 'fat' ? status.fatigue : sum(Object.values(status.wounds).map((each) => each ?? 0))
      const before = caught.map(lostBy)
      for (const each of caught) landBlast(play, charge, each.victim, blowOn(play, charge, each, total, isEven))
      for (const commit of fragments) commit?.()
      const unit = charge.type === 'fat' ? 'FP' : 'HP'
      play.say(
        `${charge.weapon}: ${caught.map((each, index) => `${each.victim.name} loses ${lostBy(each) - (before[index] ?? 0)} ${unit}${isOut(each.victim) ? ` (${conditionOf(play, each.victim).toLowerCase()})` : ''}`).join(', ')}`,
      )
      const seen = caught.map(({ victim }) => victim).filter(({ id }) => !isSecret(play, id))
      const sight = seen.map((victim) => `${victim.name} (${conditionOf(play, victim).toLowerCase()})`)
      play.share(
        seen.length > 0 ? `A blast catches ${listOf(sight)}` : '',
        seen.length > 0 ? seen : caught.map(({ victim }) => victim),
      )
    }
  },
})

function scatterOf(
  play: GurpsPlay,
  { attackerId, roll, yards }: Attack,
  line?: { from: Point; at: Point },
): { off: number; at?: Point } {
  const missed = atLeast(explain(term('The margin of failure', -roll.margin)), 1)
  const published =
    yards === null ? missed : atMost(missed, Math.max(1, Math.ceil(yards / 2)), 'Half the range at most')
  const values = { yards: yards ?? 0, margin: roll.margin }
  const off = play.show('Scatter', ruled(play, BLAST.scatter, play.character(attackerId), published, { values }))
  const die = play.d6()
  const landing = line && scattered(play, line, die, off)
  play.log(`It lands ${plural(off, 'yard')} off, ${landing?.way || DIRECTIONS[die - 1]}: a ${die} on one die.`)
  return { off, at: landing?.at }
}

function sideOf(play: GurpsPlay, target: GurpsCharacter, attackerId: string): GurpsCharacter[] {
  const side = play.present.filter(
    (each) => each.kind === target.kind && ![target.id, attackerId].includes(each.id) && !isOut(each),
  )
  if (!play.encounter || play.character(attackerId).kind === target.kind) return []
  return side.length < MOST_IN_A_HUDDLE ? side : squadWith(play, target, attackerId)
}

/** Sets off a ranged attack that explodes, once it is known what became of it. */
export function explodeAround(play: GurpsPlay, attack: Attack, how: 'struck' | 'missed' | 'ground'): void {
  if (!attack.explosive || attack.kind === 'melee') return
  const [charge, target] = [chargeSchema.parse(attack), play.character(attack.targetId)]
  const base = { charge, even: false, hasDived: false }
  const [from, aimed] = [tokenOf(play, play.character(attack.attackerId))?.at, attack.spot ?? tokenOf(play, target)?.at]
  if (how === 'struck')
    return play.queue(explode, { ...base, ...(aimed && { at: aimed }), near: [], struckId: target.id })
  const { off, at } = attack.roll.success
    ? { off: 0, at: aimed }
    : scatterOf(play, attack, from && aimed && { from, at: aimed })
  if (at) return play.queue(explode, { ...base, at, near: [] })
  const others = how === 'ground' ? sideOf(play, target, attack.attackerId) : []
  const near = [
    { id: target.id, yards: Math.max(1, off) },
    ...others.map(({ id }) => ({ id, yards: off + HUDDLE_SPREAD })),
  ]
  play.queue(explode, { ...base, near })
}

export const explosionProcedure: GurpsProcedure = {
  steps: [explode],
  offers: { table: (play) => play.present.length > 0 && { label: 'Explosion', group: DICE_MENU } },
}
