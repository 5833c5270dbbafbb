import { seededD6 } from '@rules/core/dice'
import { scratchBench } from '@rules/lab/fight'
import { currentFlowOf } from '@shared/model/lookups'
import { expectShares } from '../../lab/agreement'

/** What is left to chance is played this often for each whole of probability. */
const PLAYS = 1000
const SUCCESS_ROLL = /^gurps\.(shoot|strike|massed-fire|kata-attack|defend)$/
const AFTERMATH = /^gurps\.(knockdown|death-check)$/
/** The throws in 216 that give 3, 4 and so on. */
const THROWS = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]
const FACES = [1, 2, 3, 4, 5, 6]

/** Dice by the step that asks for them. Over six plays, each of a step's dice shows every face once. */
function evenDice(d6) {
  const decks = {}
  return (step) => {
    let place = 0
    return () => {
      const deck = (decks[`${step}/${place++}`] ??= [])
      if (deck.length === 0) deck.push(...FACES)
      let face = d6()
      while (!deck.includes(face)) face = d6()
      return deck.splice(deck.indexOf(face), 1)[0]
    }
  }
}

/**
 * Plays an attack through the engine, and holds each outcome's share against the form's odds. The totals of the attack
 * and the defence are followed at their exact chances, so that sampling is spent on the damage. `forecast` is for odds that a
 * later step shows.
 */
export function expectAgreement({ table, attacker, target }, attack) {
  const { procedure, values = {}, answers = {}, outcomeOf } = attack
  const params = { characterId: attacker }
  const d6 = seededD6(9)
  const dealt = evenDice(d6)
  const shares = new Map()
  let owed = 0

  const nextOf = ({ bench, steps }) => (steps.length === 0 ? procedure : currentFlowOf(bench.records)?.pending[0].step)

  function fork({ bench: { records }, steps }) {
    const bench = scratchBench(records)
    bench.records.flows = structuredClone(records.flows)
    return { bench, steps: [...steps] }
  }

  function advance(play, dice) {
    const [id, flow] = [nextOf(play), currentFlowOf(play.bench.records)]
    const input = flow
      ? { target: { flowId: flow.id }, values: answers[id] ?? {} }
      : { target: { procedure, params }, values }
    play.bench.run(
      { name: 'step.submit', input, overrule: true },
      { d6: dice, seq: 9000 + play.steps.push(id), today: '' },
    )
    return play
  }

  function count({ bench, steps }, chance) {
    const label = outcomeOf(bench.records.characters[target].status, (id) => steps.includes(id))
    shares.set(label, (shares.get(label) ?? 0) + chance)
  }

  function follow(play, chance) {
    const next = nextOf(play)
    if (!next) return count(play, chance)
    if (next === 'gurps.damage' || chance * PLAYS < 1) return sample(play, chance)
    let isRolled = false
    const tried = advance(fork(play), () => ((isRolled = true), 3))
    if (!isRolled) return follow(tried, chance)
    if (!SUCCESS_ROLL.test(next) || chance * PLAYS < THROWS.length) return sample(play, chance)
    THROWS.forEach((throws, overThree) => {
      const faces = [0, 1, 2].map((die) => 1 + Math.floor((overThree + die) / 3))
      follow(
        advance(fork(play), () => faces.shift() ?? d6()),
        (chance * throws) / 216,
      )
    })
  }

  function sample(start, chance) {
    for (owed += chance * PLAYS; owed > 0.5; owed--) {
      const play = fork(start)
      for (let id; (id = nextOf(play));) {
        const { pending } = currentFlowOf(play.bench.records)
        if (pending.every(({ step }) => AFTERMATH.test(step))) break
        advance(play, dealt(`${id}/${play.steps.filter((each) => each === id).length}`))
      }
      count(play, 1 / PLAYS)
    }
  }

  follow({ bench: scratchBench(table.records), steps: [] }, 1)
  expectShares(attack.forecast ?? table.form(procedure, params, values).forecast, shares, PLAYS)
}
