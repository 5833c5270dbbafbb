import { describe, expect, it } from 'vitest'
import { listRules } from '@main/cli/rules'
import { projectForPlayers } from '@rules/engine/players-view'
import { sampleCampaign } from '@rules/engine/sample'
import { TestTable } from '../../support/table'
import { skill } from './support'

function veteran(rules = []) {
  const table = new TestTable('sr4', rules)
  const ada = table.pc('Ada', { attributes: { agi: 4, bod: 6 }, skills: [skill('Pistols', 3)] })
  table.run('session.open')
  table.run('ledger.award', {}, { karma: 30, nuyen: 20_000 })
  return { table, ada }
}

describe('an SR4 campaign', () => {
  it('lists the three guides as its own rules, always on, and the borrowed ones off', () => {
    const own = ['sr4.shooting', 'sr4.melee', 'sr4.defence']
    expect(
      listRules()
        .json.filter(({ system }) => system === 'sr4')
        .map(({ id }) => id),
    ).toEqual(own)
    expect(
      new TestTable('sr4')
        .query('rules', {})
        .filter(({ on }) => on)
        .map(({ id }) => id),
    ).toEqual(own)
  })

  it('trades karma only with that rule on', () => {
    expect(() => veteran().table.run('karma.trade')).toThrow('not part of this campaign’s rules')
    const { table, ada } = veteran(['layflat.karma-trade'])
    table.run('karma.trade', {}, { points: 2 })
    expect(table.balances(ada)).toEqual({ Karma: 32, Nuyen: 10_000 })
  })

  it('tells the players how the sample’s first fight ended, and no secret or count of boxes', () => {
    const sample = sampleCampaign('sr4', '2070-03-14T20:00:00.000Z')
    const told = projectForPlayers(sample)
    expect(told.sessions[0].fights[0].combatants).toContainEqual({
      name: 'Repo man 2',
      condition: 'Unconscious',
      isParty: false,
    })
    expect(JSON.stringify(told)).not.toMatch(/insurer|\d (Physical|Stun)/)
  })
})
