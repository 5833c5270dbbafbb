import { describe, expect, it } from 'vitest'
import { field, said, shown, TestTable } from '../../../support/table'
import { gifted } from '../traits'

const COLOURS = 'daniverse.colored-dice'
const DEGREES = 'daniverse.degrees'

function check(rules, values, rigged = []) {
  const table = new TestTable('gurps', rules)
  const characterId = table.pc('Ada', { attributes: { dx: 11, iq: 11 } })
  table.rig(...rigged)
  return { table, entry: table.run('gurps.check', { characterId }, values) }
}

describe('degrees', () => {
  it.each([
    [11, 11, 'success by 0 (marginal)'],
    [11, 10, 'success by 1 (marginal)'],
    [11, 9, 'success by 2'],
    [11, 6, 'success by 5'],
    [11, 5, 'success by 6 (exceptional)'],
    [11, 4, 'critical success by 7'],
    [11, 12, 'failure by 1 (marginal)'],
    [11, 13, 'failure by 2'],
    [10, 15, 'failure by 5'],
    [10, 16, 'failure by 6 (exceptional)'],
    [25, 17, 'failure by 0 (marginal)'],
    [25, 18, 'critical failure by 0'],
  ])('against %i, a %i is a %s', (level, dice, verdict) => {
    expect(check([DEGREES], { modifier: level - 11, dice }).entry.summary).toBe(`Ada, DX: ${verdict}`)
  })

  it('are not named as published', () => expect(check([], { dice: 5 }).entry.summary).toBe('Ada, DX: success by 6'))
})

describe('coloured dice', () => {
  it('read white 3, red 4, black 6 against 11 as an external failure, and draw the colours', () => {
    const { entry } = check([COLOURS], { dice: '3 4 6' })
    expect(entry.summary).toBe('Ada, DX: failure by 2 (black: external)')
    const { dice } = entry.lines.find(({ kind }) => kind === 'roll')
    expect(dice.map(({ colour }) => colour)).toEqual(['white', 'red', 'black'])
  })

  it('read the lowest die of a success, as a sense on a sense roll', () => {
    expect(check([COLOURS], { dice: '3 1 4' }).entry.summary).toContain('red: physical')
    expect(check([COLOURS], { ability: 'per', dice: '3 1 4' }).entry.summary).toContain('red: hearing')
  })

  it('settle a tie at random', () => {
    const read = [1, 2, 3, 4, 5, 6].map((die) => check([COLOURS], { dice: '2 2 5' }, [die]).entry.summary)
    expect(read.filter((each) => each.includes('white'))).toHaveLength(3)
    expect(read.filter((each) => each.includes('red'))).toHaveLength(3)
  })

  it('let the GM change a tie, for nothing and with the same outcome', () => {
    const { table, entry } = check([COLOURS], { dice: '2 2 5' }, [2])
    expect(entry.summary).toBe('Ada, DX: success by 2 (white: mental)')
    const changed = table.retake({ 'dice.spend': 'red' })
    expect(changed.summary).toBe('Ada, DX: success by 2 (red: physical)')
    expect(said(changed)).toContain('settled by the GM')
    expect(table.records.ledger).toEqual({})
  })

  it('say nothing of a bare total, or as published', () => {
    expect(check([COLOURS], { dice: 13 }).entry.summary).toBe('Ada, DX: failure by 2')
    const { entry } = check([], { dice: '3 4 6' })
    expect(entry.summary).toBe('Ada, DX: failure by 2')
    expect(JSON.stringify(entry.lines)).not.toContain('colour')
  })
})

describe('a secret check', () => {
  function party() {
    const table = new TestTable('gurps', ['daniverse.pre-rolls', COLOURS, DEGREES])
    const skills = [
      { id: 't', name: 'Tracking', base: 'per', points: 2 },
      { id: 's', name: 'Surgery', base: 'iq', needsTraining: true },
    ]
    table.pc('Ada', { attributes: { iq: 12 }, ...gifted({ vision: 2 }), skills })
    table.pc('Bo')
    return table
  }

  it('gives margin, degree and colour from a pre-roll', () => {
    const table = party()
    table.run('pre-rolls.add', { playerId: table.idOf('Ada’s player') }, { rolls: '7 R/B' })
    table.run('pre-rolls.add', { playerId: table.idOf('Bo’s player') }, { rolls: '11 R/W' })
    const entry = table.run('secret-check')
    expect(entry.summary).toContain('Ada: success by 5 (black: taste or smell)')
    expect(entry.summary).toContain('Bo: failure by 1 (marginal, red: hearing)')
    expect(entry.sharedSummary).toBeNull()
  })

  it('offers the senses first', () => {
    const form = party().form('secret-check', {}, { check: 'vision' })
    expect(
      field(form, 'check')
        .options.slice(0, 3)
        .map(({ label }) => label),
    ).toEqual(['Perception', 'Vision', 'Hearing'])
    expect(shown(form, 'Ada: Vision')).toBe(14)
  })

  it('uses the default of someone who lacks the skill, if it has one', () => {
    const table = party()
    expect(shown(table.form('secret-check', {}, { check: 'skill:Tracking' }), 'Bo: Tracking')).toBe(5)
    expect(table.run('secret-check', {}, { check: 'skill:Surgery' }).summary).toContain('Bo: no roll')
  })
})
