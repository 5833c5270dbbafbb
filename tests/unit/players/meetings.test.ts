import { describe, expect, test } from 'vitest'
import { markMet } from '@main/storage/migrations/format-2/meetings'
import { TestTable } from '../support/table'

describe.each([
  ['sr3', 'sr3.wound', { level: 'L' }],
  ['sr4', 'sr4.damage', {}],
  ['gurps', 'gurps.wound', { amount: 1 }],
])('%s', (system, procedure, values) => {
  function setUp() {
    const table = new TestTable(system)
    table.pc('Ada')
    const id = table.npc('Mole')
    function isTold() {
      const { length } = table.journal
      table.run(procedure, { characterId: id }, values)
      table.finish()
      return table.journal.slice(length).some(({ sharedSummary }) => sharedSummary?.includes('Mole'))
    }
    return { table, id, isTold, setMet: (met) => table.command('character.set-met', { id, met }) }
  }

  test('an NPC is secret until the GM says that they have been met', () => {
    const { isTold, setMet } = setUp()
    expect(isTold()).toBe(false)
    setMet(true)
    expect(isTold()).toBe(true)
    setMet(false)
    expect(isTold()).toBe(false)
  })

  test('standing in the open in a fight is a meeting, which outlasts the fight', () => {
    const { table, id, isTold, setMet } = setUp()
    table.fight(id)
    expect(() => setMet(false)).toThrow('The players can see Mole in the fight.')
    table.run('encounter.end')
    expect(isTold()).toBe(true)
  })

  test('a prepared fight is no meeting, nor is a hidden seat', () => {
    const { table, id, isTold } = setUp()
    table.run('encounter.prepare', {}, { name: 'Later' })
    table.run('encounter.add-cast', { encounterId: table.idOf('Later') }, { characters: [id] })
    expect(isTold()).toBe(false)
    table.fight()
    table.run('encounter.add-cast', {}, { characters: [id], hidden: true })
    table.run('encounter.end')
    expect(isTold()).toBe(false)
  })

  test('someone known is still secret while they hide in a paused fight', () => {
    const { table, id, isTold } = setUp()
    table.fight(id)
    table.run('encounter.toggle-hidden', { characterId: id })
    table.run('encounter.pause')
    expect(isTold()).toBe(false)
  })
})

test('a chase is a meeting if one of the party is in it', () => {
  const table = new TestTable('gurps', 'all')
  const [ada, mole, rat] = [table.pc('Ada'), table.npc('Mole'), table.npc('Rat')]
  expect(table.run('gurps.chase.start', {}, { who: [mole, rat] }).sharedSummary).toBeNull()
  table.reverse('undo')
  expect(table.run('gurps.chase.start', {}, { who: [ada, mole] }).sharedSummary).toContain('Mole')
})

test('in a format-1 campaign, the players have met those who fought in the open', () => {
  const names = ['fighting', 'lurking', 'waiting', 'fled', 'unseen', 'offstage', 'chased']
  const characters = Object.fromEntries(names.map((id) => [id, { id, name: id, extraIn: null }]))
  const seat = (id, hidden) => ({ id, name: id, hidden })
  const encounters = {
    a: { state: 'paused', combatants: [seat('fighting', false), seat('lurking', true)], outcome: [] },
    b: { state: 'prepared', combatants: [seat('waiting', false)], outcome: [] },
    c: { state: 'ended', combatants: [], outcome: [seat('fled', false), seat('unseen', true)] },
  }
  markMet({ characters, encounters, campaign: { campaign: { world: { chase: { runners: [{ id: 'chased' }] } } } } })
  expect(names.filter((id) => characters[id].met)).toEqual(['fighting', 'fled', 'chased'])
})
