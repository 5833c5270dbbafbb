import { describe, expect, it } from 'vitest'
import { TestTable } from '../../support/table'
import { chips, dice, gunner, rollInitiative, setBoxes } from './support'

/** Each is [Initiative, passes]. A is the player's. */
function fight(cast, rolls = {}) {
  const table = new TestTable('sr4')
  const ids = Object.entries(cast).map(([name, [initiative, initiativePasses = 1]]) => {
    const sheet = gunner({}, { attributes: { agi: 5, rea: initiative - 1, int: 1, edg: 2 }, initiativePasses })
    return [name, name === 'A' ? table.pc(name, sheet) : table.npc(name, sheet)]
  })
  table.fight(...ids.slice(1).map(([, id]) => id))
  rollInitiative(table, rolls)
  return { table, ...Object.fromEntries(ids) }
}

function restOfTurn(table) {
  let order = ''
  for (; table.actor; table.run('sr4.next')) order += table.actor
  return order
}

describe('initiative', () => {
  it('scores Initiative plus hits, and gives extra passes at the same score', () => {
    const { table, A } = fight({ A: [6, 3], B: [8, 1], C: [7, 2] }, { A: '6 5 5 4 2 1' })
    expect(table.row(A).score.explained.value).toBe(9)
    expect(restOfTurn(table)).toBe('ABCACA')
    expect(table.query('table', {}).fight.heading).toBe('Turn 2 · Initiative')
  })

  it('drops a fighter down the order as soon as they are wounded', () => {
    const { table, B } = fight({ A: [10], B: [8], C: [7] })
    table.run('sr4.damage', { characterId: B }, { boxes: 6 })
    expect(restOfTurn(table)).toBe('ACB')
  })

  it('makes a glitch lose ties, and a critical glitch go last with a pass fewer', () => {
    expect(restOfTurn(fight({ A: [6], B: [6] }, { A: '1g', B: '1' }).table)).toBe('BA')
    expect(restOfTurn(fight({ A: [9, 3], B: [4] }, { A: '0g' }).table)).toBe('BAA')
  })

  it('lets equal scores act together, so that one who is dropped still acts, unhindered', () => {
    const { table, B } = fight({ A: [8, 2], B: [8, 2] })
    table.run('sr4.damage', { characterId: B }, { boxes: 10 })
    table.run('sr4.next')
    const shot = table.form('sr4.shoot', { characterId: B })
    expect([dice(shot), shot.objections]).toEqual([10, []])
    expect(restOfTurn(table)).toBe('BA')
  })

  it('counts the actions left in a phase', () => {
    const { table, A } = fight({ A: [8], B: [4] })
    const spend = (action) => table.run('sr4.spend-action', { characterId: A, action })
    spend('simple')
    spend('free')
    expect(chips(table, A)).toContain('1 Simple left')
    expect(() => spend('complex')).toThrow('two Simple Actions or one Complex')
    expect(() => spend('free')).toThrow('one Free Action')
  })

  it('lets a delayer cut in, and then goes back to the interrupted phase', () => {
    const { table, A } = fight({ A: [9], B: [7], C: [5] })
    table.run('sr4.next', { delay: true })
    table.run('sr4.act-now', { characterId: A })
    expect(restOfTurn(table)).toBe('ABC')
  })

  it('gives an astral form Intuition × 2 and three passes', () => {
    const table = new TestTable('sr4')
    const mage = table.pc('M', { attributes: { int: 5, mag: 4 } })
    table.run('sr4.plane', { characterId: mage }, { plane: 'astral' })
    table.fight()
    rollInitiative(table)
    expect([table.row(mage).score.explained.value, restOfTurn(table)]).toEqual([10, 'MMM'])
  })

  it('starts the pass when the last one yet to roll goes down', () => {
    const { table, A, B } = fight({ A: [8], B: [4] })
    restOfTurn(table)
    table.run('sr4.initiative', { characterId: A })
    setBoxes(table, B, 'stun', 10)
    expect(table.actor).toBe('A')
  })
})

describe('Edge in the turn', () => {
  it('goes first for one pass, and several who do so go by score', () => {
    const { table, A, B } = fight({ A: [4, 2], B: [6], C: [9, 2] })
    table.run('sr4.go-first', { characterId: B })
    table.run('sr4.go-first', { characterId: A })
    expect(restOfTurn(table)).toBe('BACCA')
    expect(table.status(A).edgeSpent).toBe(1)
  })

  it('buys one extra pass, and never a fifth', () => {
    const { table, A, B } = fight({ A: [4], B: [6, 4] })
    table.run('sr4.extra-pass', { characterId: A })
    for (const characterId of [A, B]) expect(() => table.run('sr4.extra-pass', { characterId })).toThrow('not open')
    expect(restOfTurn(table)).toBe('BABABB')
  })

  it('pulls a dead man’s trigger for one Simple Action', () => {
    const { table, A } = fight({ A: [4], B: [9] })
    setBoxes(table, A, 'stun', 10)
    table.run('sr4.dead-mans-trigger', { characterId: A })
    table.run('sr4.shoot', { characterId: A }, { dice: '0' })
    expect(() => table.run('sr4.shoot', { characterId: A })).toThrow('two Simple Actions')
    expect(restOfTurn(table)).toBe('AB')
  })
})
