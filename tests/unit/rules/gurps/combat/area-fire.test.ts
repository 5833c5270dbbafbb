import { describe, expect, it } from 'vitest'
import { field, said, shown } from '../../../support/table'
import { duel, PISTOL } from './duel'

const GRENADE = {
  id: 'g',
  name: 'Grenade',
  skill: 'Throwing',
  damage: '4d [2d] cr ex',
  firearm: false,
  rateOfFire: 1,
  magazine: 0,
}
const SHOTGUN = { ...PISTOL, damage: '1d+1', rateOfFire: 3, pellets: 9, halfDamage: 50, recoil: 1 }

describe('a grenade', () => {
  function thrown(dice) {
    const fight = duel([], { ada: { weapons: [GRENADE] }, others: { Cy: {} } })
    const entry = fight.table.run('gurps.shoot', { characterId: fight.ada }, { target: fight.bo, range: 10, dice })
    return { ...fight, cy: fight.rest[0], entry }
  }

  it('does a third for each yard, and its fragments land one more for each 3 of margin', () => {
    const { table, bo, cy, entry } = thrown(9)
    expect(shown(entry, 'Attack')).toBe(14 - 3 - 4 + 4)
    const blast = table.next({
      [`${cy}.yards`]: 3,
      dice: 15,
      [`${bo}.fragments`]: 16,
      [`${cy}.fragments`]: 8,
    })
    expect([bo, cy].map((id) => table.status(id).wounds)).toEqual([{ torso: 5 }, { torso: 1 }])
    expect(shown(blast, 'Fragments at Cy')).toBe(14)
    expect(said(blast)).toContain('3 fragments for Cy')
    expect(table.nextForm().title).toBe('Damage to Cy: 2d cut')
  })

  it('settles all that it does to NPCs in one step', () => {
    const { table, bo } = thrown(9)
    table.withNpcRolls({ dice: 24, [`${bo}.fragments`]: 9 })
    expect([table.step, table.status(bo).wounds.torso >= 8, said(table.journal.at(-1))]).toEqual([
      null,
      true,
      expect.stringContaining('Shrapnel hits Bo'),
    ])
  })

  it('scatters by its margin, to half the range', () => {
    expect([14, 17].map((dice) => shown(thrown(dice).entry, 'Scatter'))).toEqual([3, 5])
  })

  it('is a yard further from one who dives', () => {
    const { table, bo } = thrown(9)
    expect(shown(table.next({ diving: [bo], [`${bo}.dive`]: 11 }), 'Bo dives')).toBe(11)
    expect(field(table.nextForm(), `${bo}.yards`).value).toBe('2')
  })

  it('does its most to one who smothers it, and ignores a swarm’s limit', () => {
    const traits = [{ id: 't', name: 'Swarm', effects: [{ kind: 'change', target: 'diffuse', amount: '1' }] }]
    const { table, bo } = duel([], { bo: { traits } })
    table.run(
      'gurps.explosion',
      {},
      { damage: '2d cr ex', caught: [bo], [`${bo}.yards`]: 0, [`${bo}.contact`]: 'smothers', dice: 2 },
    )
    expect(table.status(bo).wounds).toEqual({ torso: 12 })
  })
})

it('counts pellets for rapid fire, and up close multiplies damage and DR', () => {
  const { table, shoot, shotForm } = duel([], {
    ada: { weapons: [SHOTGUN] },
    bo: { armour: [{ id: 'a', name: 'Vest', dr: 2 }] },
  })
  expect(shown(shotForm({ shots: 2, range: 10 }), 'Attack')).toBe(14)
  shoot({ dice: 10 })
  table.next({ defence: 'none' })
  expect(shown(table.next({ dice: 3 }), 'Injury')).toBe(8)
})

it('caps suppression at 6 plus the bonus, and attacks each person once', () => {
  const { table, ada, bo, rest } = duel([], { others: { Cy: {} } })
  table.run('gurps.suppress', { characterId: ada }, { shots: 10, range: 2, inside: [bo] })
  expect(shown(table.next({ dice: 12 }), 'Attack')).toBe(8)
  const offered = (id) => table.row(id).offers.some(({ label }) => label === 'Enters Ada’s fire')
  expect([offered(bo), offered(rest[0]), table.status(ada).roundsFired]).toEqual([false, true, { pistol: 10 }])
})

it('is −2 to shoot someone lying down, except in the head', () => {
  const { table, bo, shotForm } = duel()
  table.run('gurps.posture', { characterId: bo, posture: 'lying' })
  expect(['torso', 'face'].map((location) => shown(shotForm({ location }), 'Attack'))).toEqual([12, 9])
})

it('spoils an Aim with a wound, unless Will holds', () => {
  const { table, ada, hurt, chips } = duel()
  table.run('gurps.aim', { characterId: ada })
  hurt(1, {}, ada)
  table.next({ dice: 11 })
  expect(chips(ada)).not.toContain('Aimed 1 s')
})

describe('a spell', () => {
  const mage = (spell) => {
    const fight = duel([], {
      ada: { attributes: { dx: 14, iq: 14 }, spells: [{ id: 's', name: 'Spell', points: 4, cost: '2', ...spell }] },
      others: { Cy: {} },
    })
    const both = [fight.bo, fight.rest[0]]
    const cast = (values) =>
      fight.table.run('gurps.cast', { characterId: fight.ada, spellId: 's' }, { dice: 10, ...values })
    return { ...fight, both, cast, wounds: () => both.map((id) => fight.table.status(id).wounds.torso) }
  }

  it('burns everyone in its area, at its cost for each yard', () => {
    const { table, ada, both, cast, wounds } = mage({ kind: 'area', damage: '1d-1 burn' })
    cast({ radius: 3, subjects: both })
    table.next({ dice: 6 })
    expect([wounds(), table.status(ada).fatigue]).toEqual([[4, 4], 6])
  })

  it('is resisted by each, and is one spell to keep on or drop', () => {
    const effects = [{ kind: 'change', target: 'move', amount: '-1' }]
    const { table, ada, both, cast, chips } = mage({ kind: 'area', resistedBy: 'ht', duration: '1 minute', effects })
    cast({ subjects: [ada, ...both], [`${both[0]}.resist.dice`]: 5, [`${both[1]}.resist.dice`]: 12 })
    const bearers = () => [ada, ...both].map((id) => table.records.characters[id].borne.length)
    expect([bearers(), chips(ada).includes('1 spell on')]).toEqual([[1, 0, 1], true])
    table.run('gurps.drop-spell', { subjectId: ada, borneId: table.records.characters[ada].borne[0].id })
    expect(bearers()).toEqual([0, 0, 0])
  })

  it('bursts on those near its target', () => {
    const { table, both, cast, pass, shoot, wounds } = mage({ kind: 'missile', damage: '1d burn ex' })
    cast({})
    pass(3)
    shoot({ target: both[0], dice: 9 })
    table.next({ defence: 'none' })
    table.next({ dice: 5 })
    table.next({ caught: [both[1]], [`${both[1]}.yards`]: 1, dice: 9 })
    expect(wounds()).toEqual([5, 3])
  })
})
