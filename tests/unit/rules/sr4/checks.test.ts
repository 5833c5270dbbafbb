import { describe, expect, it } from 'vitest'
import { headline } from '../../support/headline'
import { field, shown, TestTable } from '../../support/table'
import { dice, duel, setBoxes, setGuide, skill } from './support'

/** Logic 4 + Hardware 4, with Edge 3. */
function workshop(rules = []) {
  const table = new TestTable('sr4', rules)
  const skills = [{ ...skill('Hardware', 4, 'log'), specialisation: 'Locks' }]
  const ada = table.pc('Ada', { attributes: { log: 4, edg: 3 }, skills })
  const params = { characterId: ada, skillId: 'hardware' }
  const roll = (values) => table.run('sr4.test', params, values)
  return { table, ada, roll, preview: (values) => table.form('sr4.test', params, values) }
}

describe('a success test', () => {
  it('builds its pool from the sheet', () => {
    const { table, ada, preview } = workshop()
    const answers = [
      {},
      { specialised: true },
      { skill: 'untrained', attribute: 'log' },
      { skill: 'wil', attribute: 'log' },
    ]
    expect(answers.map((values) => dice(preview(values)))).toEqual([8, 10, 3, 7])
    setBoxes(table, ada, 'physical', 5)
    setBoxes(table, ada, 'stun', 4)
    expect(table.query('sheet', { id: ada }).items.hardware.figure.explained.value).toBe(6)
  })

  it.each([
    ['1', 'failure with 1 hit'],
    ['2g', 'success with 2 hits, glitch'],
    ['6', 'critical success with 6 hits'],
    ['0g', 'failure with 0 hits, critical glitch'],
  ])('reads %s against threshold 2 as %s', (typed, verdict) => {
    expect(workshop().roll({ threshold: 2, dice: typed }).summary).toBe(`Ada, Hardware: ${verdict}`)
  })

  it('buys a hit for every four dice', () => {
    expect(workshop().roll({ method: 'buy', modifier: 3 }).summary).toContain('success with 2 hits')
  })

  it('can be opposed by someone in the cast', () => {
    const { table, roll } = workshop()
    table.npc('Rival', { skills: [skill('Hardware', 2, 'log')] })
    roll({ kind: 'opposed', dice: '1' })
    expect(dice(table.nextForm())).toBe(5)
    expect(table.next({ dice: '3' }).summary).toBe('Hardware: Rival beats Ada by 2 net hits')
  })

  it('defaults on a skill that the sheet lacks, with its linked attribute', () => {
    const { roll, preview } = workshop()
    expect(dice(preview({ skill: 'untrained:First Aid' }))).toBe(4 - 1)
    expect(roll({ skill: 'untrained:First Aid', dice: '2' }).summary).toBe('Ada, First Aid: success with 2 hits')
  })

  it.each([
    ['Negotiation', 2 - 1],
    ['Intimidation', 6 - 1],
    ['Infiltration', 4 + 3],
    ['Etiquette', 2 + 3],
  ])('of %s is opposed with %i dice, and the players learn only their own roll', (name, pool) => {
    const { table, roll } = workshop()
    table.npc('Rival', { attributes: { cha: 2, wil: 6, int: 4 }, skills: [skill('Perception', 3, 'int')] })
    const entry = roll({ kind: 'opposed', skill: `untrained:${name}`, dice: '2' })
    expect([entry.sharedSummary, dice(table.nextForm())]).toEqual([`Ada, ${name}: 2 hits`, pool])
    expect(table.next().sharedSummary).toBeNull()
  })

  it('of Con meets the better of Con and Negotiation, and judging intentions meets Willpower + Charisma', () => {
    const { table, roll } = workshop()
    const skills = [skill('Con', 1, 'cha'), skill('Negotiation', 5, 'cha')]
    table.npc('Rival', { attributes: { cha: 2, wil: 6 }, skills })
    roll({ kind: 'opposed', skill: 'untrained:Con', dice: '1' })
    expect(dice(table.nextForm())).toBe(2 + 5)
    table.finish()
    roll({ kind: 'opposed', skill: 'cha', attribute: 'int', dice: '1' })
    expect(dice(table.nextForm())).toBe(6 + 2)
  })

  it('can be opposed by a bare pool, which Edge does not roll again', () => {
    const { table, roll } = workshop()
    table.pc('Bo')
    const entry = roll({ kind: 'opposed', opponentName: 'Barman', opponentPool: 4, dice: '1', opponentDice: '2g' })
    expect([entry.summary, entry.sharedSummary, table.step]).toEqual([
      'Hardware: Barman beats Ada by 1 net hit, glitch for Barman',
      'Ada, Hardware: 1 hit',
      null,
    ])
    expect(table.retake({ 'dice+': '3' }).summary).toBe('Hardware: Ada beats Barman by 2 net hits, glitch for Barman')
  })

  it('allows no defaulting on a skill that takes training', () => {
    const { table, preview } = workshop()
    const offered = field(preview(), 'skill').options.map(({ label }) => label)
    expect(offered).toContain('First Aid, defaulting')
    expect(offered).not.toContain('Medicine, defaulting')
    table.pc('Bo')
    const check = table.form('secret-check', {}, { check: 'Hardware' })
    expect(JSON.stringify(check)).not.toContain('Bo: dice pool')
  })

  it('can be secret, and take single dice from the queue', () => {
    const { table } = workshop(['daniverse.pre-rolls'])
    table.run('pre-rolls.add', { playerId: Object.keys(table.records.players)[0] }, { rolls: '6, 5, 1' })
    expect(table.run('secret-check', {}, { threshold: 2 })).toMatchObject({
      summary: 'Secret Perception check. Ada: success with 2 hits',
      sharedSummary: null,
    })
    expect(table.query('preRolls', {}).players[0].unused).toBe(1)
  })
})

describe('a glitch in an attack', () => {
  it('is told of the one who rolled it', () => {
    const { table, shoot } = duel()
    shoot({ dice: '2g' })
    table.next({ dice: '0' })
    expect(table.next({ dice: '1g' }).sharedSummary).toMatch(/^Ace shoots at Mark with a glitch: /)
    expect(headline(table)).toBe('Ace shoots at Mark with a glitch: 6 Physical, knocked down, glitch for Mark')
  })
})

describe('Edge on a test', () => {
  it('adds the full attribute before the roll, with the Rule of Six and no second point', () => {
    const { table, ada, roll, preview } = workshop()
    const entry = roll({ edge: true, dice: '6+6+5 4 4 4 4 4 4 4 4 4 4' })
    expect([entry.summary, entry.retake]).toEqual(['Ada, Hardware: success with 3 hits', undefined])
    expect([table.status(ada).edgeSpent, dice(preview({ edge: true }))]).toEqual([1, 11])
  })

  it('buys a long shot where a pool of 0 fails', () => {
    const { roll, preview } = workshop()
    expect(roll({ modifier: -12 }).summary).toContain('failure')
    expect(field(preview({ modifier: -12, edge: true }), 'dice').summary).toBe('3 dice')
  })

  it.each([
    ['reroll', '5 5 2 2 2 2 2', 'success with 3 hits, glitch'],
    ['extra', '6+5 5 2', 'success with 4 hits, glitch'],
    ['cancel-glitch', undefined, 'success with 1 hit'],
  ])('afterwards: %s', (spend, more, verdict) => {
    const { table, ada, roll } = workshop()
    roll({ dice: '6 1 1 1 1 2 3 4' })
    const entry = table.retake({ 'dice.spend': spend, ...(more && { 'dice+': more }) })
    expect([entry.summary, entry.retake, table.status(ada).edgeSpent]).toEqual([
      `Ada, Hardware: ${verdict}`,
      undefined,
      1,
    ])
  })

  it('turns a missed shot into a hit without firing twice', () => {
    const { table, ace, shoot } = duel()
    shoot({ dice: '0' })
    table.retake({ 'dice+': '4' })
    expect([table.step, table.status(ace).roundsFired.gun]).toEqual(['sr4.defend', 1])
  })

  it('is not offered once spent, until the GM refreshes it', () => {
    const { table, ada, roll, preview } = workshop()
    for (let point = 0; point < 3; point++) table.run('sr4.spend-edge', { characterId: ada })
    expect([field(preview(), 'edge'), roll({}).retake]).toEqual([undefined, undefined])
    expect(() => table.run('sr4.spend-edge', { characterId: ada })).toThrow('no Edge left')
    table.run('sr4.refresh-edge')
    expect(field(preview(), 'edge').label).toBe('Edge (3 left)')
  })

  it('burns for 4 net hits, or to survive', () => {
    const { table, ace, shoot } = duel()
    shoot({ method: 'burn' })
    expect(table.nextForm().title).toBe('Mark resists 9P')
    table.finish()
    setBoxes(table, ace, 'physical', 20)
    table.run('sr4.survive', { characterId: ace })
    expect([table.row(ace).condition, table.records.characters[ace].sheet.attributes.edg]).toEqual(['Stabilised', 1])
  })
})

describe('an extended test', () => {
  function begin(values, edition = '2005') {
    const { table, ada, roll } = workshop()
    setGuide(table, 'edition', edition)
    roll({ kind: 'extended', ...values })
    const tasks = () => table.status(ada).extendedTests
    const params = { characterId: ada, taskId: tasks()[0]?.id }
    return { table, tasks, params, again: (typed) => table.run('sr4.extended-roll', params, { dice: typed }) }
  }

  it('gathers hits until the threshold', () => {
    const { tasks, again } = begin({ dice: '5' })
    expect(again('3').summary).toContain('Done, with 8 of 8 hits after 2 intervals')
    expect(tasks()).toEqual([])
  })

  it('may lose 1d6 hits to a glitch, and ends on a critical one', () => {
    const { table, tasks, again } = begin({ dice: '4g' })
    table.next({ dice: '3' })
    expect(tasks()[0].hits).toBe(1)
    again('0g')
    expect(tasks()).toEqual([])
  })

  it('is limited to as many rolls as dice in the 2005 book', () => {
    const { tasks, again } = begin({ limited: true, dice: '0' })
    for (let roll = 2; roll < 8; roll++) again('0')
    expect(again('0').summary).toContain('No rolls are left')
    expect(tasks()).toEqual([])
  })

  it('loses a die a roll in the Anniversary book, whose average threshold is 12', () => {
    const { table, tasks, params } = begin({ limited: true, dice: '1' }, 'anniversary')
    expect([tasks()[0].threshold, shown(table.form('sr4.extended-roll', params), 'Dice pool')]).toEqual([12, 7])
  })
})
