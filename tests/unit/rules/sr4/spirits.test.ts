import { describe, expect, test } from 'vitest'
import { readOnlyPlay } from '@rules/engine/query'
import { rateOf } from '@rules/sr4/floor/rates'
import { spiritSheet } from '@rules/sr4/spirits/sheet'
import { adding } from '@shared/model/effects'
import { field, shown, TestTable } from '../../support/table'
import { chips, dice, gunner, rollInitiative, skill } from './support'

const SKILLS = ['Spellcasting', 'Counterspelling', 'Summoning', 'Binding', 'Banishing', 'Assensing', 'Astral Combat']
const mage = (sheet = {}) => ({
  talent: 'magician',
  attributes: { mag: 5, cha: 5, wil: 4, log: 4, int: 6, rea: 6 },
  skills: SKILLS.map((name) => skill(name, 4)),
  spells: [
    { id: 'ball', name: 'Ball', kind: 'mana', area: true },
    { id: 'shell', name: 'Shell', kind: 'sustained', drain: 1, effects: adding({ 'armour.impact': 'hits' }) },
    { id: 'heal', name: 'Heal' },
  ],
  ...sheet,
})
const spirit = (kind, force, more = {}) => spiritSheet({ kind, force, services: 2, bound: false, ...more })
const partOf = (table, id) => table.records.characters[id]?.sheet.spirit
const borne = (table, id) => table.records.characters[id].borne.map(({ name }) => name)

function summoner(values = {}) {
  const table = new TestTable('sr4')
  const wren = table.pc('Wren', mage())
  table.run('sr4.summon', { characterId: wren }, { kind: 'water', force: 4, dice: '4', against: '1', ...values })
  table.next({ dice: '2' })
  return { table, wren, spiritId: table.idOf('Spirit of water') }
}

function until(table, name) {
  for (let n = 0; table.actor !== name && n < 30; n++)
    if (table.actor) table.run('sr4.next')
    else rollInitiative(table)
}

describe('conjuring', () => {
  test('Magic 5 calls Force 6: 4 hits against 3 give one service and 6 Physical drain, and binding faces 12 dice', () => {
    const table = new TestTable('sr4')
    const wren = table.pc('Wren', mage())
    table.run('sr4.summon', {}, { kind: 'air', force: 6, dice: '4', against: '3' })
    expect(table.nextForm().title).toBe('Wren resists 6P drain')
    table.next({ dice: '3' })
    const id = table.idOf('Spirit of air')
    expect(table.records.characters[id]).toMatchObject({
      kind: 'pc',
      status: { plane: 'astral' },
      sheet: { spirit: { services: 1 }, attributes: { bod: 4, agi: 9, rea: 10, str: 3, wil: 6 } },
    })
    const binding = table.form('sr4.bind', { characterId: wren })
    expect([shown(binding, 'The spirit: dice'), shown(binding, 'Nuyen')]).toEqual([12, 3000])
    expect(table.form('sr4.summon', { characterId: wren }).objections[0].message).toMatch(/one unbound spirit/)
    // No spell heals drain.
    expect(field(table.form('sr4.cast', { characterId: wren, spellId: 'heal' }), 'beyond').value).toBe('3')
  })

  test('an unbound spirit leaves at dawn, with the days, or as its hours run out', () => {
    const ways = [
      (table) => table.run('sr4.dawn'),
      (table) => table.run('time.pass', {}, { minutes: 180 }),
      (table) => (
        table.run('calendar.set', {}, { date: '2070-01-01' }),
        table.run('calendar.advance', {}, { days: 1 })
      ),
    ]
    for (const pass of ways) {
      const { table, spiritId } = summoner({ hours: 3 })
      pass(table)
      expect(partOf(table, spiritId)).toBeUndefined()
    }
  })

  test('the first net hit binds, the rest add services, and a bound spirit stays and aids a spell', () => {
    const { table, wren, spiritId } = summoner()
    table.run('sr4.bind', { characterId: wren }, { pays: false, dice: '5', against: '2' })
    table.next({ dice: '4' })
    table.run('time.pass', {}, { minutes: 1440 })
    expect(partOf(table, spiritId)).toMatchObject({ bound: true, services: 3 + 2 })
    expect(dice(table.form('sr4.cast', { characterId: wren, spellId: 'shell' }, { aid: spiritId }))).toBe(9 + 4)
  })

  test('a spirit breaks loose if the drain of binding drops its summoner', () => {
    const { table, wren, spiritId } = summoner()
    table.run('sr4.bind', { characterId: wren }, { pays: false, dice: '1', against: '6' })
    table.next({ dice: '0' })
    expect(table.records.characters[spiritId]).toMatchObject({ kind: 'npc', companion: { ownerId: null } })
  })

  test('banishing removes services, and the spirit with the last', () => {
    const table = new TestTable('sr4')
    const [wren, foe] = [table.pc('Wren', mage()), table.npc('Blaze', spirit('fire', 4))]
    for (const left of [1, undefined]) {
      table.run('sr4.banish', { characterId: wren }, { dice: '2', against: '1' })
      table.next({ dice: '2' })
      expect(partOf(table, foe)?.services).toBe(left)
    }
  })

  test('a new Force on the sheet works the spirit out afresh', () => {
    const { table, spiritId } = summoner()
    table.command('character.edit', { id: spiritId, path: ['sheet', 'spirit', 'force'], value: 6, label: 'Force' })
    expect(table.records.characters[spiritId].sheet).toMatchObject({
      attributes: { bod: 8 },
      meleeWeapons: [{ dv: 6 }],
    })
  })
})

describe('spirits in a fight', () => {
  test('Force 4 against 5P, AP −1: two net hits do nothing, and three make 8P against Body + 7', () => {
    for (const [hits, title] of [
      ['2', 'Gun cannot hurt Blaze'],
      ['3', 'Blaze resists 8P'],
    ]) {
      const table = new TestTable('sr4')
      const ace = table.pc('Ace', gunner({ ap: -1, modes: 'SA' }))
      table.fight(table.npc('Blaze', spirit('fire', 4)))
      rollInitiative(table)
      table.run('sr4.shoot', { characterId: ace }, { dice: hits })
      table.next({ dice: '0' })
      expect(table.nextForm().title).toBe(title)
      if (hits === '3') expect(dice(table.nextForm())).toBe(5 + 7)
    }
  })

  test('a fight is one service; an engulfed guard is hurt each phase until he breaks free', () => {
    const { table, spiritId } = summoner()
    const guard = table.npc('Guard', gunner({}, { attributes: { bod: 6, str: 6 } }))
    table.fight(guard)
    table.run('companion.join')
    rollInitiative(table)
    const targets = field(table.form('sr4.shoot', { characterId: guard }), 'target').options
    expect(targets.map(({ label }) => label)).toEqual(['Wren'])
    until(table, 'Spirit of water')
    table.run('sr4.materialise', { characterId: spiritId })
    table.run('sr4.next')
    until(table, 'Spirit of water')
    table.run('sr4.strike', { characterId: spiritId }, { dice: '1' })
    table.next({ dice: '0' })
    table.next({ dice: '5' })
    expect([borne(table, guard), partOf(table, spiritId).services]).toEqual([['Engulfed'], 2])
    table.run('sr4.next')
    until(table, 'Spirit of water')
    expect(table.nextForm().title).toBe('Guard resists 4P')
    table.next({ dice: '1' })
    expect(table.status(guard).physical).toBe(3)
    until(table, 'Guard')
    table.run('effect.action', { characterId: guard, name: 'Break free' }, { dice: '2' })
    table.next({ dice: '3' })
    expect(borne(table, guard)).toEqual([])
  })

  test('Confusion takes its net hits off the victim’s pools, costs a service, and goes with the spirit', () => {
    const { table, wren, spiritId } = summoner()
    const guard = table.npc('Guard', gunner())
    table.run('sr4.materialise', { characterId: spiritId })
    table.run('effect.action', { characterId: spiritId, name: 'Confusion' }, { dice: '4' })
    table.next({ dice: '1' })
    expect(dice(table.form('sr4.test', { characterId: guard, skillId: 'pistols' }))).toBe(10 - 3)
    expect(chips(table, spiritId)).toContain('2 services')
    table.run('sr4.dismiss-spirit', { characterId: wren })
    expect(borne(table, guard)).toEqual([])
  })

  test('an opponent’s spirit is hidden until it materialises, and leaves after its last service', () => {
    const table = new TestTable('sr4')
    table.pc('Ace', {})
    const crow = table.npc('Crow', mage())
    table.fight(crow)
    rollInitiative(table)
    table.run('sr4.summon', { characterId: crow }, { kind: 'earth', force: 3, dice: '1', against: '0' })
    table.next({ dice: '2' })
    const id = table.idOf('Spirit of earth')
    expect(table.row(id).hidden).toBe(true)
    until(table, 'Spirit of earth')
    table.run('sr4.materialise', { characterId: id })
    expect(table.row(id).hidden).toBe(false)
    table.run('encounter.end')
    expect(partOf(table, id)).toBeUndefined()
  })
})

describe('counterspelling', () => {
  test('4 hits, and the protector rolls 2: Willpower rolls of 2 and 1 leave no harm and Force + 1 boxes', () => {
    const table = new TestTable('sr4')
    const [wren, ace, bea] = [table.pc('Wren', mage()), table.pc('Ace', {}), table.pc('Bea', {})]
    const crow = table.npc('Crow', mage())
    table.run('sr4.counterspell', { characterId: wren })
    const cast = (area) => table.run('sr4.cast', { characterId: crow }, { target: ace, area, force: 4, dice: '4' })
    cast([bea])
    for (const hits of ['2', '2', '1', '4']) table.next({ dice: hits })
    expect([table.status(ace).physical, table.status(bea).physical]).toEqual([0, 5])
    cast([])
    expect(field(table.nextForm(), 'counterspelling')).toMatchObject({ value: '4', hint: 'From Wren' })
  })

  test('dispelling weakens a spell and then ends it, with its drain', () => {
    const table = new TestTable('sr4')
    const [wren, crow] = [table.pc('Wren', mage()), table.npc('Crow', mage())]
    table.run('sr4.cast', { characterId: crow, spellId: 'shell' }, { force: 4, dice: '3' })
    table.next({ dice: '3' })
    expect(shown(table.form('sr4.dispel', { characterId: wren }), 'The spell: dice')).toBe(4 + 5)
    for (const left of [1, undefined]) {
      table.run('sr4.dispel', { characterId: wren }, { dice: '3', against: '1' })
      expect(table.nextForm().title).toBe('Wren resists 3S drain')
      table.next({ dice: '3' })
      expect(table.records.characters[crow].borne[0]?.values.hits).toBe(left)
    }
  })
})

describe('the astral', () => {
  test('Charisma 5 and 2 net hits make DV 5, which a Force 3 spirit resists with 3 dice', () => {
    const table = new TestTable('sr4')
    const [wren, foe] = [table.pc('Wren', mage()), table.npc('Gust', spirit('air', 3))]
    table.run('sr4.project', { characterId: wren })
    table.fight(foe)
    rollInitiative(table)
    table.run('sr4.astral-attack', { characterId: wren }, { damage: 'physical', dice: '3' })
    expect(dice(table.nextForm())).toBe(6)
    table.next({ dice: '1' })
    expect([table.nextForm().title, dice(table.nextForm())]).toEqual(['Gust resists 5P', 3])
  })

  test('perceiving costs 2 dice on physical tasks, and assensing reads the sheet by its hits', () => {
    const table = new TestTable('sr4')
    const wren = table.pc('Wren', mage({ skills: [skill('Assensing', 4, 'int'), skill('Climbing', 3, 'str')] }))
    table.npc('Crow', mage({ attributes: { mag: 6 } }))
    table.run('sr4.perceive', { characterId: wren })
    expect(dice(table.form('sr4.test', { characterId: wren, skillId: 'climbing' }))).toBe(6 - 2)
    const read = (hits) => table.run('sr4.assense', { characterId: wren }, { dice: hits }).summary
    expect(read('1')).toMatch(/: unhurt; Awakened$/)
    expect(read('3')).toMatch(/Magic higher than Wren’s$/)
    expect(read('4')).toMatch(/Essence 6; Magic 6$/)
    table.run('sr4.project', { characterId: wren })
    expect(chips(table, wren)).toContain('Projection, 5 hours')
  })
})

describe('powers on a victim', () => {
  function usedOnMark(kind, name) {
    const table = new TestTable('sr4')
    const mark = table.pc('Mark', { attributes: { rea: 3, int: 3 }, skills: [skill('Climbing', 3, 'str')] })
    const id = table.npc('Sprite', spirit(kind, 4))
    const rates = () => {
      const play = readOnlyPlay(table.records)
      return ['walking', 'running'].map((pace) => rateOf(play, play.character(mark), pace).value)
    }
    return { table, mark, rates, use: (values) => table.run('effect.action', { characterId: id, name }, values) }
  }

  test.each([
    ['Movement: hasten', [40, 100]],
    ['Movement: slow', [2, 6]],
    ['Binding', [0, 0]],
  ])('%s at Force 4 makes a human’s 10 and 25 m into %j', (name, metres) => {
    const { use, rates } = usedOnMark('earth', name)
    use()
    expect(rates()).toEqual(metres)
  })

  test.each(['=2', '6 5 4 4 3 2'])('Accident makes one test glitch, with dice of %s', (typed) => {
    const { table, mark, use } = usedOnMark('air', 'Accident')
    use({ dice: '=3' })
    table.next({ dice: '=1' })
    const climb = () => table.run('sr4.test', { characterId: mark, skillId: 'climbing' }, { dice: typed }).summary
    expect([climb(), climb()].map((said) => /glitch/.test(said))).toEqual([true, false])
  })
})
