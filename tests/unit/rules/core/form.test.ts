import { describe, expect, test } from 'vitest'
import { totalOfDice } from '@rules/core/dice'
import { explain, term } from '@rules/core/explain'
import { Form, labelled } from '@rules/core/form'
import { field } from '../../support/table'

function formWith(values, faces = [], held) {
  const lines = []
  return { form: new Form(values, { d6: () => faces.shift(), lines }, held), lines }
}

test('a wrong answer is marked by its field, and the others stand', () => {
  const { form } = formWith({ range: 'far', pool: '3' })
  expect([form.number('range', 'Range', { initial: 5 }), form.number('pool', 'Pool', { max: 4 })]).toEqual([5, 3])
  expect(field(form, 'range')).toMatchObject({ value: 'far', error: '“far” is not a whole number.' })
  expect(() => form.accept()).toThrow(expect.objectContaining({ failure: expect.objectContaining({ field: 'range' }) }))
})

test('a choice that has gone is refused, not swapped for another', () => {
  const { form } = formWith({ target: 'gone' })
  form.choice('target', 'Target', labelled({ a: 'A' }))
  expect(() => form.accept()).toThrow('no longer a choice')
})

test('each number goes to the journal just ahead of its roll', () => {
  const { form, lines } = formWith({ second: '4' }, [2])
  const rolls = ['first', 'second'].map((key) => {
    form.show(`${key} TN`, explain(term('Base', 4)))
    return form.roll(key, key, totalOfDice(1))
  })
  form.accept()
  expect(rolls.map((roll) => roll().total)).toEqual([2, 4])
  expect(lines.map(({ label, source }) => [label, source].join(' ').trim())).toEqual([
    'first TN',
    'first app',
    'second TN',
    'second typed',
  ])
})

describe('a second chance', () => {
  /** Takes a one-die step on which up to two re-rolls may be bought, at 1 and then 2. */
  function take(values, faces, held) {
    const { form } = formWith(values, faces, held)
    let paid = 0
    const spends = (_result, { length }) =>
      length < 2
        ? [{ id: 'again', label: 'Again', outcome: totalOfDice(1), ask: () => () => (paid += length + 1) }]
        : []
    form.number('range', 'Range')
    const roll = form.roll('dice', 'Die', totalOfDice(1), { label: 'Luck', spends })
    form.accept()
    return {
      form,
      total: roll().total,
      paid,
      held: { ...form.rolls.fallen, loose: [] },
      offer: form.rolls.secondChance,
    }
  }

  test('costs nothing until it is taken', () => {
    expect(take({}, [2])).toMatchObject({ total: 2, paid: 0, offer: { label: 'Luck' } })
  })

  test('keeps the earlier dice and pays for every spend in the chain', () => {
    const second = take({}, [3], take({}, [2]).held)
    expect(second).toMatchObject({ total: 3, paid: 1, offer: { label: 'Luck' } })
    expect(take({}, [6], second.held)).toMatchObject({ total: 6, paid: 3, offer: null })
  })

  test('shows only the spend, and keeping the roll changes nothing', () => {
    const kept = take({ 'dice.spend': 'keep' }, [], take({}, [2]).held)
    expect(kept).toMatchObject({ total: 2, paid: 0 })
    expect(kept.form.items.flatMap((item) => item.field?.key ?? [])).toEqual(['dice.spend'])
  })
})
