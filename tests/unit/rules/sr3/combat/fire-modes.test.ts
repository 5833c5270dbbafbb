import { describe, expect, test } from 'vitest'
import { said, shown } from '../../../support/table'
import { AP, armed, duel, Fight, gun, implant, RIFLE, skill, wearing } from './support'

describe('semi-automatic strings', () => {
  const RULES = ['heavy-fire.semi-auto']
  const pistol = armed({ recoilCompensation: 1 })

  test('base 4 and compensation 1 give 4 4 5 6 7 8 9 10 11 12, for one Complex Action', () => {
    const fight = new Fight([AP, ...RULES], { Ann: pistol, Bob: {} }).holding({ Ann: 4, Bob: 5 })
    const tns = [shown(fight.does('Ann', 'shoot', { shots: 10, dice: '=0' }), 'Target number')]
    while (fight.step) tns.push(shown(fight.next({ dice: '=0' }), 'Target number'))
    expect(tns).toEqual([4, 4, 5, 6, 7, 8, 9, 10, 11, 12])
    expect(fight.chips('Ann')).toEqual(expect.arrayContaining(['−3 AP due', 'Ammo 20/30']))
  })

  test.each([
    [5, 7 + 2],
    [6, 8 + 3],
  ])('turning to another target on shot %d is TN %d', (shots, tn) => {
    const fight = duel(RULES, pistol, {}, { Cy: {} })
    fight.does('Ann', 'shoot', { shots, target: 'Bob', dice: '=0' })
    for (let shot = 2; shot < shots; shot++) fight.next({ dice: '=0' })
    expect(shown(fight.goOn({ target: 'Cy' }), 'Target number')).toBe(tn)
  })

  test.each([
    [10, 30],
    [11, 4],
    [13, 3],
    [15, 2],
  ])('Power %d fires %d of 30 rounds', (power, most) => {
    const fight = duel(RULES, armed({ power }))
    const allowed = [2, 3, 4, 5, 30].filter((shots) => !fight.plans('Ann', 'shoot', { shots }).objections.length)
    expect(allowed.at(-1)).toBe(most)
  })

  test('off, a phase has two shots', () => {
    const fight = duel()
    const tns = [1, 2].map(() => shown(fight.does('Ann', 'shoot', { shots: 3, dice: '=0' }), 'Target number'))
    expect([tns, fight.step, fight.plans('Ann', 'shoot').objections.length]).toEqual([[4, 5], null, 1])
  })
})

describe('full auto', () => {
  const RATE = 'heavy-fire.rate-of-fire'
  const RULES = ['heavy-fire.full-auto', RATE]

  /** The damage codes that bursts of 6, 9 and 6 deliver, given their successes. */
  function codes(rules, [first, ...later]) {
    const fight = duel(rules, armed({ ...RIFLE, recoilCompensation: 3 }), wearing(0))
    const seen = []
    fight.does('Ann', 'shoot', { mode: 'FA', bursts: '6, 9, 6', dice: `=${first}` })
    while (fight.step) {
      if (fight.step === 'sr3.next-shot') fight.next({ dice: `=${later.shift()}` })
      else {
        seen.push(fight.incoming)
        fight.next({ pool: 2, dice: '=8' })
        if (fight.step === 'sr3.knockdown') fight.next()
      }
    }
    return seen.map((title) => title.replace('Bob resists ', ''))
  }

  test('6, 9 and 6 rounds with compensation 3 are TN 7, 16 and 22', () => {
    const form = duel(RULES, armed({ ...RIFLE, recoilCompensation: 3 })).plans('Ann', 'shoot', {
      mode: 'FA',
      bursts: '6 9 6',
    })
    expect(said(form)).toContain('Target numbers in turn: 7, 16, 22')
  })

  test('hit, hit, miss is one burst of 15; hit, miss, hit is two of 6; off, none join', () => {
    expect(codes(RULES, [1, 1, 0])).toEqual(['23D'])
    expect(codes(RULES, [1, 0, 1])).toEqual(['14D', '14D'])
    expect(codes([RATE], [1, 1, 0])).toEqual(['14D', '17D'])
  })

  test('a burst of 3 is too short only under the rule', () => {
    const objections = (rules) =>
      duel(rules, armed(RIFLE)).plans('Ann', 'shoot', { mode: 'FA', bursts: '3' }).objections
    expect([objections(RULES).length, objections([]).length]).toEqual([1, 0])
  })

  test.each(
    Object.entries({
      smg: 40,
      'assault-rifle': 30,
      shotgun: 12,
      lmg: 40,
      mmg: 40,
      hmg: 30,
      'tri-minigun': 80,
      'quad-minigun': 100,
      minigun: 150,
      'super-mg': 70,
    }),
  )('a %s fires %d rounds a phase, or 10 as published', (kind, rate) => {
    const objection = (rules) =>
      duel(rules, armed({ kind, modes: 'FA', magazine: 200 })).plans('Ann', 'shoot', { bursts: '200' }).objections[0]
        .message
    expect([objection([RATE]), objection([])]).toEqual(
      [rate, 10].map((most) => `Gun fires ${most} rounds a phase at most.`),
    )
  })
})

describe('two guns', () => {
  function pair(rules, traits, successes, second = 'Bob') {
    const weapons = [gun({ sight: 'smartlink' }), gun({ id: 'other', name: 'Other' })]
    const fight = duel(rules, { weapons, skills: [skill('Ambidexterity', 6)], ...implant(traits) }, {}, { Cy: {} })
    const first = fight.does('Ann', 'two-guns', { dice: `=${successes}` })
    const tns = ['Bob', second].map((target) => shown(fight.goOn({ target, dice: '=0' }), 'Target number'))
    return { first, penalties: tns.map((tn) => tn - 4) }
  }

  test.each([
    [0, 0, 6, [2, 4]],
    [0, 3, 6, [2, 1]],
    [0, 6, 6, [0, 0]],
    [1, 0, 4, [2, 2]],
    [1, 4, 4, [0, 0]],
  ])('Ambidexterity edge %d with %d successes at TN %d leaves %o', (ambidextrous, successes, tn, left) => {
    const { first, penalties } = pair(['heavy-fire.ambidexterity'], { ambidextrous }, successes)
    expect([shown(first, 'Target number'), penalties]).toEqual([tn, left])
  })

  test('as published each is +2, and the smartlink is lost', () => {
    expect(pair([], {}, 6).penalties).toEqual([2, 2])
  })

  test.each([
    [['layflat.multitasking'], 1, 2],
    [['layflat.multitasking'], 0, 4],
    [[], 1, 4],
  ])('with %o and Multitasking %d, the second target is at +%d', (rules, multitasking, penalty) => {
    expect(pair(rules, { multitasking }, 0, 'Cy').penalties[1]).toBe(penalty)
  })
})
