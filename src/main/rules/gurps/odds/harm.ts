import { sum } from '@shared/numbers'
import type { Location } from '@shared/systems/gurps/body'
import { added, eachCount, totalChances, type Chances, type Outcomes } from '../../core/odds'
import { has } from '../character/modifiers'
import type { Attack } from '../combat/attack'
import { criticalVictims } from '../combat/critical-hit'
import { randomLocationChances } from '../combat/random-location'
import { natureOfAttack, type BlowNature } from '../injury/blow-nature'
import { bodyOf, nearestPart, partOf } from '../injury/body'
import { limbLimits, type LimbLimits } from '../injury/limbs'
import { partStruck } from '../injury/tolerance'
import { basicDamage, injuryFrom, type Blow } from '../injury/wounding'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { bandsFor, type Bands } from './injury-bands'

/** One hit, before its location and damage are rolled. Hits that are alike are the same object. */
export interface Hit {
  id: number
  places: Map<Location, { chance: number; costs: Chances }>
}

export function remembered<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make())
  return cache.get(key) as Value
}

export function inOrder(hits: Hit[]): Hit[] {
  return hits.toSorted((a, b) => a.id - b.id)
}

export function keyOf(hits: Hit[]): string {
  return hits.map(({ id }) => id).join()
}

interface Split {
  here: Hit[]
  elsewhere: Hit[]
  chance: number
}

/** Each way that some of these hits land on one part, with the chance that those do. */
function splitsAt(location: Location, hits: Hit[], mayGoElsewhere: (hit: Hit) => boolean): Split[] {
  let splits: Split[] = [{ here: [], elsewhere: [], chance: 1 }]
  for (const hit of hits) {
    const next = new Map<string, Split>()
    const add = (here: Hit[], elsewhere: Hit[], chance: number): void =>
      void (remembered(next, keyOf(here), () => ({ here, elsewhere, chance: 0 })).chance += chance)
    const place = hit.places.get(location)
    for (const { here, elsewhere, chance } of splits) {
      if (place) add([...here, hit], elsewhere, chance * place.chance)
      if (mayGoElsewhere(hit)) add(here, [...elsewhere, hit], chance)
    }
    splits = [...next.values()]
  }
  return splits
}

/** How many different selections of hits can be worked through without a form lagging. */
const MOST_SELECTIONS = { summed: 600, scattered: 72 }

/** What the damage form asks. Before that, the odds go by the answers that it will start with. */
export type BlowAnswers = BlowNature & { cover: number }

function addInto(total: Chances, more: Chances, weight = 1): Chances {
  more.forEach((chance, lost) => (total[lost] = (total[lost] ?? 0) + chance * weight))
  return total
}

/** What these hits cost one limb, where a crippling blow is the last to cost anything. */
function limbTotal(costs: Chances[], { blow, room }: LimbLimits, cap: number): Chances {
  if (room !== null) return costs.reduce((total, each) => added(total, each, Math.min(room, cap)), [1])
  let sound: Chances = [1]
  const crippled: Chances = [0]
  for (const each of costs) {
    addInto(
      crippled,
      added(
        sound,
        each.map((chance, lost) => (lost >= blow ? chance : 0)),
        cap,
      ),
    )
    sound = added(sound, each.slice(0, blow), cap)
  }
  return addInto(crippled, sound)
}

/** What hits cost one target, through the armour. */
export class Harm {
  readonly bands: Bands
  /** Costs past this are all the same. */
  private readonly cap: number
  /** The parts that keep wounds. */
  private readonly wholes: Location[]
  private readonly limbs: Map<Location, LimbLimits>
  private readonly hits = new Map<string, Hit>()
  private readonly sums = new Map<string, Chances>()
  private readonly parts = new Map<string, number[]>()

  constructor(
    private readonly play: GurpsPlay,
    private readonly target: GurpsCharacter,
    fatigue: boolean,
    private readonly answers?: BlowAnswers,
  ) {
    this.wholes = [...new Set(bodyOf(target).parts.map(({ whole }) => whole))]
    this.limbs = new Map(
      fatigue
        ? []
        : this.wholes.flatMap((part) => {
            const limits = limbLimits(play, target, part)
            return limits ? [[part, limits] as const] : []
          }),
    )
    this.bands = bandsFor(play, target, fatigue)
    this.cap = 1 + Math.max(...this.wholes.flatMap(this.bands.limits))
  }

  /** `isCritical` for a critical hit whose table has yet to be rolled. That counts for the first hit. */
  hitsOf(attack: Attack, isCritical = false): Hit[] {
    const { damage, damageTerms, type, divisor, beyondHalfDamage } = attack
    const answers = this.answers ?? { ...natureOfAttack(this.play, attack), cover: 0 }
    const adds = sum(damageTerms.map(({ amount }) => amount))
    // An effect may make the damage rest on who deals it, or on the margin.
    const most = basicDamage(this.play, attack, 6 * damage.dice).value
    const blow = JSON.stringify([damage, adds, most, type, divisor, beyondHalfDamage, answers])
    const random = attack.hits.includes(null) ? [...randomLocationChances(this.play, attack)] : []
    return attack.hits.map((known, index) => {
      const rolled = known ? [[known, 1] as const] : random
      const rollsTable = isCritical && index === 0
      return remembered(this.hits, `${blow}${rolled.join()}${rollsTable}`, () => {
        const victimsAt = rollsTable ? criticalVictims(this.play, attack) : () => [{ victim: this.target, chance: 1 }]
        const damages = new Map<GurpsCharacter, Map<number, number>>()
        const places: Hit['places'] = new Map()
        for (const [location, there] of rolled)
          for (const { victim, chance } of victimsAt(location)) {
            const eye = rollsTable && has(this.play, victim, 'openEye') && nearestPart(victim, 'eye').id
            const at = partStruck(this.play, victim, eye || location)
            const place = remembered(places, partOf(victim, at).whole, () => ({ chance: 0, costs: [0] }))
            const basics = remembered(damages, victim, () => this.basicDamages(attack, victim))
            place.chance += there * chance
            addInto(
              place.costs,
              this.costs(victim, basics, { ...answers, type, divisor, location: at }),
              there * chance,
            )
          }
        // The spots on one limb may differ in DR, so its costs are their weighted mean.
        for (const place of places.values()) place.costs = place.costs.map((each) => each / place.chance)
        return { id: this.hits.size, places }
      })
    })
  }

  /** Whether every selection of these hits is quick enough to tally. Unlike hits multiply the work. */
  canTally(hits: Hit[]): boolean {
    const alike = [...new Set(hits)].map((kind) => hits.filter((hit) => hit === kind).length)
    const scatters = hits.some(({ places }) => places.size > 1)
    return alike.reduce((count, each) => count * (each + 1), 1) <= MOST_SELECTIONS[scatters ? 'scattered' : 'summed']
  }

  /** Shares out among the bands the `chance` that just these hits land. */
  tally(outcomes: Outcomes, hits: Hit[], chance: number): void {
    const { labels, byPart } = this.bands
    const within = byPart ? this.withinEachPart(inOrder(hits), 0) : this.within(inOrder(hits), null)
    labels.forEach((label, band) => {
      const share = (within[band] ?? 1) - (within[band - 1] ?? 0)
      // What is left of a difference between equal sums is no possibility.
      if (share > 1e-13) outcomes.add(label, chance * share)
    })
  }

  /** The chance of each basic damage. */
  private basicDamages(attack: Attack, victim: GurpsCharacter): Map<number, number> {
    const basics = new Map<number, number>()
    eachCount(totalChances(attack.damage.dice), (total, chance) => {
      const { value } = basicDamage(this.play, attack, total, victim)
      basics.set(value, (basics.get(value) ?? 0) + chance)
    })
    return basics
  }

  private costs(
    victim: GurpsCharacter,
    basics: Map<number, number>,
    blow: Omit<Blow, 'basic' | 'fromFirearm'>,
  ): Chances {
    const most = Math.min(this.limbs.get(partOf(victim, blow.location).whole)?.blow ?? Infinity, this.cap)
    const chances: Chances = []
    for (const [basic, chance] of basics) {
      const lost = Math.min(injuryFrom(this.play, victim, { ...blow, basic, fromFirearm: false }).value, most)
      chances[lost] = (chances[lost] ?? 0) + chance
    }
    return Array.from(chances, (chance) => chance ?? 0)
  }

  /** What the hits cost together, if all land on this part. */
  private totalAt(hits: Hit[], location: Location): Chances {
    return remembered(this.sums, `${location}/${keyOf(hits)}`, () => {
      const [limits, last] = [this.limbs.get(location), hits.at(-1)]
      const costsOf = ({ places }: Hit): Chances => places.get(location)?.costs ?? [1]
      if (limits) return limbTotal(hits.map(costsOf), limits, this.cap)
      return last ? added(this.totalAt(hits.slice(0, -1), location), costsOf(last), this.cap) : [1]
    })
  }

  /** What the hits cost together, with the chance that none lands on a limb before the `first`. */
  private total(hits: Hit[], first = 0): Chances {
    const last = hits.at(-1)
    if (!last) return [1]
    return remembered(this.sums, `${first}/${keyOf(hits)}`, () => {
      const limbs = [...this.limbs.keys()]
      const [limb, chances] = [limbs[first], [0]]
      if (!limb) {
        for (const [at, { chance, costs }] of last.places) if (!this.limbs.has(at)) addInto(chances, costs, chance)
        return added(this.total(hits.slice(0, -1), first), chances, this.cap)
      }
      const passed = limbs.slice(0, first + 1)
      const splits = splitsAt(limb, hits, ({ places }) => [...places.keys()].some((part) => !passed.includes(part)))
      for (const { here, elsewhere, chance } of splits)
        addInto(chances, added(this.totalAt(here, limb), this.total(elsewhere, first + 1), this.cap), chance)
      return chances
    })
  }

  /** For each band's limit, the chance that this total stays within it. */
  private within(hits: Hit[], location: Location | null): number[] {
    const total = location ? this.totalAt(hits, location) : this.total(hits)
    return this.bands.limits(location ?? 'torso').map((limit) => sum(total.slice(0, limit + 1)))
  }

  /** For each band's limit, the chance that the hits all land on parts from `first` on, and each part stays within it. */
  private withinEachPart(hits: Hit[], first: number): number[] {
    const location = this.wholes[first]
    if (!location || hits.length === 0) return this.within([], null)
    return remembered(this.parts, `${first}/${keyOf(hits)}`, () => {
      const later = this.wholes.slice(first + 1)
      const chances = this.within([], null).fill(0)
      for (const split of splitsAt(location, hits, ({ places }) => later.some((part) => places.has(part)))) {
        const rest = this.withinEachPart(split.elsewhere, first + 1)
        this.within(split.here, location).forEach(
          (here, band) => (chances[band] = (chances[band] ?? 0) + split.chance * here * (rest[band] ?? 0)),
        )
      }
      return chances
    })
  }
}
