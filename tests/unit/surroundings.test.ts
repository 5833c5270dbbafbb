import { expect, test } from 'vitest'
import { surroundingsNow } from '@main/surroundings'
import { rollDice } from '@rules/core/dice'

test('each command has dice of its own, which show every face', () => {
  const [first, second] = [1, 1].map((seq) => rollDice(surroundingsNow(seq).d6, 600))
  expect(new Set(first)).toEqual(new Set([1, 2, 3, 4, 5, 6]))
  expect(first).not.toEqual(second)
})
