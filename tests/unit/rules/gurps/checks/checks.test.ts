import { describe, expect, it } from 'vitest'
import { field, shown, TestTable } from '../../../support/table'
import { gifted } from '../traits'

function setUp(rules = [], sheet = {}) {
  const table = new TestTable('gurps', rules)
  const ada = table.pc('Ada', {
    attributes: { dx: 12, iq: 14 },
    skills: [{ id: 'c', name: 'Climbing', points: 2 }],
    ...sheet,
  })
  const params = { characterId: ada }
  return {
    table,
    ada,
    check: (values, overrule = false) => table.run('gurps.check', params, values, overrule),
    preview: (values) => table.form('gurps.check', params, values),
  }
}

describe('a success roll', () => {
  it.each([
    [12, 12, 'success by 0'],
    [12, 13, 'failure by 1'],
    [3, 4, 'critical success by 0'],
    [14, 5, 'success by 9'],
    [15, 5, 'critical success by 10'],
    [15, 6, 'success by 9'],
    [16, 6, 'critical success by 10'],
    [15, 17, 'critical failure by 2'],
    [16, 17, 'failure by 1'],
    [20, 17, 'failure by 0'],
    [20, 18, 'critical failure by 0'],
    [5, 14, 'failure by 9'],
    [5, 15, 'critical failure by 10'],
  ])('against %i, a %i is a %s', (level, dice, outcome) => {
    expect(setUp().check({ modifier: level - 12, dice }).summary).toBe(`Ada, DX: ${outcome}`)
  })

  it('adds difficulty, time spent and the GM modifier', () => {
    expect(shown(setUp().preview({ difficulty: '-4', time: '3', modifier: -1 }), 'DX')).toBe(10)
  })

  it('gains nothing from extra time in a fight, but still suffers from haste', () => {
    const { table, preview } = setUp()
    table.fight()
    expect(shown(preview({ time: '2' }), 'DX')).toBe(12)
    expect(shown(preview({ time: '-3' }), 'DX')).toBe(9)
  })

  it('is refused below 3 unless the GM overrules', () => {
    const { check } = setUp()
    expect(() => check({ modifier: -10 })).toThrow('below an effective level of 3')
    expect(check({ modifier: -10, dice: 9 }, true).summary).toContain('failure by 7')
  })

  it('can use another attribute, a sense, or a skill that the sheet lacks', () => {
    const { preview } = setUp([], gifted({ hearing: 2 }))
    expect(shown(preview({ ability: 'skill:Climbing', base: 'iq' }), 'Climbing')).toBe(14)
    expect(shown(preview({ ability: 'hearing' }), 'Hearing')).toBe(16)
    expect(shown(preview({ ability: 'unlisted', 'ability.name': 'Law', 'ability.difficulty': 'hard' }), 'Law')).toBe(8)
  })

  it('tells the players of their own rolls only', () => {
    const { table, check } = setUp()
    expect(check({ dice: 9 }).sharedSummary).toBe('Ada, DX: success by 3')
    expect(table.run('gurps.check', { characterId: table.npc('Guard') }).sharedSummary).toBeNull()
  })
})

describe('a Quick Contest', () => {
  const contest = (dice, theirs, values = {}) => {
    const { table, ada } = setUp()
    table.npc('Guard')
    return table.run('gurps.contest', { characterId: ada }, { dice, 'opponent.dice': theirs, ...values }).summary
  }

  it('goes to the higher margin, even between failures', () => {
    expect(contest(8, 9)).toBe('Quick Contest, Ada: DX against Guard: DX. Ada wins by 3')
    expect(contest(13, 14)).toContain('Ada wins by 3')
    expect(contest(10, 8)).toContain('A tie')
  })

  it('is not decided by a critical', () =>
    expect(contest(4, 8, { 'opponent.modifier': 8 })).toContain('Guard wins by 2'))

  it('when resisted, is lost on a tie or a failure', () => {
    expect(contest(10, 8, { resisted: true })).toContain('Guard resists')
    expect(contest(13, 14, { resisted: true })).toContain('Guard resists')
    expect(contest(9, 8, { resisted: true })).toContain('Ada wins by 1')
  })

  it('can be against a bare level', () => {
    expect(contest(10, 10, { opponent: 'stranger', 'opponent.level': 15 })).toContain('The opponent wins by 3')
  })
})

describe('a reaction roll', () => {
  it.each([
    [-2, 'Disastrous'],
    [0, 'Disastrous'],
    [1, 'Very Bad'],
    [4, 'Bad'],
    [9, 'Poor'],
    [10, 'Neutral'],
    [12, 'Neutral'],
    [13, 'Good'],
    [18, 'Very Good'],
    [19, 'Excellent'],
  ])('of %i is %s, and stays secret', (total, reaction) => {
    const { table, ada } = setUp([], gifted({ reaction: 2 }))
    const entry = table.run('gurps.reaction', { characterId: ada }, { dice: 10, modifier: total - 12 })
    expect(entry).toMatchObject({ summary: `A stranger reacts to Ada: ${reaction} (${total})`, sharedSummary: null })
  })
})

describe('taking the average', () => {
  const RULES = ['daniverse.take-average']

  it('succeeds by 0 from an effective 10, which extra time may reach', () => {
    const { check } = setUp(RULES)
    expect(() => check({ method: 'average', modifier: -3 })).toThrow('effective level of 10')
    expect(check({ method: 'average', modifier: -3, time: '1' }).summary).toBe(
      'Ada, DX: success by 0 (take the average)',
    )
  })

  it('is refused under duress', () => {
    expect(() => setUp(RULES).check({ method: 'average', action: true })).toThrow('fight or action scene')
  })

  it('has a mishap on 17 or 18 if the GM checks', () => {
    const { check } = setUp(RULES)
    expect(check({ method: 'average', mishap: true, 'mishap.dice': 16 }).summary).not.toContain('mishap')
    expect(check({ method: 'average', mishap: true, 'mishap.dice': 17 }).summary).toContain('with a mishap')
  })

  it('is not offered as published', () => expect(field(setUp().preview({}), 'method')).toBeUndefined())
})

describe('taking the maximum', () => {
  const RULES = ['daniverse.take-maximum']

  it('needs an effective 20, and succeeds by the level less 7', () => {
    const { check } = setUp(RULES)
    expect(() => check({ method: 'maximum', modifier: 7 })).toThrow('effective level of 20')
    expect(check({ method: 'maximum', modifier: 8 }).summary).toBe('Ada, DX: success by 13 (take the maximum)')
  })

  it('is refused below base 16 where one failure would end the task', () => {
    const values = { method: 'maximum', modifier: 8, fragile: true }
    expect(() => setUp(RULES, { attributes: { dx: 15 } }).check(values)).toThrow('would fail on the way')
    expect(setUp(RULES, { attributes: { dx: 16 } }).check(values).summary).toContain('success by 17')
  })

  it('is not offered with its rule off', () => {
    const { options } = field(setUp(['daniverse.take-average']).preview({}), 'method')
    expect(options.map(({ value }) => value)).toEqual(['roll', 'average'])
  })
})

describe('what a form knows', () => {
  it('adds a vehicle’s Handling to its skill', () => {
    const { preview } = setUp([], {
      skills: [{ id: 'driving', name: 'Driving (Car)', points: 2 }],
      vehicles: [{ id: 'van', name: 'Van', handling: -2 }],
    })
    expect(shown(preview({ ability: 'vehicle:van' }), 'Control Van')).toBe(10)
  })

  it('defaults a common skill by its name: any Guns is DX −4', () => {
    const form = setUp().preview({ ability: 'unlisted', 'ability.name': 'Guns (Musket)' })
    expect(shown(form, 'Guns (Musket)')).toBe(8)
  })

  it('answers an influence skill with Will', () => {
    const { table, ada } = setUp([], { skills: [{ id: 'talk', name: 'Fast-Talk', base: 'iq' }] })
    const opponent = table.pc('Bo', { bought: { will: 3 } })
    const form = table.form('gurps.contest', { characterId: ada }, { ability: 'skill:Fast-Talk', opponent })
    expect(shown(form, 'Bo: Will')).toBe(13)
  })
})
