import { describe, expect, test } from 'vitest'
import { spiritSheet } from '@rules/sr3/spirits/sheet'
import { drag, layFloor, line } from '../../../support/floor'
import { field, said, shown } from '../../../support/table'
import { AP, armed, Fight, RIFLE, skill } from './support'

const SHIELDS = 'layflat.meatshields'
const HEAVY = 'heavy-fire.suppression'

/** Each of the cast is `[x, y]` or `[x, y, sheet]`. They act in that order, with one pass. */
function onFloor(rules, cast, walls = [], start = (fight) => fight.inOrder()) {
  const entries = Object.entries(cast)
  const fight = new Fight(rules, Object.fromEntries(entries.map(([name, [, , sheet = {}]]) => [name, sheet])))
  layFloor(fight, Object.fromEntries(entries.map(([name, [x, y]]) => [fight.idOf(name), [x, y]])), walls)
  start(fight)
  return Object.assign(fight, {
    drag: (name, ...path) => drag(fight, fight.idOf(name), path),
    at: (name) => fight.encounter.floor.tokens[fight.idOf(name)].at,
    allowance: (name) => fight.query('table', {}).floor.allowances[fight.idOf(name)],
    called: (ids) => ids.map((id) => fight.records.characters[id].name),
  })
}

const marks = ({ drawings }) => drawings.filter(({ kind }) => kind === 'mark').map(({ label }) => label)

describe('a move on the floor plan', () => {
  test('Quickness 6 walks 6 m at +1, runs 18 m at +4, and goes no further', () => {
    const fight = onFloor([], { Ann: [10, 10], Bob: [16, 14] })
    expect(fight.allowance('Ann').limits.map(({ most }) => most)).toEqual([6, 18])
    fight.drag('Ann', [16, 10])
    expect(fight.tn('Ann')).toBe(5)
    fight.drag('Ann', [17, 11])
    expect([fight.tn('Ann'), fight.allowance('Ann').spent]).toEqual([8, 7.4])
    expect(() => fight.drag('Ann', [28, 11])).toThrow('Ann has 10.6 m of movement left.')
    expect(() => fight.drag('Bob', [16, 15])).toThrow('It is not Bob’s phase.')
  })

  test('is free before the first initiative, and under Action Points draws on the whole turn', () => {
    const fight = onFloor([AP], { Ann: [10, 10], Bob: [16, 14] }, [], () => {})
    fight.drag('Ann', [60, 10])
    fight.holding({ Ann: 2, Bob: 3 })
    fight.drag('Ann', [64, 10])
    fight.spend('Ann', 'simple')
    fight.endPhase()
    fight.spend('Bob', 'simple')
    fight.endPhase()
    expect([fight.actor, fight.allowance('Ann').spent]).toEqual(['Ann', 4])
  })

  test('the Move form takes the token along, or says that it does not', () => {
    const fight = onFloor([], { Ann: [10, 10], Bob: [16, 14] })
    expect(fight.does('Ann', 'move', { to: '13, 14' }).summary).toBe('Ann walks 5 m')
    expect(said(fight.does('Ann', 'move', { metres: 1 }))).toMatch('The token stays where it is.')
    expect([fight.at('Ann'), fight.allowance('Ann').spent]).toEqual([[13, 14], 6])
  })

  test('an astral form goes Intelligence × 4 m through walls, and the body stays to be shot', () => {
    const mage = { magic: 6, skills: [skill('Sorcery', 6)] }
    const fight = onFloor([], { Ann: [10, 10, mage], Bob: [10, 14] }, [line('wall', 20, 0, 20, 20)])
    fight.does('Ann', 'condition', {}, { condition: 'astral' })
    const [{ most }, ...faster] = fight.allowance('Ann').limits
    expect([most, faster]).toEqual([24, []])
    expect(['Ann', 'Bob'].map((name) => !!fight.allowance(name).passesWalls)).toEqual([true, false])
    fight.drag('Ann', [30, 10])
    expect(field(fight.plans('Bob', 'shoot'), 'range').value).toBe('4')
    expect(fight.allowance('Ann').spent).toBe(20)
    fight.does('Ann', 'condition', {}, { condition: 'astral' })
    expect([fight.at('Ann'), fight.allowance('Ann').spent]).toEqual([[10, 10], 0])
  })

  test('a spirit goes at its astral Force × 4 m while it has no body', () => {
    const sheet = spiritSheet({ kind: 'man', force: 4, services: 2, bound: false })
    const fight = onFloor([AP], { Ann: [10, 10, sheet], Bob: [10, 14] }, [], (each) => each.holding({ Ann: 1, Bob: 2 }))
    const limits = () => fight.allowance('Ann').limits.map(({ most }) => most)
    expect(limits()).toEqual([6, 18])
    fight.does('Ann', 'condition', {}, { condition: 'astral' })
    expect(limits()).toEqual([16])
  })

  test('sweeping full auto loses a round for each metre between targets', () => {
    const fight = onFloor([], { Ann: [10, 10, armed(RIFLE)], Bob: [20, 10], Cid: [20, 13] })
    fight.does('Ann', 'shoot', { target: 'Bob', mode: 'FA', bursts: '3 3', dice: '=0' })
    expect(field(fight.nextForm({ target: fight.idOf('Cid') }), 'sweep').value).toBe('3')
  })

  test('melee needs reach, and ends when one side walks off', () => {
    const fight = onFloor([], { Ann: [10, 10], Bob: [13, 10] })
    expect(() => fight.does('Ann', 'melee')).toThrow('Bob is 3 m away, and Ann reaches 1.5 m.')
    fight.drag('Ann', [12, 11])
    fight.does('Ann', 'melee', { dice: '=0' })
    fight.next({ dice: '=0' })
    expect(fight.chips('Bob')).toContain('Melee: Ann')
    fight.drag('Ann', [9, 11])
    expect(fight.chips('Bob')).not.toContain('Melee: Ann')
  })

  test('a guard with pool dice stands down when they part', () => {
    const fight = onFloor([SHIELDS, 'layflat.bodyguards'], { Ann: [10, 10], Bob: [11, 10], Cid: [20, 10] })
    expect(() => fight.does('Cid', 'guard', { ward: 'Ann' })).toThrow('Ann is 10 m away')
    fight.does('Bob', 'guard', { ward: 'Ann' })
    fight.drag('Ann', [11, 11])
    expect(fight.chips('Ann')).toContain('Guarded')
    expect(said(fight.drag('Ann', [11, 13]))).toMatch('Bob no longer guards Ann')
  })
})

describe('a shot on the floor plan', () => {
  test('a heavy pistol is TN 5 at 20 m and 6 beyond, unless the GM says otherwise', () => {
    const fight = onFloor([], { Ann: [10, 10], Bob: [30, 10], Cid: [10, 30.5] })
    expect(['Bob', 'Cid'].map((target) => fight.tn('Ann', { target }))).toEqual([5, 6])
    const entry = fight.does('Ann', 'shoot', { target: 'Cid', range: 5, dice: '=0' })
    expect(said(entry)).toMatch('Range (m): 5, by the GM in place of 20.5')
    expect(field(fight.plans('Ann', 'shoot', {}, { repeat: true }), 'range').value).toBe('5')
    fight.drag('Ann', [10, 11])
    expect(field(fight.plans('Ann', 'shoot', {}, { repeat: true }), 'range').value).toBe('19.5')
  })

  test('cover is +4, and a wall is blind fire that the GM must allow', () => {
    const walls = [line('partial', 13, 9, 13, 11), line('wall', 5, 12, 15, 12)]
    const fight = onFloor([], { Ann: [10, 10], Bob: [14, 10], Cid: [10, 14] }, walls)
    expect(['Bob', 'Cid'].map((target) => fight.tn('Ann', { target }))).toEqual([8, 12])
    expect(() => fight.does('Ann', 'shoot', { target: 'Cid' })).toThrow('A wall or a shut door is between Ann and Cid.')
    expect(shown(fight.does('Ann', 'shoot', { target: 'Cid', cover: 'partial', dice: '=0' }), 'Target number')).toBe(8)
  })

  test('under Meatshields a body in the line is +4, and takes the shot that it spoils', () => {
    const cast = { Ann: [10, 10], Bob: [14, 10], Cid: [12, 10] }
    expect(onFloor([], cast).tn('Ann', { target: 'Bob' })).toBe(4)
    const fight = onFloor([SHIELDS], cast)
    expect([fight.tn('Ann', { target: 'Bob' }), fight.tn('Ann', { target: 'Bob', between: [] })]).toEqual([8, 4])
    fight.does('Ann', 'shoot', { target: 'Bob', dice: '5 4 1 1 2 2' })
    expect(fight.incoming).toBe('Cid resists 9M')
  })

  test('a meatshield is no cover from behind', () => {
    const fight = onFloor([SHIELDS], { Ann: [10, 10], Bob: [14, 10], Cid: [15, 10], Dot: [19, 11] })
    fight.does('Bob', 'take-shield', { shield: 'Cid', kind: 'willing' })
    expect([fight.tn('Ann', { target: 'Bob' }), fight.tn('Dot', { target: 'Bob', range: 5 })]).toEqual([4, 8])
  })

  test('a shot through bodies knows who stands behind whom, as far as a wall', () => {
    const cast = { Ann: [10, 10], Bob: [14, 10], Cid: [12, 10], Dot: [17, 10], Eve: [22, 10] }
    const fight = onFloor([SHIELDS, 'layflat.shoot-through'], cast, [line('wall', 20, 0, 20, 20)])
    expect(said(fight.plans('Ann', 'shoot', { target: 'Bob', aim: 'through' }))).toMatch('Cid, then Bob, then Dot.')
  })

  test('8S at choke 5 is 3 m wide and 6S at 12 m, for everyone in it', () => {
    const shotgun = armed({ kind: 'shotgun', power: 8, level: 'S', ammunition: 'shot' })
    const fight = onFloor([], { Ann: [10, 10, shotgun], Bob: [13, 10], Cid: [22, 11.4], Dot: [22, 8.3] })
    const form = fight.plans('Ann', 'shoot', { target: 'Bob' })
    expect([fight.called(field(form, 'spread').value), marks(form)]).toEqual([['Cid'], ['Power 8', 'Power 6']])
    // Medium range is 1 more than Bob’s Short, and the spread is 2 less.
    expect(shown(form, 'Target number: Cid')).toBe(shown(form, 'Target number') - 1)
    fight.does('Ann', 'shoot', { target: 'Bob', dice: '=1' })
    expect(fight.incoming).toMatch('Bob resists 8')
    fight.soak(6)
    fight.next({ count1: '1' })
    expect(fight.incoming).toMatch('Cid resists 6')
  })

  test('real dice are counted again once for all in the spread at one target number', () => {
    const shotgun = armed({ kind: 'shotgun', power: 8, level: 'S', ammunition: 'shot' })
    const fight = onFloor([], {
      Ann: [10, 10, { ...shotgun, skills: [skill('Shotguns', 6)] }],
      Bob: [13, 10],
      Cid: [22, 11],
      Dot: [22, 9],
    })
    fight.does('Ann', 'shoot', { target: 'Bob', dice: '=0' })
    expect(field(fight.nextForm(), 'count1').label).toBe('Cid and Dot: dice at 3 or more')
    fight.next({ count1: '1' })
    expect(fight.incoming).toMatch('Cid resists')
    fight.soak(6)
    expect(fight.incoming).toMatch('Dot resists')
  })
})

describe('a blast on the floor plan', () => {
  const GRENADIER = armed({ kind: 'grenade', power: 10, level: 'S' })
  const cast = { Ann: [10, 10, GRENADIER], Bob: [25, 10], Cid: [25, 14], Dot: [30, 10] }
  const walls = [line('wall', 27, 0, 27, 20)]

  test('loses 1 Power a metre from where it scatters to, and walls shield', () => {
    const fight = onFloor([], cast, walls)
    expect(marks(fight.plans('Ann', 'grenade', { target: 'Bob' }))).toEqual(['Power 10', 'Power 6', 'Behind a wall'])
    fight.does('Ann', 'grenade', { target: 'Bob', atOnce: true, dice: '=1', scatter: '5', direction: '4' })
    const entry = fight.next()
    expect(['Bob', 'Cid'].map((name) => shown(entry, `Power at ${name}`))).toEqual([7, 5])
    expect(entry.summary).toMatch('catches Bob and Cid')
  })

  test('stops at a wall, lies there, and catches whoever is near when it goes off', () => {
    const fight = onFloor([], cast, walls)
    fight.does('Ann', 'grenade', { spot: '24, 10', dice: '=0', scatter: '6', direction: '1' })
    const [grenade] = fight.encounter.fight.grenades
    expect(grenade.at).toEqual([26.9, 10])
    fight.endPhase()
    fight.drag('Bob', [12, 10])
    expect(fight.called(field(fight.form('sr3.set-off', { grenadeId: grenade.id }), 'caught').value)).toEqual(['Cid'])
  })

  test('the players hear where it lands, and the odds at a spot are for someone on their feet', () => {
    const fight = onFloor([], cast, walls)
    fight.does('Bob', 'wound', { level: 'D' })
    expect(fight.plans('Ann', 'grenade', { spot: '25, 11' }).forecast.title).toBe('For Cid')
    const entry = fight.does('Ann', 'grenade', { spot: '25, 11', dice: '=3', scatter: '1' })
    expect(entry.sharedSummary).toBe('Ann throws Gun: it lands on the spot')
  })

  test('an area spell takes in Magic metres: by sight, or for the elements from its centre', () => {
    const spells = ['mana', 'elemental'].map((kind) => ({ id: kind, name: kind, kind, area: true }))
    const mage = { magic: 6, spells, skills: [skill('Sorcery', 6)] }
    const people = { Ann: [10, 10, mage], Bob: [25, 10], Cid: [25, 16], Dot: [25, 5], Eve: [32, 10] }
    const fight = onFloor([], people, [line('wall', 22, 12, 22, 20)])
    const caught = (values) => fight.called(field(fight.plans('Ann', 'cast', values), 'area').value)
    expect(caught({ spell: 'mana', target: 'Bob' })).toEqual(['Dot'])
    expect(caught({ spell: 'elemental', target: 'Bob' })).toEqual(['Cid', 'Dot'])
    expect(fight.called([field(fight.plans('Ann', 'cast', { spot: '33, 9' }), 'target').value])).toEqual(['Eve'])
  })
})

describe('a knockdown test with too few successes', () => {
  /** Bob takes the hit that is waiting as a Moderate wound, which takes 3 successes to stand. */
  function driveBack(fight, resisted, values = {}) {
    if (fight.step === 'sr3.dodge') fight.next()
    fight.next({ dice: `=${resisted}` })
    return fight.next({ dice: '=1', ...values })
  }

  function shotAt(walls, others = {}) {
    const fight = onFloor([], { Ann: [10.5, 10.5], Bob: [14.5, 10.5], ...others }, walls)
    fight.does('Ann', 'shoot', { target: 'Bob', dice: '=1' })
    return fight
  }

  test.each([
    ['a metre from the shooter', {}, [15.5, 10.5]],
    ['past someone who stands behind', { Cid: [15.5, 10.5] }, [15.5, 11.5]],
  ])('moves the token %s', (_, others, at) => {
    const fight = shotAt([], others)
    expect(driveBack(fight, 1).sharedSummary).toBe('Bob is driven back a step')
    expect([fight.at('Bob'), fight.allowance('Bob').spent]).toEqual([at, 0])
  })

  test('corners someone with a wall at their back, unless the GM says otherwise', () => {
    const fight = shotAt([line('wall', 15, 0, 15, 20)])
    driveBack(fight, 1)
    expect([fight.at('Bob'), fight.chips('Bob')]).toEqual([[14.5, 10.5], expect.arrayContaining(['Cornered +2'])])
    fight.reverse('undo')
    expect(fight.next({ dice: '=1', blocked: false }).summary).toBe('Bob is driven back 1 or 2 m')
  })

  test('moves it away from a blast, and not from the thrower', () => {
    const fight = onFloor([], { Ann: [2.5, 10.5, armed({ kind: 'grenade', power: 10 })], Bob: [14.5, 10.5] })
    fight.does('Ann', 'grenade', { spot: '16.5, 10.5', atOnce: true, dice: '=1', scatter: '1' })
    fight.next()
    driveBack(fight, 1)
    expect(fight.at('Bob')).toEqual([13.5, 10.5])
  })

  test('leaves a melee within reach', () => {
    const fight = onFloor([], { Ann: [10.5, 10.5], Bob: [11.5, 10.5] })
    fight.does('Ann', 'melee', { dice: '=1' })
    fight.next({ dice: '=0' })
    driveBack(fight, 0)
    expect(['Ann', 'Bob'].map(fight.at)).toEqual([
      [11.5, 10.5],
      [12.5, 10.5],
    ])
  })
})

describe('lanes of fire on the floor plan', () => {
  const GUNNER = {
    ...armed({ kind: 'lmg', power: 7, level: 'S', modes: 'BF/FA' }),
    skills: [skill('Heavy Weapons', 3)],
  }

  function nest(bob, walls = []) {
    const fight = onFloor([HEAVY], { Ann: [10, 10, GUNNER], Bob: bob }, walls)
    fight.does('Ann', 'suppress', { lanes: [4, 3, 3], spot: '20, 10' })
    return fight
  }

  test('whoever stands in one is fired on at once', () => {
    const fight = nest([20, 9])
    expect(fight.title).toBe('Bob crosses lane 1 of Ann’s fire')
    expect(fight.query('table', {}).floor.drawings.map(({ label }) => label)).toEqual(['4', '3', '3'])
  })

  test('the plan cannot be scaled or taken away from under them', () => {
    const fight = nest([20, 14])
    const { id: encounterId, floor } = fight.encounter
    for (const [name, input] of [
      ['plan.scale', { planId: floor.planId, factor: 2 }],
      ['plan.delete', { planId: floor.planId }],
      ['floor.use', { encounterId, planId: null }],
    ])
      expect(() => fight.command(name, input)).toThrow('Fire or a grenade is aimed at a place')
  })

  test('a move meets them in its own order, and a wound stops it there', () => {
    const fight = nest([20, 14])
    fight.endPhase()
    fight.drag('Bob', [20, 6])
    fight.next()
    expect(fight.title).toBe('Bob crosses lane 3 of Ann’s fire')
    fight.next({ dice: '=2' })
    fight.soak(2)
    fight.next()
    expect([fight.step, fight.at('Bob')[0], Math.round(fight.at('Bob')[1])]).toEqual([null, 20, 11])
    expect(fight.allowance('Bob').spent).toBeCloseTo(3, 0)
  })

  test('fire that is kept up finds whoever stays in it, once a pass', () => {
    const gunner = { ...GUNNER, ...armed({ kind: 'lmg', power: 7, modes: 'BF/FA', magazine: 200 }) }
    const start = (fight) => fight.holding({ Ann: 1, Bob: 4 })
    const fight = onFloor([AP, 'layflat.suppressive-fire'], { Ann: [10, 10, gunner], Bob: [20, 10] }, [], start)
    fight.does('Ann', 'suppress', { spot: '20, 10' })
    fight.next({ dice: '=0' })
    fight.endPhase()
    expect([fight.actor, fight.step]).toEqual(['Bob', null])
    fight.endPhase()
    expect(fight.title).toBe('Bob in Ann’s fire')
  })

  test('cover is as it was in the lane, and a move behind a wall meets none', () => {
    const fight = nest([20, 14], [line('wall', 18, 0, 18, 9.7)])
    fight.endPhase()
    fight.drag('Bob', [20, 6])
    expect(field(fight.nextForm(), 'lanes').value).toEqual(['2', '3'])
    fight.next()
    expect(fight.nextTn).toBe(4)
  })
})
