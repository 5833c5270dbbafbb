import { describe, expect, it } from 'vitest'
import { sr4 as migration } from '@main/storage/migrations/format-2/sr4'
import { atLeastChances } from '@rules/core/odds'
import { sr4 } from '@rules/sr4'
import { chanceOfCriticalGlitch, chanceOfGlitch, poolChances } from '@rules/sr4/dice/odds'
import { poolTest } from '@rules/sr4/dice/pool-test'
import { GEAR_ITEMS, POWER_ITEMS, QUALITY_ITEMS, SPELL_ITEMS } from '@rules/sr4/library-effects'
import { survey } from '@shared/effects/check'
import { termsOf } from '@rules/core/terms'
import { effectsSchema } from '@shared/model/effects'
import { field, said, shown, TestTable } from '../../support/table'
import { change, chipsOf, trigger, writeRule } from '../effects/support'
import { armour, dice, duel, gunner, setBoxes, skill } from './support'

const withIds = (items) => items.map((item, index) => ({ id: `${index}-${item.name.length}`, ...item }))
const figure = (table, id, label) =>
  table.query('sheet', { id }).figures.find((each) => each.label === label).explained.value
const item = (table, id, key) => table.query('sheet', { id }).items[key].figure.explained.value

const MAGE = {
  talent: 'magician',
  attributes: { mag: 6, rea: 6, int: 6 },
  skills: [skill('Spellcasting', 4, 'mag')],
  spells: [
    ...Object.entries(SPELL_ITEMS).map(([id, spell]) => ({ id, ...spell })),
    { id: 'bolt', name: 'Bolt', kind: 'mana' },
  ],
}

function coven(sheet = {}) {
  const table = new TestTable('sr4')
  const [mage, friend, foe] = [
    table.pc('Wick', { ...MAGE, ...sheet }),
    table.pc('Bo', { armour: armour(6, 4) }),
    table.npc('Mark'),
  ]
  const cast = (spellId, values, ...resistance) => {
    table.run('sr4.cast', { characterId: mage, spellId }, values)
    for (const hits of resistance) table.next({ dice: hits })
    table.next({ dice: '6' })
  }
  const drop = () => table.run('sr4.drop-spell', { characterId: mage, sustainedId: table.status(mage).sustained[0].id })
  return { table, mage, friend, foe, cast, drop }
}

describe('a lasting spell', () => {
  it('armours its subject by its hits, up to the Force, until it is dropped', () => {
    const { table, friend, cast, drop } = coven()
    cast('shell', { subject: friend, force: 3, dice: '5' })
    expect([figure(table, friend, 'Ballistic'), figure(table, friend, 'Impact')]).toEqual([9, 7])
    expect(chipsOf(table, friend)).toContain('Second Skin')
    expect(() => cast('shell', { subject: friend, dice: '5' })).toThrow('already under')
    drop()
    expect(figure(table, friend, 'Ballistic')).toBe(6)
    table.reverse('undo')
    expect(figure(table, friend, 'Ballistic')).toBe(9)
  })

  it('ends when its caster falls', () => {
    const { table, mage, friend, cast } = coven()
    cast('quicken', { subject: friend, force: 4, dice: '3' })
    expect([figure(table, friend, 'Initiative'), figure(table, friend, 'Passes')]).toEqual([8, 3])
    table.run('sr4.damage', { characterId: mage }, { boxes: 10, track: 'stun' })
    expect([figure(table, friend, 'Initiative'), figure(table, friend, 'Passes')]).toEqual([6, 1])
  })

  it('raises an attribute no further than its augmented maximum', () => {
    const { table, mage, cast } = coven({ attributes: { ...MAGE.attributes, str: 5 } })
    cast('strength', { force: 6, dice: '6' })
    expect(item(table, mage, 'str')).toBe(9)
  })

  it('that is resisted works by its net hits, and with none is not sustained', () => {
    const { table, mage, foe, cast } = coven()
    cast('fog', { target: foe, dice: '2' }, '2')
    expect(table.status(mage).sustained).toEqual([])
    cast('fog', { target: foe, dice: '3' }, '1')
    expect(dice(table.form('sr4.test', { characterId: foe, attribute: 'agi' }))).toBe(1)
    expect(table.status(mage).sustained).toHaveLength(1)
  })
})

describe('the library’s items', () => {
  it('have effects that the checker accepts', () => {
    for (const [list, items] of Object.entries(sr4.library))
      for (const { name, effects } of items)
        expect(survey(effectsSchema.parse(effects), { terms: termsOf(sr4), others: [], list }).problems, name).toEqual(
          [],
        )
  })

  it('bring a focus’s and a mentor’s dice to the right spells', () => {
    const { table, mage, cast } = coven({ gear: withIds(GEAR_ITEMS), qualities: withIds(QUALITY_ITEMS) })
    const pools = () =>
      ['bolt', 'quicken', 'shell'].map((spellId) => dice(table.form('sr4.cast', { characterId: mage, spellId })))
    expect(pools()).toEqual([11, 12, 10])
    cast('shell', { force: 3, dice: '2' })
    expect(pools()).toEqual([11, 12, 10])
    cast('warning', { force: 3, dice: '2' })
    expect(pools()).toEqual([9, 10, 8])
  })

  it('have a drug that is used up, wears off, and then hurts', () => {
    const { table, mage } = coven({ gear: withIds(GEAR_ITEMS) })
    table.run('effect.action', { characterId: mage, name: 'Take Redline' })
    expect(figure(table, mage, 'Passes')).toBe(2)
    expect(chipsOf(table, mage)).toContain('Redlining, 30 minutes')
    table.run('time.pass', {}, { minutes: 30 })
    expect([figure(table, mage, 'Passes'), table.status(mage).stun]).toEqual([1, 4])
    expect(table.records.characters[mage].sheet.gear[2].quantity).toBe(2)
  })

  it('have a power that takes an action and lasts for turns', () => {
    const { table, ace } = duel(gunner({}, { attributes: { mag: 4, rea: 6 }, powers: withIds(POWER_ITEMS) }))
    table.run('effect.action', { characterId: ace, name: 'Surge' }, { dice: '2' })
    expect([item(table, ace, 'str'), figure(table, ace, 'Ballistic')]).toEqual([5, 2])
    expect(table.encounter.combatants.find(({ id }) => id === ace).state.phase.simpleActions).toBe(1)
  })
})

describe('how dice are read', () => {
  it('has odds that agree with counting every roll', () => {
    const reading = { hitOn: 4, badFaces: 2, glitchAt: 3, limit: 2 }
    const rolls = Array.from({ length: 6 ** 4 }, (_, n) =>
      poolTest(4, reading).read([...n.toString(6).padStart(4, '0')].map((digit) => +digit + 1).join(' ')),
    )
    const share = (wanted) => rolls.filter(wanted).length / rolls.length
    expect(poolChances(4, reading)).toEqual(
      [0, 1, 2].map((count) =>
        expect.closeTo(
          share(({ hits }) => hits === count),
          12,
        ),
      ),
    )
    expect(chanceOfGlitch(4, reading)).toBeCloseTo(
      share(({ glitch }) => glitch),
      12,
    )
    expect(chanceOfCriticalGlitch(4, reading)).toBeCloseTo(
      share(({ glitch, hits }) => glitch && !hits),
      12,
    )
    expect(atLeastChances(poolChances(1, { ruleOfSix: true, hitOn: 4 }))[2]).toBeCloseTo(1 / 12, 12)
  })

  it('follows the rules in real dice, in Edge afterwards, and in the journal', () => {
    const table = new TestTable('sr4')
    writeRule(
      table,
      'Fours hit',
      change('dice.hitOn', 4, { way: 'replace' }),
      change('dice.limit', 3, { way: 'atMost' }),
    )
    const characterId = table.pc('Ada', { attributes: { agi: 5 } })
    const entry = table.run('sr4.test', { characterId, attribute: 'agi' }, { dice: '4 4 3 2 2' })
    expect([shown(entry, 'Lowest face that is a hit'), shown(entry, 'Net hits')]).toEqual([4, 1])
    expect(table.retake({ 'dice.spend': 'reroll', 'dice+': '4 5 6' }).summary).toContain('3 hits')
  })
})

describe('an attack', () => {
  it('has odds that follow a rule on damage', () => {
    const { table, shot } = duel()
    writeRule(table, 'Scratches', change('damage.boxes', 3, { way: 'atMost' }))
    expect(shot().forecast.bars.map(({ label }) => label)).toEqual(['Miss', 'Avoided', '1–3 P'])
  })

  it('offers a resource on the roll that it serves', () => {
    const { table, mark, shoot } = duel()
    writeRule(table, 'Grit', {
      kind: 'resource',
      name: 'Grit',
      maximum: '2',
      buys: [{ target: 'resistance.dice', amount: '2' }],
    })
    shoot({ dice: '3' })
    expect(field(table.nextForm(), 'box.Grit')).toBeUndefined()
    table.next({ dice: '0' })
    expect(dice(table.nextForm({ 'box.Grit': 1 }))).toBe(5)
    table.next({ 'box.Grit': 1, dice: '5' })
    expect(chipsOf(table, mark)).toContain('Grit 1/2')
  })

  it('raises its events, each for the right party', () => {
    const { table, shoot } = duel()
    const events = ['rolls', 'acts', 'attacks', 'misses', 'hits', 'isHit', 'wounded', 'goesDown', 'dies', 'knockedDown']
    writeRule(table, 'Crier', ...events.map((event) => trigger(event, '', { do: 'tell', text: `<${event} {name}>` })))
    const cried = (entry) => said(entry).match(/(?<=<).*(?=>)/g)
    expect(cried(shoot({ dice: '0' }))).toEqual(['rolls Ace', 'attacks Ace', 'misses Ace', 'acts Ace'])
    shoot({ dice: '6' })
    table.next({ dice: '0' })
    expect(cried(table.next({ dice: '0' }))).toEqual([
      'rolls Mark',
      'wounded Mark',
      'goesDown Mark',
      'hits Ace',
      'isHit Mark',
    ])
  })
})

it('names every number of a fight and a sheet, apart from the ledger’s', () => {
  const grenade = { id: 'grenade', name: 'Grenade', kind: 'grenade', magazine: 0, dv: 6 }
  const sheet = gunner({}, { ...MAGE, powers: withIds(POWER_ITEMS), skills: [...MAGE.skills, ...gunner().skills] })
  const { table, ace, mark } = duel(
    { ...sheet, weapons: [...sheet.weapons, grenade] },
    { attributes: { bod: 60, wil: 60 } },
  )
  setBoxes(table, ace, 'physical', 3)
  for (const [procedure, values] of [
    ['sr4.shoot', { mode: 'short', dice: '3' }],
    ['sr4.shoot', { weapon: 'grenade', spot: true, modifier: 9, dice: '6' }],
    ['sr4.strike', {}],
    ['sr4.suppress', { exposed: [mark] }],
    ['sr4.cast', { spell: 'bolt' }],
    ['sr4.cast', { spell: 'heal' }],
    ['sr4.first-aid', {}],
    ['sr4.test', { kind: 'extended' }],
    ['sr4.test', { kind: 'opposed' }],
    ['sr4.improve', {}],
  ]) {
    table.run(procedure, { characterId: ace }, values, true)
    while (table.step) table.next({}, true)
  }
  const { figures, items } = table.query('sheet', { id: ace })
  const numbers = [
    ...table.journal.flatMap(({ lines }) => lines.filter(({ kind }) => kind === 'value')),
    ...figures,
    ...Object.values(items).map((each) => each.figure),
    ...table.rows.map(({ score }) => score),
  ]
  const known = sr4.vocabulary.numbers.map(({ name }) => name)
  expect(numbers.length).toBeGreaterThan(60)
  expect(new Set(known).size).toBe(known.length)
  expect(numbers.filter(({ explained }) => !known.includes(explained.name)).map(({ label }) => label)).toEqual([
    'Karma left',
  ])
})

it('gives a sheet of format 1 the numbers that its modifiers gave', () => {
  const old = (name, amounts, skills = '') => ({
    id: name,
    name,
    skills,
    modifiers: Object.entries(amounts).map(([kind, amount]) => ({ id: kind, kind, amount })),
  })
  const sheet = {
    skills: [
      { ...skill('Pistols', 2), group: 'Firearms' },
      { ...skill('Pistols (Antique)', 2), id: 'antique' },
    ],
    meleeWeapons: [{ id: 'knife', name: 'Knife', dv: 1 }],
    implants: [old('wires', { rea: 2, passes: 2, ballistic: 1 }), old('reflex', { skillDice: 1 }, 'firearms, Pistols')],
    powers: [old('fists', { passes: 1, unarmedDamage: 2, defence: 1 }), { ...old('off', { rea: 5 }), active: false }],
  }
  migration.sheet(sheet)
  const table = new TestTable('sr4')
  const id = table.pc('Ada', sheet)
  expect(table.query('sheet', { id }).figures.map(({ explained }) => explained.value)).toEqual([8, 3, 6, 1, 0])
  const keys = ['pistols', 'antique', 'harm:unarmed', 'harm:knife']
  expect(keys.map((key) => item(table, id, key))).toEqual([6, 5, 4, 3])
})
