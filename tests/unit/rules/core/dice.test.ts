import { expect, test } from 'vitest'
import { readTypedDice, rollDice, rollOpenDie, seededD6, totalOfDice } from '@rules/core/dice'
import { hitChances, percent, totalChances } from '@rules/core/odds'

test.each(['6 5 2', '6,5,2', '652', ' 6; 5 / 2 '])('“%s” is three faces', (typed) => {
  expect(readTypedDice(typed, 3)).toEqual({ faces: [6, 5, 2] })
})

test('a lone number is the result, except on one die', () => {
  expect(readTypedDice('3', 6)).toEqual({ result: 3 })
  expect(readTypedDice('3', 1)).toEqual({ faces: [3] })
  expect(readTypedDice('=1', 1)).toEqual({ result: 1 })
})

test('an open die is its total or its sum', () => {
  expect(readTypedDice('9 6 + 6+1 2', 3, { open: true })).toEqual({ faces: [9, 13, 2] })
})

test.each([
  ['6 5', 'This roll has 3 dice, and you typed 2.'],
  ['6 5 7', '“7” is not something'],
  ['6 5 0', '“0” is not something'],
  ['six five two', '“six” is not something'],
])('“%s” is refused', (typed, reason) => expect(() => readTypedDice(typed, 3)).toThrow(reason))

test('a total must be one that the dice can make', () => {
  expect(totalOfDice(2).read('11').total).toBe(11)
  expect(() => totalOfDice(3).read('19')).toThrow('between 3 and 18')
})

test('an open die adds for as long as it shows six', () => {
  const faces = [6, 6, 5, 1]
  expect(rollOpenDie(() => faces.shift())).toBe(17)
})

test('a seed repeats, and shows every face about equally', () => {
  const faces = rollDice(seededD6(5), 6000)
  expect(faces).toEqual(rollDice(seededD6(5), 6000))
  for (let face = 1; face <= 6; face++)
    expect(Math.abs(faces.filter((each) => each === face).length - 1000)).toBeLessThan(120)
})

test('odds match counting by hand', () => {
  expect(hitChances(3, 1 / 2)).toEqual([1 / 8, 3 / 8, 3 / 8, 1 / 8])
  expect(totalChances(3)[10]).toBeCloseTo(27 / 216)
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%'])
})
