import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { speedsOf } from '@rules/gurps/scenes/swing/flight'
import { sum } from '@shared/numbers'
import { field, said, shown, TestTable } from '../../../support/table'
import { duel } from '../combat/duel'
import { place, skill } from './support'

/** The swinger has Move 5. */
function swing(values, sheet = {}) {
  const table = new TestTable('gurps', ['daniverse.swinging'])
  table.pc('Jane', sheet)
  return { table, form: table.form('gurps.swing', {}, values) }
}

const LONG = { method: '3e', rope: 40, height: 43, reach: 20 }

describe('a 4e swing', () => {
  it.each([
    [10, 2],
    [11, 3],
  ])('crosses %i yards at Move 5 in %i turns', (distance, turns) => {
    expect(shown(swing({ distance }).form, 'Turns')).toBe(turns)
  })

  it('starts no faster than a run', () => {
    expect(swing({ speed: 6 }).form.objections).toHaveLength(1)
  })

  it('is not offered with the rule off', () => {
    expect(JSON.stringify(place(new TestTable('gurps')))).not.toContain('gurps.swing')
  })
})

describe('a 3e swing', () => {
  it('keeps its speed on a short rope', () => {
    const { form } = swing({ method: '3e', rope: 10, height: 12, reach: 4 })
    expect(said(form)).toContain('2 turns, at 5, 5 yards a second')
    expect([shown(form, 'Ground clearance'), shown(form, 'Damage bonus')]).toEqual([2, 0])
  })

  it('gathers speed to the middle on a long one, no faster than a fall', () => {
    // It drops 40 − √(40² − 20²) = 5.36 yards, and √(5² + 2 × 10 × 5.36) is 11.5.
    const { form } = swing(LONG)
    expect(said(form)).toContain('5 turns, at 5, 10, 11, 10, 5 yards a second')
    expect(said(form)).toContain('Lands 20 yards beyond the anchor')
    expect([shown(form, 'Yards crossed'), shown(form, 'Damage bonus')]).toEqual([40, 2])
  })

  it('gains no more than Move each second', () => {
    const { form } = swing({ ...LONG, topSpeed: 99 }, { bought: { move: -2 } })
    expect(said(form)).toContain('7 turns, at 3, 6, 9, 12, 9, 6, 3 yards')
  })

  it('cannot reach past the rope, or pass through the ground', () => {
    expect(field(swing({ ...LONG, reach: 41 }).form, 'reach').error).toContain('only 40 yards')
    expect(swing({ ...LONG, height: 39 }).form.objections[0].message).toContain('hits the ground')
  })

  it('lets go against the better of DX and Jumping, less the speed above Move', () => {
    const { table } = swing({}, { skills: [skill('Jumping', 14)] })
    const entry = table.run('gurps.swing', {}, { ...LONG, dismount: true, second: 2, dice: 10 })
    expect(shown(entry, 'Dismount: Jumping')).toBe(9)
    expect(entry.summary).toContain('falls')
  })

  it('always gets across, slowing as it sped up', () => {
    const between = (min, max) => fc.integer({ min, max })
    const flights = fc.record({
      distance: between(1, 300),
      startSpeed: between(0, 12),
      acceleration: between(0, 5),
      topSpeed: between(1, 60),
    })
    fc.assert(
      fc.property(flights, (flight) => {
        const speeds = speedsOf(flight)
        expect(sum(speeds)).toBeGreaterThanOrEqual(flight.distance)
        expect(speeds).toEqual(speeds.toReversed())
        expect(Math.max(...speeds)).toBeLessThanOrEqual(flight.topSpeed)
      }),
      { seed: 4 },
    )
  })
})

describe('an attack on a long swing', () => {
  it('does +2 damage', () => {
    const { table, ada, strike } = duel(['swinging'])
    table.run('gurps.swing', { characterId: ada }, LONG)
    strike({ dice: 10 })
    table.next({ defence: 'none' })
    // Swing for ST 10 is 1d, and the sword adds 1.
    expect(shown(table.next({ dice: 3 }), 'Basic damage')).toBe(6)
  })

  it.each([
    [18, [true, true, true, false]],
    [12, [false, false, false, false]],
  ])('is ticked only while it lasts: %i yards at Move 6', (distance, expected) => {
    const { table, ada, strikeForm, pass } = duel(['swinging'])
    table.run('gurps.swing', { characterId: ada }, { distance })
    const ticked = expected.map(() => {
      const { value } = field(strikeForm(), 'swinging')
      pass(2)
      return value
    })
    expect(ticked).toEqual(expected)
  })
})
