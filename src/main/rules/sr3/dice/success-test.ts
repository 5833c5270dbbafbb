import type { Explained } from '@shared/model/explanation'
import { Refusal } from '@shared/model/result'
import { sum } from '@shared/numbers'
import { plural } from '@shared/text'
import { MAX_DICE, type DiceTest } from '../../core/dice'
import { atLeast, explain, plus, withoutFloor, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Roll } from '../../core/form/rolls'
import { atLeastBars, atLeastChances, hitChances, percent, type Chances, type Odds } from '../../core/odds'
import { raise } from '../../effects/events'
import { ruled, type Occasion } from '../../effects/ruled'
import type { Situation } from '../../effects/scope'
import { usesAnyOf } from '../../effects/test-numbers'
import { encumbranceTerms } from '../character/armour'
import { injuryTerm } from '../character/wounds'
import { EVENTS } from '../events'
import type { Sr3, Sr3Character, Sr3Play } from '../kit'
import { figure } from '../numbers/figure'
import { TEST_DICE, TEST_TN, type TestKind } from '../numbers/tests'
import { handsOn } from '../rigging/vehicle'
import { ASTRAL_FIGURES } from '../spirits/numbers'
import { karmaOnSuccessTest } from './karma-pool'
import { askReading, chancePerDie, leastOf, readTotals, rollTotals, type Reading } from './reading'
import type { Successes } from './successes'

export const MIN_TN = 2
export const USUAL_TN = 4

export function successesText(successes: number): string {
  return plural(successes, 'success', 'successes')
}

export function successChances(dice: number, tn: number, reading?: Reading): Chances {
  return hitChances(dice, chancePerDie(Math.max(MIN_TN, tn), reading))
}

function disasterText(dice: number, tn: number, reading: Reading): string {
  if (dice === 0) return ''
  const { disasterOnes, confirmTn } = reading
  if (disasterOnes === null && confirmTn === 0) return ` · ${percent((1 / 6) ** dice)} all ones`
  const fails = 1 - chancePerDie(tn, reading)
  const enoughOnes = sum(hitChances(dice, Math.min(1, 1 / 6 / fails)).slice(disasterOnes ?? dice))
  const confirmed = confirmTn > 0 ? (successChances(dice, confirmTn, reading)[0] ?? 0) : 1
  return enoughOnes > 0 ? ` · ${percent(fails ** dice * enoughOnes * confirmed)} critical failure` : ''
}

function successOdds(dice: number, tn: number, reading: Reading, needed: number): Odds {
  const atLeast = atLeastChances(successChances(dice, tn, reading))
  return {
    text: `${percent(atLeast[needed] ?? 0)} to succeed${needed > 1 ? ` (${needed} needed)` : ''}${disasterText(dice, tn, reading)}`,
    chart: { title: 'Chance of this many successes', bars: atLeastBars(atLeast) },
  }
}

const onesIn = (values: number[]): number => values.filter((value) => value === 1).length

/** `needed` is how many successes the odds count as succeeding. */
export function successTest(dice: number, tn: number, reading: Reading, needed = 1): DiceTest<Successes> {
  if (dice > MAX_DICE) throw new Refusal(`A roll takes ${MAX_DICE} dice at most.`)
  const succeeds = (value: number): boolean => leastOf(value, reading) >= tn
  const confirmTn = Math.max(MIN_TN, reading.confirmTn)
  const isFumble = (values: number[]): boolean =>
    values.length > 0 && !values.some(succeeds) && onesIn(values) >= (reading.disasterOnes ?? dice)
  const fromValues = (values: number[], rollAgain: () => number[]): Successes => {
    const result = { successes: values.filter(succeeds).length, values, allOnes: isFumble(values) }
    if (!result.allOnes || reading.confirmTn === 0) return result
    const confirming = rollAgain()
    return { ...result, confirming, allOnes: confirming.every((value) => leastOf(value, reading) < confirmTn) }
  }
  const readAgain = (typed: string): number[] => {
    const read = typed.trim() && readTotals(typed, dice, reading, confirmTn)
    if (read && 'faces' in read) return read.faces
    throw new Refusal('A second roll must confirm this. Roll the same dice again, and type their faces after a /.')
  }
  return {
    summary: `${plural(dice, 'die', 'dice')} at TN ${tn}`,
    odds: () => successOdds(dice, tn, reading, needed),
    chances: () => successChances(dice, tn, reading),
    placeholder: 'Faces, or the number of successes',
    roll: (d6) => fromValues(rollTotals(d6, dice, reading), () => rollTotals(d6, dice, reading)),
    read(whole) {
      const [typed = '', ...again] = reading.confirmTn > 0 ? whole.split('/') : [whole]
      const read = readTotals(typed.trim() === '0' ? '=0' : typed, dice, reading, tn)
      if ('result' in read) {
        if (read.result > dice)
          throw new Refusal(`${plural(dice, 'die', 'dice')} cannot give ${read.result} successes.`)
        return { successes: read.result, values: [], allOnes: false }
      }
      return fromValues(read.faces, () => readAgain(again.join(' ')))
    },
    describe({ successes, values, allOnes, bought, confirming }) {
      const outcome = allOnes
        ? `${onesIn(values) < values.length ? 'Too many' : 'All'} ones: critical failure`
        : `${successesText(successes)}${bought ? ` (${bought} bought)` : ''}`
      return {
        dice: values.map((value) => ({ value, hit: succeeds(value) })),
        outcome: confirming ? `${outcome} (second roll at TN ${confirmTn}: ${confirming.join(' ')})` : outcome,
      }
    },
  }
}

/** What the character's own state adds to a target number. Some of it touches only actions. */
export function standingTerms(play: Sr3Play, character: Sr3Character, { isAction = true } = {}): MaybeTerm[] {
  const { actionModifiers, tnModifiers } = play.rules
  const modifiers = [...(isAction ? actionModifiers : []), ...tnModifiers]
  const operator = handsOn(play, character)
  if (operator.id !== character.id)
    return [
      { ...injuryTerm(play, character), label: `Damage to ${character.name}` },
      ...standingTerms(play, operator, { isAction }),
    ]
  return [injuryTerm(play, character), ...modifiers.map((modifier) => modifier(play, character))]
}

/** A target number that injuries leave alone, such as damage resistance. Sums everything, then applies the floor. */
export function bareTargetNumber(play: Sr3Play, character: Sr3Character, ...terms: MaybeTerm[]): Explained {
  return atLeast(explain(...terms, ...play.rules.everyTnModifiers.map((modifier) => modifier(play, character))), MIN_TN)
}

/** A target number with the character's injuries and standing modifiers added. */
export function targetNumber(play: Sr3Play, character: Sr3Character, ...terms: MaybeTerm[]): Explained {
  return bareTargetNumber(play, character, ...terms, ...standingTerms(play, character))
}

export interface TestRequest {
  label: string
  dice: Explained
  tn: Explained
  key?: string
  kind?: TestKind
  /** The other party, and what formulas know of this kind of test. */
  about?: Pick<Occasion<Sr3>, 'other' | 'values'>
  /** `dice` and `tn` have been through `askEffects` already. */
  isRuled?: boolean
  /** The successes that it takes, where one is not enough. */
  needed?: number
}

const namesIn = ({ label, dice }: Pick<TestRequest, 'label' | 'dice'>): string[] => [
  label,
  ...dice.steps.map((step) => step.label),
]

export function occasionOf(form: Form, request: Omit<TestRequest, 'tn'>): Occasion<Sr3> {
  const { key, about: { other, values } = {} } = request
  const all = (): Situation['values'] & object => ({
    ...(typeof values === 'function' ? values() : values),
    uses: usesAnyOf(namesIn(request)),
  })
  return { form, key, other, values: all }
}

/** Whoever works a vehicle rolls for it, with their own effects and Karma Pool. It resists by itself. */
function rollerFor(play: Sr3Play, subject: Sr3Character, kind?: TestKind): Sr3Character {
  return kind === 'resistance' || kind === 'spellResistance' ? subject : handsOn(play, subject)
}

const MUNDANE_KINDS: TestKind[] = ['ranged', 'melee', 'dodge', 'firstAid', 'other']
const MAGICAL = /sorcery|conjuring|assensing|aura reading|astral|spell defence|: perception/i

/** Astral perception distracts from mundane tasks, but not from noticing a casting. */
function perceivingTerm(play: Sr3Play, roller: Sr3Character, request: Omit<TestRequest, 'tn'>): MaybeTerm {
  const isMundane =
    roller.status.perceiving &&
    MUNDANE_KINDS.includes(request.kind ?? 'other') &&
    !MAGICAL.test(namesIn(request).join())
  return isMundane && figure(play, roller, ASTRAL_FIGURES.perceiving, 'Astral perception')
}

/** Asks what effects ask. Returns the dice with them in, and what adds them, and the weight of armour, to a target number. */
export function askEffects(
  play: Sr3Play,
  form: Form,
  subject: Sr3Character,
  request: Omit<TestRequest, 'tn'>,
): { dice: Explained; tn(base: Explained): Explained } {
  const { dice, kind = 'other' } = request
  const roller = rollerFor(play, subject, kind)
  const weight = [...encumbranceTerms(play, roller, dice), perceivingTerm(play, roller, request)]
  const occasion = occasionOf(form, request)
  return {
    dice: ruled(play, TEST_DICE[kind], roller, dice, occasion),
    tn: (base) =>
      atLeast(ruled(play, TEST_TN[kind], roller, plus(withoutFloor(MIN_TN, base), ...weight), occasion), MIN_TN),
  }
}

/** Shows the dice and target number with their arithmetic, and asks for the roll. Every test rolled in the open goes through here. */
export function askSuccessTest(
  play: Sr3Play,
  form: Form,
  subject: Sr3Character,
  request: TestRequest,
): Roll<Successes> {
  const { label, key = 'dice' } = request
  const roller = rollerFor(play, subject, request.kind)
  const effects = request.isRuled ? null : askEffects(play, form, roller, request)
  const pool = form.show('Dice', effects?.dice ?? request.dice)
  const tn = form.show('Target number', effects?.tn(request.tn) ?? request.tn)
  const reading = askReading(play, form, roller, pool)
  const chance = karmaOnSuccessTest(play, form, roller, pool, (count) =>
    successTest(count, tn, { ...reading, confirmTn: 0 }),
  )
  form.rolledBy(roller)
  const roll = form.roll(key, label, successTest(pool, tn, reading, request.needed), chance)
  return () => {
    const result = play.openly(roller, roll)
    const { successes, values, allOnes: critical } = result
    raise(play, EVENTS.rolls, roller, {
      values: { successes, pool, tn, ones: onesIn(values), critical, uses: usesAnyOf(namesIn(request)) },
    })
    return result
  }
}
