import { describe, expect, it } from 'vitest'
import { sr3 as migration } from '@main/storage/migrations/format-2/sr3'
import { sr4 as sr4Migration } from '@main/storage/migrations/format-2/sr4'
import { sheetSchema } from '@shared/systems/sr3/sheet'
import { sheetSchema as sr4Sheet } from '@shared/systems/sr4/sheet'
import { readCharacterFile } from '@main/importers/character-files'
import { drag, layFloor } from '../../support/floor'
import { field, said, shown, TestTable } from '../../support/table'
import { AP, gun, implant, skill, wearing } from './combat/support'

const RIGGER = {
  attributes: { bod: 4, qui: 4, int: 6, wil: 4 },
  skills: [skill('Gunnery', 4), skill('Car', 5)],
  ...implant({ controlRig: 2 }),
  ...wearing(5, 3),
}
const DRONE = {
  nature: 'vehicle',
  vehicle: { body: 2, armour: 3, pilot: 3, sensor: 3, handling: 3 },
  weapons: [gun({ kind: 'assault-rifle', power: 8, modes: 'SA/BF/FA', magazine: 60 })],
}
const VAN = { nature: 'vehicle', vehicle: { body: 4, armour: 2, handling: 4, speed: 100, autonav: 0 } }
const GUARD = {
  attributes: { qui: 1, int: 1 },
  skills: [skill('Heavy Weapons', 6), skill('Bike', 3)],
  weapons: [gun({ kind: 'hmg', power: 12, level: 'S', modes: 'SA' })],
}

const bringIn = (table, character) =>
  table.command('character.import', { imports: [{ character, kind: 'pc', replaceId: null, portrait: null }] })

function garage(rules = []) {
  const table = new TestTable('sr3', rules)
  const companions = [
    ['Hound', 'drone', DRONE],
    ['Van', 'vehicle', VAN],
  ].map(([name, kind, sheet]) => ({ name, kind, sheet, notes: '', monitors: {} }))
  const blank = { format: 'Test', player: '', notes: '', balances: {}, upkeep: [], monitors: {}, warnings: [] }
  bringIn(table, { ...blank, name: 'Kite', sheet: RIGGER, companions })
  const [kite, hound, van] = ['Kite', 'Hound', 'Van'].map((name) => table.idOf(name))
  const guard = table.npc('Guard', GUARD)
  const control = (vehicle, mode) => table.run('sr3.take-control', { characterId: kite }, { vehicle, mode })
  const fight = () => {
    table.fight(guard)
    if (!table.rows.some(({ id }) => id === hound)) table.run('companion.join', {}, { companions: [hound] })
    for (const { id, offers } of table.rows)
      if (offers.some(({ label }) => label === 'Initiative')) table.run('sr3.initiative', { characterId: id })
  }
  /** The guard hits with one success, out of turn. */
  const hit = (target) => {
    const shot = { procedure: 'sr3.shoot', params: { characterId: guard } }
    table.command('step.submit', { target: shot, values: { target, dice: '=1' } }, true)
  }
  return { table, kite, hound, van, guard, control, fight, hit }
}

const dice = (form) => parseInt(field(form, 'dice').summary)
const tn = (form) => shown(form, 'Target number')

describe('gunnery', () => {
  it('a hand weapon is +2 once the vehicle has been moved on the floor plan', () => {
    const { table, kite, van, guard, control, fight } = garage()
    table.command('character.edit', { id: kite, path: ['sheet', 'weapons'], value: [gun()], label: 'Weapons' })
    control(van, 'manual')
    fight()
    if (!table.rows.some(({ id }) => id === van)) table.run('companion.join', {}, { companions: [van] })
    layFloor(table, { [van]: [10, 10], [kite]: [10, 10], [guard]: [12, 13] })
    const aim = () => tn(table.form('sr3.shoot', { characterId: kite }, { target: guard }))
    const parked = aim()
    drag(table, van, [[14, 10]], { overrule: true })
    expect([aim() - parked, table.status(van).speed]).toEqual([2, 4])
  })

  it.each([
    [null, 3, false],
    ['remote', 4, false],
    ['jumped', 4, true],
  ])('under %s control rolls %i dice', (mode, expected, hasPool) => {
    const { table, hound, guard, control, fight } = garage()
    if (mode) control(hound, mode)
    fight()
    const form = table.form('sr3.shoot', { characterId: hound }, { target: guard })
    expect([dice(form), !!field(form, 'pool')]).toEqual([expected, hasPool])
  })

  it('a mount halves recoil, and a lock adds half the Sensor against the Signature', () => {
    const { table, hound, guard, control, fight } = garage()
    control(hound, 'jumped')
    fight()
    const shot = (values) => table.form('sr3.shoot', { characterId: hound }, { target: guard, ...values })
    expect(tn(shot({ mode: 'FA', rounds: 6 })) - tn(shot({ mode: 'SA' }))).toBe(3)
    table.run('sr3.lock-on', { characterId: hound }, { target: guard, dice: '=1' })
    expect(shot({ mode: 'SA' }).objections).toHaveLength(1)
    expect([dice(shot({ mode: 'SA' })), tn(shot({ mode: 'SA', inTheOpen: true }))]).toEqual([5, 3])
  })
})

describe('in a fight', () => {
  it.each([[[]], [[AP]]])('a drone left to its Pilot acts just after its owner, with %j', (rules) => {
    const { table, fight } = garage(rules)
    fight()
    const order = []
    for (; table.actor && order.length < 12; table.run('sr3.next')) order.push(table.actor)
    expect(order[order.indexOf('Kite') + 1]).toBe('Hound')
  })

  it('a rig adds 2 Reaction and a die for each level, but only while jumped in', () => {
    const { table, kite, van, guard, control } = garage()
    table.fight(guard)
    const initiative = () => table.form('sr3.initiative', { characterId: kite })
    expect(dice(initiative())).toBe(1)
    control(van, 'jumped')
    expect(dice(initiative())).toBe(3)
    table.run('sr3.initiative', { characterId: kite }, { dice: '1 1 1' })
    expect(table.row(kite).score.explained.value).toBe(12)
  })

  it('an order is 2 harder from inside another vehicle', () => {
    const { table, kite, hound, van, control } = garage()
    control(van, 'jumped')
    const entry = table.run('sr3.order-drone', { characterId: kite }, { order: 'Guard the door', dice: '=1' })
    expect([tn(entry), table.status(hound).order]).toEqual([6, 'Guard the door'])
  })
})

describe('driving', () => {
  it('Handling 4 in tight streets is 7, less twice the rig in combat, plus 2 for the combat', () => {
    const { table, van, control, fight } = garage()
    control(van, 'jumped')
    fight()
    const form = table.form('sr3.drive', { characterId: van }, { terrain: 'tight', pool: 3 })
    expect([dice(form), tn(form)]).toEqual([8, 5])
  })

  it('a crash at 75 m a turn is 8S, and what gets through reaches a belted rider a level lower', () => {
    const { table, kite, van, control } = garage()
    control(van, 'manual')
    table.run('sr3.drive', { characterId: van }, { speed: 75, dice: '=1' })
    table.run('sr3.crash-test', { characterId: van }, { dice: '0' })
    expect(table.nextForm().title).toBe('Van resists 8S from the crash')
    table.next({ dice: '=2' })
    expect([table.nextForm().title, tn(table.nextForm())]).toEqual(['Kite resists 8L from the crash', 5])
    table.next({ dice: '0' })
    expect([table.status(van), table.status(kite)]).toMatchObject([{ physical: 3, speed: 0 }, { physical: 1 }])
  })

  it('a getaway is run with driving tests', () => {
    const { table, van, guard, control } = garage()
    control(van, 'jumped')
    const template = table.query('library', {}).find(({ name }) => name === 'Street bike')
    table.run('sr3.add-vehicle', { characterId: guard }, { template: template.id })
    table.run('sr3.take-control', { characterId: guard })
    table.run('sr3.getaway.start', {}, { [`behind.${table.idOf(template.name)}`]: 3, escape: 5 })
    table.run('sr3.getaway.turn', {}, { dice: '=1' })
    table.next({ dice: '=5' })
    expect(said(table.query('place', { place: 'tools', subjectId: null }).panels[0])).toBe('Van gets away.')
  })
})

it('a rigger dodges with Control Pool, feels Serious damage as 6M, and is thrown out of a wreck', () => {
  const { table, kite, hound, control, fight, hit } = garage()
  control(hound, 'jumped')
  fight()
  // Against a vehicle, 12S is 6M. The second hit makes its damage Serious, and the fourth wrecks it.
  const felt = [1, 2, 3, 4].map(() => {
    hit(hound)
    expect(JSON.stringify(table.nextForm())).toContain('Control Pool')
    table.next()
    table.next({ dice: '0' })
    const title = table.step && table.nextForm().title
    if (title) table.next({ dice: '=2' })
    return title
  })
  expect(felt).toEqual([null, 'Kite resists 6M from feedback', null, 'Kite resists 6M from feedback'])
  expect(table.status(kite)).toMatchObject({ physical: 2, controls: null })
})

it('the generator’s drones come in armed, modified and dented', () => {
  const drone = {
    name: 'Yard dog',
    Handling: '3/5',
    'Speed/Accel': '70/8',
    'Body/Armor': '2/6',
    'Sig/Autonav': '4/0',
    'Pilot/Sensor': '2/1',
    Notes: 'Remote Turret w/MMG (GasVent-III, 200 rds), Autosoft: Sharpshooter 2',
    conditionDamage: 3,
    vehicleMods: [{ label: 'Drone pilot', rating: 4, cost: 100 }],
  }
  const attributes = { Body: 3, Quickness: 3, Strength: 3, Charisma: 3, Intelligence: 3, Willpower: 3 }
  const file = { name: 'Kite', edition: 'SR3', attributes, skills: [], drones: [drone] }
  const table = new TestTable('sr3')
  bringIn(table, readCharacterFile(JSON.stringify(file), 'kite.json').character)
  const [characterId, target] = [table.idOf('Yard dog'), table.npc('Guard')]
  expect(table.status(characterId).physical).toBe(3)
  expect(table.records.characters[characterId].sheet.weapons).toMatchObject([{ magazine: 200, recoilCompensation: 3 }])
  table.fight(target)
  table.run('companion.join', {}, { companions: [characterId] })
  expect(dice(table.form('sr3.shoot', { characterId }, { target }))).toBe(6)
})

it.each([
  ['SR3', migration, sheetSchema],
  ['SR4', sr4Migration, sr4Sheet],
])('format 1’s %s vehicle rows become companions and templates', (_game, { records }, schema) => {
  const row = () => ({ id: 'v', name: 'Old van', handling: 2, speed: 80, body: 4, armour: 2, notes: 'Dented' })
  const characters = { a: { id: 'a', kind: 'pc', extraIn: null, status: {}, sheet: { vehicles: [row()] } } }
  const library = { b: { list: 'vehicles', value: row() } }
  records({ characters, library, encounters: {} })
  expect(characters.a.sheet).toEqual({})
  expect(characters.a000).toMatchObject({ kind: 'pc', notes: 'Dented', companion: { kind: 'vehicle', ownerId: 'a' } })
  for (const sheet of [characters.a000.sheet, library.b.value])
    expect(schema.parse(sheet).vehicle).toMatchObject({ handling: 2, speed: 80, body: 4, armour: 2 })
})

describe('on a floor plan', () => {
  it('a drone joins beside its owner, and a rider goes where the van goes', () => {
    const table = garage().table
    const [kite, hound, van, guard] = ['Kite', 'Hound', 'Van', 'Guard'].map((name) => table.idOf(name))
    table.fight(guard)
    layFloor(table, { [kite]: [10.5, 10.5], [guard]: [50.5, 10.5] })
    table.run('companion.join', {}, { companions: [hound, van] })
    const at = (id) => table.encounter.floor.tokens[id].at
    expect([at(hound), at(van)].sort()).toEqual([
      [11.5, 10.5],
      [9.5, 10.5],
    ])
    table.run('sr3.take-control', { characterId: kite }, { vehicle: van, mode: 'manual' }, true)
    table.run('sr3.initiative', { characterId: guard }, { dice: '1' })
    table.run('sr3.initiative', { characterId: kite }, { dice: '1' })
    expect(() => drag(table, kite, [[12, 12]])).toThrow('Kite is in Van.')
    drag(table, van, [[40.5, 10.5]])
    expect(at(kite)).toEqual([40.5, 10.5])
    expect(field(table.form('sr3.shoot', { characterId: guard }, { target: kite }), 'range').value).toBe('10')
  })
})
