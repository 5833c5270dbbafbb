import { describe, expect, test } from 'vitest'
import { projectForPlayers } from '@rules/engine/players-view'
import { gameOf } from '@rules/games'
import { cueAt, cuesIn } from '@shared/model/cues'
import { linkTargetsIn } from '@shared/model/link-targets'
import { inOrder, partyOf } from '@shared/model/lookups'
import { LinkIndex } from '@shared/text/link-index'
import { readPlan, sceneName, withScenesFirst } from '@shared/text/scenes'
import { RollFinder } from '@shared/text/written-rolls'
import { field, said, TestTable } from '../../support/table'

const sessions = (table) => inOrder(table.records.sessions)
const namesIn = (text) => readPlan(text).scenes.map(sceneName)

function evening(system = 'sr3', plan = '') {
  const table = new TestTable(system)
  const party = ['Ada', 'Bo', 'Cy'].map((name) => table.pc(name))
  table.run('session.open')
  const [{ id }] = sessions(table)
  table.command('session.edit', { id, path: ['plan'], value: plan, label: 'Plan' })
  return { table, party, id }
}

describe('scenes', () => {
  test.each([
    ['# The job\nIntro\n## Meet\n### Bar\n## [x] Run', ['Meet', 'Run']],
    ['1. Meet [[Mags|the fixer]]\r\n   - a clue\r\n2. **Run**', ['Meet the fixer', 'Run']],
    ['# The job\n- Meet\n- Run', ['Meet', 'Run']],
    ['# Meet\n```\n# code\n```\n%%\n# cut\n%%\n# Run', ['Meet', 'Run']],
    ['## [1] Meet\n## [2] Run', ['[1] Meet', '[2] Run']],
    ['Only prose.', []],
  ])('of %j', (text, names) => expect(namesIn(text)).toEqual(names))

  test.each(['', 'Prose', '# Own\n# Other', '### Own', '1. Own\n2. Other'])(
    'stay whole when carried into %j',
    (next) => {
      for (const from of ['## Run\nText\n### Part\n- a\n## End', '- Run\n  - a\n- End'])
        expect(namesIn(withScenesFirst(next, readPlan(from).scenes))).toEqual(['Run', 'End', ...namesIn(next)])
    },
  )

  test('closing carries the unplayed ones and what is owed, once, and the report then stands', () => {
    const { table, id, party } = evening('sr3', '## Meet\n## Run\nGuards\n## Getaway')
    expect(table.command('session.mark-scene', { id, index: 0, isPlayed: true }).summary).toBe('Played: Meet')
    table.run('dues.fee', {}, { amount: '9k', reason: 'Zarquon job' })
    table.run('session.close')
    expect(namesIn(sessions(table)[1].plan)).toEqual(['Run', 'Getaway'])
    table.run('session.reopen', { sessionId: id })
    table.run('session.close')
    expect(namesIn(sessions(table)[1].plan)).toEqual(['Run', 'Getaway'])
    expect(JSON.stringify(projectForPlayers(table))).not.toMatch(/Zarquon|Getaway/)
    const [report] = projectForPlayers(table).sessions
    table.run('session.open')
    table.run('dues.pay')
    expect(table.balances(party[0]).Nuyen).toBe(3000)
    expect(projectForPlayers(table).sessions[0]).toEqual(report)
  })
})

test('the payout is filled in, can be amended, and undoes', () => {
  const { table, party } = evening('sr4')
  table.run('dues.fee', {}, { amount: '10,000' })
  table.run('dues.award', {}, { karma: 2, reason: 'Nerve', recipients: [party[1]] })
  table.run('dues.award', {}, { karma: 1, reason: 'Survived' })
  expect(said(table.form('ledger.split'))).toContain('Fee: 10,000 nuyen to share; Nerve: 2 karma for Bo')
  table.run('dues.pay', {}, { [`${sessions(table)[0].dues[2].id}.karma`]: 3 })
  expect([...party, 'party-fund'].map((id) => table.balances(id))).toMatchObject([
    { Karma: 3, Nuyen: 3333 },
    { Karma: 5, Nuyen: 3333 },
    { Karma: 3, Nuyen: 3333 },
    { Nuyen: 1 },
  ])
  expect(table.query('closing', {}).awarded[1]).toBe('Bo: 5 karma and 3,333 nuyen')
  expect(() => table.run('dues.pay')).toThrow('No fee or award is waiting')
  table.reverse('undo')
  expect(sessions(table)[0].dues).toHaveLength(3)
})

describe('links', () => {
  test('the main button starts the fight that the plan comes to next', () => {
    const { table, id } = evening('gurps', '## One\n[[Roof]]\n## Two\n[[cellar]]')
    const main = () => table.query('table', {}).around.offers.find(({ key }) => key === 'f')
    expect(main().label).toBe('Start a fight')
    for (const name of ['Cellar', 'Roof']) table.run('encounter.prepare', {}, { name })
    expect(main()).toMatchObject({ primary: true, params: { encounterId: table.idOf('Roof') } })
    table.command('session.mark-scene', { id, index: 0, isPlayed: true })
    expect(main().label).toBe('Start “Cellar”')
  })

  test('a fight wins over an empty note, and by its folder over any', () => {
    const { table } = evening()
    const folderOf = (target) => {
      const { records } = table
      const links = new LinkIndex(linkTargetsIn(records))
      return cueAt(target, { cues: cuesIn(records), links, notes: records.notes })?.folder
    }
    table.run('encounter.prepare', {}, { name: 'Lab' })
    table.command('note.create', { title: 'Lab', kind: 'other' })
    expect(folderOf('Lab')).toBe('Fights')
    table.command('note.edit', { id: inOrder(table.records.notes)[0].id, path: ['body'], value: 'Cold', label: 'Text' })
    expect([folderOf('Lab'), folderOf('Fights/Lab')]).toEqual([undefined, 'Fights'])
  })

  test('follow a renamed handout, and not its namesake', () => {
    const { table } = evening('sr3', '[[New handout|the memo]]')
    const [{ value }] = table.command('handout.create', {}).patches
    table.command('handout.edit', { id: value.id, field: 'title', value: 'Ada' })
    table.command('character.edit', { id: table.idOf('Ada'), path: ['name'], value: 'Ida', label: 'Name' })
    expect(sessions(table)[0].plan).toBe('[[Handouts/Ada|the memo]]')
  })
})

describe('written rolls', () => {
  const rollsIn = (table, text) =>
    new RollFinder(table.query('testWords', {})).marked([text]).flatMap(({ value }) => (value ? JSON.parse(value) : []))

  test.each([
    [
      'sr3',
      'Perception (5), then 2d6+3 and 6 dice at TN 4. A 9D wound to the body.',
      [{ test: { name: 'Perception', number: 5 } }, { notation: '2d6+3' }, { notation: '6 (4)' }],
    ],
    [
      'sr4',
      'Roll Intuition + perception (3). Body 4.',
      [{ test: { name: 'Intuition', second: 'Perception', number: 3 } }],
    ],
    [
      'gurps',
      'They will roll in. Will roll at −2, Stealth-12, 2d+1, a 3D map.',
      [{ test: { name: 'Will', number: -2 } }, { notation: 'vs 12' }, { notation: '2d+1' }],
    ],
  ])('%s: %s', (system, text, rolls) => expect(rollsIn(evening(system).table, text)).toEqual(rolls))

  test.each([
    ['sr3', 'Perception (5)', { rating: 'int', tn: '5' }],
    ['sr3', 'Electronics TN 6', { rating: 'missing', name: 'Electronics', tn: '6' }],
    ['sr4', 'Perception (3)', { skill: 'untrained:Perception', attribute: 'int', threshold: '3' }],
    ['sr4', 'Willpower + Charisma (2)', { skill: 'cha', attribute: 'wil', threshold: '2' }],
    ['gurps', 'Per-2', { ability: 'per', modifier: '-2' }],
    ['gurps', 'Stealth+1', { ability: 'unlisted', 'ability.base': 'dx', modifier: '1' }],
  ])('%s: %s fills in the test', (system, text, values) => {
    const { table, party } = evening(system)
    const [{ test: written }] = rollsIn(table, text)
    const form = table.form('test.written', written, { roller: party[1] })
    for (const [key, value] of Object.entries(values)) expect(field(form, key).value, key).toBe(value)
    expect(table.run('test.written', written, { roller: party[1] }).summary).toMatch(/^Bo/)
  })

  test('the cast are told from the party among those who can roll', () => {
    const table = new TestTable('sr3')
    table.npc('Fixer')
    table.pc('Ada')
    const { options } = field(table.form('test.written', { name: 'Body', number: 4 }), 'roller')
    expect(options.map(({ label }) => label)).toEqual(['Ada', 'NPC: Fixer'])
  })
})

test.each(['sr3', 'sr4', 'gurps'])('%s: the panel lists the sheet, and every skill on it can be rolled', (system) => {
  const table = new TestTable(system, 'all')
  gameOf(system).sample.write(table)
  for (const { id } of inOrder(table.records.characters)) table.query('profile', { id })
  const [{ id, sheet }] = partyOf(table.records)
  const entries = table.query('profile', { id }).groups.flatMap((group) => group.entries)
  for (const { name } of [...sheet.weapons, ...sheet.gear]) expect(entries.map((each) => each.name)).toContain(name)
  for (const { name } of sheet.skills) {
    const { offer } = entries.find((each) => each.name === name)
    expect(table.form(offer.procedure, offer.params).blocked, name).toBeNull()
  }
})

test('one die is not called dice', () => {
  const table = new TestTable('sr3')
  const skills = ['Pistols', 'Edged Weapons'].map((name, at) => ({ id: `s${at}`, name, rating: 1 }))
  const sheet = {
    skills,
    weapons: [{ id: 'gun', name: 'Gun' }],
    meleeWeapons: [{ id: 'cut', name: 'Knife', skill: 'Edged Weapons' }],
  }
  const [{ entries }] = table.query('profile', { id: table.pc('Ada', sheet) }).groups
  expect(entries.map(({ value }) => value.split(' · ')[0])).toEqual(['1 die', '1 die'])
})

test('a rating that is in an item’s name is not shown again', () => {
  const table = new TestTable('sr4')
  const gear = ['Medkit 3', 'Fake SIN 3 (John)', 'Jammer 30'].map((name, at) => ({ id: `g${at}`, name, rating: 3 }))
  const { groups } = table.query('profile', { id: table.pc('Ada', { gear }) })
  expect(groups.find(({ title }) => title === 'Gear').entries.map(({ value }) => value)).toEqual(['', '', '3'])
})
