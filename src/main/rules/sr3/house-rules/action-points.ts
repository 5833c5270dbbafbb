import type { Explained } from '@shared/explanation'
import type { Chip } from '@shared/views'
import { atLeast, atMost, explain, plus, term } from '../../core/explain'
import { askGmModifier } from '../../core/procedure'
import { naturalReaction, reaction } from '../character/attributes'
import { askCombatPool } from '../character/pools'
import { injuryTerm, LEVEL_NAMES } from '../character/wounds'
import { MIN_TN, successTest } from '../dice/success-test'
import type { ActionKind, Fighter, Initiative } from '../combat/slots'
import { houseRule } from '../kit'

export const ACTION_POINTS = 'layflat.action-points'

const BASE_TN = 6
const SURPRISE_PENALTY = 4
const COMPLEX_COST = 3
const WOUND_LOSS = { L: 1, M: 2, S: 3, D: 0 }

/** Held when this pass began. Costs and losses are not taken off until it ends. */
export function apHeld({ state }: Fighter): number {
  return state.turn.initiative ?? 0
}

function apFree(fighter: Fighter): number {
  return Math.max(0, apHeld(fighter) - fighter.state.pass.apSpent)
}

function apNextPass(fighter: Fighter): Explained {
  const { apSpent, apLost } = fighter.state.pass
  return atLeast(
    explain(term('Held', apHeld(fighter), ACTION_POINTS), term('Spent', -apSpent), term('Wounds', -apLost)),
    0,
  )
}

/** The whole turn only ever beats the fixed price for someone who holds less than that price. */
function takesWholeTurn(fighter: Fighter, action: ActionKind): boolean {
  return action === 'complex' && !fighter.state.turn.usedAp && apFree(fighter) > 0 && apFree(fighter) < COMPLEX_COST
}

function costOf(fighter: Fighter, action: ActionKind): number {
  if (takesWholeTurn(fighter, action)) return apFree(fighter)
  return action === 'complex' ? COMPLEX_COST : 1
}

export function spendAp(fighter: Fighter, points: number): void {
  fighter.state.pass.apSpent += Math.min(points, apFree(fighter))
  if (points > 0) fighter.state.turn.usedAp = true
}

const actionPointInitiative: Initiative = {
  id: ACTION_POINTS,

  askRoll(play, form, { character, state }, key) {
    const surprised = form.more(() => form.toggle(`${key}surprised`, 'Surprised', { initial: state.surprised }))
    const limit = surprised ? { dice: 0, reason: 'Someone who is surprised adds no Combat Pool.' } : undefined
    const pool = askCombatPool(play, form, character, { key: `${key}pool`, limit })
    const cap = reaction(character).value
    const tn = explain(
      term('Reaction test', BASE_TN, ACTION_POINTS),
      term('Initiative dice', -character.sheet.initiativeDice, ACTION_POINTS),
      injuryTerm(character),
      surprised && term('Surprised', SURPRISE_PENALTY, ACTION_POINTS),
      askGmModifier(form, `${key}modifier`),
    )
    const dice = form.show('Dice', explain(term('Reaction', cap), term('Combat Pool', pool.dice)))
    const test = successTest(dice, form.show('Target number', atLeast(tn, MIN_TN)))
    const roll = form.roll(`${key}dice`, `${character.name}: initiative`, test)
    return () => {
      const counted = atMost(explain(term('Successes', roll().successes)), cap, 'No more than Reaction', ACTION_POINTS)
      pool.spend()
      state.surprised = surprised
      return play.show(`${character.name}: Action Points`, plus(counted, term('Everyone gets one', 1, ACTION_POINTS)))
    }
  },

  score: (_play, fighter) => ({
    label: 'Action Points',
    explained: explain(term('Held as this pass began', apHeld(fighter), ACTION_POINTS)),
    text: `${apHeld(fighter)} AP`,
  }),

  orderKeys: (_play, fighter) => [
    apHeld(fighter),
    reaction(fighter.character).value,
    naturalReaction(fighter.character).value,
  ],

  price(fighter, action) {
    const cost = costOf(fighter, action)
    const hint = takesWholeTurn(fighter, action) ? 'whole turn' : `${cost} AP`
    if (cost <= apFree(fighter)) return { hint }
    const wholeTurn = action === 'complex' ? ', and the whole turn can pay for it only before any AP is used' : ''
    return {
      hint,
      unaffordable: `That costs ${cost} AP and ${fighter.character.name} has ${apFree(fighter)} free${wholeTurn}.`,
    }
  },

  pay(play, fighter, action) {
    const cost = costOf(fighter, action)
    play.log(
      `Costs ${takesWholeTurn(fighter, action) ? 'the whole turn: ' : ''}${cost} AP, due when the pass ends.`,
      ACTION_POINTS,
    )
    spendAp(fighter, cost)
  },

  idle(play, fighter) {
    spendAp(fighter, play.show(`${fighter.character.name}: AP for delaying`, play.rules.delayCost(fighter)))
    fighter.state.turn.delays++
    fighter.state.pass.delayed = true
  },

  wounded(play, { character, state }, level) {
    if (state.turn.initiative === null || WOUND_LOSS[level] === 0) return
    state.pass.apLost += WOUND_LOSS[level]
    play.log(
      `A ${LEVEL_NAMES[level]} wound costs ${character.name} ${WOUND_LOSS[level]} AP when the pass ends.`,
      ACTION_POINTS,
    )
  },

  endPass(play, fighter) {
    const left = apNextPass(fighter)
    if (left.value !== apHeld(fighter))
      fighter.state.turn.initiative = play.show(`${fighter.character.name}: AP left`, left)
  },

  chips(fighter) {
    const due = apHeld(fighter) - apNextPass(fighter).value
    const chips: Chip[] = due > 0 ? [{ label: `−${due} AP due` }] : []
    return fighter.state.pass.delayed ? [{ label: 'Delayed' }, ...chips] : chips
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
    'Without the delay rule, every phase that goes by without an action costs 1 AP.',
  ],
  overlay: () => ({ overrides: { initiative: actionPointInitiative } }),
})
