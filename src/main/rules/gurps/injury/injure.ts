import type { NamedNumber } from '@shared/effects/vocabulary'
import { clamp } from '@shared/numbers'
import type { Region } from '@shared/systems/gurps/body'
import { explain, term } from '../../core/explain'
import { constantTerm, loggedConstant } from '../../effects/constants'
import { raise } from '../../effects/events'
import { ruled } from '../../effects/ruled'
import { has, painThresholdOf } from '../character/modifiers'
import type { Injury } from '../combat/slots'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { BLOW, INJURY } from '../numbers/combat'
import { EVENTS } from '../numbers/events'
import { isLimb, isPiercing, nameOf, partOf, regionOf } from './body'
import { deathCheck, keepAim, keepFocus, knockdown } from './checks'
import { collapse, fpLeft, hpLeft, maxFp, maxHp } from './health'
import { canStand, cripplingThreshold, limbLimits, withinLimb } from './limbs'
import { partStruck, woundsAs } from './tolerance'

/** Where any shock calls for a knockdown roll, with the penalty for a major wound there. */
const TENDER_SPOTS: Partial<Record<Region, number>> = { face: -5, vitals: -5, skull: -10, eye: -10 }

function cripple(play: GurpsPlay, victim: GurpsCharacter, { location, amount }: Injury, threshold: number): void {
  const { crippled, wounds } = victim.status
  const part = `${victim.name}’s ${nameOf(victim, location)}`
  const region = regionOf(victim, location)
  if (isLimb(region) && amount >= 2 * threshold) {
    if (crippled[location] !== 'destroyed') play.highlight(`${part} is destroyed`)
    crippled[location] = 'destroyed'
    play.log(`${part} is destroyed: ${amount} is at least twice the ${threshold} that cripples it.`)
  } else if (!crippled[location] && play.rules.towardCrippling(amount, wounds[location] ?? 0) >= threshold) {
    const breaksOff = isLimb(region) && has(play, victim, 'brittle')
    crippled[location] = breaksOff ? 'destroyed' : 'fresh'
    const ruleId = amount < threshold ? play.ruleBehind('towardCrippling') : undefined
    const told = `${part} is ${region === 'eye' ? 'blinded' : breaksOff ? 'broken off' : 'crippled'}`
    play.highlight(told)
    play.log(`${told}: that takes ${threshold} HP.`, ruleId)
  } else return
  if (region === 'wing') play.log(`${victim.name} cannot fly.`)
  if (!canStand(victim)) victim.status.posture = 'lying'
}

function addShock(play: GurpsPlay, victim: GurpsCharacter, spot: Region, { type }: Injury, points: number): void {
  const state = play.combatant(victim.id)?.state
  const [painThreshold, { male }] = [painThresholdOf(play, victim), victim.sheet.combat]
  if (!state || points === 0 || painThreshold === 'high') return
  const factor = (painThreshold === 'low' ? 2 : 1) * (male && spot === 'groin' && type === 'cr' ? 2 : 1)
  state.shock = clamp(state.shock + points * factor, state.shock, loggedConstant(play, INJURY.shock, victim) * factor)
  play.log(`Shock: −${state.shock} to DX and IQ through ${victim.name}’s next turn.`)
}

function faceDeath(play: GurpsPlay, victim: GurpsCharacter, before: number): void {
  const [hp, left] = [maxHp(play, victim), play.show(`${victim.name}: HP left`, hpLeft(play, victim))]
  if (victim.status.dead) return
  const fatal = constantTerm(play, INJURY.fatal, '', { character: victim })
  if (left <= -fatal.amount * hp) {
    collapse(play, victim, 'dead')
    return play.log(`At −${fatal.amount} × HP, ${victim.name} dies with no roll.`, fatal.ruleId)
  }
  if (has(play, victim, 'unkillable')) return
  for (let multiple = 1; multiple < fatal.amount; multiple++)
    if (before > -multiple * hp && left <= -multiple * hp) play.queue(deathCheck, { characterId: victim.id, multiple })
}

/** Records an injury, queues the checks that it calls for, and returns the HP lost. */
export function injure(play: GurpsPlay, victim: GurpsCharacter, given: Injury): number {
  const [location, { amount }] = [partOf(victim, partStruck(play, victim, given.location)).whole, given]
  if (amount === 0) return 0
  const injury = { ...given, location }
  const [hp, before, wasCrippled] = [maxHp(play, victim), hpLeft(play, victim).value, victim.status.crippled[location]]
  const threshold = cripplingThreshold(play, victim, location)
  const limited = withinLimb(play, victim, location, explain(term('Injury', amount)))
  const lost = limited.value < amount ? play.show('HP lost', limited) : amount
  if (lost > 0) victim.status.wounds[location] = (victim.status.wounds[location] ?? 0) + lost
  faceDeath(play, victim, before)
  if (threshold !== null) cripple(play, victim, injury, threshold)
  if (victim.status.dead) return lost

  // Shock and major wounds read the single blow, whatever the limb had lost before.
  const felt = wasCrippled ? lost : Math.min(amount, limbLimits(play, victim, location)?.blow ?? amount)
  const figure = (number: NamedNumber<'location'>, usual: number): number => {
    const values = { location, injury: felt }
    const explained = ruled(play, number, victim, explain(term('As published', usual)), { values })
    return explained.steps.length > 1 ? play.show(number.label, explained) : usual
  }
  const shock = figure(BLOW.shockTaken, Math.floor(felt / Math.max(1, Math.floor(hp / 10))))
  const spot = woundsAs(play, victim, location)
  addShock(play, victim, spot, injury, shock)
  const major = felt >= figure(BLOW.major, Math.floor(hp / 2) + 1) || (threshold !== null && felt >= threshold)
  const penalty = spot === 'groin' && victim.sheet.combat.male ? -5 : (TENDER_SPOTS[spot] ?? 0)
  if ((major || (shock > 0 && spot in TENDER_SPOTS)) && !has(play, victim, 'unstoppable')) {
    const cause = `${major ? 'Major wound' : 'Blow'} to the ${nameOf(victim, location)}`
    play.queue(knockdown, { characterId: victim.id, cause, penalty: major ? penalty : 0 })
  }
  disturb(play, victim)
  if (play.combatant(victim.id)?.state.aim) play.queue(keepAim, { characterId: victim.id })
  victim.status.tended = null
  for (const hook of play.rules.onInjury) hook(play, victim, injury, lost)
  if (lost > 0)
    raise(play, EVENTS.isWounded, victim, {
      values: {
        location,
        damageType: given.type ?? 'none',
        injury: lost,
        major,
        region: regionOf(victim, location),
        piercing: !!given.type && isPiercing(given.type),
      },
    })
  return lost
}

/** Anyone who is concentrating must roll to keep at it. */
export function disturb(play: GurpsPlay, { id }: GurpsCharacter): void {
  if (play.combatant(id)?.state.turn.concentrating) play.queue(keepFocus, { characterId: id })
}

/** Below 0 FP each point costs 1 HP too, and FP stops at minus its full value. Returns the FP lost. */
export function loseFatigue(play: GurpsPlay, victim: GurpsCharacter, amount: number): number {
  if (has(play, victim, 'tireless')) return 0
  const [fp, before] = [maxFp(play, victim), fpLeft(play, victim)]
  const lost = clamp(amount, 0, before + fp)
  victim.status.fatigue += lost
  play.show(`${victim.name}: FP left`, explain(term('FP', fp), term('Lost', -victim.status.fatigue)))
  const overdrawn = Math.max(0, amount - Math.max(0, before))
  if (overdrawn > 0) play.log(`Below 0 FP, it costs ${overdrawn} HP as well.`)
  injure(play, victim, { location: 'torso', amount: overdrawn, type: null, bullet: false })
  if (fpLeft(play, victim) <= -fp) collapse(play, victim, 'unconscious')
  return lost
}
