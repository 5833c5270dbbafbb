import { describe, expect, it } from 'vitest'
import { sum } from '@shared/numbers'
import { TestTable } from '../../../support/table'
import { expectAgreement } from './agreement'
import { cases, chancesOf } from './support'

const GUN = { id: 'gun', name: 'Gun', skill: '', damage: '1d+1', type: 'pi', rateOfFire: 3, recoil: 2 }
const AGENT = { attributes: { st: 12, dx: 12, iq: 10, ht: 11 }, weapons: [GUN] }
const APART = 'daniverse.wounds-by-location'
const MASSED = 'daniverse.massed-fire'

/** The target has HP 12 and Dodge 8. Each of `allies` is the weapon of a further attacker. */
function fight(rules, { sheet = {}, allies = [] } = {}) {
  const table = new TestTable('gurps', rules)
  // A fumble may wound the attacker, and does nothing to the target.
  table.command('own-rule.save', {
    id: null,
    rule: { name: 'No fumbles', description: 'None.', replaces: 'gurps.critical-misses' },
  })
  const attacker = table.pc('Attacker', { ...AGENT, bought: { speed: 4 }, ...sheet })
  allies.forEach((weapon, at) => table.pc(`Ally ${at}`, { ...AGENT, weapons: [{ ...GUN, ...weapon }] }))
  const target = table.npc('Target', AGENT)
  return { table, attacker, target, begin: () => table.fight(target) }
}

function begun(...options) {
  const made = fight(...options)
  made.begin()
  return made
}

/** `combine` makes one injury of the parts' wounds, and `before` are those that the target already had. */
function injuryBy(combine, before = {}) {
  return ({ wounds }, took) => {
    if (!took('gurps.damage')) return took('gurps.defend') ? 'Defended' : 'Miss'
    const lost = combine([0, ...Object.values(wounds)])
    if (lost >= 12) return lost >= 24 ? 'Death check' : 'Down to 0 HP'
    const fresh = combine([0, ...Object.entries(wounds).map(([part, injury]) => injury - (before[part] ?? 0))])
    return fresh > 6 ? 'Over half HP' : fresh > 0 ? 'Up to half HP' : 'No injury'
  }
}
const worst = (injuries) => Math.max(...injuries)

describe('an attack’s odds agree with play', () => {
  it.each([
    [[], 'gurps.shoot', { shots: 3, modifier: 3, location: 'random' }, sum],
    ['all', 'gurps.shoot', { shots: 3, modifier: 4, location: 'random' }, worst],
    ['all', 'gurps.shoot', { shots: 2, modifier: 4, location: 'vitals' }, worst],
    [[], 'gurps.shoot', { shots: 3, modifier: 8, location: 'left-hand' }, sum],
    [[], 'gurps.strike', { modifier: 8, deceptive: 1, location: 'face' }, sum],
  ])('under rules %j: %s %j', (rules, procedure, values, combine) => {
    expectAgreement(begun(rules), { procedure, values, outcomeOf: injuryBy(combine) })
  })

  it('where earlier wounds are kept apart', () => {
    const made = begun([APART])
    const before = { torso: 6, 'left-leg': 4 }
    for (const [location, amount] of Object.entries(before))
      made.table.run('gurps.wound', { characterId: made.target }, { amount, location })
    const values = { shots: 3, modifier: 6, location: 'random' }
    expectAgreement(made, { procedure: 'gurps.shoot', values, outcomeOf: injuryBy(worst, before) })
  })

  it('for a kata’s shots, which keep to the upper body', () => {
    const skills = [
      { id: 'mind', name: 'Battlemind', base: 'iq', points: 20 },
      { id: 'karate', name: 'Karate', points: 8 },
      { id: 'tumble', name: 'Acrobatics', points: 8 },
      { id: 'guns', name: 'Guns (Pistol)', points: 8 },
    ]
    const techniques = [{ id: 'kata', name: 'Kata', kind: 'static-kata', skill: 'Guns (Pistol)', points: 3 }]
    const weapons = [{ ...GUN, skill: 'Guns (Pistol)', magazine: 30 }]
    const made = fight('all', { sheet: { skills, techniques, weapons } })
    const her = { characterId: made.attacker }
    made.table.run('gurps.battlemind', her, { dice: 10 })
    made.begin()
    made.table.run('gurps.kata', her, { burst: 3 })
    const { forecast } = made.table.nextForm()
    made.table.reverse('undo')
    expectAgreement(made, { procedure: 'gurps.kata', values: { burst: 3 }, forecast, outcomeOf: injuryBy(worst) })
  })
})

describe('a critical hit', () => {
  // At skill 12 a 3 or 4 is critical: 4 throws in 216. A plain hit of 2 damage does not get through.
  it.each([
    // Of the table's 216 throws, 12 double it (5, 16), 2 treble it (3, 18) and 6 halve DR to 1 (4, 17).
    ['torso', 0, { 'Up to half HP': 12 + 2 + 6 }],
    // On the head's: no DR on 3, an eye on 6 or 7, and double or treble on 16 or 18. Half DR rounds up to 2.
    ['face', 5, { 'Up to half HP': 1 + 6 + 1, 'Over half HP': 10 + 15 }],
  ])('counts in the odds by its table: %s', (location, modifier, throws) => {
    const table = new TestTable('gurps', [])
    const attacker = table.pc('Attacker', { ...AGENT, bought: { speed: 4 }, weapons: [{ ...GUN, damage: '0d+2' }] })
    const armour = ['torso', 'face'].map((covers) => ({ id: covers, name: 'Mail', dr: 3, covers }))
    table.fight(table.npc('Target', { ...AGENT, armour }))
    const odds = chancesOf(
      table.form('gurps.shoot', { characterId: attacker }, { location, modifier, shots: 1 }).forecast,
    )
    for (const [band, count] of Object.entries(throws)) expect(odds[band]).toBeCloseTo((4 / 216) * (count / 216), 12)
  })
})

describe('massed fire’s odds', () => {
  const allies = [{ damage: '2d', type: 'pi+' }, { recoil: 1 }]

  it.each([
    [[MASSED], 'torso', sum],
    ['all', 'random', worst],
  ])('agree with play on someone who does not dodge, under %j at %s', (rules, location, combine) => {
    expectAgreement(begun(rules, { allies }), {
      procedure: 'gurps.massed-fire',
      values: { shots: 2, modifier: 3, location, 'odds.defence': 'none' },
      answers: { 'gurps.defend': { defence: 'none' } },
      outcomeOf: injuryBy(combine),
    })
  })

  it('are left out where hits from many unlike weapons scatter', () => {
    const unlike = [1, 2, 3, 4, 5, 6, 7].map((adds) => ({ damage: `2d+${adds}`, recoil: 1 }))
    const { table, attacker } = begun('all', { allies: unlike })
    const has = (location) => !!table.form('gurps.massed-fire', { characterId: attacker }, { location }).forecast
    expect([has('torso'), has('random')]).toEqual([true, false])
  })

  it('agree with play on a Dodge for each shooter, while no wound can lower it', () => {
    // Two hits of 1d−3 cause no knockdown roll, and leave half of HP 12 for the third Dodge.
    const light = { damage: '1d-3', rateOfFire: 1, recoil: 1 }
    const made = begun([MASSED], { sheet: { weapons: [{ ...GUN, ...light }] }, allies: [light, light] })
    const values = { modifier: 2, location: 'torso' }
    expectAgreement(made, { procedure: 'gurps.massed-fire', values, outcomeOf: injuryBy(sum) })
  })
})

describe('the odds of a hit that has landed', () => {
  function landed(rules, wounds = {}) {
    const { table, attacker, target } = begun(rules)
    for (const [location, amount] of Object.entries(wounds))
      table.run('gurps.wound', { characterId: target }, { amount, location })
    table.run('gurps.shoot', { characterId: attacker }, { location: 'torso', dice: 9 })
    table.next({ defence: 'none' })
    return (values) => chancesOf(table.nextForm(values).forecast)
  }

  it('count the GM modifier and cover', () => {
    // 1d+1, and then 1d−2.
    expect(landed([])()).toEqual(cases({ 'Up to half HP': 5, 'Over half HP': 1 }, 6))
    expect(landed([])({ modifier: 1, cover: 4 })).toEqual(cases({ 'No injury': 2, 'Up to half HP': 4 }, 6))
  })

  it('add a wound elsewhere only where all wounds are one pool', () => {
    const wounds = { 'left-leg': 6 }
    expect(landed([], wounds)()).toEqual(cases({ 'Up to half HP': 4, 'Down to 0 HP': 2 }, 6))
    expect(landed([APART], wounds)()).toEqual(cases({ 'Up to half HP': 5, 'Over half HP': 1 }, 6))
  })
})
