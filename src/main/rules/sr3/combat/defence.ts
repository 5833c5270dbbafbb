import type { Value } from '@shared/effects/formula'
import type { Explained } from '@shared/model/explanation'
import type { Level } from '@shared/systems/sr3/weapons'
import { controlledBy } from '../../campaign/vehicles/crew'
import { atMost, explain, plus, skipped, term, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import { askGmModifier } from '../../core/procedure'
import { bear, raise } from '../../effects/events'
import { isVehicle, resistanceDice } from '../character/attributes'
import { askPool, poolLeft, type PoolDice } from '../character/pools'
import { applyWound, conditionOf, isDead, isOut, LEVEL_NAMES, withFall } from '../character/wounds'
import { askSuccessTest, bareTargetNumber, successesText, targetNumber } from '../dice/success-test'
import { EVENTS } from '../events'
import { step, type Sr3Character, type Sr3Play } from '../kit'
import { BASE_TNS, DAMAGE } from '../numbers/combat'
import { figure } from '../numbers/figure'
import { askControlPool, handlingTerms } from '../rigging/handling'
import { riggerOf } from '../rigging/vehicle'
import { auraDice } from '../spirits/blows'
import { damageAgainst, type Damage } from './damage'
import { hitSchema, hitValues, levelNumber, type Hit, type NewHit } from './hit'
import { knockdown, queueKnockdown } from './knockdown'
import { fightingPool } from './melee-modifiers'
import { loggedWound, ruledForHit } from './staging'

/** Where the mind is, if a blow that is not astral finds only the body. */
export function absenceOf(play: Sr3Play, target: Sr3Character): string | null {
  if (controlledBy(play, target, 'jumped')) return 'jumped in'
  if (target.status.run) return 'in the Matrix'
  return target.status.plane === 'astral' && !target.sheet.spirit ? 'projecting' : null
}

/** Why the target has no pool to use against this attacker, if so. */
export function poolDenied(play: Sr3Play, target: Sr3Character, attackerId: string, isAstral = false): string | null {
  if (isOut(play, target)) return `${target.name} is down, and uses no pool.`
  const absence = !isAstral && absenceOf(play, target)
  if (absence) return `${target.name} is ${absence}, and uses no pool for the body.`
  const surprised = play.combatant(target.id)?.state.turn.surprisedBy.includes(attackerId)
  return surprised ? `${target.name} was surprised by this foe, and uses no Combat Pool against them.` : null
}

/** What is left of the pool that the target may defend with. A vehicle's is its rigger's Control Pool. */
export function defencePoolLeft(play: Sr3Play, { targetId, attackerId, magic }: Hit): number {
  const target = play.character(targetId)
  if (poolDenied(play, target, attackerId, magic === 'astral')) return 0
  if (!isVehicle(target)) return poolLeft(play, target, fightingPool(target)).value
  const rigger = riggerOf(play, target)
  return rigger ? poolLeft(play, rigger, 'control').value : 0
}

export function mayDodge(play: Sr3Play, hit: Hit): boolean {
  const target = play.character(hit.targetId)
  return hit.mayDodge && defencePoolLeft(play, hit) > 0 && !play.rules.dodgeBans.some((banned) => banned(play, target))
}

/** Queues the dodge, if the target can make one, then the damage resistance test and knockdown. */
export function queueDefence(play: Sr3Play, newHit: NewHit): void {
  const hit = hitSchema.parse(newHit)
  play.queue(mayDodge(play, hit) ? dodge : soak, hit)
}

export function dodgeTerms(play: Sr3Play, hit: Hit): MaybeTerm[] {
  const target = play.character(hit.targetId)
  return [
    ...(isVehicle(target) ? handlingTerms(play, target, true) : [figure(play, target, BASE_TNS.dodge, 'Dodge')]),
    term(`Burst of ${hit.rounds}`, Math.floor(hit.rounds / 3)),
    term('Spread of the shot', hit.spread),
  ]
}

/** A hit lapses if either side has left the fight since, or the target is dead and covers nobody. */
export function hasLapsed(play: Sr3Play, { attackerId, targetId, shielding }: Hit): boolean {
  const target = play.records.characters[targetId]
  return !target || !play.records.characters[attackerId] || (isDead(play, target) && !shielding)
}

export const dodge = step({
  id: 'sr3.dodge',
  state: hitSchema,
  skip: hasLapsed,
  ask(play, form, hit) {
    const [attacker, target] = [play.character(hit.attackerId), play.character(hit.targetId)]
    form.heading(`${target.name} may dodge`, 'Do not dodge')
    form.note(`${attacker.name} has ${successesText(hit.successes)}. It takes more than that to get clear.`)
    form.rolledBy(target)
    const pool = askDefencePool(play, form, hit, 'defence')
    if (pool.dice === 0) {
      return () => {
        play.say(`${target.name} does not dodge`)
        play.queue(soak, hit)
      }
    }
    form.submitLabel = 'Dodge'
    const tn = targetNumber(play, target, ...dodgeTerms(play, hit), askGmModifier(form))
    const dice = explain(term(isVehicle(target) ? 'Control Pool' : 'Combat Pool', pool.dice))
    const roll = askSuccessTest(play, form, target, {
      label: 'Dodge',
      kind: 'dodge',
      about: { other: attacker, values: () => hitValues(hit) },
      dice,
      tn,
      needed: hit.successes + 1,
    })
    return () => {
      const dodged = roll().successes
      pool.spend()
      if (dodged > hit.successes) {
        const attack = hit.verb === 'shoots' ? 'shot' : 'attack'
        play.announce(`${target.name} dodges ${attacker.name}’s ${attack}`, [attacker, target])
        play.tally(attacker, target, { avoided: hit.rounds })
        return raise(play, EVENTS.dodges, target, { other: attacker, values: hitValues(hit) })
      }
      play.say(`${target.name} dodges with ${successesText(dodged)}: not enough`)
      play.queue(soak, { ...hit, dodged })
    }
  },
})

function askDefencePool(play: Sr3Play, form: Form, hit: Hit, use: 'defence' | 'resistance'): PoolDice {
  const target = play.character(hit.targetId)
  if (isVehicle(target)) return askControlPool(play, form, target, use === 'defence' ? null : undefined, use)
  const reason =
    hit.magic === 'will'
      ? 'Only bare Force resists an attack of will.'
      : poolDenied(play, target, hit.attackerId, hit.magic === 'astral')
  const pool = reason && hit.magic !== 'astral' ? 'combat' : fightingPool(target)
  return askPool(play, form, target, pool, { use, limit: reason ? { dice: 0, reason } : undefined })
}

export function netSuccesses(play: Sr3Play, hit: Hit, resisted: number): Explained {
  return ruledForHit(play, DAMAGE.net, hit, publishedNet(play, hit, resisted), { resisted })
}

function publishedNet(play: Sr3Play, hit: Hit, resisted: number): Explained {
  const resistance = term('Resistance', -resisted)
  if (hit.staging === 'melee') return explain(resistance)
  if (hit.staging === 'none') return explain(resistance, skipped('Attack: base damage only', hit.successes, hit.ruleId))
  const net = explain(term('Attack', hit.successes), term('Dodge', -hit.dodged), resistance)
  if (hit.staging === 'down') return atMost(net, 0, 'Never stages up', hit.ruleId)
  return isVehicle(play.character(hit.targetId)) ? play.rules.netAgainstVehicle(hit, net) : net
}

/** The players hear of a stray hit as of any other. */
function tellWound(play: Sr3Play, hit: Hit, { track }: Damage, wound: Level | null): void {
  const [attacker, target] = [play.character(hit.attackerId), play.character(hit.targetId)]
  const harm = isVehicle(target) ? 'damage' : track === 'stun' ? 'Stun wound' : 'wound'
  const told = (story: string): string =>
    wound ? withFall(play, `${story}: ${LEVEL_NAMES[wound]} ${harm}`, target) : `${story}: no damage`
  play.announce(told(`${attacker.name} ${hit.verb} ${target.name}`), [attacker, target])
  const source = hit.shielding && `${attacker.name}’s stray ${hit.verb === 'shoots' ? 'fire' : hit.weapon}`
  if (source) play.say(told(`${source} hits ${target.name}`))
  play.tally(attacker, target, {
    landed: hit.rounds,
    ...(source && { source }),
    ...(wound && { harms: [{ name: `${LEVEL_NAMES[wound]}${track === 'stun' ? ' Stun' : ''}` }] }),
    ...(isOut(play, target) && { leaves: conditionOf(play, target).toLowerCase() }),
  })
}

function conclude(play: Sr3Play, hit: Hit, damage: Damage, wound: Level | null): void {
  if (wound) applyWound(play, play.character(hit.targetId), wound, damage.track)
  tellWound(play, hit, damage, wound)
  if (wound) queueKnockdown(play, hit, damage.power, wound)
  for (const hook of play.rules.afterSoak) hook(play, hit, wound)
  raiseHit(play, hit, wound)
}

/** What a hit sets off, once its wound is dealt. */
export function raiseHit(play: Sr3Play, hit: Hit, wound: Level | null): void {
  const [attacker, target] = [play.character(hit.attackerId), play.character(hit.targetId)]
  const values = { ...hitValues(hit), wound: levelNumber(wound) }
  if (hit.spell) bear(play, target, { name: hit.weapon, ...hit.spell, giverId: attacker.id, secondsLeft: 0 })
  raise(play, EVENTS.hits, attacker, { other: target, values })
  raise(play, EVENTS.isHit, target, { other: attacker, values })
}

export const soak = step({
  id: 'sr3.soak',
  state: hitSchema,
  skip: hasLapsed,
  ask(play, form, hit) {
    const target = play.character(hit.targetId)
    const damage = damageAgainst(play, hit, target)
    const { power, level, track, notes, harmless } = damage
    form.rolledBy(target)
    if (isDead(play, target)) {
      form.heading(`${hit.weapon} strikes ${target.name}’s body`, 'Go on')
      form.note('The dead resist nothing, so the damage is not staged.')
      return () => {
        play.announce(form.title, [play.character(hit.attackerId), target])
        for (const hook of play.rules.afterSoak) hook(play, hit, harmless ? null : level)
      }
    }
    if (harmless) {
      form.heading(`${hit.weapon} cannot hurt ${target.name}`, 'Go on')
      form.note(harmless)
      return () => {
        play.log(harmless)
        conclude(play, hit, damage, null)
      }
    }
    form.heading(`${target.name} resists ${power.value}${level}${track === 'stun' ? ' Stun' : ''}`, 'Resist')
    for (const { text, ruleId } of notes) form.note(text, ruleId)
    const pool = askDefencePool(play, form, hit, 'resistance')
    const tn = bareTargetNumber(play, target, ...power.steps, damage.armour, askGmModifier(form))
    const dice = plus(
      (hit.magic === 'astral' || hit.magic === 'will' ? auraDice : resistanceDice)(play, target),
      term('Pool', pool.dice),
    )
    const values = (): Record<string, Value> => ({
      ...hitValues(hit),
      power: power.value,
      level: levelNumber(level),
      armour: 0 - damage.armour.amount,
    })
    const about = { other: play.character(hit.attackerId), values }
    const roll = askSuccessTest(play, form, target, { label: 'Damage resistance', kind: 'resistance', about, dice, tn })
    return () => {
      const resisted = roll().successes
      pool.spend()
      for (const { text, ruleId } of notes) play.log(text, ruleId)
      const wound = loggedWound(play, hit, level, play.show('Net successes', netSuccesses(play, hit, resisted)))
      conclude(play, hit, damage, wound)
    }
  },
})

export const defenceSteps = [dodge, soak, knockdown]
