import { describe, expect, it } from 'vitest'
import { TestTable } from '../../support/table'
import { armour, dice, duel, skill } from './support'

/** Magic 4 + Spellcasting 5. Drain is resisted with Willpower 4 + Logic 5, or Charisma 2. */
const mage = (spell) => ({
  attributes: { rea: 6, mag: 4, wil: 4, log: 5, cha: 2 },
  skills: [skill('Spellcasting', 5, 'mag')],
  spells: [{ id: 'spell', name: 'Spell', ...spell }],
})

function cast(spell, values, sheet = {}) {
  const fight = duel({ ...mage(spell), ...sheet }, { attributes: { bod: 5, wil: 2 }, armour: armour(8, 5) })
  fight.table.run('sr4.cast', { characterId: fight.ace }, values)
  return fight
}

describe('a spell', () => {
  it('does Force + net hits directly, with hits capped at Force, and then drains', () => {
    const { table, ace, mark } = cast({ kind: 'mana', drain: 1 }, { force: 3, dice: '6' })
    expect(dice(table.nextForm({ counterspelling: 3 }))).toBe(5)
    table.next({ dice: '1' })
    expect(table.status(mark).physical).toBe(5)
    expect([table.nextForm().title, dice(table.nextForm())]).toEqual(['Ace resists 2S drain', 9])
    table.next({ dice: '1' })
    expect(table.status(ace).stun).toBe(1)
  })

  it('is resisted by Body if physical, and does nothing on a tie', () => {
    const { table, mark } = cast({ kind: 'physical' }, { dice: '2' })
    expect(dice(table.nextForm())).toBe(5)
    table.next({ dice: '2' })
    expect(table.status(mark).physical).toBe(0)
  })

  it('is dodged and soaked with half Impact if indirect', () => {
    const { table } = cast({ kind: 'indirect' }, { dice: '2' })
    table.next({ dice: '1' })
    expect([table.nextForm().title, dice(table.nextForm())]).toEqual(['Mark resists 5P', 8])
    table.next()
    expect(table.step).toBe('sr4.drain')
  })

  it('meets each who is caught in its area with the same hits, and drains once', () => {
    const table = new TestTable('sr4')
    const ace = table.pc('Ace', mage({ kind: 'mana' }))
    const [mark, other] = [table.npc('Mark'), table.npc('Bystander')]
    table.run('sr4.cast', { characterId: ace }, { target: mark, area: [other], dice: '3' })
    table.next({ dice: '1' })
    table.next({ dice: '2' })
    expect([table.status(mark).physical, table.status(other).physical, table.step]).toEqual([6, 5, 'sr4.drain'])
  })

  it('drains Physical above Magic, at least 1, and a shaman resists with Charisma', () => {
    const { table } = cast({ drain: -4 }, { force: 5, dice: '0' }, { tradition: 'shaman' })
    expect([table.nextForm().title, dice(table.nextForm())]).toEqual(['Ace resists 1P drain', 6])
    expect(() => cast({}, { force: 9 })).toThrow('at most twice Magic')
  })

  it('costs 2 dice while sustained', () => {
    const { table, ace } = cast({ kind: 'sustained' }, { dice: '2' })
    table.next({ dice: '2' })
    const pool = () => dice(table.form('sr4.cast', { characterId: ace }))
    expect(pool()).toBe(7)
    expect(table.query('sheet', { id: ace }).items['derived:Drain resistance'].figure.explained.value).toBe(9)
    table.run('sr4.drop-spell', { characterId: ace, sustainedId: table.status(ace).sustained[0].id })
    expect(pool()).toBe(9)
  })
})
