import { describe, expect, it } from 'vitest'
import { field, shown } from '../../../support/table'
import { duel, optionLabels } from './duel'

const SHIELD = { gear: [{ id: 'shield', name: 'Shield', modifiers: [{ id: 'db', kind: 'shield', amount: 2 }] }] }

/** More than half of HP 12 cripples an arm, and the knockdown roll is passed. */
function cripple({ table, hurt }, location, victim) {
  hurt(7, { location }, victim)
  table.next({ dice: 5 })
}

describe('a defence', () => {
  it('says whose attack it meets, and where that is headed', () => {
    const { table, shoot } = duel()
    shoot({ location: 'left-leg', dice: 10 })
    expect(JSON.stringify(table.nextForm().items)).toContain('From Ada: 2d pi to the left leg.')
  })

  it.each([
    ['strike', 10],
    ['shoot', 8],
  ])('has a shield’s bonus against a blow and not a bullet: %s', (attack, dodge) => {
    const fight = duel([], { bo: SHIELD })
    fight[attack]({ dice: 10 })
    expect(shown(fight.table.nextForm({ defence: 'dodge' }), 'Dodge')).toBe(dodge)
  })

  it.each([
    [['right-arm'], ['Block', 'Dodge', 'Parry']],
    [['left-arm'], ['Dodge', 'Parry']],
    [['left-arm', 'right-arm'], ['Dodge']],
  ])('with %j crippled is one of %j', (arms, kinds) => {
    const fight = duel(['wounds-by-location'], { bo: SHIELD })
    for (const arm of arms) cripple(fight, arm)
    fight.strike({ dice: 10 })
    const offered = optionLabels(fight.table.nextForm(), 'defence').map((label) => label.split(' ')[0])
    expect([...new Set(offered.slice(0, -1))].sort()).toEqual(kinds)
  })
})

describe('an attack', () => {
  it('starts with the off hand once the right arm is crippled', () => {
    const fight = duel()
    cripple(fight, 'right-arm', fight.ada)
    // Broadsword 14, and −4 for the hand.
    expect([shown(fight.strikeForm(), 'Attack'), shown(fight.strikeForm({ offHand: false }), 'Attack')]).toEqual([
      10, 14,
    ])
  })

  it('returns fire at the range that it came from', () => {
    const { table, bo, shoot, pass } = duel()
    shoot({ range: 30, dice: 15 })
    pass()
    expect(field(table.form('gurps.shoot', { characterId: bo }), 'range').value).toBe('30')
  })
})
