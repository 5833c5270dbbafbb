import { describe, expect, it } from 'vitest'
import { roundsLeft } from '@rules/campaign/ammunition'
import { readAvailability } from '@rules/sr3/market'
import { linkTargetsIn } from '@shared/model/link-targets'
import { field, said, shown, TestTable } from '../../support/table'

function shopper(system, sheet = {}, money = 10_000) {
  const table = new TestTable(system)
  const characterId = table.pc('Kite', sheet)
  const currency = system === 'gurps' ? 'money' : 'nuyen'
  const line = {
    id: 'cash',
    characterId,
    sessionId: null,
    date: null,
    currency,
    amount: money,
    kind: 'award',
    reason: '',
  }
  table.records = { ...table.records, ledger: { cash: line } }
  return {
    table,
    characterId,
    run: (procedure, values, params, overrule) => table.run(procedure, { characterId, ...params }, values, overrule),
    form: (procedure, values) => table.form(procedure, { characterId }, values),
    kite: () => table.records.characters[characterId],
    money: () => table.balances(characterId)[system === 'gurps' ? 'Money' : 'Nuyen'],
  }
}

const ETIQUETTE = { id: 'e', name: 'Etiquette', attribute: 'cha', rating: 4 }
const FIXER = { id: 'f', name: 'Marrow', level: 2, connection: 4, loyalty: 2 }
const RIFLE = { list: 'weapons', name: 'Rifle', value: { price: 1000, availability: '5/6 days', streetIndex: 1.5 } }

describe('buying in Shadowrun 3', () => {
  it.each([
    ['4/48hrs', { tn: 4, hours: 48 }],
    ['12/3 wks', { tn: 12, hours: 504 }],
    ['6/1Month', { tn: 6, hours: 720 }],
    ['8/14', { tn: 8, hours: 336 }],
    ['Always', null],
    ['7days', null],
  ])('reads the Availability %s', (written, read) => expect(readAvailability(written)).toEqual(read))

  it('pays the street price, divides the time by the successes, and delivers on the day', () => {
    const { table, run, form, kite, money } = shopper('sr3', { skills: [ETIQUETTE], contacts: [FIXER] })
    table.run('calendar.set', {}, { date: '2060-03-01' })
    const preview = form('shop.buy', { ware: RIFLE })
    expect(['Price', 'Dice', 'Target number'].map((label) => shown(preview, label))).toEqual([1500, 5, 5])
    expect(run('shop.buy', { ware: RIFLE, dice: '5 5 1 2 3' }).summary).toMatch(/orders Rifle for 1,500¥/)
    expect([money(), kite().orders[0].due]).toEqual([8500, '2060-03-04'])
    table.run('calendar.advance', {}, { days: 2 })
    expect(kite().sheet.weapons).toEqual([])
    expect(said(table.run('calendar.advance', {}, { days: 1 }))).toContain('Kite gets Rifle')
    expect([kite().sheet.weapons[0].name, kite().orders]).toEqual(['Rifle', []])
  })

  it('costs nothing when nothing is found, and refunds a cancelled order', () => {
    const { table, run, form, kite, money } = shopper('sr3', { skills: [ETIQUETTE] })
    table.run('calendar.set', {}, { date: '2060-03-01' })
    expect(run('shop.buy', { ware: RIFLE, dice: '1 2 3 4' }).summary).toMatch(/cannot find/)
    expect(money()).toBe(10_000)
    const patient = form('shop.buy', { ware: RIFLE, patience: 2 })
    expect([shown(patient, 'Target number'), shown(patient, 'Price')]).toEqual([3, 1700])
    run('shop.buy', { ware: RIFLE, patience: 2, dice: '1 2 2 3' })
    expect(kite().orders[0].due).toBe('2060-03-11')
    run('shop.cancel-order', {}, { orderId: kite().orders[0].id })
    expect([money(), kite().orders]).toEqual([10_000, []])
  })

  it('objects to a price that is beyond the buyer, and sells at 30%', () => {
    const { run, kite, money } = shopper('sr3', {}, 1200)
    expect(() => run('shop.buy', { ware: RIFLE, source: 'found' })).toThrow('Kite is 300¥ short.')
    run('shop.buy', { ware: RIFLE, source: 'shop' })
    run('shop.sell', { item: `weapons/${kite().sheet.weapons[0].id}` })
    expect([money(), kite().sheet.weapons]).toEqual([500, []])
  })

  it('takes the headgear off with the helmet that is sold', () => {
    const { run, kite } = shopper('sr3')
    run('shop.buy', { ware: { list: 'gear', name: 'Helmet', value: { price: 200 }, sets: { headgear: 'security' } } })
    expect(kite().sheet.headgear).toBe('security')
    run('shop.sell', { item: `gear/${kite().sheet.gear[0].id}` })
    expect(kite().sheet.headgear).toBe('none')
  })

  it('fits a smartgun and a thrown weapon to whoever takes them', () => {
    const { table, characterId: id, kite } = shopper('sr3', { attributes: { str: 6 } })
    const take = (list, name, value, more) =>
      table.command('library.take', { id, ware: { list, name, value, ...more } })
    take('weapons', 'Gun', { notes: 'Accessories: Smartgun' })
    take('weapons', 'Knife', { kind: 'thrown-knife', power: 3 }, { strength: 3 })
    expect(kite().sheet.weapons).toMatchObject([{ sight: 'none' }, { power: 6 }])
    take('cyberware', 'Smartlink', { essence: 0.5 })
    expect(kite().sheet.weapons[0].sight).toBe('smartlink')
  })
})

describe('buying in Shadowrun 4', () => {
  const ware = { list: 'weapons', name: 'Rifle', value: { price: 2000, availability: 6 } }

  it('has a contact search for a fee, an interval to each roll', () => {
    const { table, run, form, kite, money } = shopper('sr4', { contacts: [FIXER] })
    table.run('calendar.set', {}, { date: '2070-01-01' })
    expect(['Price', 'Dice pool'].map((label) => shown(form('shop.buy', { ware }), label))).toEqual([2400, 10])
    run('shop.buy', { ware, dice: '=4', rest: false })
    expect([table.step, money()]).toEqual(['sr4.search', 10_000])
    table.next({ dice: '=2' })
    expect([table.step, money(), kite().orders[0].due]).toEqual([null, 7600, '2070-01-05'])
  })

  it('ends on a critical glitch', () => {
    const { run, money } = shopper('sr4', { contacts: [FIXER] })
    expect(run('shop.buy', { ware, dice: '0g' }).summary).toBe('Kite cannot find Rifle')
    expect(money()).toBe(10_000)
  })

  it('makes a companion of a drone, and sells it again', () => {
    const { table, run, money, characterId } = shopper('sr4')
    run('shop.buy', {
      ware: { list: 'npcs', name: 'Flyer', companionKind: 'drone', value: { vehicle: { price: 3000 } } },
    })
    expect(table.records.characters[table.idOf('Flyer')].companion.ownerId).toBe(characterId)
    run('shop.sell', { item: table.idOf('Flyer') })
    expect([money(), Object.keys(table.records.characters)]).toEqual([7900, [characterId]])
  })
})

it('buys a GURPS weapon with each of its uses, and sells them with the last one at half price', () => {
  const { run, kite, money } = shopper('gurps')
  const parts = ['Swung', 'Thrust'].map((use) => ({ list: 'meleeWeapons', value: { name: `Knife (${use})` } }))
  const ware = { list: 'gear', name: 'Knife', value: { cost: 40 }, parts }
  run('shop.buy', { ware })
  run('shop.buy', { ware })
  expect([kite().sheet.gear[0].quantity, kite().sheet.meleeWeapons.length, money()]).toEqual([2, 2, 9920])
  const item = `gear/${kite().sheet.gear[0].id}`
  run('shop.sell', { item, quantity: 1 })
  expect(kite().sheet.meleeWeapons).toHaveLength(2)
  run('shop.sell', { item })
  expect([kite().sheet.gear, kite().sheet.meleeWeapons, money()]).toEqual([[], [], 9960])
})

describe.each(['sr3', 'sr4'])('reloading in %s', (system) => {
  function afterFiring(fired, gear) {
    const shop = shopper(system, { weapons: [{ id: 'gun', name: 'Gun', magazine: 15 }], gear })
    const records = structuredClone(shop.table.records)
    records.characters[shop.characterId].status.roundsFired.gun = fired
    shop.table.records = records
    const state = () => [
      15 - (shop.kite().status.roundsFired.gun ?? 0),
      ...shop.kite().sheet.gear.map((each) => each.quantity),
    ]
    return { reload: (values) => shop.run(`${system}.reload`, values), state }
  }
  const stock = (rounds, quantity, fits = 'any') => ({ id: rounds, name: rounds, rounds, quantity, fits })

  it('is free without spare rounds that fit', () => {
    const { reload, state } = afterFiring(10, [stock('regular', 5, 'smg')])
    reload()
    expect(state()).toEqual([15, 5])
  })

  it('draws what there is, and then objects', () => {
    const { reload, state } = afterFiring(10, [stock('regular', 6)])
    reload()
    expect(state()).toEqual([11, 0])
    expect(reload).toThrow('no spare Regular rounds')
  })

  it('puts back the rounds that make way for another kind', () => {
    const { reload, state } = afterFiring(10, [stock('regular', 1), stock('apds', 20)])
    reload({ ammunition: 'apds' })
    expect(state()).toEqual([15, 6, 5])
  })
})

describe('contacts', () => {
  it('add their level or Loyalty to a social test', () => {
    const sr3 = shopper('sr3', { skills: [ETIQUETTE], contacts: [FIXER] })
    expect(shown(sr3.form('sr3.social', { other: 'contact:f' }), 'Dice')).toBe(5)
    const sr4 = shopper('sr4', { skills: [ETIQUETTE], contacts: [FIXER] })
    const opposed = sr4.form('sr4.test', { contact: 'f', kind: 'opposed' })
    expect([shown(opposed, 'Dice pool'), field(opposed, 'opponentName').value]).toEqual([9, 'Marrow'])
  })

  it.each([
    ['sr3', { dice: '4 5 1 1 2' }, 'some useful details'],
    ['sr4', { dice: '=3' }, 'a good deal'],
    ['gurps', { reach: '9', dice: '9' }, 'a good deal'],
    ['gurps', { reach: '10' }, 'cannot be reached'],
  ])('do legwork in %s for a fee, and the players hear nothing of its subject', (system, dice, answer) => {
    const sheet =
      system === 'gurps' ? { contacts: [{ id: 'f', name: 'Marrow' }] } : { skills: [ETIQUETTE], contacts: [FIXER] }
    const { run, money } = shopper(system, sheet)
    const entry = run('contact.legwork', { topic: 'the mole', fee: 200, ...dice })
    expect(entry.summary).toContain(answer)
    expect([entry.sharedSummary, money()]).toEqual(['Kite asks Marrow for legwork', 9800])
    expect(entry.lines.at(-1).text).toMatch(/^Marrow is paid \$?200¥?\.$/)
  })

  it('are linked from notes, which follow a new name', () => {
    const { table, characterId: id } = shopper('sr3', { contacts: [FIXER] })
    table.command('note.create', { title: 'Job', kind: 'job' })
    const [noteId] = Object.keys(table.records.notes)
    table.command('note.edit', { id: noteId, path: ['body'], value: 'Ask [[Marrow]].', label: 'Text' })
    table.command('character.edit', { id, path: ['sheet', 'contacts', 0, 'name'], value: 'Bones', label: 'Name' })
    expect(table.records.notes[noteId].body).toBe('Ask [[Bones]].')
    expect(linkTargetsIn(table.records).at(-1)).toMatchObject({ title: 'Bones', ownerId: id })
  })
})

describe.each([
  ['sr3', 1],
  ['sr4', 0],
])('grenades in %s', (system, magazine) => {
  const ware = { list: 'weapons', name: 'Frag', value: { kind: 'grenade', magazine, price: 30 } }

  it('share one row, which counts them down and takes in more', () => {
    const { table, run, kite } = shopper(system)
    const rows = () => kite().sheet.weapons.map(({ magazine, price }) => [magazine, price])
    run('shop.buy', { ware, quantity: 3 })
    expect(rows()).toEqual([[3, 90]])
    table.fight(table.npc('Mark'))
    run(system === 'sr3' ? 'sr3.grenade' : 'sr4.shoot', {}, {}, true)
    table.finish()
    run('shop.buy', { ware, quantity: 2 })
    expect([rows(), kite().status.roundsFired]).toEqual([[[4, 120]], {}])
  })
})

describe.each([
  ['sr3', 'sr3.grenade', { kind: 'grenade', magazine: 1, price: 100 }, { kind: 'thrown-knife', magazine: 1 }, 30],
  ['sr4', 'sr4.shoot', { kind: 'grenade', magazine: 1, price: 100 }, { kind: 'thrown-knife', magazine: 1 }, 30],
  ['gurps', 'gurps.shoot', null, { skill: 'Thrown Weapon (Knife)', firearm: false, magazine: 1 }, 50],
])('throwing what one owns in %s', (system, procedure, value, knife, resale) => {
  const part = { name: 'Frag (Thrown)', skill: 'Throwing', firearm: false, damage: '1d cr ex', magazine: 1 }
  const ware = value
    ? { list: 'weapons', name: 'Frag', value }
    : { list: 'gear', name: 'Frag', value: { cost: 100 }, parts: [{ list: 'weapons', value: part }] }

  function afterThrowing(shop, how) {
    const { table, run } = shop
    table.fight(table.npc('Mark'))
    run(how, {}, {}, true)
    const left = () => roundsLeft(shop.kite(), shop.kite().sheet.weapons[0])
    const inFight = left()
    table.run('encounter.end', {}, {}, true)
    return { inFight, left }
  }

  it('uses a grenade up for good, and sells the rest by the piece', () => {
    const shop = shopper(system)
    const { table, characterId, run, form, kite, money } = shop
    run('shop.buy', { ware, quantity: 4 })
    const { left } = afterThrowing(shop, procedure)
    expect([left(), !!form(`${system}.reload`).blocked]).toEqual([3, true])
    const item = `${ware.list}/${kite().sheet[ware.list][0].id}`
    run('shop.sell', { item, quantity: 2 })
    expect([left(), money()]).toEqual([1, 10_000 - 400 + 2 * resale])
    const path = value ? ['sheet', 'weapons', 0, 'magazine'] : ['sheet', 'gear', 0, 'quantity']
    table.command('character.edit', { id: characterId, path, value: 5, label: 'Number' })
    expect(left()).toBe(5)
  })

  it('has a knife back when the fight is over', () => {
    const shop = shopper(system, { weapons: [{ id: 'knife', name: 'Knife', ...knife }] })
    const { inFight, left } = afterThrowing(shop, `${system}.shoot`)
    expect([inFight, left()]).toEqual([0, 1])
  })
})
