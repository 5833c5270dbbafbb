import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { said, shown, TestTable } from '../../../support/table'
import { panel, place, skill } from './support'

const RULE = 'daniverse.gambling'
const PURSE = 1000
/** Totals against Gambling 12. */
const [CRITICAL, EXCEPTIONAL, BY_TWO, FAILURE, DISASTER] = [4, 6, 10, 14, 18]

function casino({ rules = ['daniverse.degrees', 'daniverse.open-dice'], settings = {}, seed = 1 } = {}) {
  const table = new TestTable('gurps', [RULE, ...rules], seed)
  for (const [key, value] of Object.entries(settings)) table.command('rule.set', { ruleId: RULE, key, value })
  const skills = [skill('Gambling', 12, 'iq'), skill('Games (Chess)', 13, 'iq'), skill('Sleight of Hand', 11)]
  const id = table.pc('Lucky', { skills })
  table.run('ledger.adjust', {}, { money: PURSE })
  return { table, id, net: () => table.balances(id).Money - PURSE }
}

/** Stakes 100, plays each step to the end, and returns the gain or loss. */
function bet(game, [first, ...rest], options) {
  const { table, net } = casino(options)
  table.run(`gurps.casino.${game}`, {}, { stake: 100, ...first })
  for (const values of rest) table.next(values)
  expect(table.step).toBeNull()
  return net()
}

describe('games of chance', () => {
  it.each([
    ['5 3 4', 300],
    ['2 2 2', 100],
    ['1 1 1', 0],
    ['1 2 4', -100],
    ['6 6 5', -100],
  ])('slots: %s nets %i', (dice, net) => {
    expect(bet('slots', [{ dice }])).toBe(net)
  })

  it('slots: three sixes pay 3d open, or plain dice with open dice off', () => {
    const jackpot = (options) => {
      const { table, net } = casino(options)
      table.run('gurps.casino.slots', {}, { stake: 100, dice: '6 6 6' })
      table.rig(6, 5, 2, 1)
      table.next()
      return net()
    }
    expect([jackpot(), jackpot({ rules: [] })]).toEqual([1300, 1200])
  })

  it('bingo: matching totals win a pot that the GM may enlarge', () => {
    expect(
      bet('bingo', [
        { dice: 17, house: 17 },
        { count: 4, dice: '1 2 3 4' },
      ]),
    ).toBe(900)
    expect(bet('bingo', [{ dice: 17, house: 18 }])).toBe(-100)
  })

  it('lottery: all six must come up, in order only if the GM says so', () => {
    const ticket = { numbers: '1 2 2 4 5 6', dice: '6 5 4 2 2 1' }
    expect(bet('lottery', [ticket, { dice: '1 2 3' }])).toBe(500)
    expect(bet('lottery', [{ ...ticket, inOrder: true }])).toBe(-100)
    expect(bet('lottery', [{ ...ticket, dice: '6 5 4 2 1 1' }])).toBe(-100)
    expect(() => bet('lottery', [{ numbers: '1 2 3 4 5 7' }])).toThrow('from 1 to 6')
  })
})

describe.each(['blackjack', 'poker'])('%s', (game) => {
  it.each([
    [BY_TWO, 0],
    [EXCEPTIONAL, 100],
    [CRITICAL, 200],
    [FAILURE, 0],
  ])('wins at once on 12, and a check of %i nets %i', (check, net) => {
    expect(bet(game, [{ check, dice: '6 6' }])).toBe(net)
  })

  it('loses over 12, unless the Gambling check succeeded', () => {
    expect(
      bet(game, [
        { check: FAILURE, dice: 9 },
        { move: 'hit', dice: 4 },
      ]),
    ).toBe(-100)
    expect(
      bet(game, [
        { check: CRITICAL, dice: 9 },
        { move: 'hit', dice: 4 },
      ]),
    ).toBe(0)
  })

  it('has the dealer draw while behind', () => {
    const stand = (check) => [{ check, dice: 10 }, { move: 'stand', house: 7 }, { house: 2 }]
    expect(bet(game, [...stand(EXCEPTIONAL), { house: 4 }])).toBe(100)
    expect(bet(game, [...stand(FAILURE), { house: 2 }])).toBe(-100)
    expect(bet(game, [...stand(FAILURE), { house: 1 }])).toBe(0)
  })

  it('may be played with real cards', () => {
    expect(bet(game, [{ check: CRITICAL, cards: 'won' }])).toBe(200)
  })
})

describe('craps', () => {
  it.each([
    ['win', 7, 0],
    ['win', 11, 0],
    ['win', 12, -100],
    ['lose', 2, 0],
    ['lose', 7, -100],
  ])('a bet to %s on a throw of %i nets %i after a failed check', (kind, dice, net) => {
    expect(bet('craps', [{ bet: kind, check: FAILURE, dice }])).toBe(net)
  })

  it('throws again on anything else', () => {
    expect(bet('craps', [{ check: FAILURE, dice: 8 }, { dice: 8 }, { dice: 3 }])).toBe(-100)
  })

  it.each([
    [8, 100, 0],
    [7, 200, 50],
    [11, 300, 100],
    [2, 500, 200],
  ])('pays a bet on %i by its odds, times a margin of 2 if so set', (number, byMargin, plain) => {
    const steps = [{ bet: 'number', number, check: BY_TWO, dice: number }]
    expect([bet('craps', steps), bet('craps', steps, { settings: { crapsByMargin: false } })]).toEqual([
      byMargin,
      plain,
    ])
  })
})

describe('roulette', () => {
  it.each([
    [{ bet: 'number', number: 9, check: BY_TWO }, 11],
    [{ bet: 'range', number: 8, to: 11, check: BY_TWO }, 8],
    [{ bet: 'odd', check: BY_TWO }, 4],
    [{ bet: 'odd', check: EXCEPTIONAL }, 12],
    [{ bet: 'odd', check: CRITICAL }, 30],
    [{ bet: 'range', number: 3, to: 18, check: BY_TWO }, 1],
    [{ bet: 'number', number: 9, check: FAILURE }, 1],
    [{ bet: 'odd', check: FAILURE }, 0],
    [{ bet: 'even', check: BY_TWO }, 1],
    [{ bet: 'even', check: FAILURE }, 0],
  ])('on a 9, %o pays ×%i', (values, multiple) => {
    expect(bet('roulette', [{ ...values, dice: 9 }])).toBe(100 * multiple - 100)
  })

  it('has no exceptional payoff without degrees of success', () => {
    expect(bet('roulette', [{ bet: 'odd', check: EXCEPTIONAL, dice: 9 }], { rules: [] })).toBe(700)
  })
})

describe('the sports book', () => {
  it.each([
    [BY_TWO, 0],
    [EXCEPTIONAL, 100],
    [CRITICAL, 400],
  ])('on a win with a 5, a check of %i nets %i', (check, net) => {
    expect(bet('sports', [{ teams: 3, bet: '2', check, dice: '1 5 4' }])).toBe(net)
  })

  it('replays a tie once, between those who tied', () => {
    const tied = { teams: 3, dice: '2 5 5' }
    expect(bet('sports', [{ ...tied, bet: '3', check: EXCEPTIONAL }, { dice: '1 2' }])).toBe(100)
    expect(bet('sports', [{ ...tied, bet: 'draw', check: BY_TWO }, { dice: '3 3' }])).toBe(100)
    expect(bet('sports', [{ ...tied, bet: '3', check: FAILURE }, { dice: '3 3' }])).toBe(-100)
  })

  it('takes a related skill in place of Gambling', () => {
    const form = casino().table.form('gurps.casino.sports', {}, { skill: 'skill:Games (Chess)' })
    expect(shown(form, 'Games (Chess)')).toBe(13)
  })

  it('lets a trained related skill assist, for at least +1', () => {
    const values = { skill: 'skill:Sleight of Hand', use: 'assists' }
    expect(shown(casino().table.form('gurps.casino.sports', {}, values), 'Gambling')).toBe(13)
  })
})

describe('a tournament', () => {
  const entry = { prize: 500, opposition: 12 }

  it('is a Quick Contest for the prize, played again on a tie', () => {
    expect(bet('tournament', [entry, { dice: 11, house: 10 }, { dice: 10, house: 10 }])).toBe(400)
    expect(bet('tournament', [entry, { dice: 12, house: 10 }])).toBe(-100)
  })

  it('adds a cheat’s margin, or throws the cheat out', () => {
    expect(
      bet('tournament', [
        { ...entry, means: 'cheat', check: 9 },
        { dice: 12, house: 10 },
      ]),
    ).toBe(400)
    expect(bet('tournament', [{ ...entry, means: 'cheat', check: 12 }])).toBe(-100)
  })

  it('adds what a bribe earns above a neutral reaction, and keeps the bribe', () => {
    const bribed = { ...entry, means: 'bribe', bribe: 50 }
    expect(
      bet('tournament', [
        { ...bribed, check: 12 },
        { dice: 12, house: 10 },
      ]),
    ).toBe(350)
    expect(bet('tournament', [{ ...bribed, check: 9 }])).toBe(-150)
  })
})

describe('the house', () => {
  it('takes 2 off an unfamiliar game and 1 off a similar one', () => {
    const level = (familiarity) => shown(casino().table.form('gurps.casino.craps', {}, { familiarity }), 'Gambling')
    expect(['familiar', 'similar', 'unfamiliar'].map(level)).toEqual([12, 11, 10])
  })

  it('lets a critical failure run into debt', () => {
    expect(bet('craps', [{ check: DISASTER, dice: 2 }, { debt: 1500 }])).toBe(-1600)
  })

  it('pays winnings on top if so set, but only for a game that was won', () => {
    const options = { settings: { winningsOnTop: true } }
    expect(bet('slots', [{ dice: '2 2 2' }], options)).toBe(200)
    expect(bet('craps', [{ check: BY_TWO, dice: 7 }], options)).toBe(100)
    expect(bet('craps', [{ check: BY_TWO, dice: 2 }], options)).toBe(0)
  })

  it('objects to a stake that the gambler does not have', () => {
    expect(() => bet('slots', [{ stake: PURSE + 1 }])).toThrow('has only 1,000')
  })

  it('tallies the visit, survives a deleted gambler, and forgets it on leaving', () => {
    const { table, id } = casino()
    table.run('gurps.casino.slots', {}, { stake: 100, dice: '5 3 4' })
    table.run('gurps.casino.slots', {}, { dice: '1 1 4' })
    expect(said(panel(table, RULE, 'table'))).toContain('Lucky is 200 up')
    table.command('character.delete', { id })
    expect(said(panel(table, RULE))).not.toContain('200 up')
    table.run('gurps.casino.leave')
    expect(panel(table, RULE)).toBeUndefined()
  })

  it('offers nine games, and none with the rule off', () => {
    const games = (table) => place(table).offers.filter(({ group }) => group === 'Casino')
    expect([games(casino().table).length, games(new TestTable('gurps')).length]).toEqual([9, 0])
  })

  it('never takes more than the stake unasked, and undo gives it back', () => {
    const games = place(casino().table).offers.filter(({ group }) => group === 'Casino')
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...games), (seed, { procedure }) => {
        const { table, net } = casino({ seed })
        const [start, entries] = [table.records, table.journal.length]
        table.run(procedure, {}, { stake: 33, numbers: '123456' })
        table.finish()
        expect(net()).toBeGreaterThanOrEqual(-33)
        for (let left = table.journal.length - entries; left > 0; left--) table.reverse('undo')
        expect(table.records).toEqual(start)
      }),
      { seed: 4, numRuns: 90 },
    )
  })
})

describe('a gambler who is deleted mid-hand', () => {
  it('leaves a bet that is dropped with nothing paid, and comes back with undo', () => {
    const { table, id, net } = casino()
    table.run('gurps.casino.blackjack', {}, { stake: 100, check: BY_TWO, dice: 8 })
    table.command('character.delete', { id })
    expect(table.nextForm()).toMatchObject({ submitLabel: 'Drop the bet', blocked: null })
    table.next()
    expect([table.step, table.records.ledger]).toEqual([null, {}])
    table.reverse('undo')
    table.reverse('undo')
    expect([table.nextForm().title, net()]).toEqual(['Lucky holds 8', 0])
  })
})
