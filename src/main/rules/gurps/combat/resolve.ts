import { plural } from '@shared/text'
import { raise } from '../../effects/events'
import { resultValues } from '../dice/ask-roll'
import { outcomeOf, type SuccessRoll } from '../dice/success-roll'
import { explodeAround } from '../fire/explosion'
import { missByOneHitsTorso, nameOf } from '../injury/body'
import { step, type GurpsPlay } from '../kit'
import { EVENTS } from '../numbers/events'
import { attackSchema, hitsOn, type Attack, type UnrolledAttack } from './attack'
import { rollDamage } from './damage'
import { defend, queueDefence } from './defend'
import { fumble } from './fumbles'
import { landingSteps } from './landing'
import { burstHits, valuesOf } from './new-attack'
import { woundParriedLimb } from './parried-limb'
import { askRandomLocation } from './random-location'
import type { AttackOption } from './slots'

export function optionsFor(play: GurpsPlay, attack: Attack): AttackOption[] {
  if (attack.close || attack.atGround) return []
  return play.rules.attackOptions.flatMap((source) => source(play, attack))
}

const TRIES = { grapple: 'grabs at', lock: 'tries to lock', slam: 'charges', shove: 'pushes at', push: 'blasts at' }

function headline(play: GurpsPlay, { attackerId, targetId, spot, kind, close, thrown }: Attack): string {
  const verb = close ? TRIES[close.move] : kind === 'melee' ? 'attacks' : thrown ? 'throws at' : 'shoots at'
  return `${play.character(attackerId).name} ${verb} ${spot ? 'the ground' : play.character(targetId).name}`
}

function tallyRoll(play: GurpsPlay, attack: Attack): void {
  const { attackerId, targetId, kind, thrown, close, shots, hits, roll } = attack
  if (close || attack.spot) return
  const made = Math.max(1, shots)
  play.tally(play.character(attackerId), play.character(targetId), {
    noun: kind === 'melee' || thrown ? 'attack' : 'shot',
    made,
    missed: hits.length === 0 ? made : 0,
    ...(hits.length === 0 && roll.critical && { remark: 'a critical miss' }),
  })
}

function proceed(play: GurpsPlay, attack: Attack): void {
  const about = [{ id: attack.attackerId }, ...(attack.spot ? [] : [{ id: attack.targetId }])]
  if (attack.atGround && attack.roll.success) {
    play.announce(
      `${play.character(attack.attackerId).name}’s ${attack.weapon} lands ${attack.spot ? 'where it was aimed' : `beside ${play.character(attack.targetId).name}`}`,
      about,
    )
    return explodeAround(play, attack, 'ground')
  }
  tallyRoll(play, attack)
  if (attack.hits.length > 0) {
    play.say(`${headline(play, attack)}: ${plural(attack.hits.length, attack.roll.critical ? 'critical hit' : 'hit')}`)
    return queueDefence(play, attack)
  }
  if (attack.roll.critical)
    fumble(play, play.character(attack.attackerId), attack.weaponId, { ranged: attack.kind !== 'melee' })
  explodeAround(play, attack, attack.atGround ? 'ground' : 'missed')
  play.announce(`${headline(play, attack)} and misses${attack.roll.critical ? ' badly' : ''}`, about)
}

/** How many of an attack's shots a successful roll lands, written to the journal if there was more than one. */
export function showHits(
  play: GurpsPlay,
  fire: Pick<Attack, 'attackerId' | 'shots' | 'recoil'>,
  margin: number,
): number {
  return fire.shots > 1 ? play.show('Hits', burstHits(play, fire, margin)) : 1
}

/** The attack as its roll leaves it. `count` is the number of hits that a success gives. */
export function rolledAttack(play: GurpsPlay, unrolled: UnrolledAttack, rolled: SuccessRoll, count: number): Attack {
  const { total, margin, success, critical } = rolled
  const hits = success ? hitsOn(unrolled.aimedAt, count) : []
  if (
    !unrolled.close &&
    !success &&
    !critical &&
    margin === -1 &&
    total < 17 &&
    missByOneHitsTorso(play.character(unrolled.targetId), unrolled.aimedAt)
  )
    hits.push('torso')
  return Object.assign({}, unrolled, {
    roll: { total, margin, success, critical },
    degree: play.rules.degreeOf(rolled),
    hits,
  })
}

/** Takes a rolled attack on to whatever comes next. `count` is the number of hits, where the caller has settled it. */
export function resolveAttack(play: GurpsPlay, unrolled: UnrolledAttack, rolled: SuccessRoll, count?: number): void {
  const landed = rolled.success ? (count ?? showHits(play, unrolled, rolled.margin)) : 0
  const attack = rolledAttack(play, unrolled, rolled, landed)
  const [other, values] = [play.character(attack.targetId), { ...valuesOf(attack), ...resultValues(rolled) }]
  raise(play, EVENTS.attacks, play.character(attack.attackerId), { other, values })
  if (!rolled.success && attack.hits.length > 0) play.log('A miss by 1 at that location hits the torso.')
  if (optionsFor(play, attack).length === 0) return proceed(play, attack)
  play.say(`${headline(play, attack)}: ${outcomeOf(rolled)}`)
  play.queue(attack.hits[0] === null ? locate : choose, attack)
}

/** An option may move the hit, so a random location is rolled ahead of the choice. */
const locate = step({
  id: 'gurps.locate',
  state: attackSchema,
  ask(play, form, attack) {
    form.heading(`Where ${play.character(attack.targetId).name} is hit`, 'Roll')
    form.rolledBy(play.character(attack.attackerId))
    const roll = askRandomLocation(play, form, attack, 'dice', 'Location')
    return () => {
      const location = roll()
      play.say(`${headline(play, attack)}: the ${nameOf(play.character(attack.targetId), location)}`)
      play.queue(choose, { ...attack, hits: [location, ...attack.hits.slice(1)] })
    }
  },
})

const choose = step({
  id: 'gurps.attack-option',
  state: attackSchema,
  ask(play, form, attack) {
    const { name } = play.character(attack.attackerId)
    form.heading(`${name}’s attack: ${outcomeOf(attack.roll)}`, 'Go on')
    const options = optionsFor(play, attack)
    const [first] = attack.hits
    const asItIs = {
      value: 'none',
      label: first ? `A plain hit on the ${nameOf(play.character(attack.targetId), first)}` : 'A miss',
      item: null,
    }
    const choices = [...options.map((item) => ({ value: item.id, label: item.label, item })), asItIs]
    const usual = options.find((each) => each.usual)
    const option = form.choice<AttackOption | null>('option', 'The GM allows', choices, {
      initial: usual?.id ?? 'none',
      ruleId: (usual ?? options[0])?.ruleId,
    })
    return () => {
      play.log(`The GM’s call: ${(option ?? asItIs).label}.`, option?.ruleId)
      proceed(play, { ...attack, ...option?.changes })
    }
  },
})

/** Every step that may follow an attack roll, besides the victim's checks. */
export const resolutionSteps = [locate, choose, defend, rollDamage, woundParriedLimb, ...landingSteps]
