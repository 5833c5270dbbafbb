import { expect, test } from 'vitest'
import { readAmount } from '@rules/core/amounts'

test.each(['5000', '5,000', '5.000', '5k', '5 000¥', '¥5,000', '5K', '5,000.00', '+5000'])(
  '“%s” is five thousand',
  (typed) => {
    expect(readAmount(typed)).toBe(5000)
  },
)

test('signs, fractions of a thousand and millions', () => {
  expect(['−1,250', '2.5k', '1,000,000', '1.2m'].map(readAmount)).toEqual([-1250, 2500, 1_000_000, 1_200_000])
})

test.each(['5.5', '50,00,0', '1,000.000', 'lots', '5kk', '1.500k'])('“%s” is refused', (typed) => {
  expect(() => readAmount(typed)).toThrow(typed)
})
