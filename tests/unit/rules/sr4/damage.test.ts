import { describe, expect, it } from 'vitest'
import { armour, dice, duel, gunner, rollInitiative, setBoxes } from './support'

/** A shot with one net hit, up to the resistance roll. */
function hit(weapon, sheet, settings = {}) {
  const fight = duel(gunner(weapon), sheet, settings)
  fight.shoot({ dice: '1' })
  fight.table.next({ dice: '0' })
  return { ...fight, form: fight.table.nextForm() }
}

describe('armour', () => {
  it.each([
    ['AP −2 turns 8 into 6', { dv: 6, ap: -2 }, armour(8), '7P', 9],
    ['AP +5 turns 8 into 13', { dv: 9, ap: 5 }, armour(8), '10S', 16],
    ['positive AP does nothing without armour', { ap: 5 }, [], '6P', 3],
    ['it never falls below 0', { ammunition: 'apds' }, armour(2), '6P', 3],
    ['a Stun weapon stays Stun', { damage: 'stun' }, [], '6S', 3],
    ['gel is Stun against Impact', { ammunition: 'gel' }, armour(8, 1), '5S', 6],
    ['EX explosive is +1 DV and AP −1', { ammunition: 'ex-explosive' }, armour(7), '7P', 9],
    ['a taser meets half Impact', { kind: 'taser', damage: 'stun' }, armour(8, 5), '6S', 6],
  ])('%s', (_name, weapon, worn, code, pool) => {
    const { form } = hit(weapon, { armour: worn })
    expect([form.title, dice(form)]).toEqual([`Mark resists ${code}`, pool])
  })

  it('stuns on a tie unless the setting says otherwise', () => {
    expect(hit({}, { armour: armour(6) }).form.title).toBe('Mark resists 6S')
    expect(hit({}, { armour: armour(6) }, { equalArmourStuns: false }).form.title).toBe('Mark resists 6P')
  })

  it('counts the best piece, a helmet and a troll’s hide, and encumbers by the sum', () => {
    const worn = [
      { id: 'a', name: 'Vest', ballistic: 6 },
      { id: 'b', name: 'Shirt', ballistic: 4 },
      { id: 'c', name: 'Helmet', ballistic: 1, adds: true },
      { id: 'd', name: 'Spare', ballistic: 12, worn: false },
    ]
    const { table, mark } = duel(gunner(), { metatype: 'troll', attributes: { bod: 4, rea: 4 }, armour: worn })
    const figures = table.query('sheet', { id: mark }).figures.map(({ label, explained }) => [label, explained.value])
    // 11 points worn is 3 over Body × 2, which costs 2 Reaction.
    expect(Object.fromEntries(figures)).toMatchObject({ Ballistic: 8, Initiative: 5 })
  })
})

describe('damage', () => {
  it('is resisted without the wound modifier', () => {
    const { table, mark } = hit({}, { armour: armour(4) })
    setBoxes(table, mark, 'stun', 6)
    expect(dice(table.nextForm())).toBe(7)
  })

  it.each([
    [{}, 6, ['prone']],
    [{}, 7, []],
    [{ dv: 9 }, 12, ['prone']],
    [{ ammunition: 'gel' }, 7, ['prone']],
  ])('from %o against Body %i leaves the target %o', (weapon, bod, conditions) => {
    const { table, mark } = hit(weapon, { attributes: { bod } })
    table.next({ dice: '0' })
    expect(table.status(mark).conditions).toEqual(conditions)
  })

  it('tells the players how the target looks, and no numbers', () => {
    const entry = hit({}, {}).table.next({ dice: '0' })
    expect(entry.summary).toBe('Ace shoots at Mark: 6 Physical, knocked down')
    expect(entry.sharedSummary).toBe('Ace shoots at Mark: badly hurt, knocked down')
  })

  it('tells the players nothing about a hidden target', () => {
    const { table, mark } = hit({}, {})
    table.run('encounter.toggle-hidden', { characterId: mark })
    expect(table.next({ dice: '0' }).sharedSummary).toBeNull()
  })

  it('spills Stun into Physical, and kills past Body boxes of overflow', () => {
    const { table, mark } = duel()
    table.run('sr4.damage', { characterId: mark }, { boxes: 23, track: 'stun' })
    expect([table.status(mark).stun, table.status(mark).physical, table.row(mark).condition]).toEqual([10, 13, 'Dying'])
    table.run('sr4.damage', { characterId: mark })
    expect(table.row(mark).condition).toBe('Dead')
  })

  it('grows by a box every Body turns until the dying are stabilised', () => {
    const { table, mark } = duel(gunner(), { attributes: { bod: 2 } })
    const playTurns = (count) => {
      for (let turn = 0; turn < count; turn++) {
        table.run('sr4.next')
        rollInitiative(table)
      }
      return table.status(mark).physical
    }
    setBoxes(table, mark, 'physical', 9)
    expect([playTurns(1), playTurns(1)]).toEqual([9, 10])
    table.run('sr4.stabilise', { characterId: mark })
    expect(playTurns(4)).toBe(10)
  })

  it('from a fall can be resisted with half Impact', () => {
    const { table, mark } = duel(gunner(), { armour: armour(8, 5) })
    table.run('sr4.damage', { characterId: mark }, { boxes: 6, resisted: true, resistedBy: 'half-impact' })
    expect(dice(table.nextForm())).toBe(6)
    table.next({ dice: '4' })
    expect(table.status(mark).physical).toBe(2)
  })
})
