import { describe, expect, it } from 'vitest'
import { TestTable } from '../../support/table'
import { armour, dice, duel, gunner, rollInitiative, skill, toggle } from './support'

const grenadier = (weapon = {}) =>
  gunner(
    { name: 'Grenade', kind: 'grenade', dv: 10, ap: -2, modes: 'SA', magazine: 0, ...weapon },
    { skills: [skill('Throwing Weapons', 5), skill('Heavy Weapons', 5)] },
  )

/** Mark defends with Reaction 5 − 2, and resists with Body 3 + Impact 4 + AP. */
const MARK = { attributes: { rea: 5, bod: 3 }, armour: armour(8, 4) }

function thrown({ weapon = {}, hits = 3, defence = 1, settings = {} } = {}) {
  const fight = duel(grenadier(weapon), MARK, settings)
  fight.shoot({ dice: `=${hits}` })
  if (hits > 0) fight.table.next({ dice: `=${defence}` })
  return fight
}

const caught = (table) => table.nextForm().items.find(({ field }) => field?.key === 'caught').field.value

describe('scatter', () => {
  it.each([
    ['2005', 'grenade', 'standard', '5', 1],
    ['2005', 'aero-grenade', 'aerodynamic', '11', 3],
    ['2005', 'grenade-launcher', 'launched', '15', 7],
    ['2005', 'grenade-launcher', 'airburst', '6', 4],
    ['anniversary', 'grenade', 'standard', '5', 3],
    ['anniversary', 'grenade-launcher', 'launched', '15', 11],
  ])('in the %s edition, two net hits leave a %s (%s) that rolls %s at %i m', (edition, kind, scatter, roll, left) => {
    const { table } = thrown({ weapon: { kind }, settings: edition === '2005' ? {} : { edition } })
    expect(table.next({ scatter, dice: roll, direction: '4' }).summary).toBe(`Grenade lands ${left} m short`)
  })

  it.each([
    [0, 0],
    [1, 2],
  ])('is whole after %i hits against %i, and the grenade still goes off', (hits, defence) => {
    const { table } = thrown({ hits, defence })
    table.next({ dice: '2' })
    table.next()
    expect(table.nextForm().title).toBe('Mark resists 6P')
  })

  it.each([
    [{ fallOff: 3 }, 'Mark resists 4P'],
    [{ radius: 5 }, 'Mark resists 10P'],
  ])('of 2 m costs what the weapon’s own blast says: %o', (weapon, title) => {
    const { table } = thrown({ weapon, hits: 0 })
    table.next({ dice: '2' })
    table.next()
    expect(table.nextForm().title).toBe(title)
  })

  it('meets no defence when aimed at the ground', () => {
    const { table, shoot } = duel(grenadier(), MARK)
    shoot({ spot: true, dice: '=2' })
    expect(table.next({ dice: '4' }).summary).toBe('Grenade lands on target')
  })

  it.each([
    [{}, '12P'],
    [{ edition: 'anniversary' }, '10P'],
  ])('leaves spare hits that raise the DV only in the 2005 book: %o', (settings, code) => {
    const { table } = thrown({ hits: 4, settings })
    table.next({ dice: '2' })
    table.next()
    expect(table.nextForm().title).toBe(`Mark resists ${code}`)
  })
})

describe('a blast', () => {
  it('catches each at their own distance, the thrower too, against Impact', () => {
    const { table, ace, mark } = thrown()
    table.next({ dice: '5' })
    table.next({ caught: [ace, mark], [`${ace}.metres`]: 4 })
    expect([table.nextForm().title, dice(table.nextForm())]).toEqual(['Mark resists 8P', 5])
    expect(table.next({ dice: '1' }).summary).toBe('Mark is caught by Grenade: 7 Physical, knocked down')
    expect(table.nextForm().title).toBe('Ace resists 2P')
    table.next({ dice: '0' })
    expect([table.status(ace).physical, table.status(mark).physical]).toEqual([2, 7])
  })

  it.each([
    ['explosive', {}, 4, '2S'],
    ['explosive', {}, 5, null],
    ['fragments', { dv: 12, ap: 5 }, 2, '10P'],
    ['fragments', { dv: 12, ap: 5 }, 3, '9S'],
    ['fragments', { dv: 12, ap: 5 }, 12, null],
    ['stun', { dv: 6, damage: 'stun' }, 10, '6S'],
    ['stun', { dv: 6, damage: 'stun' }, 11, null],
  ])('of %s %o at %i m is %s', (_kind, weapon, metres, code) => {
    const { table, mark } = thrown({ weapon })
    table.next({ dice: '6' })
    const { summary } = table.next({ [`${mark}.metres`]: metres })
    if (code) expect(table.nextForm().title).toBe(`Mark resists ${code}`)
    else expect(summary).toBe('Grenade catches nobody')
  })

  it('starts on nobody if it lands out of reach', () => {
    const { table } = thrown({ hits: 0 })
    table.next({ dice: '5' })
    expect(caught(table)).toEqual([])
  })

  it('starts on those in melee with the target, and tells the players nothing of the hidden', () => {
    const table = new TestTable('sr4')
    const ace = table.pc('Ace', grenadier())
    const [mark, other] = [table.npc('Mark', MARK), table.npc('Lurker')]
    table.fight(mark, other)
    rollInitiative(table)
    for (const id of [mark, other]) toggle(table, id, 'in-melee')
    table.run('encounter.toggle-hidden', { characterId: other })
    table.run('sr4.shoot', { characterId: ace }, { target: mark, spot: true, dice: '=3' })
    table.next({ dice: '6' })
    expect(caught(table)).toEqual([mark, other])
    const told = [table.next(), table.next(), table.next()].map(({ sharedSummary }) => sharedSummary)
    expect(told.join()).not.toContain('Lurker')
  })
})

it('gives the odds of a blast through its scatter', () => {
  // With no dice there are no hits, and 10P at −2 a metre misses on a 5 or 6.
  const { bars } = duel(grenadier(), MARK).shot({ modifier: -20 }).forecast
  expect(bars.find(({ label }) => label === 'Miss').chance).toBeCloseTo(1 / 3)
})
