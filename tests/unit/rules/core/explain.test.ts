import { expect, test } from 'vitest'
import { atLeast, dividedBy, explain, skipped, term } from '@rules/core/explain'

test('a value is the sum of the steps that apply, and the others stay listed', () => {
  const tn = explain(term('Range', 4), term('Cover', 0), false, skipped('Laser: too far', -1), term('Smartlink', -2))
  expect(tn.value).toBe(2)
  expect(tn.steps.map(({ label }) => label)).toEqual(['Range', 'Laser: too far', 'Smartlink'])
})

test('floors and divisions are steps too', () => {
  expect(atLeast(explain(term('Base', -1)), 2).steps.at(-1)).toMatchObject({ label: 'Never below 2', amount: 3 })
  expect(dividedBy(explain(term('A', 5), term('B', 4)), 2)).toMatchObject({ value: 4, steps: [{}, {}, { amount: -5 }] })
})
