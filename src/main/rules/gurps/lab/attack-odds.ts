import type { Location } from '@shared/systems/gurps/body'
import type { Forecast } from '@shared/views'
import { sum, type DiceTest } from '../../core/dice'
import type { Form } from '../../core/form'
import { added, eachCount, Outcomes, totalChances, type Chances } from '../../core/odds'
import { rehearse } from '../../core/rehearse'
import { hitCount, type Attack, type UnrolledAttack } from '../combat/attack'
import { cripplingInjury, isLimb } from '../combat/body'
import { basicDamage } from '../combat/damage'
import { defencesAgainst } from '../combat/defences'
import { defend, hitsAvoided } from '../combat/defend'
import { fpLeft, hpLeft, maxFp, maxHp } from '../combat/health'
import { optionsFor, rolledAttack } from '../combat/resolve'
import type { Defence } from '../combat/slots'
import { injuryFrom } from '../combat/wounding'
import { judge, possibleRolls, type SuccessRoll } from '../dice/success-roll'
import type { GurpsCharacter, GurpsPlay } from '../kit'

const THREE_DICE = possibleRolls(10)

function levelOf(test: DiceTest<unknown> | null | undefined): number {
  return (test?.read('10') as SuccessRoll).level
}

function remembered<T>(cache: Map<string, T>, key: string, make: () => T): T {
  if (!cache.has(key)) cache.set(key, make())
  return cache.get(key) as T
}

function addTo(total: Chances, part: Chances, weight: number): void {
  part.forEach((chance, at) => (total[at] = (total[at] ?? 0) + chance * weight))
}

/** The chances of the points that hits cost one target, with everything past `cap` counted as `cap`. */
class Harm {
  private readonly cache = new Map<string, Chances>()
  private readonly totals: Chances

  constructor(
    private readonly play: GurpsPlay,
    private readonly target: GurpsCharacter,
    dice: number,
    private readonly cap: number,
  ) {
    this.totals = totalChances(dice)
  }

  /** By how many of the attack's hits land, the first ones first. */
  byCount(attack: Attack): Chances[] {
    const costs = [[1]]
    let key = `${sum(attack.damageTerms.map(({ amount }) => amount))}`
    const bonus = key
    const random = attack.hits.includes(null) ? this.randomPlaces(attack) : new Map<Location, number>()
    const randomKey = [...random].map(([at, chance]) => `${at}${Math.round(chance * 1e6)}`).join()
    for (const location of attack.hits) {
      const [places, place] = location ? [new Map([[location, 1]]), location] : [random, randomKey]
      const one = remembered(this.cache, `${bonus}/${place}/one`, () => {
        const chances = new Array<number>(this.cap + 1).fill(0)
        for (const [at, chance] of places)
          addTo(
            chances,
            remembered(this.cache, `${bonus}/${at}/blow`, () => this.blow(attack, at)),
            chance,
          )
        return chances.slice(0, chances.findLastIndex(Boolean) + 1)
      })
      key += `/${place}`
      costs.push(remembered(this.cache, key, () => added(costs.at(-1) ?? [1], one, this.cap)))
    }
    return costs
  }

  private randomPlaces(attack: Attack): Map<Location, number> {
    const places = new Map<Location, number>()
    for (const { roll, chance } of THREE_DICE) {
      const row = this.play.rules.randomLocation(roll.total, attack.roll.margin)
      const sides: Location[] = row === 'hand' || row === 'foot' ? [`right-${row}`, `left-${row}`] : [row]
      for (const side of sides) places.set(side, (places.get(side) ?? 0) + chance / sides.length)
    }
    return places
  }

  private blow(attack: Attack, location: Location): Chances {
    const { type, divisor } = attack
    const most = isLimb(location) && type !== 'fat' ? cripplingInjury(location, maxHp(this.target)) : null
    const chances = new Array<number>(this.cap + 1).fill(0)
    eachCount(this.totals, (total, chance) => {
      const blow = { basic: basicDamage(attack, total).value, type, divisor, location, cover: 0, fromFirearm: false }
      const lost = Math.min(injuryFrom(this.target, blow).value, most ?? Infinity, this.cap)
      chances[lost] = (chances[lost] ?? 0) + chance
    })
    return chances
  }
}

/** Names for the points lost, by the most that each holds. */
function bandsFor(play: GurpsPlay, target: GurpsCharacter, fatigue: boolean): { label: string; upTo: number }[] {
  const [full, left, unit] = fatigue
    ? [maxFp(target), fpLeft(target), 'FP']
    : [maxHp(target), hpLeft(play, target).value, 'HP']
  const toZero = left > 0 ? left : Infinity
  // The next whole multiple of full HP below zero.
  const toCheck = left + full * Math.max(1, Math.floor(-left / full) + 1)
  const edges = [
    { label: 'No injury', upTo: 0 },
    { label: `Up to half ${unit}`, upTo: Math.min(Math.floor(full / 2), toZero - 1, toCheck - 1) },
    { label: `Over half ${unit}`, upTo: Math.min(toZero, toCheck) - 1 },
    { label: `Down to 0 ${unit}`, upTo: toCheck - 1 },
  ]
  return [...edges, { label: fatigue ? 'Collapse' : 'Death check', upTo: toCheck }]
}

function askDefence(play: GurpsPlay, form: Form, attack: Attack): Defence | null {
  const choices = defencesAgainst(play, attack)
    .sort((a, b) => b.level.value - a.level.value)
    .map((item) => ({ value: item.id, label: item.label, item }))
  if (choices.length === 0) return null
  return form.choice<Defence | null>('odds.defence', 'Defence', [
    ...choices,
    { value: 'none', label: 'None', item: null },
  ])
}

/** One blow, shot or burst, through one defence and the armour. The GM is taken to allow each roll's usual option. */
export function attackOdds(play: GurpsPlay, form: Form, unrolled: UnrolledAttack): Forecast {
  const target = play.character(unrolled.targetId)
  const plain = { ...rolledAttack(play, unrolled, judge({ total: 10, faces: [] }, 10), 1), degree: 'plain' as const }
  const defence = askDefence(play, form, plain)
  const defenceLevel = (attack: Attack): number =>
    levelOf(rehearse(play, defend, { attack, tried: null, acrobatics: null }, { defence: defence?.id ?? null }))
  const defenceRolls = new Map<string, ReturnType<typeof possibleRolls>>()
  const bands = bandsFor(play, target, unrolled.type === 'fat')
  const harm = new Harm(play, target, unrolled.damage.dice, Math.max(...bands.map(({ upTo }) => upTo)))

  const outcomes = new Outcomes(['Miss', 'Defended', ...bands.map(({ label }) => label)])
  const lost: Chances = []
  for (const { roll, chance } of possibleRolls(levelOf(form.tests.at(-1)))) {
    const rolled = rolledAttack(play, unrolled, roll, hitCount(unrolled, roll.margin))
    const attack = { ...rolled, ...optionsFor(play, rolled).find(({ usual }) => usual)?.changes }
    const hits = attack.hits.length
    const costs = harm.byCount(attack)
    if (hits === 0) outcomes.add('Miss', chance)
    else if (!defence || (roll.success && roll.critical)) addTo(lost, costs[hits] ?? [], chance)
    else {
      const key = JSON.stringify(attack.defenceTerms)
      for (const answer of remembered(defenceRolls, key, () => possibleRolls(defenceLevel(attack)))) {
        const landing = hits - hitsAvoided(defence, answer.roll, hits)
        if (landing === 0) outcomes.add('Defended', chance * answer.chance)
        else addTo(lost, costs[landing] ?? [], chance * answer.chance)
      }
    }
  }
  eachCount(lost, (points, chance) => outcomes.add(bands.find(({ upTo }) => points <= upTo)?.label ?? '', chance))

  const defends = defence ? `defends once, with ${defence.label} ${defenceLevel(plain)}` : 'does not defend'
  return {
    title: unrolled.shots > 1 ? 'This burst' : 'This attack',
    assumes: `${target.name} ${defends}. Injury is after DR and wounding, and adds up all the hits.`,
    bars: outcomes.bars,
  }
}
