import { describe, expect, it } from 'vitest'
import { field, shown, TestTable } from '../../../support/table'
import { duel, objection, optionLabels, PISTOL, SWORD } from './duel'

const KNIFE = { id: 'knife', name: 'Knife', skill: 'Thrown Weapon', firearm: false, maxRange: 15, magazine: 0 }
const SLOW = { attributes: { dx: 8 } }
const isFolded = (form, key) => form.items.find((item) => item.field?.key === key).more

describe('the weapon that a form starts on', () => {
  it('is the pistol, though the knife comes first on the sheet', () => {
    const { shotForm } = duel([], { ada: { weapons: [KNIFE, PISTOL] } })
    expect(field(shotForm(), 'weapon').value).toBe('pistol')
  })

  it('is named for each shooter in massed fire, and whoever is reloading stays out', () => {
    const armed = { ...SLOW, weapons: [KNIFE, PISTOL] }
    const { table, ada, bo, rest, pass } = duel(['massed-fire'], { others: { Cy: armed } })
    const [cy] = rest
    const volley = () => table.form('gurps.massed-fire', { characterId: bo })
    pass()
    expect(field(volley(), `weapon.${cy}`).value).toBe('pistol')
    pass()
    table.run('gurps.shoot', { characterId: cy }, { target: ada, range: 2, dice: 12 })
    pass(3)
    table.run('gurps.reload', { characterId: cy })
    pass(2)
    expect(field(volley(), 'shooters').value).toEqual([bo])
    pass()
    expect(objection(table.form('gurps.shoot', { characterId: cy }, { range: 2 }))).toContain('through reloading')
  })
})

describe('answers', () => {
  it('last through a Rapid Strike, in plain sight', () => {
    const { table, ada, strike } = duel()
    expect(shown(strike({ style: 'rapid', modifier: 3, darkness: 2, dice: 12 }), 'Attack')).toBe(14 - 6 + 3 - 2)
    const second = table.form('gurps.strike', { characterId: ada })
    expect([shown(second, 'Attack'), isFolded(second, 'darkness')]).toEqual([9, false])
  })

  it('last into a repeat, which chooses nobody once the target is down', () => {
    const { table, ada, bo, shoot, pass, set } = duel([], { others: { Cy: SLOW } })
    shoot({ target: bo, range: 10, modifier: 1, darkness: 2, dice: 14 })
    pass(3)
    const repeat = () => table.form('gurps.shoot', { characterId: ada, repeat: true })
    expect(shown(repeat(), 'Attack')).toBe(14 - 4 + 1 - 2)
    set(bo, 'unconscious')
    expect(field(repeat(), 'target')).toMatchObject({ value: '', error: 'Bo is down. Choose a target.' })
  })
})

describe('parries', () => {
  /** The defences that Bo is offered against each of three blows. */
  function offered(meleeWeapons, defences) {
    const { table, ada } = duel([], { bo: { meleeWeapons } })
    return defences.map((defence) => {
      table.run('gurps.strike', { characterId: ada }, { location: 'torso', dice: 12 }, true)
      const labels = optionLabels(table.nextForm(), 'defence')
      table.next({ defence, dice: 3 })
      return labels
    })
  }

  it('cost 4 each with one weapon, however it is used, and nothing with another', () => {
    const weapons = ['Sword (Swung)', 'Sword (Thrust)', 'Sabre'].map((name, at) => ({ id: `w${at}`, name }))
    const [, second] = offered(weapons, ['parry:w0', 'dodge'])
    expect(second).toEqual(expect.arrayContaining(['Parry (Sword (Thrust)) 5', 'Parry (Sabre) 9']))
  })

  it('cost 2 each with a fencing weapon', () => {
    const all = offered([{ ...SWORD, parryStyle: 'fencing', parry: 2 }], Array(3).fill('parry:sword'))
    expect(all.map((labels) => labels.find((each) => each.includes('Sword')))).toEqual(
      [11, 9, 7].map((level) => `Parry (Sword) ${level}`),
    )
  })

  it('are counted apart for the off hand, at −2', () => {
    const [, second] = offered([], ['parry:bare-hands', 'dodge'])
    expect(second).toEqual(expect.arrayContaining(['Parry (Bare hands) 1', 'Parry (Off hand) 3']))
  })

  it('leave only the off hand bare once a weapon has parried', () => {
    const [, second] = offered([SWORD], ['parry:sword', 'dodge'])
    expect(second.filter((label) => /hand/.test(label))).toEqual(['Parry (Bare hands) 3'])
  })

  it('are lost to an unbalanced weapon that has attacked', () => {
    const canParry = (attacks) => {
      const { table, bo, strike, pass } = duel([], { ada: { meleeWeapons: [{ ...SWORD, parryStyle: 'unbalanced' }] } })
      if (attacks) strike({ dice: 16 })
      pass()
      table.run('gurps.strike', { characterId: bo }, { location: 'torso', dice: 11 })
      return optionLabels(table.nextForm(), 'defence').includes('Parry (Sword) 10')
    }
    expect([canParry(false), canParry(true)]).toEqual([true, false])
  })
})

it('avoids a shooter’s whole burst in massed fire with a Dodge made by 0', () => {
  const { table, bo, pass } = duel(['massed-fire'])
  pass()
  table.run('gurps.massed-fire', { characterId: bo }, { range: 2, location: 'torso', shots: 3, modifier: 4, dice: 10 })
  expect(table.nextForm().title).toBe('Ada defends against 3 hits')
  table.next({ dice: 9 })
  expect(table.step).toBeNull()
})

it('makes a Dual-Weapon Attack with Pistols 14 at 10 and 6, against −1 to defend', () => {
  const { table, ada, shoot } = duel([], { ada: { weapons: [PISTOL, { ...PISTOL, id: 'spare' }] } })
  expect(shown(shoot({ style: 'dual', dice: 10 }), 'Attack')).toBe(10)
  expect(shown(table.next({ dice: 7 }), 'Dodge')).toBe(7)
  const second = table.form('gurps.shoot', { characterId: ada })
  expect([shown(second, 'Attack'), field(second, 'weapon').value]).toEqual([6, 'spare'])
})

it('lets Hit Location offset a location’s penalty and no more', () => {
  const techniques = [{ id: 'aim', name: 'Hit Location (Guns)', skill: 'Guns', cap: 3, points: 4 }]
  const { shotForm } = duel([], { ada: { techniques } })
  expect(['torso', 'left-arm', 'skull'].map((location) => shown(shotForm({ location }), 'Attack'))).toEqual([
    14, 14, 10,
  ])
})

describe('the dead', () => {
  it('make no check, open or secret, and do not gamble', () => {
    const table = new TestTable('gurps', ['daniverse.gambling', 'daniverse.pre-rolls'])
    const [ada, cy] = [table.pc('Ada'), table.pc('Cy')]
    table.run('pre-rolls.add', { playerId: table.records.characters[ada].playerId }, { rolls: '9, 10' })
    table.run('gurps.condition', { characterId: ada, condition: 'dead', on: true })
    const queue = table.records.preRolls
    table.run('secret-check', {}, { characters: [ada, cy] })
    expect(table.records.preRolls).toEqual(queue)
    expect(objection(table.form('gurps.check', { characterId: ada }))).toBe('Ada is dead.')
    expect(optionLabels(table.form('gurps.casino.slots'), 'gambler')).toEqual(['Cy'])
  })
})

describe('checks', () => {
  it('are made in secret at the default of a skill that nobody has', () => {
    const table = new TestTable('gurps')
    table.pc('Ada', { attributes: { dx: 12 } })
    expect(shown(table.form('secret-check', {}, { check: 'unlisted', 'skill.name': 'Stealth' }), 'Ada: Stealth')).toBe(
      7,
    )
  })

  it('get one second chance after a failure by 1, and none after a worse one', () => {
    const table = new TestTable('gurps', ['daniverse.degrees'])
    const her = { characterId: table.npc('Ada') }
    expect(table.run('gurps.check', her, { dice: 12 }).retake).toBeFalsy()
    table.run('gurps.check', her, { dice: 11 })
    expect(table.retake({ 'dice.spend': 'second-chance', 'dice+': 8 }).summary).toContain('success by 2')
    table.run('gurps.check', her, { dice: 11 })
    expect(table.retake({ 'dice.spend': 'second-chance', 'dice+': 11 }).retake).toBeFalsy()
  })

  it('limit a Fright Check to 13 after its modifiers', () => {
    const table = new TestTable('gurps')
    const her = { characterId: table.pc('Ada', { attributes: { iq: 15 } }), ability: 'fright' }
    expect([-1, -3].map((modifier) => shown(table.form('gurps.check', her, { modifier }), 'Fright Check'))).toEqual([
      13, 12,
    ])
  })
})

it('gives temporary points, once, to someone who joins during a session', () => {
  const table = new TestTable('gurps', ['daniverse.point-spending'])
  table.pc('Ada')
  table.run('session.open')
  const characterId = table.pc('Cy')
  const chips = () => table.row(characterId).chips.map(({ label }) => label)
  expect(chips()).toContain('2 tCP')
  table.run('gurps.spend', { characterId }, { use: 'guidance' })
  expect([chips().join(), table.balances(characterId)['Character points']]).toEqual([
    expect.not.stringContaining('tCP'),
    0,
  ])
})
