import { expect, test } from 'vitest'
import { leadingRoll, ROLL_OFF } from '@shared/model/leading-roll'

const roll = (label, outcome = '') => ({ kind: 'roll', label, outcome, dice: [], source: 'app' })

test('it is the last roll, but never a roll-off', () => {
  expect(leadingRoll({ lines: [roll('Ada'), roll('Bo'), roll('Tie', ROLL_OFF)] }).label).toBe('Bo')
  expect(leadingRoll({ lines: [roll('Tie', ROLL_OFF)] })).toBeUndefined()
})

test('where a test can be changed, it is that one', () => {
  const lines = [roll('Throw'), roll('Re-roll'), roll('Scatter')]
  expect([0, 1].map((at) => leadingRoll({ lines, retake: { roll: at } }).label)).toEqual(['Throw', 'Re-roll'])
})
