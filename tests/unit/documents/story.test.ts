import { describe, expect, test } from 'vitest'
import { buildDocument } from '@main/documents/catalogue'
import { fightStory } from '@main/documents/story'
import { inOrder } from '@shared/model/lookups'
import { migratedTable } from '../support/format-1'
import { TestTable } from '../support/table'
import { IMAGE, pdfOf } from './support'

const blocksOf = (table, audience, kind, more = {}) =>
  buildDocument(table, { kind: 'session', audience, ...more }).content.filter((block) => block.kind === kind)
const storyOf = (table, audience) => blocksOf(table, audience, 'fight')[0].lines
const marked = (lines, mark) => lines.filter(({ marks }) => marks.includes(mark))

/** Ada's condition, what the GM reads of the shot, and what the players read. */
const DYING = ['Dying', /^Sniper shoots.*Ada.*dying/, 'Ada falls, dying.']

const GUNS = {
  sr3: {
    shoot: 'sr3.shoot',
    sheet: {
      skills: [{ id: 's', name: 'Pistols', rating: 8 }],
      weapons: [{ id: 'w', name: 'Gun', kind: 'heavy-pistol', power: 14, level: 'D', magazine: 15 }],
    },
    dice: [...Array(8).fill(5), ...Array(40).fill(2)],
    track: 'physical',
    bad: 7,
  },
  sr4: {
    shoot: 'sr4.shoot',
    sheet: {
      skills: [{ id: 's', name: 'Pistols', rating: 1 }],
      weapons: [{ id: 'w', name: 'Gun', kind: 'heavy-pistol', dv: 9 }],
    },
    dice: [5, 5, ...Array(40).fill(2)],
    track: 'physical',
    bad: 7,
  },
  gurps: {
    shoot: 'gurps.shoot',
    sheet: {
      skills: [{ id: 's', name: 'Guns (Pistol)', difficulty: 'easy', points: 20 }],
      weapons: [{ id: 'w', name: 'Gun', damage: '4d', magazine: 12 }],
    },
    // A hit, a failed Dodge, 20 damage against 10 HP, and a death check that fails by 2.
    dice: [3, 3, 3, 5, 5, 5, 5, 5, 5, 5, ...Array(12).fill(4)],
    aim: { location: 'torso' },
    ending: ['Mortally wounded', /^Sniper hits Ada in the torso/, 'Ada is mortally wounded.'],
    track: 'injury',
    bad: 8,
  },
}

describe.each(Object.entries(GUNS))('%s', (system, { shoot, sheet, dice, aim, track, bad, ending = DYING }) => {
  function ambush() {
    const table = new TestTable(system)
    const [ada, thug, sniper] = [table.pc('Ada'), table.npc('Thug'), table.npc('Sniper', sheet)]
    table.run('session.open')
    table.fight(thug)
    table.run('encounter.add-cast', {}, { characters: [sniper], hidden: true })
    const hurt = (id, filled) => table.command('character.set-monitor', { id, key: track, filled })
    const check = () => {
      table.rig(...Array(12).fill(system === 'gurps' ? 3 : 5))
      table.run(system === 'gurps' ? 'gurps.check' : `${system}.test`, { characterId: ada }, {}, true)
      table.finish()
    }
    return { table, ada, thug, sniper, hurt, check }
  }

  test('a hidden sniper’s shot is in the GM’s edition, and only the fall in the players’', () => {
    const { table, ada, sniper } = ambush()
    const [fallen, shot, fall] = ending
    table.rig(...dice)
    table.run(shoot, { characterId: sniper }, { target: ada, ...aim }, true)
    table.finish()
    expect(table.row(ada).condition).toBe(fallen)
    expect(storyOf(table, 'gm')).toContainEqual(
      expect.objectContaining({ turn: 1, isSecret: true, text: expect.stringMatching(shot) }),
    )
    expect(marked(storyOf(table, 'players'), 'Down')).toMatchObject([{ text: fall, detail: '' }])
    expect(JSON.stringify(buildDocument(table, { kind: 'session', audience: 'players' }))).not.toContain('Sniper')
  })

  test('in the middle of a long fight, no secret wound or healing is left out, and a rescue is told', () => {
    const { table, thug, sniper, hurt, check } = ambush()
    for (let count = 0; count < 10; count++) check()
    hurt(sniper, 2)
    hurt(sniper, 1)
    hurt(thug, bad)
    hurt(thug, 0)
    for (let count = 0; count < 10; count++) check()
    const details = storyOf(table, 'gm').map(({ detail }) => detail)
    expect(details.join()).toMatch(/Sniper: [^,]+ \+2.*Sniper: [^,]+ −1.*Thug: .*badly hurt/)
    const told = storyOf(table, 'players')
    expect(marked(told, 'Rescue')).toMatchObject([{ text: 'Thug is now unhurt.' }])
    expect(told.length).toBeLessThan(10)
    expect(JSON.stringify(told)).not.toContain('Sniper')
  })

  test('getting ready is no part of the story or its journal', () => {
    const { table } = ambush()
    const { id } = inOrder(table.records.sessions)[0]
    table.command('session.edit', { id, path: ['plan'], value: '## Rooftops', label: 'Plan' })
    table.command('session.mark-scene', { id, index: 0, isPlayed: true })
    table.run('encounter.prepare', {}, { name: 'Rooftops' })
    expect(JSON.stringify(buildDocument(table, { kind: 'session', audience: 'gm', journal: true }))).not.toContain(
      'Rooftops',
    )
  })

  test('each account adds up, the fund’s too, and a closed session keeps its portraits', async () => {
    const table = new TestTable(system)
    const money = system === 'gurps' ? 'money' : 'nuyen'
    const ada = table.pc('Ada')
    const portray = (value) =>
      table.command('character.edit', { id: ada, path: ['portrait'], value, label: 'Portrait' })
    table.run('session.open')
    table.run('ledger.award', {}, { [money]: 1000, reason: 'Job' })
    table.run('session.close')
    table.run('ledger.adjust', {}, { [money]: -120, reason: 'Rent' })
    table.run('session.open')
    table.run('ledger.transfer', {}, { amount: 300 })
    portray(IMAGE.hash)
    table.run('session.close')
    portray(null)
    const columns = blocksOf(table, 'players', 'accounts')[0].accounts.map(({ opening, lines, closing }) =>
      [opening, ...lines, closing].map((row) => row.at(-1)),
    )
    expect(columns).toEqual([
      ['1,000', '−120', '−300', '580'],
      ['0', '+300', '300'],
    ])
    const { bytes } = await pdfOf(table, { kind: 'session' }, { images: { [IMAGE.hash]: IMAGE.base64 } })
    expect(Buffer.from(bytes).toString('latin1')).toMatch(/\/Subtype ?\/Image/)
  })
})

test('a hidden GURPS attacker’s blow is in the GM’s edition alone', () => {
  const table = new TestTable('gurps')
  const ada = table.pc('Ada')
  table.run('session.open')
  table.fight()
  table.run('encounter.add-extras', {}, { name: 'Sniper', count: 1, hidden: true, skill: 18 })
  table.rig(3, 3, 3, ...Array(9).fill(5))
  table.run('gurps.shoot', { characterId: table.idOf('Sniper') }, { target: ada }, true)
  table.finish()
  expect(marked(storyOf(table, 'gm'), 'First blood')).toMatchObject([
    { isSecret: true, text: expect.stringMatching(/^Sniper hits Ada/) },
  ])
  expect(JSON.stringify(storyOf(table, 'players'))).not.toContain('Sniper')
})

test('a GURPS blow and the death that it calls for are one sentence, whatever the names', () => {
  const table = new TestTable('gurps')
  const ada = table.pc('Dr. Ada: dying')
  table.run('session.open')
  table.fight()
  table.run('encounter.add-extras', {}, { name: 'Bandit (1+1)', count: 1, skill: 18 })
  table.command('character.set-monitor', { id: ada, key: 'injury', filled: 19 })
  // A hit, and then nothing but sixes: no dodge, the neck, full damage, and a death check of 18.
  table.rig(3, 3, 3, ...Array(30).fill(6))
  table.run('gurps.shoot', { characterId: table.idOf('Bandit (1+1)') }, { target: ada }, true)
  table.finish()
  for (const audience of ['players', 'gm'])
    expect(storyOf(table, audience).slice(-2)).toMatchObject([
      { text: 'Bandit (1+1) hits Dr. Ada: dying in the neck, killing them.' },
      { text: 'The fight goes on. No opponent is down. Dr. Ada: dying is dead.' },
    ])
})

test('a blast that is resisted in one go tells each victim’s fate once', () => {
  const fates = [
    { name: 'Guard 1', was: 'Unhurt', now: 'Dying' },
    { name: 'Guard 10', was: 'Unhurt', now: 'Badly hurt' },
  ]
  const text = 'Ada blasts Guard 1: Deadly wound. Guard 1 is dying. Ada blasts Guard 10: Serious wound'
  const { lines } = fightStory(
    {
      ...{ name: 'Fight', rounds: 1, roundName: 'turn', finished: true },
      combatants: [{ name: 'Ada', condition: 'Unhurt' }, ...fates.map(({ name, now }) => ({ name, condition: now }))],
      moments: [{ turn: 1, text, changes: fates, feats: [], spends: [] }],
    },
    ['Ada'],
  )
  expect(lines).toMatchObject([
    {
      text: 'Ada blasts Guard 1, who falls, dying. Ada blasts Guard 10, who is badly hurt.',
      detail: 'Deadly wound · Serious wound',
    },
    { text: 'After 1 turn it is over. Guard 1 is down. The party is still standing.' },
  ])
})

test('an evening is told in the order that it was played, not prepared', () => {
  const table = new TestTable('sr4')
  const characterId = table.pc('Ada')
  const roll = (hits) => table.run('sr4.test', { characterId }, { dice: `=${hits}` }, true)
  table.run('session.open')
  for (const name of ['Roof', 'Cellar']) table.run('encounter.prepare', {}, { name })
  for (const name of ['Cellar', 'Roof']) {
    roll(name === 'Cellar' ? 0 : 1)
    table.run('encounter.start', { encounterId: table.idOf(name) })
    roll(1)
    table.run('encounter.end', { encounterId: table.idOf(name) })
  }
  roll(0)
  for (const audience of ['players', 'gm'])
    expect(JSON.stringify(buildDocument(table, { kind: 'session', audience }))).toMatch(
      /Events.*0 hits.*Fights.*Cellar.*"story".*1 hit.*Roof.*Afterwards.*0 hits/,
    )
})

test('a glitch and a spent point of Edge are turning points', () => {
  const table = new TestTable('sr4')
  const characterId = table.pc('Ada', { attributes: { edg: 3 } })
  table.run('session.open')
  table.fight(table.npc('Thug'))
  table.run('sr4.test', { characterId }, { dice: '0g' })
  table.rig(...Array(20).fill(2))
  table.run('sr4.test', { characterId })
  table.retake()
  const told = storyOf(table, 'players')
  expect(marked(told, 'Glitch')[0].text).toContain('critical glitch')
  expect(marked(told, 'Edge')).toMatchObject([{ detail: expect.stringContaining('Ada spends Edge') }])
})

test.each(['players', 'gm'])('a format-1 fight has its turns and turning points, for %s', (audience) => {
  const told = storyOf(migratedTable('sr4'), audience)
  expect(marked(told, 'First blood')).toMatchObject([{ turn: 1, text: expect.stringMatching(/^Gannet shoots/) }])
  expect(marked(told, 'Down')).toMatchObject([{ text: expect.stringMatching(/^Wick casts.*Repo man 2/) }])
})

test.each([
  ['sr3', 'modifier.foeProne', 'Foe prone −1\u00a0◆', 'Foe prone −2.'],
  ['sr4', 'shot.smartlink', 'Smartlink +3\u00a0◆', 'Smartlink +2 or'],
  ['sr4', 'ranged.recoil', 'burst. ◆ Changed by “Ours”', 'burst."'],
  ['sr3', 'ap.tn', 'Reaction at TN 7\u00a0◆', 'Reaction at TN 6,', 'all'],
  ['sr3', 'ap.complex', 'Complex 4\u00a0◆', 'Complex 3,', 'all'],
  ['sr4', 'dice.hitOn', 'is a hit. ◆ Changed by “Ours”', 'is a hit."'],
  ['gurps', 'defence.stunned', 'stunned −3\u00a0◆', 'stunned −4,'],
])('the %s guide follows a change to %s, unless the rule is secret', (system, target, changed, usual, rules) => {
  const [open, secret] = [false, true].map((secret) => {
    const table = new TestTable(system, rules)
    const effects = [{ kind: 'change', target, way: 'add', amount: '1' }]
    table.command('own-rule.save', { id: null, rule: { name: 'Ours', secret, effects } })
    return JSON.stringify(buildDocument(table, { kind: 'combat-guide' }))
  })
  expect(open).toContain(changed)
  expect(secret).toContain(usual)
  expect(secret).not.toContain('Ours')
})
