import { describe, expect, it } from 'vitest'
import { said, shown } from '../../../support/table'
import { duel, objection } from './duel'

const SLOW = { Cy: { attributes: { dx: 8 } } }

describe('the turn order', () => {
  it('runs from the highest Basic Speed, and then DX, second after second', () => {
    const { table, pass } = duel([], { others: { Cy: { attributes: { dx: 11, ht: 9 } } } })
    expect(table.rows.map(({ name }) => name)).toEqual(['Ada', 'Cy', 'Bo'])
    pass(3)
    expect([table.actor, table.encounter.round]).toEqual(['Ada', 2])
  })

  it('passes over anyone who is out', () => {
    const { table, bo, set, pass } = duel([], { others: SLOW })
    set(bo, 'unconscious')
    pass()
    expect(table.actor).toBe('Cy')
  })

  it('goes on from where it was when the actor leaves', () => {
    const { table, bo, pass } = duel([], { others: SLOW })
    pass()
    table.run('encounter.remove', { characterId: bo })
    expect([table.actor, table.encounter.round]).toEqual(['Cy', 1])
  })
})

describe('maneuvers', () => {
  it('come one to a turn, on one’s own turn', () => {
    const { table, ada, bo, shotForm } = duel()
    expect(objection(table.form('gurps.strike', { characterId: bo }))).toBe('It is not Bo’s turn.')
    table.run('gurps.maneuver', { characterId: ada, maneuver: 'move' })
    expect(objection(shotForm())).toContain('has had this turn’s maneuver: Move')
  })

  it('let someone who waits attack in another’s turn', () => {
    const { table, ada, pass, shotForm } = duel()
    table.run('gurps.maneuver', { characterId: ada, maneuver: 'wait' })
    pass()
    expect(table.row(ada).offers.map(({ label }) => label)).toEqual(['Shoot', 'Melee'])
    expect(objection(shotForm())).toBe('')
  })

  it('leave the stunned only a roll to recover, at the end of their turn', () => {
    const { table, ada, set, pass, shotForm } = duel()
    set(ada, 'stunned')
    expect(objection(shotForm())).toContain('stunned')
    pass()
    expect(table.next({ dice: 11 }).summary).toBe('Ada is still stunned')
    pass(2)
    table.next({ dice: 10 })
    expect(table.status(ada).stunned).toBe(false)
  })

  it('make someone who concentrates roll Will − 3 when hurt', () => {
    const { table, ada, hurt } = duel()
    table.run('gurps.maneuver', { characterId: ada, maneuver: 'concentrate' })
    hurt(1, {}, ada)
    expect(shown(table.nextForm(), 'Will roll')).toBe(7)
    expect(table.next({ dice: 8 }).summary).toBe('Ada loses concentration')
  })
})

describe('a timed effect', () => {
  it('ends as the turn of whoever it is counted on starts', () => {
    const { table, ada, pass, shotForm } = duel([], { others: SLOW })
    pass()
    table.run('gurps.effect', { characterId: ada }, { name: 'Dazzled', modifier: -3, turns: 1 })
    pass(2)
    expect(shown(shotForm(), 'Attack')).toBe(11)
    expect(said(table.run('gurps.next'))).toBe('Ada: Dazzled ends.')
    expect(shown(shotForm(), 'Attack')).toBe(14)
  })
})

describe('the end of a fight', () => {
  it('clears stun and posture, and keeps wounds', () => {
    const { table, bo, hurt } = duel()
    hurt(7)
    table.next({ dice: 11 })
    table.run('encounter.end')
    expect(table.status(bo)).toMatchObject({ stunned: false, posture: 'standing', wounds: { torso: 7 } })
  })
})
