import { describe, expect, it } from 'vitest'
import { field, TestTable } from '../../../support/table'
import { duel } from '../combat/duel'
import { skill } from '../scenes/support'
import { cases, chancesOf, rollOdds, THROWS } from './support'

function alone(rules = [], sheet = {}) {
  const table = new TestTable('gurps', rules)
  const her = { characterId: table.pc('Ada', sheet) }
  return { table, her }
}

/** Of the 216² pairs of throws, those where the two totals are equal: 1² + 3² + … */
const TIES = 4332
const PAIRS = 216 ** 2

describe('a contest', () => {
  it('between equals is even, apart from the ties', () => {
    const { table, her } = alone()
    const half = (PAIRS - TIES) / 2
    expect(chancesOf(table.form('gurps.contest', her).forecast)).toEqual(
      cases({ 'Ada wins': half, 'A tie': TIES, 'The opponent wins': half }, PAIRS),
    )
  })

  it('that is a feint opens nothing unless it succeeds by more than the foe', () => {
    const { table, ada } = duel()
    const counts = { 'No opening': 0, '−1 or −2': 0, '−3 or −4': 0, '−5 or worse': 0 }
    // Broadsword 14 against 12.
    for (const [ours, ourCount] of THROWS)
      for (const [theirs, theirCount] of THROWS) {
        const by = 14 - ours - Math.max(0, 12 - theirs)
        counts[by <= 0 ? 'No opening' : by <= 2 ? '−1 or −2' : by <= 4 ? '−3 or −4' : '−5 or worse'] +=
          ourCount * theirCount
      }
    expect(chancesOf(table.form('gurps.feint', { characterId: ada }).forecast)).toEqual(cases(counts, PAIRS))
  })

  it('in a chase shows the second runner what their roll may gain', () => {
    const table = new TestTable('gurps', ['daniverse.chases'])
    const who = ['Hare', 'Hound'].map((name) =>
      table.npc(name, { skills: [skill('Driving', 12), skill('Tactics', 12)] }),
    )
    table.run('gurps.chase.start', {}, { who, randomEvents: false })
    table.run('gurps.chase.turn')
    expect(table.nextForm().forecast).toBeNull()
    table.next({ dice: 12 })
    // Against a margin of 0: 3 and 4 are critical, 5 to 7 win by 5 or more, and 17 and 18 lose by that.
    expect(chancesOf(table.nextForm().forecast)).toEqual(
      cases({ 'Gains 2': 4, 'Gains 1': 31, 'Neither gains': 177, 'Rival gains 1': 4 }, 216),
    )
  })
})

describe('plain dice', () => {
  it('for a reaction give each band, with the modifiers in', () => {
    const { table, her } = alone()
    expect(rollOdds(table.form('gurps.reaction', her, { modifier: 3 }))).toEqual(
      cases({ Bad: 1, Poor: 19, Neutral: 61, Good: 79, 'Very Good': 46, Excellent: 10 }, 216),
    )
  })

  it('for a location give each part', () => {
    const { table, shoot } = duel()
    shoot({ location: 'random', dice: 10 })
    table.next({ defence: 'none' })
    expect(rollOdds(table.nextForm(), 'where')).toEqual(
      cases({ Skull: 4, Face: 6, Leg: 61, Arm: 46, Torso: 52, Groin: 27, Hand: 10, Foot: 6, Neck: 4 }, 216),
    )
  })

  it('that are open pass 6 one time in six, and 12 one in 36', () => {
    const form = alone(['daniverse.open-dice']).table.form('gurps.open-roll', {}, { count: 1 })
    expect(rollOdds(form)).toMatchObject(cases({ '3+': 24, '7+': 6, '13+': 1 }, 36))
    expect(field(form, 'dice').odds).toBe('4.2 on average')
  })
})

describe('the casino', () => {
  function casino() {
    const { table } = alone(['daniverse.gambling'])
    table.run('ledger.adjust', {}, { money: 100 })
    return { table, form: (game, values) => table.form(`gurps.casino.${game}`, {}, values) }
  }

  it.each([
    // Five other triples, and four runs in six orders.
    ['slots', {}, { Jackpot: 1, 'Three alike or a run': 29, Lost: 186 }, 216],
    // Eight throws are naturals and four are craps.
    ['craps', { bet: 'win' }, { 'The bet wins': 8, 'The bet loses': 4 }, 12],
    ['craps', { bet: 'number', number: 4 }, { 'The bet wins': 3, 'The bet loses': 33 }, 36],
    // Two teams must be level twice.
    ['sports', { teams: 2, bet: 'draw' }, { 'The bet wins': 1, 'The bet loses': 35 }, 36],
    // Of 216 throws, 45 leave two in front and 6 all three. Their replays are level 36 and 51 times in 216.
    ['sports', { teams: 3, bet: 'draw' }, { 'The bet wins': 1926, 'The bet loses': PAIRS - 1926 }, PAIRS],
    ['sports', { teams: 2, bet: '1' }, { 'The bet wins': 35, 'The bet loses': 37 }, 72],
    ['blackjack', {}, { 'Plays on': 35, 'Wins on 12': 1 }, 36],
  ])('%s %j', (game, values, counts, outOf) => {
    expect(rollOdds(casino().form(game, values))).toEqual(cases(counts, outOf))
  })

  it('follows the dealer to the end of a hand', () => {
    const { table } = casino()
    table.run('gurps.casino.blackjack', {}, { check: 5, dice: 10 })
    expect(rollOdds(table.nextForm({ move: 'hit' }))).toEqual(cases({ 'Plays on': 1, 'Wins on 12': 1, Bust: 4 }, 6))
    table.next({ move: 'stand', house: 8 })
    // A 1 draws again from 9. Otherwise 2 is level, 3 and 4 beat 10, and 5 and 6 bust.
    expect(rollOdds(table.nextForm(), 'house')).toEqual(cases({ Wins: 12 + 3, Draws: 6 + 1, Loses: 12 + 2 }, 36))
  })

  it.each([
    [{ numbers: '123456' }, '1 in 64.8 to win'],
    [{ numbers: '111112' }, '1 in 7,776 to win'],
    [{ numbers: '123456', inOrder: true }, '1 in 46,656 to win'],
  ])('gives the lottery ticket %j %s', (values, odds) => {
    expect(field(casino().form('lottery', values), 'dice').odds).toBe(odds)
  })
})
