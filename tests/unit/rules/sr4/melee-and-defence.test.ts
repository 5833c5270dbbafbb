import { describe, expect, it } from 'vitest'
import { armour, chips, dice, duel, gunner, rollInitiative, setBoxes, skill, steps, toggle } from './support'

/** Agility 5 + Blades 4, for 4P. */
const fencer = (reach = 0) => ({
  attributes: { agi: 5, str: 3, rea: 6, int: 6 },
  skills: [skill('Blades', 4)],
  meleeWeapons: [{ id: 'blade', name: 'Blade', dv: 2, reach }],
})
const dodger = { attributes: { rea: 4 }, skills: [skill('Dodge', 3, 'rea')] }

describe('the melee guide', () => {
  it('shows all nine steps', () => {
    const live = { 1: '4P', 2: '9', 3: '+1', 4: '0', Situation: '+2', 5: '12 dice' }
    expect(steps(duel(fencer(1)).blow({ charging: true }))).toEqual({ ...live, 6: null, 7: null, 8: null, 9: null })
  })

  it.each([
    [2, 0, 'self', 11, 7],
    [2, 0, 'foe', 9, 5],
    [0, 2, 'self', 9, 9],
    [0, 2, 'foe', 7, 7],
  ])('reach %i against %i, used on %s, makes pools of %i and %i', (own, theirs, reach, attack, defence) => {
    const { table, blow, strike } = duel(fencer(own), { ...dodger, meleeWeapons: fencer(theirs).meleeWeapons })
    expect(dice(blow({ reach }))).toBe(attack)
    strike({ reach, dice: '1' })
    expect(dice(table.nextForm())).toBe(defence)
  })

  it('punches for half Strength in Stun, with a troll’s reach', () => {
    const { blow } = duel({ ...fencer(), metatype: 'troll', attributes: { str: 7, rea: 6 } })
    expect(steps(blow({ weapon: 'unarmed' }))).toMatchObject({ 1: '4S', 3: '+1' })
  })

  it('is resisted with Impact armour', () => {
    const { table, strike } = duel(fencer(), { armour: armour(9, 2) })
    strike({ dice: '2' })
    table.next({ dice: '0' })
    expect(steps(table.nextForm(), 'attackGuide')).toMatchObject({ 6: '2', 7: '6', 8: 'Physical', 9: '6P' })
    expect(dice(table.nextForm())).toBe(5)
  })

  it.each([
    [4, ['prone']],
    [5, []],
  ])('floors Body %i only if Strength 3 and 2 net hits exceed it', (bod, conditions) => {
    const { table, mark, strike } = duel(fencer(), { attributes: { bod } })
    strike({ floor: true, dice: '2' })
    table.next({ dice: '0' })
    expect(table.status(mark)).toMatchObject({ conditions, physical: 0, stun: 0 })
  })
})

describe('the defence guide', () => {
  it('gives 7 dice for Reaction 4, Dodge 3, full defence in melee, two earlier defences and a wound', () => {
    const { table, ace, mark, shoot } = duel({ ...gunner(), meleeWeapons: fencer().meleeWeapons }, dodger)
    setBoxes(table, mark, 'physical', 3)
    for (let shot = 0; shot < 2; shot++) {
      shoot({ dice: '1' })
      table.next({ dice: '1' })
    }
    table.run('sr4.strike', { characterId: ace }, { dice: '1' }, true)
    const expected = { 1: 'Yes', 2: '4', 3: '+3', 4: '+3', 5: '−1', 6: '−2', 7: '0', 8: '7 dice', 14: null }
    expect(steps(table.nextForm({ full: true }))).toMatchObject(expected)
  })

  it('uses Reaction alone against a shot, and adds Dodge or Gymnastics on full defence', () => {
    const { table, shoot } = duel(gunner(), { ...dodger, skills: [...dodger.skills, skill('Gymnastics', 5)] })
    shoot({ dice: '1' })
    expect(
      [{}, { full: true }, { full: true, fullSkill: 'dodge' }].map((values) => dice(table.nextForm(values))),
    ).toEqual([4, 9, 7])
  })

  it('offers parry and block, and starts on the best', () => {
    const skills = [...dodger.skills, skill('Blades', 5), skill('Unarmed Combat', 1)]
    const { table, strike } = duel(fencer(), { ...dodger, skills, meleeWeapons: fencer().meleeWeapons })
    strike({ dice: '1' })
    const answers = [{}, { skill: 'block' }, { full: true }, { skill: 'dodge', full: true }]
    expect(answers.map((values) => dice(table.nextForm(values)))).toEqual([9, 5, 14, 12])
  })

  it('pays for full defence with the next phase, when it and the count of defences end', () => {
    const { table, mark, shoot } = duel(gunner(), dodger)
    shoot({ dice: '1' })
    table.next({ full: true, dice: '1' })
    shoot({ dice: '1' })
    expect(dice(table.nextForm())).toBe(6)
    table.next({ dice: '1' })
    expect(chips(table, mark)).toEqual(expect.arrayContaining(['Full defence', 'Defended ×2']))
    table.run('sr4.next')
    expect(chips(table, mark)).toEqual(['No actions left', 'Edge 2/2'])
  })

  it('keeps full defence that was declared in one’s own phase into the next turn, at no further cost', () => {
    const { table, mark, shoot } = duel(gunner(), dodger)
    table.run('sr4.next')
    table.run('sr4.full-defence', { characterId: mark })
    table.run('sr4.next')
    rollInitiative(table)
    shoot({ dice: '1' })
    expect(dice(table.nextForm())).toBe(7)
    table.next({ dice: '1' })
    table.run('sr4.next')
    expect(chips(table, mark)).toContain('2 Simple or 1 Complex')
  })

  it.each([
    ['prone', 5, 2],
    ['prone', 6, 4],
    ['running', 5, 6],
    ['in-melee', 5, 1],
    ['in-vehicle', 5, 7],
  ])('a defender who is %s at %i m rolls %i dice', (condition, range, pool) => {
    const { table, mark, shoot } = duel(gunner(), dodger)
    toggle(table, mark, condition)
    shoot({ range, dice: '1' })
    expect(dice(table.nextForm())).toBe(pool)
  })

  it('gives the unaware no defence', () => {
    const { table, mark, shoot } = duel()
    toggle(table, mark, 'unaware')
    shoot({ dice: '3' })
    expect(table.nextForm().title).toBe('Mark resists 8P')
  })
})
