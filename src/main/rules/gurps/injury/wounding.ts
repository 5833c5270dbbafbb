import type { Explained } from '@shared/model/explanation'
import type { Point } from '@shared/model/floor-plans'
import { sum } from '@shared/numbers'
import type { Location } from '@shared/systems/gurps/body'
import { DAMAGE_TYPES, type DamageType } from '@shared/systems/gurps/weapons'
import { atLeast, atMost, becomes, explain, plus, skipped, term } from '../../core/explain'
import { asTerm, ruled } from '../../effects/ruled'
import { has } from '../character/modifiers'
import type { Attack } from '../combat/attack'
import { rolledDamage } from '../combat/damage-dice'
import { valuesOf } from '../combat/new-attack'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { BLOW } from '../numbers/combat'
import { wearArmour } from './ablation'
import { damageResistance, layersAgainst } from './armour'
import type { BlowNature } from './blow-nature'
import { isPiercing, nameOf, regionOf, woundingMultiplier } from './body'
import { injure, loseFatigue } from './injure'
import { knockBack, knockbackYards } from './knockback'
import { healHp } from './recovery'
import { damageReduction, partStruck, woundingDivisor, woundsAs } from './tolerance'
import { vulnerabilitiesOf } from './vulnerability'

/** The steps that a level of hardening takes an armour divisor down. */
const DIVISOR_STEPS = [100, 10, 5, 3, 2, 1]

export interface Blow extends BlowNature {
  basic: number
  type: DamageType
  divisor: number
  location: Location
  /** The DR of anything in the way. */
  cover: number
  fromFirearm: boolean
  /** Where it comes from on the floor plan, for knockback. */
  from?: Point
  /** It does no knockback. */
  steady?: boolean
  /** All armour gives way to it, as in a fall. */
  allFlexible?: boolean
}

export function basicDamage(
  play: GurpsPlay,
  attack: Attack,
  rolled: number,
  target = play.character(attack.targetId),
): Explained {
  const { damage, damageTerms, beyondHalfDamage, type, percent = 100 } = attack
  const attacker = play.character(attack.attackerId)
  const occasion = {
    other: target,
    values: () => ({ ...valuesOf(attack), dice: damage.dice, rolled, margin: attack.roll.margin }),
  }
  const dice = ruled(play, BLOW.rolled, attacker, explain(term(`${damage.dice}d`, rolled)), occasion)
  const full = plus(rolledDamage(damage, dice), ...damageTerms)
  const ranged = beyondHalfDamage ? becomes(full, Math.floor(full.value / 2), 'Past half-damage range') : full
  const share = becomes(ranged, Math.floor((ranged.value * percent) / 100), `${percent}% of it`)
  return ruled(play, BLOW.basic, attacker, atLeast(share, type === 'cr' ? 0 : 1), occasion)
}

function divided(dr: Explained, divisor: number): Explained {
  const counted = divisor < 1 && dr.value === 0 ? plus(dr, term('DR 0 counts as 1', 1)) : dr
  return becomes(counted, Math.floor(counted.value / divisor), `Armour divisor (${divisor})`)
}

export function effectiveDr(
  play: GurpsPlay,
  target: GurpsCharacter,
  blow: Pick<Blow, 'location' | 'type' | 'divisor' | 'cover' | 'causes' | 'drTimes'>,
): Explained {
  const { type, divisor, causes } = blow
  const location = partStruck(play, target, blow.location)
  const dr = divided(plus(damageResistance(play, target, location, type, causes), term('Cover', blow.cover)), divisor)
  const hardening = layersAgainst(target, location, type, causes).map(({ piece: { name, hardened }, rating }) => {
    const lesser = DIVISOR_STEPS.filter((each) => each < divisor)[hardened - 1] ?? 1
    return (
      hardened > 0 &&
      divisor > 1 &&
      term(`${name} is hardened: (${lesser})`, Math.floor(rating / lesser) - Math.floor(rating / divisor))
    )
  })
  const [met, { drTimes = 1 }] = [plus(dr, ...hardening), blow]
  return becomes(met, met.value * drTimes, `× ${drTimes} against this blow`)
}

/** What flexible armour lets through of a blow that it has stopped. Rigid layers take their share first. */
function bluntTrauma(play: GurpsPlay, target: GurpsCharacter, blow: Blow): number {
  const { basic, type, location, cover, divisor, causes } = blow
  const layers = layersAgainst(target, location, type, causes)
  const flexible = sum(layers.map(({ piece, rating }) => (piece.flexible || blow.allFlexible ? rating : 0)))
  if (flexible === 0 || !(type === 'cr' || type === 'cut' || type === 'imp' || isPiercing(type))) return 0
  const rigid = Math.floor((damageResistance(play, target, location, type, causes).value + cover - flexible) / divisor)
  return Math.floor(Math.max(0, basic - rigid * (blow.drTimes ?? 1)) / (type === 'cr' ? 5 : 10))
}

/** Only the worst counts. It comes before the wounding multiplier so that the product is rounded once. */
function withVulnerability(play: GurpsPlay, target: GurpsCharacter, { exploits }: Blow, through: Explained): Explained {
  const [worst] = exploits.toSorted((a, b) => b.times - a.times)
  if (worst) return becomes(through, through.value * worst.times, worst.label)
  const undecided = vulnerabilitiesOf(play, target).filter(({ types }) => types.length === 0)
  return plus(
    through,
    ...undecided.map(({ label, times }) => skipped(`${label}: not this blow`, through.value * (times - 1))),
  )
}

function wounding(play: GurpsPlay, target: GurpsCharacter, { type, location }: Blow, through: Explained): Explained {
  const divisor = woundingDivisor(play, target, location, type)
  const part = has(play, target, 'homogenous') ? 'torso' : woundsAs(play, target, location)
  const usual = explain(term('As published', woundingMultiplier(part, type)))
  const { amount: multiplier, ruleId } = asTerm(
    '',
    ruled(play, BLOW.multiplier, target, usual, { values: { location, damageType: type } }),
  )
  const [value, label] = divisor
    ? [through.value / divisor.by, `${divisor.body} body: ÷ ${divisor.by}`]
    : [
        through.value * multiplier,
        `the ${nameOf(target, location)}${part === regionOf(target, location) ? '' : `, as to the ${part}`}: ×${multiplier}`,
      ]
  return atLeast(becomes(through, Math.floor(value), `${DAMAGE_TYPES[type]} to ${label}`, ruleId), 1)
}

function tolerated(play: GurpsPlay, target: GurpsCharacter, { type, explosive }: Blow, injury: Explained): Explained {
  if (injury.value === 0) return injury
  const reduction = damageReduction(play, target)
  const reduced = atLeast(becomes(injury, Math.floor(injury.value / reduction), `Damage Reduction: ÷ ${reduction}`), 1)
  const most = type === 'imp' || isPiercing(type) ? 1 : 2
  return has(play, target, 'diffuse') && !explosive ? atMost(reduced, most, `A diffuse body: ${most} at most`) : reduced
}

/** Before any limit for a limb. */
export function injuryFrom(play: GurpsPlay, target: GurpsCharacter, aimed: Blow): Explained {
  const blow = { ...aimed, location: partStruck(play, target, aimed.location) }
  const dr = effectiveDr(play, target, blow)
  const through = atLeast(explain(term('Basic damage', blow.basic), asTerm('DR', dr, -1)), 0)
  const values = { location: blow.location, damageType: blow.type, basic: blow.basic, dr: dr.value }
  const blunt = (): Explained =>
    ruled(play, BLOW.bluntTrauma, target, explain(term('Through flexible armour', bluntTrauma(play, target, blow))), {
      values,
    })
  const injury =
    through.value === 0
      ? plus(through, asTerm('Blunt trauma', blunt()))
      : wounding(play, target, blow, withVulnerability(play, target, blow, through))
  return ruled(play, BLOW.blow, target, tolerated(play, target, blow, injury), { values })
}

const ABSORBED_FOR_A_POINT = 2

/** Absorbing layers are taken to be outermost. */
function absorb(play: GurpsPlay, target: GurpsCharacter, { location, type, causes, basic, divisor }: Blow): void {
  const layers = layersAgainst(target, location, type, causes).filter(({ piece }) => piece.absorbs)
  const stopped = Math.min(basic, Math.floor(sum(layers.map(({ rating }) => rating)) / divisor))
  if (stopped <= 0 || target.status.dead) return
  play.log(`${target.name} absorbs ${stopped} damage.`)
  healHp(play, target, Math.floor(stopped / ABSORBED_FOR_A_POINT))
}

/** Takes a blow through armour to the body, and returns the HP or FP that it cost. */
export function landBlow(play: GurpsPlay, target: GurpsCharacter, blow: Blow): number {
  const [{ basic, type }, location] = [blow, partStruck(play, target, blow.location)]
  const amount = injuryFrom(play, target, blow).value
  if (type === 'fat') return loseFatigue(play, target, amount)
  const dr = effectiveDr(play, target, blow).value
  const penetrated = basic > dr
  const yards = knockbackYards(play, target, { location, damageType: type, basic, dr })
  if (blow.drTimes !== 0)
    for (const meet of [absorb, wearArmour]) meet(play, target, { ...blow, location, basic: basic - blow.cover })
  const lost = injure(play, target, {
    location,
    amount,
    type,
    bullet: penetrated && blow.fromFirearm && isPiercing(type),
  })
  // After any knockdown roll, which may leave no need to roll for footing.
  if (!blow.steady) knockBack(play, target, yards, blow.from)
  return lost
}
