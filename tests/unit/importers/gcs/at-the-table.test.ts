import { expect, it } from 'vitest'
import { imported, item } from './support'

it('makes a Contact advantage someone to ask, and counts its points once', () => {
  const modifiers = [
    { name: 'Effective skill', local_notes: '15' },
    { name: 'Appears quite often', local_notes: '12-' },
    { name: 'Appears quite rarely', local_notes: '6-', disabled: true },
  ]
  const { sheet } = imported({
    traits: [{ name: 'Contact (Carl (retired))', modifiers, calc: { points: 6 } }, { name: 'Contact Lenses' }],
  })
  expect(sheet.contacts).toMatchObject([{ name: 'Carl (retired)', level: 15, frequency: 12, points: 0 }])
  expect(sheet.traits[0].points).toBe(6)
})

it('lists a garment once, though it is both gear and armour', () => {
  const features = [{ type: 'dr_bonus', locations: ['feet'], amount: 2 }]
  const { table, id } = imported({ equipment: [item('Boots', { features })] })
  expect(
    table
      .query('profile', { id })
      .groups.find(({ title }) => title === 'Gear')
      .entries.map(({ name }) => name),
  ).toEqual(['Boots'])
})
