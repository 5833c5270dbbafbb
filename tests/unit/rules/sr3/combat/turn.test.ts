import { describe, expect, test } from 'vitest'
import { field, said, shown } from '../../../support/table'
import { AP, duel, Fight, implant } from './support'

const trio = (rules, points, ann = {}) => new Fight([AP, ...rules], { Ann: ann, Bob: {}, Cy: {} }).holding(points)

describe('published initiative', () => {
  test('is Reaction and dice, highest first, less 10 a pass', () => {
    const fight = new Fight([], { Ann: {}, Bob: implant({ reaction: 2, initiativeDice: 1 }) })
    fight.does('Ann', 'initiative', { dice: '4' })
    fight.does('Bob', 'initiative', { dice: '6 3' })
    expect([fight.actor, fight.score('Bob'), fight.score('Ann')]).toEqual(['Bob', 17, 10])
    fight.endPhase()
    fight.endPhase()
    expect([fight.heading, fight.actor, fight.score('Bob')]).toEqual(['Turn 1 · Pass 2', 'Bob', 7])
    fight.endPhase()
    expect(fight.heading).toBe('Turn 2 · Initiative')
  })

  test('a new wound lowers the score at once', () => {
    const fight = duel()
    fight.does('Bob', 'wound', { level: 'S' })
    expect(fight.score('Bob')).toBe(9 - 3)
  })

  test('whoever does not beat an ambusher neither attacks nor dodges them', () => {
    const fight = new Fight([], { Ann: {}, Bob: {} })
    fight.run('sr3.ambush', {}, { ambushers: [fight.idOf('Ann')] })
    fight.next({ [`${fight.idOf('Ann')}.dice`]: '=3', [`${fight.idOf('Bob')}.dice`]: '=2' })
    fight.inOrder().does('Ann', 'shoot', { dice: '=1' })
    expect(fight.step).toBe('sr3.soak')
    fight.soak(6)
    fight.endPhase()
    expect(() => fight.does('Bob', 'shoot')).toThrow('was surprised by Ann')
  })

  test('movement is shared among the passes', () => {
    const fight = new Fight([], { Ann: {} })
    fight.does('Ann', 'initiative', { dice: '6' })
    expect(shown(fight.plans('Ann', 'move'), 'Movement left (m)')).toBe(18 / 2)
  })
})

describe('action points', () => {
  test('Reaction 6 rolls at TN 5, and 6 5 5 2 1 3 give 4 AP', () => {
    const fight = new Fight([AP], { Ann: {} })
    expect(fight.tn('Ann', {}, 'initiative')).toBe(5)
    fight.does('Ann', 'initiative', { dice: '6 5 5 2 1 3' })
    expect(fight.score('Ann')).toBe(4)
  })

  test('Reaction 3 with 4 pool dice and 5 successes gives 4 AP, and the dice stay spent', () => {
    const fight = new Fight([AP], { Ann: { attributes: { qui: 3, int: 3 } } })
    fight.does('Ann', 'initiative', { pool: 4, dice: '5 5 5 5 5 1 1' })
    expect([fight.score('Ann'), fight.statusOf('Ann').combatPoolSpent]).toEqual([4, 4])
  })

  test('surprised, with a Moderate wound and 3 initiative dice, is TN 9 and no pool', () => {
    const fight = new Fight([AP], { Ann: implant({ initiativeDice: 2 }), Bob: {} })
    fight.does('Ann', 'wound', { level: 'M' })
    fight.run('sr3.ambush', {}, { ambushers: [fight.idOf('Bob')] })
    expect(fight.tn('Ann', {}, 'initiative')).toBe(9)
    expect(field(fight.plans('Ann', 'initiative', { pool: 1 }), 'pool').error).toMatch('adds no Combat Pool')
  })

  test('Combat Sense keeps the pool and adds its dice', () => {
    const fight = new Fight([AP], { Ann: implant({ combatSense: 1, surpriseDice: 2 }) })
    expect(shown(fight.plans('Ann', 'initiative', { surprised: true, pool: 3 }), 'Dice')).toBe(6 + 2 + 3)
  })

  test('the fewest act first, costs fall due as the pass ends, and the order is sorted again', () => {
    const fight = trio([], { Ann: 5, Bob: 4, Cy: 1 })
    const order = []
    for (const action of ['simple', 'simple', 'complex']) {
      order.push(fight.actor)
      fight.spend(fight.actor, action)
      expect(fight.score('Bob')).toBe(4)
      fight.endPhase()
    }
    expect(order).toEqual(['Cy', 'Bob', 'Ann'])
    expect([fight.actor, fight.score('Ann'), fight.score('Bob'), fight.score('Cy')]).toEqual(['Ann', 2, 3, 0])
  })

  test('the whole turn pays for a Complex Action only before any AP is used', () => {
    const fight = new Fight([AP], { Ann: {} }).holding({ Ann: 2 })
    fight.spend('Ann', 'complex')
    expect(fight.chips('Ann')).toContain('−2 AP due')
    fight.reverse('undo')
    fight.spend('Ann', 'simple')
    fight.endPhase()
    expect(() => fight.spend('Ann', 'complex')).toThrow('costs 3 AP and Ann has 1 free')
  })

  test('each wound costs its own AP', () => {
    const fight = new Fight([AP], { Ann: {} }).holding({ Ann: 7 })
    for (const level of ['L', 'M']) fight.does('Ann', 'wound', { level })
    fight.spend('Ann', 'simple')
    fight.endPhase()
    expect(fight.score('Ann')).toBe(7 - 1 - 2 - 1)
  })

  test('a tie goes to the lower Reaction, and a late arrival leaves a roll-off alone', () => {
    const fight = trio([], { Ann: 3, Bob: 3, Cy: 3 }, implant({ reaction: 1 }))
    const order = () => fight.rows.map(({ name }) => name).filter((name) => name !== 'Dee')
    const before = order()
    fight.run('encounter.add-extras', {}, { name: 'Dee', attributes: 6 })
    fight.holding({ Dee: 3 })
    expect([before.at(-1), order()]).toEqual(['Ann', before])
  })

  test('movement is one allowance for the turn', () => {
    const fight = new Fight([AP], { Ann: {} }).holding({ Ann: 3 })
    fight.does('Ann', 'move', { metres: 14 })
    fight.endPhase()
    expect(() => fight.does('Ann', 'move', { metres: 5 })).toThrow('has 4 m of movement left')
  })
})

test.each([
  [['layflat.delay'], 3, 1],
  [[], 2, 1],
])('with %o, 3 AP after %d delays are %d', (rules, delays, left) => {
  const fight = new Fight([AP, ...rules], { Ann: {} }).holding({ Ann: 3 })
  for (let count = 0; count < delays; count++) fight.endPhase()
  expect(fight.score('Ann')).toBe(left)
})

test('a free delay keeps the whole-turn option, and a paid one ends it', () => {
  const fight = new Fight([AP, 'layflat.delay'], { Ann: {} }).holding({ Ann: 2 })
  const objections = () => fight.plans('Ann', 'spend-action', {}, { action: 'complex' }).objections
  fight.run('sr3.delay')
  expect(objections()).toEqual([])
  fight.run('sr3.delay')
  expect(objections()).toHaveLength(1)
})

describe('interrupts', () => {
  const RULES = ['layflat.interrupts']
  const able = (fight, label = 'Interrupt') =>
    fight.rows.filter(({ offers }) => offers.some((each) => each.label === label)).map(({ name }) => name)

  test('nest by AP, resolve from the highest, and use up the phase', () => {
    const fight = trio(RULES, { Ann: 4, Bob: 3, Cy: 2 })
    fight.does('Bob', 'interrupt')
    fight.does('Ann', 'interrupt')
    const order = [fight.actor]
    for (let phase = 0; phase < 2; phase++) order.push(fight.endPhase() && fight.actor)
    fight.endPhase()
    expect([order, fight.heading]).toEqual([['Ann', 'Bob', 'Cy'], 'Turn 1 · Pass 2'])
  })

  test('take strictly more AP, and the rule', () => {
    const points = { Ann: 2, Bob: 2, Cy: 3 }
    expect([able(trio(RULES, points)), able(trio([], points))]).toEqual([['Cy'], []])
  })

  test('anyone has one Free Action in a phase', () => {
    const fight = trio(RULES, { Ann: 4, Bob: 3, Cy: 2 })
    fight.does('Ann', 'free-action')
    expect(() => fight.does('Ann', 'free-action')).toThrow('already taken a Free Action')
  })

  test.each([
    [['layflat.quick-strike'], ['Ann']],
    [[], []],
  ])('with %o, an adept who delayed with 1 AP may cut in: %o', (rules, names) => {
    const fight = trio(['layflat.delay', ...rules], { Ann: 1, Bob: 5, Cy: 6 }, implant({ quickStrike: 1 }))
    fight.run('sr3.delay')
    expect(able(fight, 'Quick Strike')).toEqual(names)
  })

  test('Quick Strike works once a turn', () => {
    const fight = trio(['layflat.quick-strike'], { Ann: 6, Bob: 3, Cy: 4 }, implant({ quickStrike: 1 }))
    fight.does('Ann', 'quick-strike')
    expect(fight.actor).toBe('Ann')
    for (let phase = 0; phase < 3; phase++) fight.endPhase()
    expect(() => fight.does('Ann', 'quick-strike')).toThrow('has used Quick Strike in this turn')
  })
})

describe('astral initiative', () => {
  function projecting(rules, condition) {
    const fight = new Fight(rules, { Ann: { magic: 6, initiateGrade: 2, attributes: { qui: 2 } } })
    fight.does('Ann', 'condition', {}, { condition })
    return fight
  }
  const RULES = [AP, 'layflat.astral-initiative']

  test('is TN 2 unhurt and TN 3 with a Serious wound, on Intelligence and grade', () => {
    const fight = projecting(RULES, 'astral')
    expect([fight.tn('Ann', {}, 'initiative'), shown(fight.plans('Ann', 'initiative'), 'Dice')]).toEqual([2, 8])
    fight.does('Ann', 'wound', { level: 'S' })
    expect(fight.tn('Ann', {}, 'initiative')).toBe(3)
  })

  test('is TN 3 while manifest, and TN 5 without the rule', () => {
    expect([RULES, [AP]].map((rules) => projecting(rules, 'manifest').tn('Ann', {}, 'initiative'))).toEqual([3, 5])
  })

  test('is inactive without Action Points, which leaves the published +20', () => {
    const fight = projecting(['layflat.astral-initiative'], 'astral')
    fight.does('Ann', 'initiative', { dice: '3' })
    expect(fight.score('Ann')).toBe(8 + 20 + 3)
  })
})

test.each([
  [['layflat.move-by-wire'], 3, [1, 1, 2, 3, 4]],
  [['layflat.move-by-wire'], 4, [1, 1, 2, 2, 3]],
  [[], 4, [1, 2, 3, 4, 5]],
])('with %o, move-by-wire %d spends 5 AP in passes %o', (rules, moveByWire, passes) => {
  const fight = new Fight([AP, ...rules], { Ann: implant({ moveByWire }) }).holding({ Ann: 5 })
  const played = passes.map(() => {
    const { pass } = fight.encounter.fight
    fight.spend('Ann', 'simple')
    fight.endPhase()
    return pass
  })
  expect([played, fight.heading]).toEqual([passes, 'Turn 2 · Initiative'])
})

test.each([
  [['layflat.adrenaline-surge'], 4, 5],
  [[], 5, 4],
])('with %o, a surge makes initiative TN %d and a shot TN %d', (rules, initiative, shot) => {
  const fight = new Fight([AP, ...rules], { Ann: implant({ adrenalineSurge: 1 }), Bob: {} })
  const entry = fight.does('Ann', 'initiative', { surge: true, dice: '=0' })
  expect([shown(entry, 'Target number'), fight.holding({ Bob: 2 }).tn('Ann')]).toEqual([initiative, shot])
})

test.each([
  [['layflat.levitate'], 4, 5],
  [['layflat.levitate'], 5, 8],
  [[], 5, 4],
])('with %o and Magic 4, levitating %d m makes a shot TN %d', (rules, metres, tn) => {
  const spells = [{ id: 'lift', name: 'Lift', effect: 'movement' }]
  const fight = new Fight(rules, { Ann: {}, Bob: { magic: 4, spells, skills: [{ id: 's', name: 'Sorcery' }] } })
  fight.run('sr3.cast', { characterId: fight.idOf('Bob') }, { target: fight.idOf('Ann'), dice: '=3' }, true)
  fight.finish()
  fight.inOrder().does('Ann', 'move', { metres })
  expect(fight.tn('Ann')).toBe(tn)
})

test('the dying take a box every Body turns, and wounds outlast the fight', () => {
  const fight = duel([], {}, { attributes: { bod: 2 } })
  fight.does('Bob', 'wound', { level: 'D' })
  fight.endPhase()
  expect(said(fight.inOrder().endPhase())).toContain('without being stabilised')
  fight.run('encounter.end')
  expect(fight.statusOf('Bob').physical).toBe(11)
})
