import { expect, it } from 'vitest'
import { gun, imported, item } from './support'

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

it('offers Combat Reflexes’ +6 only to someone who has a stun to shake off', () => {
  const situation = 'on all IQ rolls to wake up or to recover from surprise or mental stun'
  const features = [{ type: 'conditional_modifier', situation, amount: 6 }]
  const { table, id } = imported({ traits: [{ name: 'Combat Reflexes', features }] })
  const isOffered = () =>
    JSON.stringify(table.form('gurps.check', { characterId: id, ability: 'iq' })).includes('wake up')
  expect(isOffered()).toBe(false)
  table.run('gurps.condition', { characterId: id, condition: 'stunned', on: true })
  expect(isOffered()).toBe(true)
})

it('throws untrained at DX − 3', () => {
  const { table, id } = imported(
    gun({
      defaults: [
        { type: 'dx', modifier: -3 },
        { type: 'skill', name: 'Throwing' },
      ],
    }),
  )
  const sheet = { weapons: [{ id: 'rock', name: 'Rock', skill: 'Throwing', firearm: false }] }
  const level = (who, row) => table.query('sheet', { id: who }).items[row].figure.explained.value
  expect([level(id, table.records.characters[id].sheet.weapons[0].id), level(table.pc('Bo', sheet), 'rock')]).toEqual([
    7, 7,
  ])
})
