import { describe, expect, test } from 'vitest'
import { field, shown } from '../../../support/table'
import { duel, implant, skill, wearing } from './support'

const SWORD = {
  meleeWeapons: [{ id: 'sword', name: 'Sword', bonus: 2, reach: 1 }],
  skills: [skill('Edged Weapons', 6)],
}

function exchange(fight, attack, defence, values = {}, reply = {}) {
  fight.does('Ann', 'melee', { target: 'Bob', dice: `=${attack}`, ...values })
  fight.next({ dice: `=${defence}`, ...reply })
  return fight
}

test.each([
  [2, 2, 'Bob resists 8M'],
  [4, 2, 'Bob resists 8S'],
  [6, 0, 'Bob resists 9D'],
  [1, 3, 'Ann resists 6S Stun'],
])('a sword with %d successes against a fist with %d: %s', (attack, defence, title) => {
  expect(exchange(duel([], SWORD), attack, defence).title).toBe(title)
})

test('implants add to Strength, to a fist’s Power and to the armour met', () => {
  const fight = exchange(
    duel([], implant({ str: 2, unarmedPower: 3 }), { ...wearing(5, 3), ...implant({ impact: 1 }) }),
    1,
    1,
  )
  expect([fight.title, fight.nextTn]).toEqual(['Bob resists 11M Stun', 7])
})

test.each([
  ['own', 3, 4],
  ['foe', 4, 5],
])('longer reach spent on the %s target number gives %d and %d', (reach, own, foe) => {
  const fight = duel([], SWORD)
  const tn = fight.tn('Ann', { reach }, 'melee')
  fight.does('Ann', 'melee', { reach })
  expect([tn, fight.nextTn]).toEqual([own, foe])
})

test('a full defence that wins does no damage', () => {
  expect(exchange(duel(), 1, 5, {}, { fullDefence: true }).step).toBeNull()
})

test('subduing is at +2, and holds fast once its net successes reach Quickness', () => {
  const fight = duel([], {}, { attributes: { qui: 3 } })
  expect(fight.tn('Ann', { intent: 'subdue' }, 'melee')).toBe(6)
  exchange(fight, 4, 1, { intent: 'subdue' }).endPhase()
  expect(() => fight.does('Bob', 'shoot')).toThrow('Bob is subdued')
  fight.does('Bob', 'escape', { dice: '5 2 1' })
  expect(fight.nextTn).toBe(5)
  expect(fight.next({ dice: '=1' }).summary).toBe('Bob breaks free of Ann')
})

describe('exclusive melee', () => {
  function beaten(rules) {
    const fight = exchange(duel(rules), 1, 0)
    fight.soak(6)
    fight.endPhase()
    return fight
  }

  test('the loser may only fight on, and the winner may break off', () => {
    const fight = beaten(['layflat.exclusive-melee'])
    for (const action of ['shoot', 'move', 'disengage'])
      expect(() => fight.does('Bob', action)).toThrow('locked in melee')
    expect(fight.plans('Bob', 'melee').objections).toEqual([])
    fight.endPhase()
    fight.inOrder().does('Ann', 'disengage')
    expect(fight.plans('Ann', 'shoot').objections).toEqual([])
  })

  test('off, the loser may shoot, at +2', () => {
    const fight = beaten([])
    expect([fight.plans('Bob', 'shoot').objections, fight.tn('Bob')]).toEqual([[], 6])
  })
})

test('a defender who wins is said to strike back', () => {
  expect(exchange(duel(), 1, 3).soak(0).summary).toBe('Bob strikes back at Ann: Serious Stun wound')
})

test('an opponent from a few numbers may carry a sword, with the skill for it', () => {
  const fight = duel()
  fight.run('encounter.add-extras', {}, { name: 'Thug', attributes: 4, skill: 5, weapon: 'sword' })
  expect(fight.records.characters[fight.idOf('Thug')].sheet.weapons).toEqual([])
  const form = fight.plans('Thug', 'melee', { target: 'Ann' })
  expect([field(form, 'weapon').options[0].label, shown(form, 'Dice')]).toEqual(['Sword · 6M', 5])
})
