import type { Forecast } from '@shared/api/views'
import type { Explained, Term } from '@shared/model/explanation'
import { plural } from '@shared/text'
import { atLeast, explain, plus } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Roll } from '../../core/form/rolls'
import type { Chances } from '../../core/odds'
import { askGmModifier } from '../../core/procedure'
import { chancesOf } from '../../core/rehearse'
import { constantTerm, loggedConstant } from '../../effects/constants'
import { asTerm } from '../../effects/ruled'
import { burnEdge, canBurnEdge, edgeLeft, spendEdge } from '../character/edge'
import type { Sr4Character, Sr4Play } from '../kit'
import { figureTerm } from '../numbers/figures'
import { BUYING } from '../numbers/tests'
import { RIGGING_DICE } from '../rigging/numbers'
import { driverOf, handsOn, isAdrift } from '../rigging/vehicle'
import { objectIfSurprised } from '../turn/surprised'
import { edgeAfterRolling } from './edge-after'
import type { Reading } from './odds'
import { CRITICAL_SUCCESS, poolTest, type Hits } from './pool-test'
import { edgeDice, raiseRolled, readingOf, unflooredPool, type PoolRequest } from './ruled-test'

export interface TestRequest extends PoolRequest {
  /** Twos count toward a glitch as well. */
  rushed?: boolean
  /** The hits that the odds are given for. */
  needed?: number
  /** The odds of the whole attack, from the chance of each number of hits. */
  forecast?(hits: Chances): Forecast
  /** Whether the test has a winner, so that Edge can be burnt for a critical success. */
  winnable?: boolean
  /** Draws the pool in place of the usual sum. `added` is what the GM, effects and Edge did to it. */
  draw?(pool: Explained, added: Term[], reading: Reading): void
}

const ATTACKS: TestRequest['kind'][] = ['ranged', 'suppression', 'melee', 'casting', 'astralCombat']

type Method = 'roll' | 'buy' | 'burn'

function askMethod(form: Form, roller: Sr4Character, bought: number, winnable: boolean): Method {
  const labels: [Method, string | false][] = [
    ['roll', 'Roll'],
    ['buy', bought > 0 && `Buy ${plural(bought, 'hit')}`],
    ['burn', winnable && canBurnEdge(roller) && 'Burn Edge to succeed'],
  ]
  const choices = labels.flatMap(([item, label]) => (label ? [{ value: item, label, item }] : []))
  return choices.length > 1 ? form.more(() => form.choice('method', 'Hits come from', choices)) : 'roll'
}

function withEdgeDice(pool: Explained, edge: Explained): Explained {
  return plus(pool, asTerm(pool.value > 0 ? 'Edge' : 'Long shot: Edge alone', edge))
}

/** Asks for the GM's modifier and for Edge, shows the pool and asks for the roll. Every open test goes through here. */
export function askTest(play: Sr4Play, form: Form, subject: Sr4Character, request: TestRequest): Roll<Hits> {
  const { label, terms, kind, winnable = false, draw, forecast, rushed, needed } = request
  // Whoever works a vehicle rolls for it, with their own Edge and effects.
  const isResisting =
    kind === 'resistance' ||
    kind === 'spellResistance' ||
    kind === 'toxin' ||
    kind === 'matrixResistance' ||
    kind === 'fading'
  const roller = isResisting
    ? subject
    : (kind === 'ranged' || kind === 'suppression' ? handsOn : driverOf)(play, subject)
  const adrift =
    !isResisting &&
    kind !== 'initiative' &&
    isAdrift(play, subject) &&
    figureTerm(play, subject, RIGGING_DICE.uncontrolled)
  if (request.other && ATTACKS.includes(kind)) objectIfSurprised(play, subject, request.other)
  form.startAt ??= 'dice'
  form.rolledBy(roller)
  const modifier = askGmModifier(form)
  const modified = { ...request, terms: [...terms, adrift, modifier] }
  const unfloored = unflooredPool(play, roller, modified, { form })
  const own = atLeast(unfloored, 0)
  const price = constantTerm(play, BUYING.dice, BUYING.dice.label, { character: roller })
  const bought = Math.floor(own.value / price.amount)
  const method = askMethod(form, roller, bought, winnable)
  const left = edgeLeft(play, roller)
  const usesEdge =
    method === 'roll' && left > 0 && form.toggle('edge', `${own.value > 0 ? 'Edge' : 'Long shot'} (${left} left)`)
  const pool = usesEdge ? withEdgeDice(own, edgeDice(play, roller)) : own

  if (!draw) form.show('Dice pool', pool)
  const reading = readingOf(play, roller, pool.value, {
    label,
    terms,
    rushed,
    withEdge: usesEdge,
    isLongShot: own.value === 0,
    form,
  })
  if (draw && form.use === 'preview') {
    const ofEffects = unfloored.steps.slice(explain(...modified.terms).steps.length)
    draw(pool, [...(adrift ? [adrift] : []), modifier, ...ofEffects, ...pool.steps.slice(own.steps.length)], reading)
  }

  const test = poolTest(pool.value, { ...reading, needed })
  const unrolled = (result: Hits, note: string): Roll<Hits> => {
    form.note(note)
    return form.supplied(label, test, 'bought', () => result)
  }
  const blank = { hits: 0, faces: [], glitch: false }
  let roll: Roll<Hits>
  if (method === 'burn') {
    roll = unrolled({ ...blank, hits: CRITICAL_SUCCESS, burnt: true }, `${roller.name}’s Edge drops by 1 for good.`)
  } else if (method === 'buy') {
    roll = unrolled({ ...blank, hits: bought }, `No roll: one hit for every ${price.amount} dice makes ${bought}.`)
  } else if (pool.value === 0) {
    form.note('With no dice there are no hits.')
    roll = form.supplied(label, test, 'app', () => blank)
  } else roll = form.roll('dice', label, test, usesEdge ? null : edgeAfterRolling(play, roller, pool.value, reading))
  if (forecast && method !== 'burn')
    form.forecast(() => forecast(method === 'buy' ? [...new Array<number>(bought).fill(0), 1] : chancesOf(test)))

  return () => {
    if (method === 'buy') loggedConstant(play, BUYING.dice, roller)
    if (draw) play.show('Dice pool', pool)
    const result = play.openly(roller, roll)
    if (usesEdge) spendEdge(play, roller)
    if (method === 'burn') burnEdge(play, roller)
    raiseRolled(play, roller, request, result)
    return result
  }
}
