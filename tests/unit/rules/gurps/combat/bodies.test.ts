import { describe, expect, it } from 'vitest'
import { BODY_PLANS } from '@shared/systems/gurps/body-plans'
import { field, shown } from '../../../support/table'
import { change, writeRule } from '../../effects/support'
import { gifted } from '../traits'
import { duel, optionLabels } from './duel'

const shaped = (plan, rules = [], more = {}) =>
  duel(rules, { bo: { bodyPlans: BODY_PLANS.filter(({ id }) => id === plan), ...more } })

describe('a body plan', () => {
  it.each([
    ['avian', 7, /-wing$/],
    ['avian', 17, /^tail$/],
    ['quadruped', 11, /^torso$/],
    ['quadruped', 12, /^groin$/],
    ['winged-quadruped', 12, /-wing$/],
    ['centaur', 5, /^neck$/],
    ['arachnoid', 18, /-leg-7-8$/],
    ['ichthyoid', 14, /^fin$/],
  ])('%s is hit on %i in %s', (plan, where, part) => {
    const { table, bo, shoot } = shaped(plan, ['location-eleven'])
    shoot({ location: 'random', dice: 10 })
    table.next({ defence: 'none' })
    table.next({ where, dice: 2 })
    expect(Object.keys(table.status(bo).wounds)).toEqual([expect.stringMatching(part)])
  })

  it('is aimed at by its own parts and penalties', () => {
    const { shotForm } = shaped('ichthyoid')
    expect(['eye', 'fin', 'tail'].map((location) => shown(shotForm({ location }), 'Attack'))).toEqual([6, 10, 11])
    expect(field(shotForm({ location: 'left-arm' }), 'location').error).toBe('Bo has no left arm to aim at.')
  })

  it('loses flight to 7 of 12 HP in a wing, and balance to a tail', () => {
    const { table, bo, hurt, figure } = shaped('avian', [], gifted({ flight: 1 }))
    expect(figure(bo, 'Air Move')).toBe(10)
    for (const [amount, location] of [
      [7, 'left-wing'],
      [5, 'tail'],
    ]) {
      hurt(amount, { location })
      table.next({ dice: 5 })
      table.finish()
    }
    expect([table.status(bo).crippled, figure(bo, 'Air Move')]).toEqual([{ 'left-wing': 'fresh', tail: 'fresh' }, 0])
    const { steps } = table
      .form('gurps.check', { characterId: bo, ability: 'dx' })
      .items.find(({ line }) => line?.label === 'DX').line.explained
    expect(steps).toContainEqual(expect.objectContaining({ label: 'Crippled tail', amount: -2 }))
  })

  it('stands on three legs of four at half Move, and falls with two', () => {
    const { table, bo, hurt, figure } = shaped('quadruped', ['wounds-by-location'])
    const cripple = (location) => [4, 3].forEach((amount) => hurt(amount, { location }))
    cripple('left-foreleg')
    expect([table.status(bo).posture, figure(bo, 'Move')]).toEqual(['standing', 2])
    cripple('right-hindleg')
    expect(table.status(bo).posture).toBe('lying')
  })

  it('takes a near miss at a foot on the leg of that side', () => {
    const { table, shoot } = shaped('quadruped', ['near-miss'])
    shoot({ location: 'left-foot', dice: 12 })
    expect(optionLabels(table.nextForm(), 'option')).toContain('A hit on the left foreleg')
  })

  it('keeps a wound through a change of shape', () => {
    const { table, bo, hurt, chips } = shaped('avian')
    hurt(3, { location: 'left-wing' })
    table.command('character.remove-item', {
      id: bo,
      path: ['sheet', 'bodyPlans'],
      itemId: 'avian',
      label: 'body plan',
    })
    expect(chips(bo)).toContain('HP 9/12')
    table.run('gurps.heal', { characterId: bo }, { amount: 3 })
    expect(table.status(bo).wounds).toEqual({})
  })
})

it.each([
  [{ against: 'fire' }, '10 burn', {}, 4],
  [{ against: 'fire' }, '10 cr', {}, 10],
  [{ against: 'electrical' }, '10 burn', {}, 10],
  [{ against: 'electrical' }, '10 burn', { resisted1: true }, 4],
  [{ hardened: 1 }, '10(3) pi', {}, 7],
])('lets DR 6 that is %j leave of %s, with %j, %i', (piece, amount, values, injury) => {
  const { table, bo } = duel([], { bo: { armour: [{ id: 'hide', name: 'Hide', dr: 6, ...piece }] } })
  expect(shown(table.form('gurps.wound', { characterId: bo }, { amount, ...values }), 'Injury')).toBe(injury)
})

it('reads the dice tray and daily healing by the table’s own ranges', () => {
  const { table, ada, hurt } = duel([], { start: false })
  writeRule(
    table,
    'Grim',
    change('dice.failure', 9, { way: 'replace' }),
    change('dice.criticalSuccess', 6, { way: 'replace' }),
  )
  table.rig(2, 2, 2)
  expect(table.run('dice.roll', {}, { notation: 'vs 10' }).summary).toContain('critical success')
  hurt(2, {}, ada)
  table.run('calendar.set', {}, { date: '2060-03-14' })
  table.rig(3, 3, 3)
  table.run('calendar.advance', {}, { days: 1 })
  expect(table.status(ada).wounds).toEqual({ torso: 2 })
})

it('lets a rule reach the figures of a swing and its collision', () => {
  const { table, ada } = duel(['swinging'], { start: false })
  writeRule(table, 'Slack ropes', change('rope.turns', 1), change('collision.dice', 2))
  const entry = table.run('gurps.swing', { characterId: ada }, { distance: 10, speed: 5, collides: true })
  expect([shown(entry, 'Turns'), shown(table.nextForm(), 'Dice against Ada')]).toEqual([2 + 1, 1 + 2])
})

it.each([
  ['Claws', 'right foreleg'],
  ['Striker (Tail)', 'tail'],
  ['Bite', 'face'],
])('a sword that parries a beast’s %s may wound its %s', (name, part) => {
  const meleeWeapons = [{ id: 'own', name, skill: '', damage: 'thr', natural: true }]
  const { table, ada, bo, pass } = shaped('quadruped', [], { meleeWeapons })
  pass()
  table.run('gurps.strike', { characterId: bo }, { target: ada, weapon: 'own', location: 'torso', dice: 9 })
  table.next({ defence: 'parry:sword', dice: 8 })
  expect(table.nextForm().title).toBe(`Ada’s Parry may wound Bo’s ${part}`)
})
