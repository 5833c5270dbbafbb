import { describe, expect, test } from 'vitest'
import { field } from '../../../support/table'
import { armed, duel, implant, RIFLE, wearing } from './support'

describe('a published shot', () => {
  test.each([
    [{}, { range: 5 }, 4],
    [{}, { range: 6 }, 5],
    [{}, { range: 40 }, 6],
    [{}, { range: 41 }, 9],
    [{}, { cover: 'partial', moving: 'walking', targetMoving: 'running' }, 4 + 4 + 1 + 2],
    [{}, { aim: 'vital' }, 8],
    [{ sight: 'smartlink' }, {}, 2],
    [{ sight: 'laser' }, { range: 50 }, 8],
    [{ sight: 'laser' }, { range: 51 }, 9],
    [RIFLE, { mode: 'BF' }, 7],
    [{ ...RIFLE, kind: 'lmg', recoilCompensation: 1 }, { mode: 'BF' }, 4 + 2 * 2],
    [{ ...RIFLE, gyro: 5 }, { mode: 'BF', moving: 'running' }, 4 + 3 + 4 - 5],
    [{ ...RIFLE, ammunition: 'tracer' }, { mode: 'FA', bursts: '6', range: 60 }, 5 + 6 - 2],
  ])('from %o with %o is TN %d', (weapon, values, tn) => {
    expect(duel([], armed(weapon)).tn('Ann', values)).toBe(tn)
  })

  test.each([
    [{}, 6],
    [{ metatype: 'elf' }, 2],
    [implant({ lowLight: 1 }), 4],
  ])('in minimal light, %o adds %d', (sheet, penalty) => {
    const fight = duel([], sheet)
    fight.run('sr3.scene', {}, { light: 'minimal' })
    expect(fight.tn('Ann')).toBe(4 + penalty)
  })

  test.each([
    [{}, {}, '9M', 4],
    [{ ammunition: 'apds' }, {}, '9M', 7],
    [{ ammunition: 'ex' }, {}, '11M', 6],
    [{ ammunition: 'gel' }, {}, '7M Stun', 4],
    [{ ammunition: 'flechette' }, {}, '9M', 3],
    [RIFLE, { mode: 'BF' }, '11S', 6],
    [RIFLE, { mode: 'FA', bursts: '10' }, '18D', 13],
  ])('from %o with %o does %s against 5/3, at TN %d', (weapon, values, code, tn) => {
    const fight = duel([], armed(weapon), wearing(5, 3))
    fight.does('Ann', 'shoot', { ...values, dice: '=1' })
    expect([fight.incoming, fight.nextTn]).toEqual([`Bob resists ${code}`, tn])
  })

  test('is dodged only with more successes; otherwise they count toward staging', () => {
    const fight = duel()
    fight.does('Ann', 'shoot', { dice: '=4' })
    fight.next({ pool: 5, dice: '=5' })
    expect(fight.step).toBeNull()
    fight.reverse('undo')
    fight.next({ pool: 5, dice: '=4' })
    fight.soak(2)
    expect([fight.statusOf('Bob').physical, fight.statusOf('Ann').roundsFired]).toEqual([1, { gun: 1 }])
  })

  test.each([
    [3, 'Bob holds ground'],
    [2, 'Bob is driven back 1 or 2 m'],
    [0, 'Bob is knocked down'],
  ])('after a Moderate wound, %d successes: %s', (successes, summary) => {
    const fight = duel()
    fight.does('Ann', 'shoot', { dice: '=1' })
    fight.next()
    fight.next({ dice: '=0' })
    expect(fight.next({ dice: `=${successes}` }).summary).toBe(summary)
  })

  test('takes five keys with the app’s dice: S, then Enter for each step', () => {
    const fight = duel()
    fight.rig(4, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2)
    const before = fight.journal.length
    fight.does('Ann', 'shoot')
    fight.finish()
    expect([1 + fight.journal.length - before, fight.statusOf('Bob').physical]).toEqual([5, 3])
  })

  test.each([
    [{ dice: '5 4 3' }, 'dice', 'This roll has 6 dice, and you typed 3.'],
    [{ dice: '=7' }, 'dice', '6 dice cannot give 7 successes.'],
    [{ pool: 7 }, 'pool', 'Pool dice cannot outnumber the skill: Assault Rifles is 6.'],
    [{ mode: 'FA', bursts: '9' }, 'bursts', 'That takes 9 rounds, and Gun has 8 left.'],
    [{ mode: 'FA', bursts: 'lots' }, 'bursts', 'Type the rounds in each burst as whole numbers, like 3 4.'],
  ])('%o is refused by its field, and the rest stays', (values, key, error) => {
    const fight = duel([], armed({ ...RIFLE, magazine: 8 }))
    const form = fight.plans('Ann', 'shoot', { range: 33, ...values })
    expect([field(form, key).error, field(form, 'range').value]).toEqual([error, '33'])
    expect(() => fight.does('Ann', 'shoot', values)).toThrow(error)
  })

  test('more pool than is left is refused by its field', () => {
    const fight = duel()
    fight.does('Ann', 'shoot', { pool: 6, dice: '=0' })
    expect(field(fight.plans('Ann', 'shoot', { pool: 4 }), 'pool').error).toBe('Ann has 3 dice of Combat Pool left.')
  })

  test('an empty gun is reloaded, with other ammunition if need be', () => {
    const fight = duel([], armed({ magazine: 1 }))
    fight.does('Ann', 'shoot', { dice: '=0' })
    expect(field(fight.plans('Ann', 'shoot'), 'weapon').error).toMatch('is empty')
    fight.does('Ann', 'reload', { ammunition: 'gel' })
    expect(fight.chips('Ann')).toContain('Ammo 1/1')
    expect(fight.records.characters[fight.idOf('Ann')].sheet.weapons[0].ammunition).toBe('gel')
  })

  test('a grenade scatters 1d6 m less 2 a success, and loses Power with distance', () => {
    const fight = duel([], armed({ kind: 'grenade', power: 10, level: 'S' }), wearing(5, 3))
    fight.does('Ann', 'grenade', { dice: '=1', scatter: '5', atOnce: true })
    fight.next()
    expect([fight.title, fight.nextTn]).toEqual(['Bob resists 7S', 4])
  })

  test('a blast starts with the target and whoever is in melee with them', () => {
    const fight = duel([], {}, armed({ kind: 'grenade' }), { Cy: {}, Di: {} })
    fight.does('Ann', 'melee', { target: 'Cy', dice: '=0' })
    fight.next({ dice: '=0' })
    fight.endPhase()
    fight.does('Bob', 'grenade', { target: 'Cy', dice: '=1', scatter: '3', atOnce: true })
    expect(fight.next().summary).toBe('The blast of Gun catches Ann and Cy')
  })
})

describe('magnification', () => {
  const RULES = ['heavy-fire.magnification']

  test('rating 2 stretches a heavy pistol to 15/60/120/180', () => {
    const fight = duel(RULES, { ...armed({ scope: 1 }), ...implant({ magnification: 1 }) })
    expect([15, 16, 60, 61, 120, 121, 180].map((range) => fight.tn('Ann', { range }))).toEqual([4, 5, 5, 6, 6, 9, 9])
    expect(() => fight.does('Ann', 'shoot', { range: 181 })).toThrow('reaches 180 m at most')
  })

  test.each([
    [[], { scope: 2 }, 60],
    [RULES, { kind: 'thrown-knife', scope: 2 }, 30],
  ])('with %o, %o moves two bands nearer and reaches only %d m', (rules, weapon, reach) => {
    const fight = duel(rules, armed(weapon))
    expect(fight.tn('Ann', { range: reach })).toBe(5)
    expect(() => fight.does('Ann', 'shoot', { range: reach + 1 })).toThrow(`reaches ${reach} m`)
  })
})

describe('vehicles', () => {
  const van = (armour) => ({ nature: 'vehicle', vehicle: { body: 6, armour }, weapons: [] })

  test.each([
    [['layflat.vehicle-damage'], 4, 0, 3],
    [['layflat.vehicle-damage'], 4, 5, 3],
    [['layflat.vehicle-damage'], 4, 6, 1],
    [[], 4, 0, 10],
  ])('with %o, 14S with %d successes against %d fills %d boxes', (rules, attack, resisted, boxes) => {
    const fight = duel(rules, armed({ power: 14, level: 'S' }), van(2))
    fight.does('Ann', 'shoot', { dice: `=${attack}` })
    expect([fight.title, fight.nextTn]).toEqual(['Bob resists 7M', 5])
    fight.soak(resisted)
    expect(fight.statusOf('Bob').physical).toBe(boxes)
  })

  test('half Power must beat the Armour, unless the round is anti-vehicle', () => {
    const titles = ['regular', 'av'].map((ammunition) => {
      const fight = duel([], armed({ ammunition }), van(4))
      fight.does('Ann', 'shoot', { dice: '=1' })
      return fight.title
    })
    expect(titles).toEqual(['Gun cannot hurt Bob', 'Bob resists 9M'])
  })
})

describe('called shots', () => {
  const RULES = ['layflat.called-shots']
  const barred = (bob) =>
    field(duel(RULES, {}, bob).plans('Ann', 'shoot'), 'aim')
      .options.filter(({ disabled }) => disabled)
      .map(({ value }) => value)

  test.each([
    [RULES, {}, 'head', '9S', 9],
    [RULES, { headgear: 'security' }, 'head', '9S', 4],
    [RULES, { headgear: 'hardhat' }, 'face', '9M', 9],
    [RULES, implant({ cyberskull: 1 }), 'head', '9M', 9],
    [RULES, {}, 'torso', '9S', 6],
    [[], {}, 'vital', '9S', 6],
  ])('with %o, %o in a jacket of 3, shot in the %s, resists %s at TN %d', (rules, bob, aim, code, tn) => {
    const fight = duel(rules, {}, { ...wearing(3), ...bob })
    fight.does('Ann', 'shoot', { aim, dice: '=1' })
    expect([fight.incoming, fight.nextTn]).toEqual([`Bob resists ${code}`, tn])
  })

  test('armour rules out what it covers', () => {
    expect(barred(wearing(2, 1, 'vest'))).toEqual(['torso'])
    expect(barred({ ...wearing(4, 2, 'longcoat'), headgear: 'security' })).toEqual(['face', 'arm', 'off-arm', 'leg'])
  })

  test('a third leg hit leaves a crawl of 1 m, and an arm hit adds 2', () => {
    const fight = duel(RULES, armed({ level: 'L' }))
    const runs = ['leg', 'leg', 'leg', 'arm'].map((aim) => {
      fight.run('sr3.shoot', { characterId: fight.idOf('Ann') }, { aim, dice: '=1' }, true)
      fight.soak(0)
      return fight.figure('Bob', 'Walk/run')
    })
    // Four boxes are a Moderate wound.
    expect([runs, fight.tn('Bob')]).toEqual([[12, 6, 1, 1], 4 + 2 + 2])
  })
})

test('after the last grenade there are none to throw, and Reload starts on the gun', () => {
  const weapons = [{ id: 'frag', name: 'Frag', kind: 'grenade', magazine: 1 }, ...armed().weapons]
  const fight = duel([], { weapons })
  fight.does('Ann', 'shoot', { dice: '=0' })
  fight.does('Ann', 'grenade', { dice: '=0' })
  expect(() => fight.does('Ann', 'grenade', { dice: '=0' })).toThrow('Ann has no Frag left.')
  expect(field(fight.plans('Ann', 'reload'), 'weapon').value).toBe('gun')
})
