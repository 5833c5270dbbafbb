import { z } from 'zod'
import type { Chip } from '@shared/api/views'
import type { Explained, Term } from '@shared/model/explanation'
import { LEVELS } from '@shared/systems/sr3/weapons'
import { metresGone } from '../../campaign/spirits/planes'
import { atLeast, atMost, explain, plus, term } from '../../core/explain'
import { askGmModifier } from '../../core/procedure'
import { ruleState } from '../../core/rule-state'
import { asTerm, ruled } from '../../effects/ruled'
import { initiativeReaction, naturalReaction } from '../character/attributes'
import { hasFeature } from '../character/bonuses'
import { askCombatPool } from '../character/pools'
import { injuryTerm, LEVEL_NAMES } from '../character/wounds'
import { askReading } from '../dice/reading'
import { MIN_TN, successTest } from '../dice/success-test'
import { houseRule, type Sr3Play } from '../kit'
import { INITIATIVE } from '../numbers/combat'
import { houseFigure } from '../numbers/figure'
import { AP, AP_FIGURES } from '../numbers/house-rules'
import { TEST_DICE, TEST_TN } from '../numbers/tests'
import { GUIDE } from '../paper/guide-titles'
import type { Cost, Fighter, Initiative } from '../slots'
import { askSurpriseAids, surpriseDiceTerm } from '../turn/surprise'

export const ACTION_POINTS = 'layflat.action-points'

const WOUND_LOSS = { L: 1, M: 2, S: 3, D: 0 }

const count = z.int().min(0).default(0)
const flag = z.boolean().default(false)

const turnState = ruleState(ACTION_POINTS, z.object({ surprised: flag, usedAp: flag }))
/** What is spent, and what wounds take, falls due when the pass ends. */
const passState = ruleState(ACTION_POINTS, z.object({ delayed: flag, apSpent: count, apLost: count }))

export function hasDelayed({ state }: Fighter): boolean {
  return passState.read(state.pass).delayed
}

function hasUsedAp({ state }: Fighter): boolean {
  return turnState.read(state.turn).usedAp
}

/** Held when this pass began. Costs and losses are not taken off until it ends. */
export function apHeld({ state }: Fighter): number {
  return state.turn.initiative ?? 0
}

export function apFree(fighter: Fighter): number {
  return Math.max(0, apHeld(fighter) - passState.read(fighter.state.pass).apSpent)
}

function apNextPass(fighter: Fighter): Explained {
  const { apSpent, apLost } = passState.read(fighter.state.pass)
  return atLeast(
    explain(
      { ...term('Held', apHeld(fighter), ACTION_POINTS), name: INITIATIVE.actionPoints.name },
      { ...term('Spent', -apSpent), name: AP_FIGURES.complex.name },
      { ...term('Wounds', -apLost), name: AP.wound.name },
    ),
    0,
  )
}

function fixedPrice(play: Sr3Play, { character }: Fighter, action: Cost): Term {
  return houseFigure(play, character, action === 'complex' ? AP_FIGURES.complex : AP_FIGURES.simple, ACTION_POINTS)
}

/** The whole turn only ever beats the fixed price for someone who holds less than that price. */
function takesWholeTurn(play: Sr3Play, fighter: Fighter, action: Cost): boolean {
  if (action === 'turn') return true
  return (
    action === 'complex' &&
    !hasUsedAp(fighter) &&
    apFree(fighter) > 0 &&
    apFree(fighter) < fixedPrice(play, fighter, action).amount
  )
}

function costOf(play: Sr3Play, fighter: Fighter, action: Cost): number {
  if (takesWholeTurn(play, fighter, action)) return apFree(fighter)
  return fixedPrice(play, fighter, action).amount
}

function spendAp(fighter: Fighter, points: number): void {
  const spent = Math.min(points, apFree(fighter))
  passState.edit(fighter.state.pass).apSpent += spent
  if (points > 0) turnState.edit(fighter.state.turn).usedAp = true
}

const actionPointInitiative: Initiative = {
  id: ACTION_POINTS,
  unit: 'AP',

  askRoll(play, form, fighter, key) {
    const { character, state } = fighter
    const surprised = form.more(() =>
      form.toggle(`${key}surprised`, 'Surprised', { initial: turnState.read(state.turn).surprised }),
    )
    const barred = surprised && !hasFeature(play, character, 'combatSense')
    const limit = barred ? { dice: 0, reason: 'Someone who is surprised adds no Combat Pool.' } : undefined
    const pool = askCombatPool(play, form, character, { key: `${key}pool`, limit })
    const extras = play.rules.initiativeModifiers.flatMap((ask) => ask(play, form, fighter, key) ?? [])
    const cap = initiativeReaction(play, character).value
    const sum = explain(
      houseFigure(play, character, AP_FIGURES.tn, ACTION_POINTS),
      { ruleId: ACTION_POINTS, ...play.rules.speedBonus(play, character) },
      injuryTerm(play, character),
      surprised && houseFigure(play, character, AP_FIGURES.surprised, ACTION_POINTS),
      ...extras.map((extra) => extra.term),
      askGmModifier(form, `${key}modifier`),
    )
    const occasion = { form, key: `${key}dice` }
    const tn = atLeast(ruled(play, TEST_TN.actionPoints, character, sum, occasion), MIN_TN)
    const aids = surprised ? askSurpriseAids(play, form, fighter, tn.value, key) : () => []
    const dice = explain(
      term('Reaction', cap),
      surprised && surpriseDiceTerm(play, character),
      term('Combat Pool', pool.dice),
    )
    const count = form.show('Dice', ruled(play, TEST_DICE.actionPoints, character, dice, occasion))
    const test = successTest(count, form.show('Target number', tn), askReading(play, form, character, count))
    const roll = form.roll(`${key}dice`, `${character.name}: initiative`, test)
    return () => {
      const aided = aids()
      const successes = explain(term('Successes', roll().successes), ...aided)
      const values = { successes: successes.value }
      const counted = atMost(successes, cap, 'No more than Reaction', ACTION_POINTS)
      pool.spend()
      for (const { commit } of extras) commit()
      turnState.edit(state.turn).surprised = surprised
      const points = plus(counted, term('Everyone gets one', 1, ACTION_POINTS))
      return play.show(
        `${character.name}: Action Points`,
        ruled(play, INITIATIVE.actionPoints, character, points, { values }),
      )
    }
  },

  ambush(play, _ambushers, victims) {
    for (const { character, state } of victims) {
      turnState.edit(state.turn).surprised = true
      if (state.turn.initiative !== null)
        play.raiseObjection(`${character.name} has already rolled initiative.`, ACTION_POINTS)
    }
    play.log('Their initiative is rolled as surprised, without Combat Pool.', ACTION_POINTS)
  },

  movement: (_play, { character, state }, perTurn) => ({ allowed: perTurn, used: metresGone(character, state.turn) }),

  score: (_play, fighter) => ({
    label: 'Action Points',
    explained: {
      ...explain(term('Held as this pass began', apHeld(fighter), ACTION_POINTS)),
      name: INITIATIVE.actionPoints.name,
    },
    text: `${apHeld(fighter)} AP`,
  }),

  orderKeys: (play, fighter) => [
    apHeld(fighter),
    initiativeReaction(play, fighter.character).value,
    naturalReaction(fighter.character).value,
  ],

  price(play, fighter, action) {
    const cost = costOf(play, fighter, action)
    const hint = takesWholeTurn(play, fighter, action) ? 'whole turn' : `${cost} AP`
    if (action === 'turn' && hasUsedAp(fighter))
      return {
        hint,
        unaffordable: `That takes the whole turn, and ${fighter.character.name} has already used AP in it.`,
      }
    if (cost <= apFree(fighter)) return { hint }
    const wholeTurn = action === 'complex' ? ', and the whole turn can pay for it only before any AP is used' : ''
    return {
      hint,
      unaffordable: `That costs ${cost} AP and ${fighter.character.name} has ${apFree(fighter)} free${wholeTurn}.`,
    }
  },

  pay(play, fighter, action) {
    const cost = costOf(play, fighter, action)
    play.log(
      `Costs ${takesWholeTurn(play, fighter, action) ? 'the whole turn: ' : ''}${cost} AP, due when the pass ends.`,
      fixedPrice(play, fighter, action).ruleId,
    )
    spendAp(fighter, cost)
  },

  idle(play, fighter) {
    spendAp(
      fighter,
      play.show(
        `${fighter.character.name}: AP for delaying`,
        ruled(play, AP.delay, fighter.character, play.rules.delayCost(fighter)),
      ),
    )
    passState.edit(fighter.state.pass).delayed = true
  },

  wounded(play, { character, state }, level) {
    const usual = explain(term(LEVEL_NAMES[level], WOUND_LOSS[level], ACTION_POINTS))
    const lost = asTerm(
      'Wound',
      ruled(play, AP.wound, character, usual, { values: { level: LEVELS.indexOf(level) + 1 } }),
    )
    if (state.turn.initiative === null || lost.amount === 0) return
    passState.edit(state.pass).apLost += lost.amount
    play.log(`A ${LEVEL_NAMES[level]} wound costs ${character.name} ${lost.amount} AP when the pass ends.`, lost.ruleId)
  },

  endPass(play, fighter) {
    const left = apNextPass(fighter)
    if (left.value !== apHeld(fighter))
      fighter.state.turn.initiative = play.show(`${fighter.character.name}: AP left`, left)
  },

  chips(fighter) {
    const due = apHeld(fighter) - apNextPass(fighter).value
    const chips: Chip[] = due > 0 ? [{ label: `−${due} AP due` }] : []
    return hasDelayed(fighter) ? [{ label: 'Delayed' }, ...chips] : chips
  },
}

export const actionPoints = houseRule({
  id: ACTION_POINTS,
  name: 'Action Points',
  description:
    'Initiative is a Reaction test at TN 6, less one for each initiative die. Its successes, capped at Reaction, plus one are Action Points, and whoever holds fewest acts first. A Simple Action costs 1 AP; a Complex Action costs 3, or the whole turn. Wounds cost 1, 2 or 3 AP. All costs fall due when the pass ends.',
  rulings: [
    'All modifiers are summed before the target number is raised to 2.',
    'Pools refresh before the roll, and Combat Pool dice added to it stay spent.',
    'The order is sorted afresh each pass from the AP left. A roll-off stands for the whole turn.',
    'Nobody commits more AP than they hold. The whole turn pays for a Complex Action if at least 1 AP is held and none has been used.',
    'Surprise is +4 and no Combat Pool on this roll, in place of the published limits.',
    'Movement is one allowance for the whole turn.',
    'Without the delay rule, every phase that goes by without an action costs 1 AP.',
  ],
  overlay: () => ({
    overrides: { initiative: actionPointInitiative },
    adds: {
      fighterChips: [
        (_play, { state }) => (turnState.read(state.turn).surprised ? [{ label: 'Surprised', tone: 'warn' }] : []),
      ],
      guideLines: [
        (_, n) => [
          {
            title: GUIDE.turn,
            label: 'Action Points',
            replaces: 'Initiative',
            value: `Roll Reaction at TN ${n.plain(AP_FIGURES.tn)}, −1 for each initiative die, ${n.modifier(AP_FIGURES.surprised)} if surprised. AP = successes (up to Reaction) + 1.${n.changed(INITIATIVE.actionPoints)}`,
          },
          {
            title: GUIDE.turn,
            label: 'Act',
            value: `Fewest AP first. Simple Action ${n.plain(AP_FIGURES.simple)} AP; Complex ${n.plain(AP_FIGURES.complex)}, or the whole turn. Wounds cost 1, 2 or 3. Pay as the pass ends.${n.changed(AP.wound)}`,
          },
        ],
      ],
    },
  }),
})
