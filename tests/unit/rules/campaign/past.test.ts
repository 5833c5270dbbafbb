import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { buildDocument } from '@main/documents/catalogue'
import { migrated } from '@main/storage/migrations'
import { projectForPlayers } from '@rules/engine/players-view'
import { projectCampaignCopy } from '@rules/engine/players/campaign-copy'
import { inOrder } from '@shared/model/lookups'
import { TestTable } from '../../support/table'

const editions = (data, session) =>
  ['players', 'gm'].map((audience) => buildDocument(data, { kind: 'session', audience, session, journal: true }))
const chronicle = (data) => buildDocument(data, { kind: 'chronicle', audience: 'players' }).content
const sessions = (data) => projectForPlayers(data).sessions

describe.each([
  ['sr3', 'karma', 'nuyen'],
  ['sr4', 'karma', 'nuyen'],
  ['gurps', 'points', 'money'],
])('in %s', (system, points, money) => {
  function evening() {
    const table = new TestTable(system)
    const [ash, birch, cedar] = ['Ash', 'Birch', 'Cedar'].map((name) => table.pc(name))
    const guard = table.npc('Guard')
    const { sessionId } = table.run('session.open')
    table.run('ledger.award', {}, { [points]: 12, [money]: 500 })
    const edit = (id, key, value) => table.command('character.edit', { id, path: [key], value, label: key })
    return { table, ash, birch, cedar, guard, sessionId, edit }
  }

  it('a closed session reads the same whatever happens afterwards', () => {
    const { table, ash, birch, cedar, guard, edit } = evening()
    table.fight(guard)
    table.run('encounter.add-extras', {}, { name: 'Sniper', hidden: true })
    table.run('session.close')
    const closed = editions(table, 1)
    const chapter = chronicle(table).slice(2)
    const playerOf = (id) => table.records.characters[id].playerId
    const later = [
      () => table.command('character.set-monitor', { id: guard, key: table.row(guard).monitors[0].key, filled: 9 }),
      () => edit(table.idOf('Sniper'), 'name', 'Hawk'),
      () => table.run('encounter.end'),
      () => table.run('ledger.award', {}, { [points]: 30, [money]: 7 }),
      () => table.run('ledger.transfer', {}, { amount: 5 }),
      () => edit(ash, 'name', 'Ember'),
      () => edit(ash, 'sheet', system === 'sr3' ? { metatype: 'troll', earlierKarma: 90 } : {}),
      () => table.command('player.rename', { id: playerOf(ash), name: 'Robin' }),
      () => table.command('player.remove', { id: playerOf(birch) }),
      () => table.character('Newcomer', { player: 'Robin', sheet: {} }),
      () => edit(birch, 'kind', 'npc'),
      () => edit(guard, 'kind', 'pc'),
      () => table.command('character.delete', { id: cedar }),
      () => table.run('session.open'),
      () => table.run('character.retire', { characterId: ash }),
      () => table.run('session.close'),
    ]
    for (const change of later) {
      change()
      expect(editions(table, 1)).toEqual(closed)
      expect(chronicle(table).slice(2, 2 + chapter.length)).toEqual(chapter)
    }
    const { attendance, ledger, balances } = sessions(table)[0]
    expect(sessions(projectCampaignCopy(table, null))[0]).toMatchObject({ attendance, ledger, balances })
    expect(JSON.stringify(projectCampaignCopy(table, null))).not.toMatch(/Sniper|Hawk/)
  })

  it('what happens between sessions is in the next report, whose ledger adds up', () => {
    const { table, ash, guard } = evening()
    table.run('session.close')
    table.run('ledger.adjust', {}, { character: ash, [money]: -120, reason: 'Rent' })
    table.fight(guard)
    table.run('encounter.remove', { characterId: guard })
    table.run('encounter.end')
    expect(JSON.stringify(chronicle(table))).toMatch(/Since session 1.*Guard leaves the fight.*Rent/)
    table.run('session.open')
    table.run('ledger.award', {}, { [money]: 30 })
    const { broughtForward, before, ledger, balances, fights } = sessions(table)[1]
    const ashes = [broughtForward, before.ledger, ledger, balances].map(([row]) => row.amounts.at(-1))
    expect(ashes).toEqual([500, -120, 30, 410])
    expect([before.fights, fights]).toMatchObject([
      [{ name: 'Fight', moments: [{ text: 'Guard leaves the fight' }] }],
      [],
    ])
    expect(JSON.stringify(editions(table, 2)[0])).toMatch(/Before the session.*Guard.*Ledger.*Rent/)
  })

  it('the retired leave the fight, awards and upkeep, stay in that evening’s report, and can come back', () => {
    const { table, ash, birch, guard } = evening()
    table.command('character.add-item', {
      id: ash,
      path: ['upkeep'],
      label: 'Cost',
      value: { name: 'Flat', amount: 100 },
    })
    table.fight(guard)
    table.run('character.retire', { characterId: ash })
    expect(table.row(ash)).toBeUndefined()
    table.run('encounter.end')
    table.run('ledger.award', {}, { [money]: 1 })
    table.run('calendar.set', {}, { date: '2060-01-31' })
    table.run('calendar.advance', {}, { days: 2 })
    table.run('session.close')
    table.run('session.open')
    const playing = sessions(table).map(({ attendance }) => attendance.flatMap(({ characters }) => characters))
    expect(playing).toEqual([
      ['Ash', 'Birch', 'Cedar'],
      ['Birch', 'Cedar'],
    ])
    const sheet = buildDocument(table, { kind: 'sheets', audience: 'players', characterId: ash })
    expect(sheet.content[0].text).toBe('Ash')
    table.run('character.bring-back', { characterId: ash })
    expect([ash, birch].map((id) => Object.values(table.balances(id)).at(-1))).toEqual([500, 501])
  })

  it('an earlier session can be reopened and amended, and takes in no newcomer', () => {
    const { table, ash, sessionId } = evening()
    table.run('session.close')
    table.pc('Newcomer')
    table.run('session.open')
    expect(() => table.run('session.reopen', { sessionId })).toThrow('Close session 2 first')
    table.run('session.close')
    const [{ attendance }] = sessions(table)
    table.run('session.reopen', { sessionId })
    table.run('ledger.award', {}, { [money]: 50, recipients: [ash] })
    table.run('session.close')
    const [first] = sessions(table)
    expect([first.attendance, first.balances.map(({ amounts }) => amounts.at(-1))]).toEqual([
      attendance,
      [550, 500, 500],
    ])
  })

  it('a session closed under format 1 is fixed too', () => {
    const old = JSON.parse(readFileSync(`tests/fixtures/format-1/${system}/campaign.tablewright`, 'utf8')).records
    for (const session of Object.values(old.sessions)) if (session.state === 'open') session.state = 'closed'
    const [award] = inOrder(old.ledger, ({ kind, currency }) => kind === 'award' && currency === points)
    award.amount += 40
    const table = new TestTable(system)
    table.records = migrated(old, 1, 'Old')
    table.journal.length = 0
    // Those who joined the sample after its session were never paid.
    const party = inOrder(old.characters, ({ id }) => inOrder(old.ledger).some(({ characterId }) => characterId === id))
    const report = sessions(table).at(-1)
    expect(report.attendance.flatMap(({ characters }) => characters)).toEqual(party.map(({ name }) => name))
    for (const { id, name } of party) {
      expect(report.balances.find(({ character }) => character === name).amounts).toEqual(
        Object.values(table.balances(id)),
      )
    }
    for (const { id } of party) table.command('character.delete', { id })
    expect(sessions(table).at(-1)).toEqual(report)
  })
})
