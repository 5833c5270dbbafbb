import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatNumber, inCurrency, signed } from '@shared/text'

test('a whole number is written as Intl writes it, with a true minus', () => {
  const isAsIntl = (value) => expect(formatNumber(value)).toBe(value.toLocaleString('en-US').replace('-', '−'))
  fc.assert(
    fc.property(fc.oneof(fc.maxSafeInteger(), fc.integer({ min: -2000, max: 2000 })), (value) => void isAsIntl(value)),
    { seed: 1 },
  )
})

test('an amount is written as a GM would say it', () => {
  const [money, points] = [
    { id: 'money', label: 'Money' },
    { id: 'points', label: 'Character points' },
  ]
  expect([inCurrency(money, 1000), inCurrency(money, -5), inCurrency(money, 5, signed)]).toEqual([
    '$1,000',
    '−$5',
    '+$5',
  ])
  expect([inCurrency(points, 1), inCurrency(points, 2)]).toEqual(['1 character point', '2 character points'])
})
