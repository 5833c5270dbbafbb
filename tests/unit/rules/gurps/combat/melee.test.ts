import { describe, expect, it } from 'vitest'
import { readDamage, writeDamage } from '@rules/gurps/combat/damage-dice'
import { field, shown } from '../../../support/table'
import { gifted } from '../traits'
import { duel, objection, optionLabels, SWORD } from './duel'

describe('damage from ST', () => {
  it.each([
    ['thr', 10, '1d−2'],
    ['sw+1', 13, '2d'],
    ['sw', 28, '5d+1'],
    ['thr-1', 44, '4d'],
    ['sw', 120, '15d'],
    ['6d x 2', 10, '6d×2'],
  ])('reads %s at ST %i as %s', (written, st, dice) => expect(writeDamage(readDamage(written, st))).toBe(dice))
})

describe('a melee attack', () => {
  it.each([
    [{ style: 'determined' }, 18],
    [{ style: 'rapid' }, 8],
    [{ style: 'moving' }, 9],
    [{ style: 'moving', location: 'face' }, 5],
    [{ offHand: true, darkness: 3 }, 7],
  ])('with %o is at %i', (values, level) => expect(shown(duel().strikeForm(values), 'Attack')).toBe(level))

  it('has no off-hand penalty for the ambidextrous', () => {
    expect(shown(duel([], { ada: gifted({ ambidexterity: 1 }) }).strikeForm({ offHand: true }), 'Attack')).toBe(14)
  })

  it('is at −4 from the ground, and gains up to 3 from Evaluate', () => {
    const { table, ada, pass, strikeForm } = duel()
    table.run('gurps.posture', { characterId: ada, posture: 'lying' })
    for (let turn = 0; turn < 4; turn++) {
      table.run('gurps.evaluate', { characterId: ada })
      pass(2)
    }
    expect(shown(strikeForm(), 'Attack')).toBe(13)
  })

  it('cannot aim a cut at the vitals', () => {
    expect(field(duel().strikeForm({ location: 'vitals' }), 'location').error).toContain(
      'cannot be aimed at the vitals',
    )
  })

  it('allows one more attack after a Rapid Strike, at the same −6', () => {
    const { strike, strikeForm } = duel()
    strike({ style: 'rapid', dice: 12 })
    expect(shown(strike({ dice: 12 }), 'Attack')).toBe(8)
    expect(objection(strikeForm())).toContain('has had this turn’s maneuver')
  })

  it('adds 2 damage when strong, and gives up all defence until the next turn', () => {
    const { table, bo, strike, pass } = duel()
    strike({ style: 'strong', dice: 10 })
    table.next({ defence: 'none' })
    expect(shown(table.next({ dice: 1 }), 'Basic damage')).toBe(1 + 1 + 2)
    pass()
    table.run('gurps.strike', { characterId: bo }, { location: 'torso', dice: 7 })
    expect(table.step).toBe('gurps.damage')
  })

  it('may use a technique for the weapon’s skill', () => {
    const techniques = [{ id: 'back', name: 'Back Strike', skill: 'Broadsword', penalty: -4, points: 3 }]
    expect(shown(duel([], { ada: { techniques } }).strikeForm({ technique: 'back' }), 'Attack')).toBe(12)
  })
})

describe('a defence', () => {
  const defences = (table) => optionLabels(table.nextForm(), 'defence').slice(0, -1)

  it('is Dodge, a Parry for each weapon, or Block, with the shield and Combat Reflexes in each', () => {
    const { table, strike } = duel([], { bo: gifted({ shield: 2, reflexes: 1 }) })
    strike({ dice: 10 })
    expect(defences(table)).toEqual(['Parry (Sword) 12', 'Dodge 11', 'Block 9', 'Parry (Bare hands) 8'])
  })

  it('gains 3 to Dodge and 1 to Parry from a retreat, or 3 with a fencing weapon', () => {
    const level = (defence, parryStyle) => {
      const { table, strike } = duel([], { bo: { meleeWeapons: [{ ...SWORD, parryStyle }] } })
      strike({ dice: 10 })
      return shown(table.nextForm({ defence, retreat: true }), defence === 'dodge' ? 'Dodge' : 'Parry (Sword)')
    }
    expect([level('dodge', 'normal'), level('parry:sword', 'normal'), level('parry:sword', 'fencing')]).toEqual([
      11, 10, 12,
    ])
  })

  it('is at −4 for each earlier Parry with the same weapon, and blocks only once a turn', () => {
    for (const [defence, after] of [
      ['parry:sword', ['Dodge 9', 'Block 7', 'Parry (Sword) 6', 'Parry (Bare hands) 4']],
      ['block', ['Parry (Sword) 10', 'Dodge 9', 'Parry (Bare hands) 6']],
    ]) {
      const { table, strike } = duel([], { bo: gifted({ shield: 1 }) })
      strike({ style: 'double', dice: 10 })
      table.next({ defence, dice: 6 })
      strike({ dice: 10 })
      expect(defences(table)).toEqual(after)
    }
  })

  it('suffers from a Deceptive Attack, stun, posture and a blow from the side', () => {
    const { table, bo, set, strike } = duel()
    set(bo, 'stunned')
    table.run('gurps.posture', { characterId: bo, posture: 'kneeling' })
    expect(shown(strike({ deceptive: 2, dice: 9 }), 'Attack')).toBe(10)
    expect(shown(table.nextForm({ defence: 'dodge', side: true }), 'Dodge')).toBe(8 - 2 - 4 - 2 - 2)
  })

  it('is lowered by the margin of a feint, on the next turn only', () => {
    for (const [waits, dodge] of [
      [2, 'Dodge 5'],
      [4, 'Dodge 8'],
    ]) {
      const { table, ada, pass, strike } = duel()
      table.run('gurps.feint', { characterId: ada }, { dice: 9, foeDice: 10 })
      pass(waits)
      strike({ dice: 10 })
      expect(defences(table)).toContain(dodge)
    }
  })

  it('gains 2 under All-Out Defence, or a second try of another kind', () => {
    const after = (option) => {
      const { table, bo, pass, strike } = duel()
      pass()
      table.run('gurps.all-out-defence', { characterId: bo }, { option })
      pass()
      strike({ dice: 10 })
      return table
    }
    expect(defences(after('dodge'))).toContain('Dodge 10')
    const double = after('double')
    double.next({ dice: 12 })
    expect(defences(double)).toEqual(['Dodge 8'])
    double.next({ dice: 12 })
    expect(double.step).toBe('gurps.damage')
  })

  it('gains 2 from Acrobatics, or loses 2', () => {
    const dodgeAfter = (dice) => {
      const { table, shoot } = duel([], { bo: { skills: [{ id: 'a', name: 'Acrobatics', points: 2 }] } })
      shoot({ dice: 10 })
      table.next({ acrobatic: true, dice })
      return shown(table.nextForm(), 'Dodge')
    }
    expect([dodgeAfter(5), dodgeAfter(11)]).toEqual([10, 6])
  })
})

describe('encumbrance', () => {
  it.each([
    [20, 6, 9],
    [21, 4, 8],
    [60, 3, 7],
    [120, 2, 6],
    [200, 1, 5],
  ])('of %i lb at ST 10 leaves Move %i and Dodge %i', (load, move, dodge) => {
    const { ada, figure } = duel([], { ada: { combat: { load } } })
    expect([figure(ada, 'Move'), figure(ada, 'Dodge')]).toEqual([move, dodge])
  })
})

it('shows that a double attack has its second still to make', () => {
  const { ada, strike, chips } = duel()
  strike({ style: 'double', dice: 16 })
  expect(chips(ada)).toContain('Another attack to make')
  strike({ dice: 16 })
  expect(chips(ada)).not.toContain('Another attack to make')
})
