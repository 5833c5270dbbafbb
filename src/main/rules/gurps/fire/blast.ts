// What an explosion does to one person who is caught in it.
import { z } from 'zod'
import type { Explained } from '@shared/model/explanation'
import type { Point } from '@shared/model/floor-plans'
import { idSchema } from '@shared/model/schema'
import { plural } from '@shared/text'
import { atLeast, becomes, explain, plus } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { constantTerm } from '../../effects/constants'
import { raise } from '../../effects/events'
import { asTerm, ruled } from '../../effects/ruled'
import { sizeModifier } from '../character/modifiers'
import { attackSchema, hitsOn, type Attack } from '../combat/attack'
import { rollDamage } from '../combat/damage'
import { readDamage, rolledDamage, type DamageDice } from '../combat/damage-dice'
import { sureHit, valuesOf } from '../combat/new-attack'
import { rangeTerm } from '../combat/ranges'
import { successRoll } from '../dice/success-roll'
import { natureOfAttack } from '../injury/blow-nature'
import { bodyOf } from '../injury/body'
import { injuryFrom, landBlow, type Blow } from '../injury/wounding'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { EVENTS } from '../numbers/events'
import { AREA_FIRE, BLAST } from '../numbers/fighting'
import { lowTargetTerm } from './low-target'

const MARGIN_FOR_A_FRAGMENT = 3

export const chargeSchema = attackSchema
  .pick({ weaponId: true, weapon: true, damage: true, type: true, divisor: true, fragments: true, damageTerms: true })
  .extend({ attackerId: idSchema.nullable() })
export type Charge = z.infer<typeof chargeSchema>

/** How much of it reaches someone at 0 yards. */
export const CONTACTS = { struck: 'Is struck by it', smothers: 'Smothers it', inside: 'Has it inside them' }

export interface Caught {
  victim: GurpsCharacter
  yards: number
  contact: keyof typeof CONTACTS
  /** Where it comes from on the floor plan. */
  from?: Point
}

export function reachOf(play: GurpsPlay, { dice, times }: DamageDice, what: 'reach' | 'fragmentReach'): number {
  return constantTerm(play, AREA_FIRE[what], '', { times: dice * times }).amount
}

/** With nobody behind it, the victim stands in for the attacker. */
export function attackOn({ id }: GurpsCharacter, charge: Charge): Attack {
  return sureHit(
    {
      ...charge,
      ...{
        attackerId: charge.attackerId ?? id,
        targetId: id,
        kind: 'missile',
        explosive: true,
        thrown: false,
        unarmed: false,
      },
      ...{ yards: null, beyondHalfDamage: false, shots: 1, recoil: 1, aimedAt: 'random' },
      ...{ upperBody: false, dodgedWhole: false, headroom: null, defenceTerms: [] },
    },
    [],
  )
}

/** `isEven` is for a cone or an area, which does not weaken with distance. */
export function blowOn(
  play: GurpsPlay,
  charge: Charge,
  { victim, yards, contact, from }: Caught,
  total: number,
  isEven: boolean,
): Blow & { force: Explained } {
  const { damage, type } = charge
  const isTouching = isEven || yards === 0
  const isSmothered = !isEven && yards === 0 && contact === 'smothers'
  const isInside = !isEven && yards === 0 && contact === 'inside'
  const rolled = plus(rolledDamage(damage, isSmothered ? 6 * damage.dice : total), ...charge.damageTerms)
  const full = atLeast(rolled, type === 'cr' ? 0 : 1)
  const reach = reachOf(play, damage, 'reach')
  const published = isTouching
    ? becomes(full, full.value * (isInside ? 3 : 1), 'Inside the body: × 3')
    : yards > reach
      ? becomes(full, 0, `Beyond its ${plural(reach, 'yard')}`)
      : becomes(full, Math.floor(full.value / (3 * yards)), `÷ (3 × ${plural(yards, 'yard')})`)
  const force = ruled(play, BLAST.damage, victim, published, { values: { yards, basic: full.value } })
  return {
    ...natureOfAttack(play, attackOn(victim, charge)),
    ...{ force, basic: force.value, type, divisor: isTouching ? charge.divisor : 1 },
    ...{ location: bodyOf(victim).main.id, cover: 0, fromFirearm: false, from },
    ...(isInside && { drTimes: 0 }),
  }
}

export function landBlast(
  play: GurpsPlay,
  charge: Charge,
  victim: GurpsCharacter,
  blow: Blow & { force: Explained },
): void {
  if (play.show(`Blast at ${victim.name}`, blow.force) === 0) return
  play.show(`Injury to ${victim.name}`, injuryFrom(play, victim, blow))
  const injury = landBlow(play, victim, blow)
  const other = play.records.characters[charge.attackerId ?? '']
  const values = { ...valuesOf(attackOn(victim, charge)), location: blow.location, injury }
  if (other) raise(play, EVENTS.hits, other, { other: victim, values })
  raise(play, EVENTS.isHit, victim, { other, values })
}

/** Null if no fragment can reach them. The commit queues the damage. */
export function askFragments(play: GurpsPlay, form: Form, charge: Charge, { victim, yards }: Caught): Commit | null {
  const damage = charge.fragments ? readDamage(charge.fragments, 0) : null
  if (!damage || yards > reachOf(play, damage, 'fragmentReach')) return null
  const level = explain(
    constantTerm(play, AREA_FIRE.fragmentSkill, 'Fragments'),
    rangeTerm(play, null, yards),
    asTerm('Size', sizeModifier(play, victim)),
    lowTargetTerm(play, victim, victim, 'random'),
  )
  const label = `Fragments at ${victim.name}`
  const roll = form.more(() => form.roll(`${victim.id}.fragments`, label, successRoll(level.value, false)))
  return () => {
    play.show(label, level)
    const { success, margin } = roll()
    if (!success || victim.status.dead) return
    const hits = hitsOn('random', 1 + Math.floor(Math.max(0, margin) / MARGIN_FOR_A_FRAGMENT))
    play.log(`${plural(hits.length, 'fragment')} for ${victim.name}.`)
    const shards = attackOn(victim, { ...charge, damage, type: 'cut', divisor: 1, fragments: '', damageTerms: [] })
    play.queue(rollDamage, { ...shards, explosive: false, hits, source: 'Shrapnel' })
  }
}
