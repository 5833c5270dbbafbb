import { describe, expect, test } from 'vitest'
import { projectTable } from '@rules/engine/players/table'
import { readOnlyPlay } from '@rules/engine/query'
import { programRating } from '@rules/sr4/matrix/persona'
import { leadingRoll } from '@shared/model/leading-roll'
import { field, shown, TestTable } from '../../support/table'

const rated = (ratings, more = {}) =>
  Object.entries(ratings).map(([name, rating]) => ({ id: name.replace(' ', ''), name, rating, ...more }))
const HOT_SIM = [
  { id: 'sim', name: 'Sim module', effects: [{ kind: 'change', target: 'has.hotSim', way: 'add', amount: '1' }] },
]
const HACKER = {
  attributes: { int: 4, wil: 4 },
  commlink: { response: 5, signal: 4, system: 5, firewall: 4 },
  skills: rated({ Hacking: 5, Cybercombat: 4, Computer: 4 }),
  programs: rated({ Exploit: 6, Stealth: 5, Attack: 5, Armor: 2, 'Biofeedback Filter': 3, Analyze: 3 }),
  gear: HOT_SIM,
}
const TECHNOMANCER = {
  talent: 'technomancer',
  attributes: { int: 6, log: 4, wil: 3, cha: 1, res: 5 },
  skills: rated({ Hacking: 4, Software: 4, Compiling: 4, Registering: 4, Decompiling: 4 }),
  programs: rated({ Exploit: 4 }, { complexForm: true }),
}

function atNode(steps = '', sheet = HACKER) {
  const table = new TestTable('sr4')
  const id = table.pc('Wren', sheet)
  const who = { characterId: id }
  table.run('host.prepare', {}, { name: 'Depot', rating: 4, steps })
  const act = (procedure, params, values = {}) =>
    table.command('step.submit', { target: { procedure, params }, values }, true)
  const constructs = () => Object.values(table.records.characters).filter(({ sheet }) => sheet.construct)
  const node = () => table.records.campaign.campaign.world.hosts[0]
  return { table, id, who, act, constructs, node }
}

/** Inside, with the node on alert and its first IC launched. */
function hunted(steps, values = {}, sheet = HACKER) {
  const scene = atNode(steps, sheet)
  scene.table.run('sr4.hack', scene.who, { dice: '=4', otherDice: '=5', ...values })
  const ic = { characterId: scene.constructs()[0].id }
  const icHits = (hits, defence) => {
    scene.act('sr4.cybercombat', ic, { dice: `=${hits}` })
    return scene.table.next({ dice: `=${defence}` })
  }
  return { ...scene, ic, icHits }
}

describe('breaking in', () => {
  test('on the fly: 4, 3 and 4 reach an admin’s 10 just as 1, 2 and 2 reach Stealth 5', () => {
    const { table, id, who, node, constructs } = atNode('0: IC 4')
    const first = table.run('sr4.hack', who, { account: 'admin', dice: '=4', otherDice: '=1' })
    // Exploit 6 runs at System 5, and hot sim adds 2.
    expect([shown(first, 'Threshold'), shown(first, 'Dice pool'), shown(first, 'The node: dice')]).toEqual([10, 12, 8])
    table.run('sr4.hack', who, { dice: '=3', otherDice: '=2' })
    expect([table.status(id).run.account, node().spotted]).toEqual([null, []])
    const last = table.run('sr4.hack', who, { dice: '=4', otherDice: '=2' })
    expect([table.status(id).run.account, node().spotted, constructs().length]).toEqual(['admin', [id], 1])
    expect(JSON.stringify(projectTable(table.records, [first, last]))).not.toMatch(/Depot|Attack IC|alert/)
  })

  test('Edge is offered on the hacker’s roll, though the node rolls first', () => {
    const { table, who } = atNode('', { ...HACKER, attributes: { edg: 3 } })
    const entry = table.run('sr4.hack', who, { dice: '=1', otherDice: '=2' })
    expect(entry.retake).toBeDefined()
    expect(leadingRoll(entry)).toMatchObject({ label: 'Hacking + Exploit', outcome: '1 hit' })
  })

  test('probing is against System and Firewall, and the node rolls once, on entry', () => {
    const { table, who, node } = atNode()
    const first = table.run('sr4.hack', who, { way: 'probe', account: 'security', dice: '=6' })
    expect([shown(first, 'Threshold'), table.step]).toEqual([11, null])
    table.run('sr4.hack', who, { dice: '=5' })
    expect(table.next({ otherDice: '=4' }).summary).toBe('Wren goes unnoticed')
    expect(node().spotted).toEqual([])
  })

  test('an alert adds 4 to Firewall, and takes its steps as the turns pass', () => {
    const { table, id, who, constructs } = hunted('0: IC 3\n1: Cut the link')
    expect(shown(table.form('sr4.hack', who), 'Threshold')).toBe(11)
    table.run('sr4.npc-initiative')
    table.run('sr4.initiative', who)
    while (table.encounter.round === 1) table.run('sr4.next')
    expect(table.nextForm().title).toBe('Wren resists 5P of dumpshock')
    table.next({ dice: '=2' })
    expect([table.status(id).physical, table.status(id).plane, table.status(id).run, constructs()]).toEqual([
      3,
      'physical',
      null,
      [],
    ])
    expect(table.records.characters[id].borne).toMatchObject([{ name: 'Dumpshock', secondsLeft: 360 }])
  })

  test('each full System of programs running costs a point of Response', () => {
    const { table, id } = atNode('', { ...HACKER, commlink: { ...HACKER.commlink, running: 11 } })
    expect(table.query('sheet', { id }).items['persona:Response'].figure.explained.value).toBe(3)
  })

  test('an autosoft runs on a drone, and is not held to the commlink’s System', () => {
    const { table, id } = atNode('', {
      ...HACKER,
      commlink: { response: 2, system: 1 },
      programs: rated({ Targeting: 4 }),
    })
    const play = readOnlyPlay(table.records)
    expect(programRating(play, play.character(id), 'Targeting').value).toBe(4)
  })

  test('crashing a node takes Firewall and System, and empties it', () => {
    const { table, id, who, node } = atNode()
    table.run('sr4.hack', who, { way: 'passcode' })
    expect(shown(table.run('sr4.matrix-action', who, { task: 'crash', dice: '=8' }), 'Threshold')).toBe(8)
    table.finish()
    expect([node().isDown, table.status(id).run]).toEqual([true, null])
  })
})

describe('once inside', () => {
  const SNOOP = { ...HACKER, programs: [...HACKER.programs, ...rated({ Track: 2, Spoof: 4 })] }

  test('Matrix Perception is Computer + Analyze against Hacking + Stealth, and a defender’s raises the alert', () => {
    const { table, id, who, act, node } = atNode()
    const spider = { characterId: table.npc('Spider', HACKER) }
    table.run('sr4.hack', who, { way: 'passcode', interface: 'cold-sim' })
    table.run('sr4.hack', spider, { way: 'defend', interface: 'cold-sim' })
    const look = (hits) => act('sr4.matrix-action', spider, { task: 'perceive', dice: `=${hits}`, otherDice: '=2' })
    const tie = look(2)
    expect([shown(tie, 'Dice pool'), shown(tie, 'Wren: dice'), node().spotted]).toEqual([7, 10, []])
    expect(look(3).summary).toContain('Spider sees through Wren by 1. Depot is on alert')
    expect(node().spotted).toEqual([id])
  })

  test('a trace gathers 10 hits of Computer + Track, and the quarry’s player hears nothing', () => {
    const { table, ic, act } = hunted('0: Track 4')
    const rolls = [6, 3, 1].map((hits) => act('sr4.matrix-action', ic, { dice: `=${hits}` }))
    expect(shown(rolls[0], 'Dice pool')).toBe(8)
    expect(rolls.map(({ summary }) => summary.replace(' (overruled)', ''))).toEqual([
      'Track IC traces Wren: 6 of 10',
      'Track IC traces Wren: 9 of 10',
      'Track IC has traced Wren',
    ])
    expect(JSON.stringify(projectTable(table.records, table.journal))).not.toMatch(/trac/i)
  })

  test('a spoofed order is Hacking + Spoof against a drone’s Pilot + Firewall', () => {
    const { table, who } = atNode('', SNOOP)
    table.npc('Eye', { vehicle: { pilot: 3 } })
    table.run('sr4.hack', who, { way: 'passcode' })
    const spoof = (hits) =>
      table.run('sr4.matrix-action', who, { task: 'spoof', firewall: 4, dice: `=${hits}`, otherDice: '=2' })
    const tie = spoof(2)
    expect([shown(tie, 'Dice pool'), shown(tie, 'Eye: dice')]).toEqual([11, 7])
    expect([tie.summary, spoof(3).summary]).toEqual(['Eye rejects Wren’s order', 'Eye accepts Wren’s order'])
  })
})

describe('cybercombat', () => {
  test('IC and a hacker in hot sim have their own Initiative and three passes, and no guns', () => {
    const { table, id, who, ic } = hunted('0: IC 4')
    expect([
      shown(table.form('sr4.initiative', ic), 'Dice pool'),
      shown(table.form('sr4.initiative', who), 'Dice pool'),
    ]).toEqual([8, 10])
    for (const each of [id, ic.characterId]) expect(table.row(each).chips).toContainEqual({ label: '3 passes' })
    table.run('sr4.initiative', ic, { dice: '0' })
    table.run('sr4.initiative', who, { dice: '0' })
    const labels = table.query('table', {}).actor.map(({ label }) => label)
    expect([labels.includes('Matrix attack'), labels.some((label) => /melee|strike|shoot/i.test(label))]).toEqual([
      true,
      false,
    ])
  })

  test('IC 4 rolls 8 dice; two net hits are DV 6, and 2 hits leave 4 of a System 3 icon’s 10 boxes', () => {
    const { table, id, ic, icHits } = hunted('0: IC 4', {}, { ...HACKER, commlink: { ...HACKER.commlink, system: 3 } })
    const form = table.form('sr4.cybercombat', ic)
    expect(shown(form, 'Dice pool')).toBe(8)
    expect(form.forecast.bars.reduce((all, { chance }) => all + chance, 0)).toBeCloseTo(1)
    const defence = icHits(4, 2)
    expect([shown(defence, 'Dice pool'), shown(defence, 'Damage Value')]).toEqual([11, 6])
    expect(shown(table.next({ dice: '=2' }), 'Dice pool')).toBe(5)
    expect(table.row(id).monitors.at(-1)).toMatchObject({ label: 'Icon', boxes: 10, filled: 4 })
    icHits(4, 2)
    table.next({ dice: '0' })
    expect(table.step).toBe('sr4.dumped')
  })

  test('IC crashes when its boxes fill, and does not bleed', () => {
    const { table, who, ic, act } = hunted('0: IC 4')
    act('sr4.cybercombat', who, { dice: '=7' })
    table.next({ dice: '0' })
    table.next({ dice: '0' })
    expect(table.row(ic.characterId)).toMatchObject({
      condition: 'Crashed',
      hidden: false,
      monitors: [{ boxes: 10, filled: 10 }],
    })
  })

  test.each([
    ['Black Hammer', 'hot-sim', { physical: 12, stun: 0 }],
    ['Black Hammer', 'cold-sim', { physical: 2, stun: 10 }],
    ['Blackout', 'hot-sim', { physical: 0, stun: 10 }],
    ['Black Hammer', 'physical', { physical: 0, stun: 0 }],
  ])('%s at DV 12 in %s', (program, plane, hurt) => {
    const { table, id, icHits } = hunted(`0: ${program} 6`, { interface: plane })
    icHits(6, 0)
    if (table.step) expect(shown(table.next({ dice: '0' }), 'Dice pool')).toBe(7)
    expect(table.status(id)).toMatchObject(hurt)
  })

  test('after a black hit, jacking out is a contest and brings dumpshock', () => {
    const { table, who, act, icHits } = hunted('0: Blackout 4', { interface: 'cold-sim' })
    icHits(1, 0)
    table.next({ dice: '=5' })
    const held = act('sr4.jack-out', who, { dice: '=2', otherDice: '=2' })
    expect([shown(held, 'Blackout IC: dice'), table.step]).toEqual([8, null])
    act('sr4.jack-out', who, { dice: '=3', otherDice: '=2' })
    expect(table.nextForm().title).toBe('Wren resists 5S of dumpshock')
  })
})

describe('a technomancer', () => {
  test('has a living persona held to Resonance, and takes Matrix damage as Stun', () => {
    const { table, id, icHits } = hunted('0: IC 4', {}, TECHNOMANCER)
    expect(table.query('sheet', { id }).figures.map(({ explained }) => explained.value)).toEqual([5, 3, 4, 3, 1, 12])
    icHits(1, 0)
    table.next({ dice: '=1' })
    expect([table.status(id).stun, table.status(id).run.icon]).toEqual([4, 0])
  })

  test('threads a form of 4 to 7 for 3 Physical fading, and sustains it', () => {
    const { table, id, who } = atNode('', TECHNOMANCER)
    expect(shown(table.run('sr4.thread', who, { dice: '=8' }), 'Dice pool')).toBe(9)
    expect(field(table.nextForm(), 'kept').value).toBe('6')
    const kept = table.next({ kept: 3, dice: '=1' })
    expect([
      shown(kept, 'New rating'),
      shown(kept, 'Physical fading'),
      shown(kept, 'Dice pool'),
      table.status(id).physical,
    ]).toEqual([7, 3, 8, 2])
    expect([
      shown(table.form('sr4.hack', who), 'Dice pool'),
      shown(table.form('sr4.compile', who), 'Dice pool'),
    ]).toEqual([13, 7])
    table.run('sr4.end-thread', { ...who, name: 'Exploit' })
    expect(shown(table.form('sr4.hack', who), 'Dice pool')).toBe(10)
  })

  test('compiles a sprite that lasts eight hours, unless it is registered', () => {
    const { table, id, who, constructs } = atNode('', TECHNOMANCER)
    table.run('sr4.compile', who, { kind: 'fault', rating: 6, dice: '=4', otherDice: '=3' })
    expect(table.nextForm().title).toBe('Wren resists 6P of fading')
    table.next({ dice: '=6' })
    expect(constructs()).toMatchObject([
      { kind: 'pc', sheet: { construct: { rating: 6, tasks: 1 }, commlink: { response: 8, firewall: 7 } } },
    ])
    expect(() => table.run('sr4.compile', who)).toThrow('already has an unregistered sprite')
    table.run('time.pass', {}, { minutes: 480 })
    expect([constructs(), table.records.characters[id].borne]).toEqual([[], []])

    table.run('sr4.compile', who, { rating: 3, dice: '=2', otherDice: '0' })
    expect(table.next({ dice: '=2' }).summary).toContain('no damage')
    expect(shown(table.run('sr4.register', who, { dice: '=4', otherDice: '=1' }), 'The sprite: dice')).toBe(6)
    table.finish()
    table.run('time.pass', {}, { minutes: 600 })
    expect(constructs()[0].sheet.construct).toMatchObject({ tasks: 4, registered: true })

    const rival = { characterId: table.npc('Rook', TECHNOMANCER) }
    expect(shown(table.run('sr4.decompile', rival, { dice: '=5', otherDice: '=1' }), 'The sprite: dice')).toBe(8)
    expect(constructs()).toEqual([])
  })

  test('a sprite follows its owner into the node and the fight, and out again', () => {
    const { table, who, act, constructs } = hunted('0: IC 4', {}, TECHNOMANCER)
    act('sr4.compile', who, { kind: 'fault', dice: '=3', otherDice: '0' })
    table.finish()
    const sprite = constructs()[1]
    expect([
      table.row(sprite.id).hidden,
      shown(table.form('sr4.cybercombat', { characterId: sprite.id }), 'Dice pool'),
    ]).toEqual([false, 10])
    act('sr4.jack-out', who)
    expect(constructs().map(({ status }) => status.run)).toEqual([null])
  })
})
