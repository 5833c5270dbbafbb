import { describe, expect, test } from 'vitest'
import { shown, shownAll, TestTable } from '../../support/table'

const ON = ['layflat.edges-and-flaws']
const skills = ['Etiquette', 'Negotiation', 'Intimidation'].map((name) => ({
  id: name,
  name,
  attribute: 'cha',
  rating: 4,
}))

function meeting(rules, socialTraits, other = {}) {
  const table = new TestTable('sr3', rules)
  const who = { characterId: table.pc('Lark', { skills, socialTraits }) }
  table.npc('Fixer', other)
  return { table, who, tn: (values) => shown(table.form('sr3.social', who, values), 'Target number') }
}

test('a social skill’s button on the sheet opens its social test', () => {
  const { table, who } = meeting([], {}, { skills: [{ id: 'deal', name: 'Negotiation', rating: 5 }] })
  const { procedure, params } = table.query('sheet', { id: who.characterId }).items.Negotiation.offer
  const entry = table.run(procedure, params, { dice: '3', theirDice: '1' })
  expect(shownAll(entry, 'Target number')).toEqual([5, 4])
  expect(entry.summary).toBe('Lark negotiates: Lark wins by 2')
})

test('an untrained negotiator defaults to Charisma', () => {
  const { table, who } = meeting([], {})
  expect(shownAll(table.form('sr3.social', who, { kind: 'negotiation' }), 'Target number')).toEqual([3, 8])
})

describe.each([
  ['on', ON, 1],
  ['off', [], 0],
])('with the edges and flaws %s', (_state, rules, applies) => {
  test('Ballbuster adds 2 to open Intimidation', () => {
    const { table, who } = meeting(rules, { ballbuster: true })
    const values = { kind: 'intimidation', dice: '5 3 2 1' }
    expect(shown(table.run('sr3.social', who, { ...values, ballbuster: true }), 'Result')).toBe(5 + 2 * applies)
    expect(shown(table.run('sr3.social', who, values), 'Result')).toBe(5)
  })

  test('Dwarf-looking is +2 with dwarves, and brings all the bias against them', () => {
    expect(meeting(rules, { dwarfLooking: true }, { metatype: 'dwarf' }).tn({})).toBe(4 + 2 * applies)
    expect(meeting(rules, { dwarfLooking: true }).tn({ dwarfLookingBias: 3 })).toBe(4 + 3 * applies)
  })

  test('Ork Poseur is +2 with orks unless waived, and brings half the bias against them', () => {
    const { tn } = meeting(rules, { orkPoseur: true }, { metatype: 'ork' })
    expect([tn({}), tn({ orkPoseur: false })]).toEqual([4 + 2 * applies, 4])
    expect(meeting(rules, { orkPoseur: true }).tn({ orkPoseurBias: 5 })).toBe(4 + 2 * applies)
  })

  test.each([
    ['no', 'people', 0],
    ['people', 'people', 2],
    ['people', 'aids', 0],
    ['anything', 'aids', 2],
  ])('a liar who fools “%s”, detected by “%s”, adds %i', (goodLiar, by, added) => {
    const { tn } = meeting(rules, {}, { socialTraits: { goodLiar } })
    expect(tn({ kind: 'lie', by })).toBe(3 + added * applies)
  })
})
