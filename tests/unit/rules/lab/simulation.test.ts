import { describe, expect, test } from 'vitest'
import { parseRecords } from '@rules/engine/parse-records'
import { sampleCampaign } from '@rules/engine/sample'
import { GAMES } from '@rules/games'
import { compareRules } from '@rules/lab/compare'
import { meanOf, shareOf } from '@rules/lab/estimates'
import { Fight, scratchBench, startingRecords } from '@rules/lab/fight'
import { journalledBench, replayFight } from '@rules/lab/replay'
import { campaignOf } from '@shared/model/lookups'
import { skirmish } from '../../../support/skirmish'
import { change, writeRule } from '../effects/support'

function compare({ table, encounterId, rules }, changes = {}) {
  return compareRules(table.records, { encounterId, ruleSets: [rules], fights: 40, seed: 1, distance: 10, ...changes })
}

function withoutHistory(records) {
  return { ...records, ledger: {} }
}

/** A trial draws no form, and so does not say which of its answers the floor plan gave. */
function withoutMeasures({ summary, lines }) {
  return { summary, lines: lines.filter(({ text }) => !text?.startsWith('Floor plan.')) }
}

describe.each(GAMES.map(({ system }) => system.id))('%s', (system) => {
  const { records } = sampleCampaign(system, '2060-03-14T20:00:00.000Z')
  const fights = Object.values(records.encounters).filter(({ state }) => state !== 'ended')

  test.each([
    ['its house rules', campaignOf(records).rules],
    ['the published rules', {}],
  ])('the sample’s fights under %s go line for line as they do through the journal', (_name, rules) => {
    expect(fights.length).toBeGreaterThan(0)
    for (const { id: encounterId } of fights)
      for (const number of [1, 2]) {
        const trial = { encounterId, rules, seed: 7, distance: 10 }
        const [fast, real] = [scratchBench, journalledBench].map((benchOf) => {
          const [bench, told] = [benchOf(startingRecords(records, trial)), []]
          const ending = new Fight(bench, trial, number, (entry) => told.push(withoutMeasures(entry))).play()
          return { ending, told, records: withoutHistory(bench.records) }
        })
        expect(fast).toEqual(real)
        expect(real.told.length).toBeGreaterThan(5)
        expect(real.ending.fighters.some(({ down }) => down)).toBe(true)
        parseRecords(real.records, 'The fight left damaged records')
      }
  })

  test('a seed gives one result, its examples replay, and the campaign is untouched', () => {
    const fight = skirmish(system)
    const before = JSON.stringify(fight.table.records)
    const [result] = compare(fight)
    const [once, again, other] = [1, 1, 2].map((seed) => compare(fight, { seed, fights: 2 })[0])
    expect(again).toEqual(once)
    expect(other.fighters).not.toEqual(once.fighters)
    expect(JSON.stringify(fight.table.records)).toBe(before)
    const { fight: number, ending } = result.examples[1]
    const trial = { encounterId: fight.encounterId, rules: fight.rules, seed: 1, distance: 10 }
    expect(replayFight(fight.table.records, trial, number).ending).toEqual(ending)
    // The sides are alike, so the lead is within three standard errors of none.
    expect(Math.abs(result.wins.party.value - result.wins.foes.value)).toBeLessThan(3 / Math.sqrt(40))
    expect(result.fighters.every(({ rounds, actions }) => rounds.value > 0 && actions.value > 0)).toBe(true)
  })

  test('a running fight is played on from where it stands', () => {
    const fight = skirmish(system)
    fight.table.run('encounter.start', { encounterId: fight.encounterId })
    const [{ wins }] = compare(fight, { ruleSets: [{}], fights: 10 })
    expect(wins.party.value + wins.foes.value).toBeGreaterThan(0.7)
  })
})

test('an own rule tips the fight, and rules that never came up are named', () => {
  const fight = skirmish('sr3')
  const write = (name, tests) =>
    writeRule(fight.table, name, ...tests.map((kind) => change(`${kind}.dice`, 8, { when: 'isPlayer' })))
  write('Heroes', ['ranged', 'resistance'])
  write('Deep wells', ['drain'])
  const [plain, heroic] = compare(fight, { ruleSets: [fight.rules, campaignOf(fight.table.records).rules] })
  expect(heroic.wins.party.low).toBeGreaterThan(plain.wins.party.high)
  expect(heroic.unexercised).toEqual(expect.arrayContaining(['Deep wells', 'Small arms against vehicles']))
  expect(heroic.unexercised).not.toContain('Heroes')
  expect(heroic.unexercised.join()).not.toMatch(/action points/i)
})

test('a fight with nobody to fight is refused', () => {
  const fight = skirmish('sr4')
  fight.table.run('encounter.prepare', {}, { name: 'Empty room' })
  expect(() => compare(fight, { encounterId: fight.table.idOf('Empty room') })).toThrow('Empty room has no opponent')
})

test('intervals match the textbook', () => {
  expect(shareOf(50, 100)).toEqual({ value: 0.5, low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) })
  expect(shareOf(0, 10).high).toBeCloseTo(0.2775, 4)
  // A standard deviation of 2 over the root of 4.
  expect(meanOf([9, 9, 9, 13])).toEqual({ value: 10, low: expect.closeTo(8.04, 2), high: expect.closeTo(11.96, 2) })
})

test.each(['sr3', 'sr4'])(
  '%s: a fighter reloads, from spare rounds or not, and the campaign keeps its own',
  (system) => {
    const { table, encounterId, rules } = skirmish(system)
    const edit = (id, path, value) =>
      table.command('character.edit', { id, path: ['sheet', ...path], value, label: 'Kit' })
    for (const { id } of Object.values(table.records.characters)) edit(id, ['weapons', 0, 'magazine'], 1)
    edit(table.idOf('Runner 1'), ['gear'], [{ id: 'box', name: 'Rounds', rounds: 'regular', quantity: 5 }])
    const trial = { encounterId, rules, seed: 1, distance: 10 }
    const start = startingRecords(table.records, trial)
    const [bench, told] = [scratchBench(start), []]
    new Fight(bench, trial, 1, ({ summary }) => told.push(summary)).play()
    const reloads = told.filter((summary) => summary.startsWith('Runner 1 reloads')).length
    const spare = (records) => records.characters[table.idOf('Runner 1')].sheet.gear[0].quantity
    expect(told.join()).toMatch(/Guard \d reloads/)
    expect(reloads).toBeGreaterThan(0)
    expect([spare(bench.records), spare(start)]).toEqual([5 - reloads, 5])
  },
)
