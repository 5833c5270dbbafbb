import { describe, expect, it } from 'vitest'
import { campaignOf } from '@shared/model/lookups'
import { readOnlyPlay } from '@rules/engine/query'
import { score } from '@rules/gurps/character/scores'
import { rangedWeaponSchema } from '@shared/systems/gurps/weapons'
import { headline } from '../../support/headline'
import { shown } from '../../support/table'
import { imported, item } from './support'

const mods = (...names) => names.map((name) => ({ name }))
const ON_DX = [{ type: 'dx' }]
const bite = (fields) => ({
  name: 'Fangs',
  weapons: [{ id: 'w1', usage: 'Bite', damage: { type: 'imp', base: '1d' }, defaults: ON_DX, ...fields }],
})

/** Ada is the imported creature, and goes first. Both have 10 in everything, but for Bo's speed. */
function against(file, sheet = {}) {
  const { table, id, said, sheet: own } = imported(file)
  const bo = table.npc('Bo', { bought: { speed: -1 }, ...sheet })
  table.fight(bo)
  const by = { characterId: id }
  return {
    ...{ table, id, bo, own, said, by },
    hit(dice, values = {}) {
      table.run('gurps.strike', by, { location: 'torso', dice: 5, ...values })
      table.next({ defence: 'none' })
      return table.next(dice ? { dice } : {})
    },
    act: (name, values, characterId = id) => table.run('effect.action', { characterId, name }, values),
    borne: (who = bo) => table.records.characters[who].borne.map(({ name, secondsLeft }) => [name, secondsLeft]),
    pass: () => table.run('gurps.next'),
  }
}
const armoured = (dr) => ({ armour: [{ id: 'a', name: 'Mail', dr }] })

describe('a follow-up', () => {
  const venomous = { traits: [bite({ usage_notes: 'Follow-Up: 3 tox (HT-2 to resist)' })] }

  it('is resisted, and goes past the armour that its carrier pierced', () => {
    const { table, bo, hit, said } = against(venomous, armoured(2))
    hit(3)
    expect(shown(table.next({ dice: 9 }), 'Fangs (Bite)')).toBe(8)
    expect([table.status(bo).wounds, said]).toEqual([{ torso: 2 + 3 }, ''])
  })

  it('says what it does not play', () => {
    const venom = {
      name: 'Innate Attack (Toxic) 1 point',
      modifiers: mods('Follow-Up, Fangs', 'Symptoms, 1/2 HP, -2 ST'),
    }
    expect(imported({ traits: [bite(), venom] }).said).toMatch(/“Symptoms, 1\/2 HP, -2 ST” is left to you/)
  })

  it('takes a player’s real dice against an NPC, and is in the headline', () => {
    const { table, bo, hit } = against({ traits: [bite({ usage_notes: 'Follow-Up: 1d tox' })] })
    hit(1)
    table.next({ dice: 4 })
    expect(table.status(bo).wounds).toEqual({ torso: 2 + 4 })
    expect(headline(table)).toMatch(/2 HP.*Bo takes 4 toxic damage/)
  })

  describe('that is cyclic', () => {
    function bitten(cycles) {
      const modifiers = [
        { name: 'Follow-Up', local_notes: '1 toxic' },
        { name: 'Cyclic', ...cycles },
        { name: 'Resistible', levels: 2, local_notes: 'HT-4 to resist' },
      ]
      const made = against({ traits: [{ ...bite(), modifiers }] })
      made.hit(1)
      made.table.next({ dice: 7 })
      /** Answers each roll to resist with the next of these, and gives the poison's injury. */
      const resist = (...totals) => {
        for (; made.table.step;) made.table.next(made.table.step === 'effect.outcome' ? { dice: totals.shift() } : {})
        expect(totals).toEqual([])
        return made.table.status(made.bo).wounds.torso - 2
      }
      return { ...made, resist }
    }

    it.each([
      [[7, 7, 7], 4],
      [[7, 6], 2],
    ])('comes again in one stretch of time, until it is resisted: %j', (totals, injury) => {
      const { table, resist, borne } = bitten({ local_notes: '1 hr; 4 cycles' })
      table.run('encounter.end')
      table.run('time.pass', {}, { minutes: 600 })
      expect([resist(...totals), borne()]).toEqual([injury, []])
    })

    it('runs its course before a month of rest, which then heals it', () => {
      const { table, bo, borne } = bitten({ local_notes: '1 hr; 4 cycles' })
      table.run('encounter.end')
      table.run('calendar.set', {}, { date: '2060-03-01' })
      const goodDays = (days) => ({ [`${bo}.typed`]: true, [`${bo}.successes`]: days })
      table.run('calendar.advance', {}, { days: 30, ...goodDays(0) })
      while (table.step !== 'calendar.advance') table.next(table.step === 'effect.outcome' ? { dice: 7 } : {})
      expect([campaignOf(table.records).date, table.status(bo).wounds.torso, borne()]).toEqual(['2060-03-02', 6, []])
      table.next(goodDays(6))
      expect([campaignOf(table.records).date, table.status(bo).wounds.torso ?? 0, table.step]).toEqual([
        '2060-03-31',
        0,
        null,
      ])
    })

    it('comes each second in a fight', () => {
      const { resist, pass, borne } = bitten({ local_notes: '1 sec', levels: 2 })
      const second = (...totals) => (pass(), pass(), resist(...totals))
      expect([second(7), second(7), second(), borne()]).toEqual([2, 3, 3, []])
    })
  })

  it('does nothing if armour stops its carrier', () => {
    const { table, hit } = against(venomous, armoured(3))
    hit(3)
    expect(table.step).toBeNull()
  })

  it('may be an Affliction, which lasts a minute for each point of failure', () => {
    const modifiers = mods('Follow-Up, Fangs', 'Paralysis')
    const { table, hit, borne, pass, by } = against({ traits: [bite(), { name: 'Affliction', levels: 2, modifiers }] })
    hit(1)
    table.next({ dice: 12 })
    expect(borne()).toEqual([['Paralysed', 180]])
    pass()
    pass()
    table.run('gurps.strike', by, { location: 'torso', dice: 9 })
    expect(table.step).toBe('gurps.damage')
  })
})

it('burns whoever punches an aura, through their DR', () => {
  const weapons = [{ id: 'w1', usage: 'Aura', damage: { type: 'burn' }, calc: { damage: '4 burn' } }]
  const { table, bo, own, pass } = against(
    { traits: [{ name: 'Heat', modifiers: mods('Aura'), weapons }] },
    armoured(1),
  )
  expect(own.meleeWeapons).toEqual([])
  pass()
  table.run('gurps.strike', { characterId: bo }, { location: 'torso', dice: 9 })
  table.next({ defence: 'none' })
  table.next({ dice: 1 })
  expect(table.status(bo).wounds).toEqual({ torso: 3 })
})

it('binds until the victim wins a Quick Contest against its ST', () => {
  const { table, bo, hit, act, borne, pass } = against({
    traits: [{ name: 'Binding', levels: 12, modifiers: mods('Melee Attack') }],
  })
  hit(null, { weapon: table.records.characters[table.idOf('Ada')].sheet.meleeWeapons[0].id })
  const struggle = (own, its) => {
    pass()
    act('Break the binding', { dice: own }, bo)
    table.next({ dice: its })
    pass()
    return borne().length
  }
  expect([struggle(8, 10), struggle(7, 10)]).toEqual([1, 0])
})

it('crushes and smothers what it has engulfed, as their turn starts', () => {
  const { table, bo, act, pass } = against({
    traits: [{ name: 'Binding', levels: 14, modifiers: mods('Aura', 'Constricting', 'Suffocating') }],
  })
  act('Binding (bound)', { target: bo })
  pass()
  table.next({ dice: 10 })
  table.next({ dice: 9 })
  expect(table.status(bo)).toMatchObject({ wounds: { torso: 4 - 1 }, fatigue: 1 })
})

it('calls for a Fright Check at −1 for Terror’s second level, and then the table', () => {
  const { table, act } = against({ traits: [{ name: 'Terror', levels: 2 }] })
  act('Terror')
  expect(shown(table.next({ dice: 12 }), 'Fright Check')).toBe(9)
  expect(shown(table.next({ dice: 3 }), 'Result')).toBe(6)
})

it('constricts for the margin of a Quick Contest', () => {
  const { table, by, bo, pass } = against({ traits: [{ name: 'Constriction Attack' }] })
  table.run('gurps.close.grapple', by, { location: 'torso', dice: 9 })
  table.next({ defence: 'none' })
  pass()
  pass()
  table.run('gurps.hold.constrict', by, { dice: 8, foeDice: 11 })
  expect(table.status(bo).wounds).toEqual({ torso: 3 })
})

it('leeches its levels, and heals a third of them', () => {
  const { table, id, bo, by, act } = against({ traits: [{ name: 'Leech', levels: 3 }] })
  table.run('gurps.wound', by, { amount: 4 })
  act('Leech')
  expect([table.status(id).wounds, table.status(bo).wounds]).toEqual([{ torso: 3 }, { torso: 3 }])
})

it('leeches ST, which leaves HP alone and returns a point every 10 minutes', () => {
  const { table, id, said } = imported({ traits: [{ name: 'Leech', levels: 2, modifiers: mods('Steal ST') }] })
  const bo = table.pc('Bo')
  const scores = () => {
    const play = readOnlyPlay(table.records)
    return ['st', 'hp'].map((name) => score(play, play.character(bo), name).value)
  }
  table.run('gurps.wound', { characterId: id }, { amount: 5 })
  for (let second = 0; second < 2; second++)
    table.run('effect.action', { characterId: id, name: 'Leech ST' }, { target: bo })
  expect([scores(), table.status(id).wounds, said]).toEqual([[6, 10], { torso: 1 }, ''])
  table.run('time.pass', {}, { minutes: 35 })
  expect(scores()).toEqual([9, 10])
})

it('heals by half of what its DR absorbs', () => {
  const features = [{ type: 'dr_bonus', locations: ['all'], amount: 6 }]
  const { table, id, said } = imported({
    traits: [{ name: 'Damage Resistance', features, modifiers: mods('Absorption') }],
  })
  table.run('gurps.wound', { characterId: id }, { amount: 4 })
  table.run('gurps.wound', { characterId: id }, { amount: '7 burn' })
  expect([table.status(id).wounds, said]).toEqual([{ torso: 4 - 3 + 1 }, ''])
})

it('halves a Rapid Strike only with a Weapon Master’s own weapon', () => {
  const arm = (name) => ({ ...bite({ usage: 'Swung' }), name })
  const master = { name: 'Weapon Master (Rapier)', modifiers: mods('One weapon') }
  const { table, by, own } = against({ traits: [master, arm('Rapier'), arm('Mace')] })
  const level = ({ id }) =>
    shown(table.form('gurps.strike', by, { weapon: id, style: 'rapid', location: 'torso' }), 'Attack')
  expect(own.meleeWeapons.map((each) => [each.name, level(each)]).sort()).toEqual([
    ['Mace (Swung)', 4],
    ['Rapier (Swung)', 7],
  ])
})

it.each([
  ['Heroic Archer', 'Bow', {}, 3],
  ['Heroic Archer', 'Bow', { aimed: 1 }, 1],
  ['Heroic Archer', 'Bow', { style: 'moving' }, 6],
  ['Heroic Archer', 'Guns (Pistol)', {}, 0],
  ['Gunslinger', 'Guns (Pistol)', {}, 3],
  ['Gunslinger', 'Guns (Pistol)', { shots: 4 }, 2],
  ['Gunslinger', 'Guns (Pistol)', { aimed: 1 }, 0],
])('gives a %s with a %s of Acc 3 and Bulk −6, at %j, %i more', (name, skill, values, gain) => {
  const [without, level] = [[], [{ name }]].map((traits) => {
    const { table, id, by } = against({ traits })
    const value = [rangedWeaponSchema.parse({ id: 'w', name: 'It', skill, accuracy: 3, bulk: -6, rateOfFire: 4 })]
    table.command('character.edit', { id, path: ['sheet', 'weapons'], value, label: 'Weapons' })
    return shown(table.form('gurps.shoot', by, values), 'Attack')
  })
  expect(level - without).toBe(gain)
})

it('loses a die each minute to a Weakness', () => {
  const { table, id } = imported({
    traits: [{ name: 'Weakness', modifiers: mods('1d damage per minute', 'Sunlight') }],
  })
  table.run('effect.action', { characterId: id, name: 'Exposed to Sunlight' })
  table.run('time.pass', {}, { minutes: 1 })
  table.next({ dice: 4 })
  expect(table.status(id).wounds).toEqual({ torso: 4 })
})

it('dies at −5 × HP only by its bane', () => {
  const { table, id } = imported({ traits: [{ name: 'Supernatural Durability' }] })
  table.run('gurps.wound', { characterId: id }, { amount: 60 })
  expect(table.status(id).dead).toBe(false)
  table.run('effect.action', { characterId: id, name: 'The next hit is its bane' })
  table.run('gurps.wound', { characterId: id }, { amount: 1 })
  expect(table.status(id).dead).toBe(true)
})

it('comes round in a minute with Recovery', () => {
  const { table, id } = imported({ traits: [{ name: 'Recovery' }] })
  table.run('gurps.condition', { characterId: id, condition: 'unconscious', on: true })
  table.run('time.pass', {}, { minutes: 1 })
  expect(table.status(id).unconscious).toBe(false)
})

it.each([
  ['Ablative', 8],
  ['Semi-Ablative', 19],
])('wears %s DR 20 down to %i with 12 damage, until it is restored', (name, left) => {
  const features = [{ type: 'dr_bonus', location: 'torso', amount: 20 }]
  const { table, id } = imported({ traits: [{ name: 'Damage Resistance', modifiers: mods(name), features }] })
  const dr = () => shown(table.form('gurps.wound', { characterId: id }, { amount: '1 imp' }), 'DR of the torso')
  table.run('gurps.wound', { characterId: id }, { amount: '12 imp' })
  expect(dr()).toBe(left)
  table.run('gurps.restore-armour', { characterId: id })
  expect(dr()).toBe(20)
})

it('grapples with an attack that does only control', () => {
  const { table, by, bo } = against({ traits: [bite({ damage: { type: 'ctrl', base: '1d' } })] })
  table.run('gurps.strike', by, {
    weapon: table.records.characters[by.characterId].sheet.meleeWeapons[0].id,
    location: 'torso',
    dice: 9,
  })
  table.next({ defence: 'none' })
  expect(table.row(bo).chips.map(({ label }) => label)).toContain('Grappled: torso')
})

describe('a spell that is struck with', () => {
  const spell = (name, kind, usage, damage, resist) => ({
    spells: [
      {
        ...{
          name,
          resist,
          spell_class: kind,
          casting_cost: '1-3',
          duration: 'Instant',
          difficulty: 'iq/h',
          points: 12,
        },
        weapons: [{ id: 'w1', usage, damage: {}, defaults: ON_DX, calc: { level: 10, damage } }],
      },
    ],
  })
  const cast = ({ table, by, own }, energy) =>
    table.run('gurps.cast', { ...by, spellId: own.spells[0].id }, { energy, dice: 9 })

  it('is no weapon until it is cast, and is gone once its touch has hit', () => {
    const fight = against(spell('Deathtouch', 'Melee', 'Punch', '1d-3 cr +1d/point'), armoured(9))
    const { table, id, bo, own, hit, pass } = fight
    expect(own.meleeWeapons).toEqual([])
    cast(fight, 2)
    pass()
    pass()
    expect(hit(1).sharedSummary).toBe('Ada hits Bo in the torso')
    table.next({ dice: '1 3' })
    expect(headline(table)).toContain('Bo takes 4 HP')
    expect([table.status(bo).wounds, table.status(id).meleeSpell]).toEqual([{ torso: 4 }, null])
  })

  it.each([
    [9, []],
    [10, [['Paralysed', 60]]],
  ])('is resisted as it hits, against the casting’s margin: %i', (dice, borne) => {
    // IQ + 2 is 12, so a 9 is cast by 3, which Bo matches with HT 12.
    const fight = against(spell('Stillness', 'Melee', 'Punch', '1d-3 cr + Paralysis', 'HT'), {
      attributes: { ht: 12, dx: 8 },
    })
    cast(fight, 1)
    fight.pass()
    fight.pass()
    fight.hit(1)
    fight.table.next({ dice })
    expect(fight.borne()).toEqual(borne)
  })

  it('is a jet that only knocks back, in the turn of its casting', () => {
    const fight = against(spell('Air Jet', 'Regular', 'Jet', '2d kb/point'))
    const { table, id, bo, hit, pass } = fight
    cast(fight, 2)
    expect(hit(17).summary).toContain('back 2 yards')
    table.next({ dice: 5 })
    pass()
    pass()
    expect([table.status(bo).wounds, table.status(id).meleeSpell]).toEqual([{}, null])
  })
})

it('counts grenades down, and does not reload them in a fight', () => {
  const weapons = [{ id: 'W1', usage: 'Thrown', damage: { type: 'cr ex', base: '1d' }, range: '30', defaults: ON_DX }]
  const { table, by, pass } = against({ equipment: [item('Grenade', { quantity: 2, weapons })] })
  const objections = () => table.form('gurps.shoot', by).objections.map(({ message }) => message)
  for (let thrown = 0; thrown < 2; thrown++) {
    expect(objections()).toEqual([])
    table.run('gurps.shoot', by, { dice: 9 })
    table.next({ caught: [] })
    pass()
    pass()
  }
  expect(objections()).toEqual(['Ada has no Grenade (Thrown) left.'])
  expect(table.form('gurps.reload', by).blocked).toContain('all full')
})
