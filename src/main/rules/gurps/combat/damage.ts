import type { Explained } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import type { Location } from '@shared/systems/gurps/body'
import { listOf } from '@shared/text'
import { totalOfDice } from '../../core/dice'
import { Form } from '../../core/form'
import { askGmModifier } from '../../core/procedure'
import { raise, waitingOutcome } from '../../effects/events'
import { has } from '../character/modifiers'
import { originOf } from '../floor/pushes'
import { askNature, natureOfAttack } from '../injury/blow-nature'
import { nameOf, nearestPart } from '../injury/body'
import { conditionOf } from '../injury/health'
import { partStruck } from '../injury/tolerance'
import { basicDamage, effectiveDr, injuryFrom, landBlow } from '../injury/wounding'
import { step, type GurpsCharacter, type GurpsPlay } from '../kit'
import { discharge } from '../magic/melee-spells'
import { EVENTS } from '../numbers/events'
import { damageOdds } from '../odds/damage-odds'
import { attackSchema, type Attack } from './attack'
import { describeDamage } from './damage-dice'
import { valuesOf } from './new-attack'
import { askRandomLocation } from './random-location'

function sayHarm(play: GurpsPlay, what: string, cost: string | null, victim: GurpsCharacter): void {
  play.say(`${what}: ${cost ?? 'no injury'}${victim.status.dead ? ', dead' : ''}`)
}

/** The GM reads the number; the players hear only how it looks. */
export function reportHarm(
  play: GurpsPlay,
  what: string,
  cost: string | null,
  victim: GurpsCharacter,
  others: GurpsCharacter[] = [],
): void {
  sayHarm(play, what, cost, victim)
  play.share(`${what}: ${cost ? conditionOf(play, victim).toLowerCase() : 'no injury'}`, [victim, ...others])
}

/** The players hear of a stray hit as of any other. */
function reportHits(
  play: GurpsPlay,
  attack: Attack,
  struck: { landed: number; where: string[] },
  lost: Record<'FP' | 'HP', number>,
): void {
  const [attacker, target] = [play.character(attack.attackerId), play.character(attack.targetId)]
  const harms = Object.entries(lost).flatMap(([name, amount]) => (amount > 0 ? { name, amount } : []))
  const cost = harms.map(({ name, amount }) => `${amount} ${name}`).join(' and ') || null
  const hits = `hits ${target.name} in the ${listOf(struck.where)}`
  const what = `${attack.source ?? attacker.name} ${hits}`
  // “No injury” would be false while a spell's or a follow-up's damage waits for its dice.
  if (!cost && play.queued.some(({ step }) => step === waitingOutcome.id)) play.announce(what, [target, attacker])
  else reportHarm(play, what, cost, target, [attacker])
  const source = attack.stray ? `${attacker.name}’s stray attack` : attack.source
  if (attack.stray) sayHarm(play, `${source} ${hits}`, cost, target)
  play.tally(attacker, target, {
    ...struck,
    harms,
    ...(source && { source }),
    ...(target.status.dead && { leaves: 'dead' }),
  })
}

function askHits(play: GurpsPlay, form: Form, target: GurpsCharacter, { hits, parryingArm }: Attack): Attack['hits'] {
  if (parryingArm && form.toggle('arm', 'It hits the parrying arm instead')) return [parryingArm]
  const eye = has(play, target, 'openEye') && nearestPart(target, 'eye').id
  return hits.map((location) => location && partStruck(play, target, eye || location))
}

export const rollDamage = step({
  id: 'gurps.damage',
  state: attackSchema,
  ask(play, form, attack) {
    const [attacker, target] = [play.character(attack.attackerId), play.character(attack.targetId)]
    const { type, divisor } = attack
    const hits = askHits(play, form, target, attack)
    form.heading(`Damage to ${target.name}: ${describeDamage(attack.damage, attack)}`, 'Roll damage')
    const { modifier, cover } = form.more(() => ({
      modifier: askGmModifier(form),
      cover: form.number('cover', 'Cover DR'),
    }))
    const nature = askNature(play, form, target, natureOfAttack(play, attack))
    const drAt = (location: Location): [string, Explained] => [
      `DR of the ${nameOf(target, location)}`,
      effectiveDr(play, target, { ...nature, location, type, divisor, cover }),
    ]
    for (const location of new Set(hits)) if (location) form.show(...drAt(location))
    const rolls = hits.map((known, index) => {
      const [suffix, which] = [index === 0 ? '' : index + 1, hits.length > 1 ? `, hit ${index + 1}` : '']
      return {
        known,
        locate: known ? () => known : askRandomLocation(play, form, attack, `where${suffix}`, `Location${which}`),
        roll:
          attack.damage.dice > 0
            ? form.roll(`dice${suffix}`, `Damage${which}`, totalOfDice(attack.damage.dice))
            : () => ({ total: 0 }),
      }
    })
    const modified = { ...attack, hits, damageTerms: [...attack.damageTerms, modifier] }
    if (attack.parryingArm) form.startAt = 'dice'
    form.rolledBy(attack.source ? target : attacker)
    form.forecast(() => damageOdds(play, modified, { ...nature, cover }))

    return () => {
      const struck = new Set<string>()
      const wounds = (): number => sum(Object.values(target.status.wounds))
      const before = wounds()
      const from = attack.source ? undefined : originOf(play, attacker, target)
      const costs = rolls.map(({ known, locate, roll }) => {
        const rolled = locate()
        const location = partStruck(play, target, rolled)
        if (location !== rolled)
          play.log(`${target.name} has no ${nameOf(target, rolled)}, so it is the ${nameOf(target, location)}.`)
        struck.add(nameOf(target, location))
        if (!known) play.show(...drAt(location))
        const basic = play.show('Basic damage', basicDamage(play, modified, roll().total))
        const blow = { ...nature, basic, type, divisor, location, cover, fromFirearm: attack.kind === 'firearm' }
        play.show('Injury', injuryFrom(play, target, blow))
        const injury = landBlow(play, target, { ...blow, from })
        const values = { ...valuesOf(attack), location, injury }
        if (attacker !== target) raise(play, EVENTS.hits, attacker, { other: target, values })
        raise(play, EVENTS.isHit, target, { other: attacker === target ? null : attacker, values })
        discharge(play, attacker, attack.weaponId, target)
        return injury
      })
      // A follow-up or a spell that needed no form has done its harm by now.
      const [hp, fp] = [Math.max(wounds() - before, type === 'fat' ? 0 : sum(costs)), type === 'fat' ? sum(costs) : 0]
      reportHits(play, attack, { landed: costs.length, where: [...struck] }, { FP: fp, HP: hp })
    }
  },
})
