import { expect } from 'vitest'
import { seededD6 } from '@rules/core/dice'
import { shareOf } from '@rules/lab/estimates'
import { scratchBench } from '@rules/lab/fight'
import { currentFlowOf } from '@shared/model/lookups'
import { sum } from '@shared/numbers'

const ATTACKS = 3000
/** A 99.99% interval, so that a file's bars together are within theirs 99 times in 100. */
const Z = 3.9

/** Holds each bar against its outcome's share in play, as closely as 3,000 attacks allow, or for a rare one `plays`. */
export function expectShares({ bars }, shares, plays = ATTACKS) {
  expect(sum(bars.map(({ chance }) => chance))).toBeCloseTo(1, 9)
  expect(bars.filter(({ chance }) => chance > 0.03).length).toBeGreaterThan(2)
  expect(bars.map(({ label }) => label)).toEqual(expect.arrayContaining([...shares.keys()]))
  for (const { label, chance } of bars) {
    const total = chance < 0.01 ? plays : ATTACKS
    const { low, high } = shareOf(Math.round((shares.get(label) ?? 0) * total), total, Z)
    expect(chance, label).toBeGreaterThanOrEqual(low)
    expect(chance, label).toBeLessThanOrEqual(high)
  }
}

/**
 * Plays one attack many times through the engine, and holds each outcome's share against the form's odds. `forecast` is
 * for odds that a later step shows.
 */
export function expectAgreement({ table, attacker, target }, attack) {
  const { procedure, params = { characterId: attacker }, values = {}, answers = {}, outcomeOf } = attack
  const d6 = seededD6(9)
  const shares = new Map()
  for (let run = 0; run < ATTACKS; run++) {
    const bench = scratchBench(table.records)
    const steps = []
    const submit = (id, step, given) => {
      const command = { name: 'step.submit', input: { target: step, values: given }, overrule: true }
      steps.push({ id, summary: bench.run(command, { d6, seq: 9000 + steps.length, today: '' }).summary })
    }
    submit(procedure, { procedure, params }, values)
    for (let flow; (flow = currentFlowOf(bench.records));)
      submit(flow.pending[0].step, { flowId: flow.id }, answers[flow.pending[0].step] ?? {})
    const took = (id) => steps.some((step) => step.id === id)
    const label = outcomeOf(
      bench.records.characters[target].status,
      took,
      steps.map(({ summary }) => summary).join('\n'),
    )
    shares.set(label, (shares.get(label) ?? 0) + 1 / ATTACKS)
  }
  expectShares(attack.forecast ?? table.form(procedure, params, values).forecast, shares)
}
