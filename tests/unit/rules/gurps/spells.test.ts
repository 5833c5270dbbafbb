import { describe, expect, it } from 'vitest'
import { projectForPlayers } from '@rules/engine/players-view'
import { library } from '@rules/gurps/library'
import { imported } from '../../importers/gcs/support'
import { said, shown } from '../../support/table'
import { chipsOf } from '../effects/support'
import { duel, objection } from './combat/duel'

const withIds = (items) => items.map((item) => ({ ...item, id: item.name.replace(/\W/g, '') }))
const fromLibrary = (list, name) => withIds(library[list].filter((each) => each.name === name))

/** Ada knows each of the library's spells at 14, and has 20 FP. */
function mage({ start = true, ...sheet } = {}) {
  const spells = withIds(library.spells).map((spell) => ({ ...spell, points: 4 }))
  const made = duel([], { start, ada: { attributes: { dx: 14, iq: 14 }, bought: { fp: 10 }, spells, ...sheet } })
  const { table, ada } = made
  const params = (name) => ({ characterId: ada, spellId: name.replace(/\W/g, '') })
  return {
    ...made,
    cast: (name, values) => table.run('gurps.cast', params(name), { dice: 10, ...values }),
    castForm: (name, values) => table.form('gurps.cast', params(name), values),
    dr: (id) => table.query('sheet', { id }).items['dr:Torso'].figure.explained.value,
    spent: () => table.status(ada).fatigue,
  }
}

describe('a lasting spell', () => {
  it('armours its subject, shows with its time, hinders other casting, and is dropped', () => {
    const { table, ada, bo, cast, castForm, dr, hurt } = mage({ start: false })
    cast('Warding skin', { subject: bo, energy: 6 })
    expect([dr(bo), dr(ada), shown(hurt('5 cr'), 'Injury')]).toEqual([3, 0, 2])
    expect(chipsOf(table, bo)).toContain('Warding skin, 1 minute')
    expect(shown(castForm('Mend flesh'), 'Mend flesh')).toBe(13)
    table.run('gurps.drop-spell', { subjectId: bo, borneId: table.records.characters[bo].borne[0].id })
    expect(dr(bo)).toBe(0)
    table.reverse('undo')
    expect(dr(bo)).toBe(3)
  })

  it('does not add to itself, does nothing on a failure, and ends when its caster falls', () => {
    const { ada, bo, cast, dr, set } = mage({ start: false })
    for (const [energy, dice] of [
      [2, 10],
      [4, 10],
      [10, 15],
    ])
      cast('Warding skin', { subject: bo, energy, dice })
    expect(dr(bo)).toBe(2)
    set(ada, 'unconscious')
    expect(dr(bo)).toBe(0)
  })

  it('is maintained for each minute that has passed, or runs out', () => {
    const { table, ada, cast, dr, spent } = mage({ start: false })
    cast('Warding skin', { energy: 4 })
    table.run('time.pass', {}, { minutes: 1 })
    table.next()
    expect([dr(ada), spent()]).toEqual([2, 4 + 2])
    table.run('time.pass', {}, { minutes: 3 })
    table.next({ maintain: true })
    expect([dr(ada), spent()]).toEqual([2, 6 + 3 * 2])
    table.run('time.pass', {}, { minutes: 30 })
    table.next()
    expect([dr(ada), spent(), table.step]).toEqual([0, 12, null])
  })

  it.each([
    [10, 7, 5],
    [10, 6, 10],
    [4, 3, 5],
  ])('cast on %i and resisted on %i leaves DX %i', (dice, resist, dx) => {
    const { table, bo, cast } = mage()
    cast('Leaden limbs', { energy: 5, dice, 'resist.dice': resist })
    const { items } = table.query('sheet', { id: bo })
    expect([items.dx, items.speed].map(({ figure }) => figure.explained.value)).toEqual([dx, 5])
  })

  it('changes the turn order from the next second, so that nobody loses a turn', () => {
    const effects = [{ kind: 'change', target: 'speed', amount: '3' }]
    const { table, ada, bo, cast, pass } = mage({ spells: [{ id: 'Rush', name: 'Rush', points: 4, effects }] })
    cast('Rush', { subject: bo })
    const actors = [1, 2, 3].map(() => (pass(), Object.values(table.records.encounters)[0].activeId))
    expect(actors).toEqual([bo, bo, ada])
  })
})

it('a healing spell heals', () => {
  const { table, bo, cast, hurt } = mage({ start: false })
  hurt(5)
  cast('Mend flesh', { subject: bo, energy: 2 })
  expect([table.status(bo).wounds, table.records.characters[bo].borne]).toEqual([{ torso: 1 }, []])
})

it('a missile is held, and thrown with a die for each point of energy', () => {
  const { table, ada, bo, cast, castForm, pass, shoot } = mage()
  cast('Hurled flame', { energy: 3 })
  pass(2)
  expect(objection(castForm('Mend flesh'))).toContain('holding Hurled flame')
  expect(shown(shoot({ dice: 9 }), 'Attack')).toBe(14 - 4)
  table.next({ dice: 12 })
  expect(table.nextForm().title).toBe('Damage to Bo: 3d burn')
  table.next({ dice: 5 })
  expect([table.status(bo).wounds.torso, table.status(ada).missile]).toEqual([5, null])
})

it('a held missile goes out when the fight ends', () => {
  const { table, ada, cast } = mage()
  cast('Hurled flame', { energy: 3 })
  expect(table.status(ada).missile).not.toBeNull()
  table.run('encounter.end')
  expect(table.status(ada).missile).toBeNull()
})

it.each([
  ['time.pass', { minutes: 5 }],
  ['calendar.advance', { days: 1 }],
])('a missile held outside a fight goes out with %s', (procedure, values) => {
  const { table, ada, cast } = mage()
  table.run('encounter.end')
  table.run('calendar.set', {}, { date: '2060-03-01' })
  cast('Hurled flame', { energy: 1 })
  expect(table.status(ada).missile).not.toBeNull()
  table.run(procedure, {}, values)
  expect(table.status(ada).missile).toBeNull()
})

it('another spell’s damage needs no second roll to hit', () => {
  const { table, cast } = mage()
  cast('Scalding word', { energy: 2, 'resist.dice': 12 })
  expect(table.nextForm().title).toBe('Damage to Bo: 2d−2 burn')
})

it.each([
  ['regular', 1],
  ['blocking', 3],
])('a %s spell of cost 3 takes %i FP at level 20', (kind, cost) => {
  const { castForm } = mage({ spells: [{ id: 'Ward', name: 'Ward', points: 28, cost: '3', kind }] })
  expect(shown(castForm('Ward'), 'FP')).toBe(cost)
})

it('a focus adds to the roll by itself, and a store of energy is offered', () => {
  const gear = [...fromLibrary('gear', 'Focusing wand'), ...fromLibrary('gear', 'Storing stone')]
  const { cast, spent } = mage({ gear })
  expect([shown(cast('Mend flesh', { energy: 4, 'box.Stored energy': 3 }), 'Mend flesh'), spent()]).toEqual([15, 1])
})

it('a drug is used up, lasts its minutes, and has its after-effect', () => {
  const { table, ada, figure, spent } = mage({ start: false, gear: fromLibrary('gear', 'Combat stimulant') })
  table.run('effect.action', { characterId: ada, name: 'Take a stimulant' })
  expect([figure(ada, 'Basic Speed'), table.records.characters[ada].sheet.gear[0].quantity]).toEqual([7, 0])
  expect(said(table.run('time.pass', {}, { minutes: 15 }))).toContain('Ada: Stimulated ends.')
  expect([figure(ada, 'Basic Speed'), spent()]).toEqual([6, 2])
})

it('an import knows a spell’s kind, resistance and damage, and what the common ones do', () => {
  const weapons = [{ id: 'W1', damage: { type: 'cor/point', base: '1d' }, range: '20/40' }]
  const spells = [
    { name: 'Acid Ball', spell_class: 'Missile', weapons },
    { name: 'Blink', spell_class: 'Blocking' },
    { name: 'Daze', spell_class: 'Regular', resist: 'HT' },
    { name: 'Armor', spell_class: 'Regular' },
  ]
  expect(imported({ spells }).sheet.spells).toMatchObject([
    { kind: 'missile', damage: '1d cor' },
    { kind: 'blocking' },
    { resistedBy: 'ht' },
    { effects: [{ target: 'dr' }] },
  ])
})

it('a spell on someone whom the players have not met tells them nothing of that one', () => {
  const { table, cast } = mage({ start: false })
  cast('Leaden limbs', { subject: table.npc('Lurker'), 'resist.dice': 15 })
  table.run('time.pass', {}, { minutes: 1 })
  table.next()
  const seen = JSON.stringify(projectForPlayers(table))
  expect([seen.includes('Leaden limbs'), seen.includes('Lurker')]).toEqual([true, false])
})
