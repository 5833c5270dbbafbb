import { describe, expect, it } from 'vitest'
import { drag, layFloor, line, place } from '../../support/floor'
import { field, said, TestTable } from '../../support/table'
import { carrying, dice, gunner, rollInitiative, setGuide, skill, toggle } from './support'

/** Ace, who acts first, and NPCs with Reaction 3, each at their place. */
function fightOn(places, { walls = [], sheet = gunner(), rolls = true, sheets = {} } = {}) {
  const table = new TestTable('sr4')
  const ids = Object.fromEntries(
    Object.keys(places).map((name) => [name, name === 'Ace' ? table.pc(name, sheet) : table.npc(name, sheets[name])]),
  )
  const { Ace: characterId, ...foes } = ids
  table.fight(...Object.values(foes))
  layFloor(
    table,
    Object.fromEntries(Object.entries(places).flatMap(([name, at]) => (at ? [[ids[name], at]] : []))),
    walls,
  )
  if (rolls) rollInitiative(table)
  const form = (id, values) => table.form(`sr4.${id}`, { characterId }, values)
  const act = (id, values) => table.run(`sr4.${id}`, { characterId }, values)
  return { table, ...ids, form, act }
}

const valueOf = (form, key) => field(form, key)?.value
const marks = ({ drawings }) => drawings.filter(({ kind }) => kind === 'mark').map(({ label }) => label)
const objections = (form) => form.objections.map(({ message }) => message)
const floorOf = (table) => table.query('table', {}).floor
const limits = (table, id) => floorOf(table).allowances[id].limits.map(({ most }) => most)
const isRunning = (table, id) => table.status(id).conditions.includes('running')

function finishTurn(table) {
  while (table.actor) table.run('sr4.next')
}

describe('a move', () => {
  const PLACES = { Ace: [0, 0], Mark: [60, 0] }

  it.each([
    [{}, [10, 25]],
    [{ metatype: 'dwarf' }, [8, 20]],
    [{ metatype: 'troll' }, [15, 35]],
    [carrying({ 'move.running': 5 }), [10, 30]],
  ])('has the rates of %o', (sheet, rates) => {
    const { table, Ace } = fightOn(PLACES, { sheet })
    expect(limits(table, Ace)).toEqual(rates)
  })

  it('adds up over the turn, becomes a run, and is refused past the running rate', () => {
    const { table, Ace, form } = fightOn(PLACES)
    expect(drag(table, Ace, [[10, 0]]).summary).toBe('Ace walks 10 m')
    expect(dice(form('shoot'))).toBe(10 - 2)
    expect(drag(table, Ace, [[20, 0]]).summary).toBe('Ace runs 10 m, 20 m this turn')
    expect(dice(form('shoot'))).toBe(10 - 1 - 2)
    expect(() => drag(table, Ace, [[26, 0]])).toThrow('That makes 26 m this turn, and Ace can go 25 m.')
    table.reverse('undo')
    expect([isRunning(table, Ace), floorOf(table).allowances[Ace].spent]).toEqual([false, 10])
  })

  it('counts out of phase, and gives a runner +2 against shots until their phase in the next turn', () => {
    const { table, Mark, act } = fightOn(PLACES)
    drag(table, Mark, [[45, 0]])
    finishTurn(table)
    rollInitiative(table)
    act('shoot', { dice: '=1' })
    expect(dice(table.nextForm())).toBe(3 + 2)
    table.next({ dice: '=3' })
    table.run('sr4.next')
    expect([isRunning(table, Mark), floorOf(table).allowances[Mark].spent]).toEqual([false, 0])
  })

  it('leaves running that the GM declared, and costs nothing before the first initiative', () => {
    const { table, Ace } = fightOn(PLACES, { rolls: false })
    expect(drag(table, Ace, [[40, 0]]).summary).toBe('Ace moves 40 m, before initiative')
    toggle(table, Ace, 'running')
    rollInitiative(table)
    drag(table, Ace, [[20, 0]])
    finishTurn(table)
    rollInitiative(table)
    expect(isRunning(table, Ace)).toBe(true)
  })

  it('goes 2 m further for each hit of a sprint', () => {
    const { table, Ace, act } = fightOn(PLACES, { sheet: gunner({}, { skills: [skill('Running', 3, 'str')] }) })
    act('sprint', { dice: '=3' })
    expect(limits(table, Ace)).toEqual([10, 25, 31])
    expect(drag(table, Ace, [[31, 0]]).summary).toBe('Ace runs 31 m')
  })

  it('takes a Simple Action to get up, and leaves cover and melee behind', () => {
    const { table, Ace } = fightOn(PLACES)
    for (const each of ['prone', 'good-cover', 'in-melee']) toggle(table, Ace, each)
    expect(drag(table, Ace, [[3, 0]]).summary).toBe('Ace gets up and walks 3 m')
    expect(table.status(Ace).conditions).toEqual([])
    expect(table.encounter.combatants.find(({ id }) => id === Ace).state.phase.simpleActions).toBe(1)
  })

  it('of a vehicle sets its speed, and takes its riders', () => {
    const { table, Ace, Van, Mark, form } = fightOn(
      { ...PLACES, Van: [0, 0] },
      { sheets: { Van: { vehicle: { body: 10, speed: 40 } } }, rolls: false },
    )
    for (const characterId of [Ace, Mark]) table.run('sr4.initiative', { characterId }, { dice: '0' })
    table.run('sr4.board', { characterId: Van }, { riders: [Ace] })
    expect(() => drag(table, Ace, [[1, 0]])).toThrow('Ace is in Van')
    expect(() => drag(table, Van, [[41, 0]])).toThrow('can go 40 m')
    drag(table, Van, [[30, 0]])
    const shot = form('shoot', { target: Mark })
    expect([valueOf(shot, 'range'), dice(shot)]).toEqual(['30', 10 - 1 - 3])
    table.run('encounter.end')
    expect(table.status(Van).speed).toBe(0)
  })

  it('on the astral plane takes nothing from the body’s walk', () => {
    const { table, Ace } = fightOn(PLACES, { sheet: { talent: 'magician', attributes: { mag: 5 } } })
    const cross = () => table.run('sr4.project', { characterId: Ace }, {}, true)
    drag(table, Ace, [[4, 0]])
    cross()
    drag(table, Ace, [[54, 0]])
    expect(floorOf(table).allowances[Ace].spent).toBe(50)
    cross()
    expect(drag(table, Ace, [[10, 0]]).summary).toBe('Ace walks 6 m, 10 m this turn')
  })

  it('into a foe’s reach costs 3 dice on a shot, and on the defence against one', () => {
    const { table, Ace, form, act } = fightOn({ Ace: [0, 0], Mark: [3, 0] })
    expect(dice(form('shoot'))).toBe(10)
    drag(table, Ace, [[2, 0]])
    expect([dice(form('shoot')), dice(form('shoot', { inMelee: false }))]).toEqual([10 - 3, 10])
    act('shoot', { dice: '=1' })
    expect(dice(table.nextForm({ modifier: 4 }))).toBe(3 + 4 - 3)
  })
})

describe('a shot', () => {
  const PLACES = { Ace: [0, 5], Mark: [20, 5] }

  it.each([
    ['nothing', [], 9],
    ['partial cover', [line('partial', 19, 0, 19, 9)], 9 - 2],
    ['good cover', [line('good', 19, 0, 19, 9)], 9 - 4],
    ['the shooter’s own cover', [line('good', 1, 0, 1, 9)], 9 - 1],
    ['a wall', [line('wall', 10, 0, 10, 9)], 9 - 6],
  ])('at medium range past %s', (_name, walls, pool) => {
    expect(dice(fightOn(PLACES, { walls }).form('shoot'))).toBe(pool)
  })

  it('goes through a shut door as a barrier', () => {
    const { form } = fightOn(PLACES, { walls: [line('door', 10, 0, 10, 9)] })
    expect(['barrier', 'blind'].map((key) => valueOf(form('shoot'), key))).toEqual(['door', true])
    expect(dice(form('shoot', { barrier: 'glass' }))).toBe(9)
  })

  it('has partial cover from a body in the way, unless the GM says no', () => {
    const { form, Mark, Ned } = fightOn({ ...PLACES, Ned: [10, 5] })
    expect(valueOf(form('shoot', { target: Mark }), 'between')).toEqual([Ned])
    expect([{}, { between: [] }].map((more) => dice(form('shoot', { target: Mark, ...more })))).toEqual([7, 9])
  })

  it('keeps an override against the same target only, and leaves no cover on them', () => {
    const { table, act, form, Mark, Ned } = fightOn({ ...PLACES, Ned: [0, 25] })
    const entry = act('shoot', { target: Mark, cover: 'good-cover', range: 50, dice: '=0' })
    expect(said(entry)).toContain('Range (m): 50, by the GM in place of 20')
    const answers = (target) => ['range', 'cover'].map((key) => valueOf(form('shoot', { target }), key))
    expect([answers(Mark), answers(Ned)]).toEqual([
      ['50', 'good-cover'],
      ['20', 'none'],
    ])
    expect(table.status(Mark).conditions).toEqual([])
    place(table, { [Mark]: [8, 5] })
    expect(answers(Mark)).toEqual(['8', 'good-cover'])
  })

  it('keeps cover that the GM gave the target, and asks as ever about one with no token', () => {
    const { table, form, Mark, Ned } = fightOn({ ...PLACES, Ned: null })
    toggle(table, Mark, 'good-cover')
    expect(valueOf(form('shoot', { target: Mark }), 'cover')).toBe('good-cover')
    const shot = form('shoot', { target: Ned })
    expect([valueOf(shot, 'range'), shot.drawings]).toEqual(['5', []])
  })

  it('with a spread catches the nearest beside the target', () => {
    const { form, Mark, Ned, Ola } = fightOn(
      { Ace: [0, 5], Mark: [8, 5], Ned: [8, 6], Ola: [8, 3], Pat: [8, 9] },
      { sheet: gunner({ kind: 'shotgun', ammunition: 'flechette', modes: 'SA' }) },
    )
    const caught = (spread) => valueOf(form('shoot', { target: Mark, spread }), 'beside')
    expect(['narrow', 'medium', 'wide'].map(caught)).toEqual([undefined, [Ned], [Ned, Ola]])
  })
})

describe('a blow', () => {
  const sheet = gunner({}, { meleeWeapons: [{ id: 'staff', name: 'Staff', dv: 2, reach: 2 }] })

  it('reaches the next square, and a metre more for each point of Reach', () => {
    const { form } = fightOn({ Ace: [0, 0], Mark: [3, 0] }, { sheet })
    expect(objections(form('strike', { weapon: 'staff' }))).toEqual([])
    expect(objections(form('strike', { weapon: 'unarmed' }))).toEqual(['Mark is 3 m away, and the blow reaches 1.5 m.'])
    expect(objections(form('strike', { weapon: 'unarmed', range: 1 }))).toEqual([])
  })

  it('is a charge after a run, and counts allies beside the target', () => {
    const { table, Ace, Mark, form } = fightOn({ Ace: [0, 0], Mark: [15, 0], Ned: [13, 0] })
    drag(table, Ace, [[14, 0]])
    expect(['charging', 'allies'].map((key) => valueOf(form('strike'), key))).toEqual([true, '0'])
    expect(valueOf(table.form('sr4.strike', { characterId: Mark }), 'allies')).toBe('1')
  })
})

describe('a grenade', () => {
  const sheet = gunner({ name: 'Grenade', kind: 'grenade', dv: 10, ap: -2, modes: 'SA', magazine: 0 })
  const PLACES = { Ace: [0, 10], Mark: [10, 10], Ned: [13, 10], Ola: [10, 12] }
  const walls = [line('wall', 8, 11, 15, 11)]

  it('shows each one’s DV, scatters, and spares whoever is behind a wall', () => {
    const { table, form, act, Mark, Ned } = fightOn(PLACES, { sheet, walls })
    expect(marks(form('shoot', { target: Mark }))).toEqual(['10P', 'Behind a wall', '4P'])
    act('shoot', { target: Mark, dice: '=0' })
    expect(table.next({ dice: '2', direction: '1' }).summary).toBe('Grenade lands 2 m long')
    expect(valueOf(table.nextForm(), 'caught')).toEqual([Mark, Ned])
    table.next()
    expect(table.nextForm().title).toBe('Mark resists 6P')
    table.next()
    expect(table.nextForm().title).toBe('Ned resists 8P')
  })

  it('at a spot counts the spot as its target, whatever the Target field says', () => {
    const { table, act, form } = fightOn(PLACES, { sheet })
    const [first, second] = ['2, 9', '1, 12'].map((spot) => dice(form('shoot', { spot })))
    act('shoot', { spot: '2, 9', dice: '=0' })
    table.next({ dice: '1', direction: '1' })
    table.next({ caught: [] })
    expect(['2, 9', '1, 12'].map((spot) => dice(form('shoot', { spot })))).toEqual([first, second - 2])
  })

  it('at a spot needs no new target when the last has fallen', () => {
    const { table, act, Mark } = fightOn(PLACES, { sheet })
    act('shoot', { target: Mark, dice: '=0' })
    table.finish()
    table.run('sr4.damage', { characterId: Mark }, { boxes: 30, track: 'physical' })
    expect(() => act('shoot', { dice: '=1' })).toThrow('Choose a target')
    expect(act('shoot', { spot: '5, 5', dice: '=1' }).summary).toBe('Ace throws Grenade: 1 hit')
  })

  it('that catches only someone hidden is told as catching nobody', () => {
    const { table, act, Mark } = fightOn({ Ace: [0, 10], Mark: [20, 10] }, { sheet })
    table.run('encounter.toggle-hidden', { characterId: Mark })
    act('shoot', { spot: '19, 10', dice: '=1' })
    table.next({ dice: '1', direction: '1' })
    expect(table.next()).toMatchObject({ summary: 'Grenade catches Mark', sharedSummary: 'Grenade catches nobody' })
  })

  it('at a spot meets no defence, names nobody, and is stopped by a wall unknown to the players', () => {
    const { table, form, act } = fightOn(PLACES, { sheet, walls })
    expect(act('shoot', { spot: '9, 9', dice: '=1' }).sharedSummary).toBe('Ace throws Grenade')
    const { summary, sharedSummary } = table.next({ dice: '6', direction: '2' })
    expect([summary, sharedSummary]).toEqual([
      'Grenade lands 4 m long and right, stopped by a wall',
      'Grenade lands off target',
    ])
    expect(valueOf(form('shoot'), 'spot')).toBe('')
  })
})

describe('suppressive fire', () => {
  const PLACES = { Ace: [0, 10], Mark: [19, 10], Ned: [10, 2], Ola: [15, 11] }

  it('exposes those in its triangle who are not prone, and stays drawn until the shooter’s next phase', () => {
    const { table, act, form, Mark, Ola } = fightOn(PLACES)
    expect(valueOf(form('suppress', { target: Mark }), 'exposed')).toEqual([Mark, Ola])
    toggle(table, Ola, 'prone')
    expect(valueOf(form('suppress', { target: Mark }), 'exposed')).toEqual([Mark])
    act('suppress', { target: Mark, dice: '=0' })
    expect(floorOf(table).drawings).toMatchObject([
      {
        label: 'Ace’s fire',
        corners: [
          [0, 10],
          [20, 5],
          [20, 15],
        ],
      },
    ])
    finishTurn(table)
    rollInitiative(table)
    expect(floorOf(table).drawings).toEqual([])
  })

  it('calls for one test a pass from a move across it, and none behind a wall', () => {
    const { table, act, Ned } = fightOn(PLACES, { walls: [line('wall', 12, 0, 12, 20)] })
    act('suppress', { spot: '20, 10', dice: '=2' })
    place(table, { [Ned]: [14, 5] })
    drag(table, Ned, [[14, 15]])
    expect(table.step).toBeNull()
    place(table, { [Ned]: [10, 6] })
    drag(table, Ned, [[10, 14]])
    expect(table.nextForm().title).toBe('Ned is exposed to Ace’s suppressive fire')
    table.next({ dice: '=2' })
    drag(table, Ned, [[10, 10]])
    expect(table.step).toBeNull()
  })
})

describe('a spell', () => {
  const mage = (spell) => ({
    attributes: { mag: 4, rea: 6, int: 6 },
    skills: [skill('Spellcasting', 5, 'mag')],
    spells: [{ id: 'spell', name: 'Spell', ...spell }],
  })
  const PLACES = { Ace: [0, 10], Mark: [10, 10], Ned: [13, 10], Ola: [10, 13] }
  const walls = [line('wall', 6, 11, 6, 15)]

  it('needs a line of sight', () => {
    const { form, Ola } = fightOn(PLACES, { sheet: mage({ kind: 'mana' }), walls })
    expect(objections(form('cast', { target: Ola }))).toEqual(['Ace cannot see Ola.'])
    expect(objections(form('cast', { target: Ola, unseen: false }))).toEqual([])
  })

  it.each([
    ['mana', { force: 3 }, ['Ned']],
    ['mana', { force: 2 }, []],
    ['indirect', { force: 3 }, ['Ned', 'Ola']],
    ['indirect', { force: 2, spot: '2, 10' }, ['Ace']],
  ])('over an area, %s with %o, catches %o', (kind, values, names) => {
    const fight = fightOn(PLACES, { sheet: mage({ kind, area: true }), walls })
    const form = fight.form('cast', { target: fight.Mark, ...values })
    expect(valueOf(form, 'area')).toEqual(names.map((name) => fight[name]))
  })

  it('over an area is told without whoever is hidden in it', () => {
    const { table, act, Mark, Ned } = fightOn(PLACES, { sheet: mage({ kind: 'mana', area: true }), walls })
    table.run('encounter.toggle-hidden', { characterId: Ned })
    const { summary, sharedSummary } = act('cast', { target: Mark, force: 3, dice: '=0' })
    expect(summary).toContain('Mark and Ned')
    expect(sharedSummary).toBe('Ace casts Spell at Mark, and fails')
  })

  it('that flies meets cover, on the side that the edition says', () => {
    const { table, form, act, Mark } = fightOn(PLACES, {
      sheet: mage({ kind: 'indirect' }),
      walls: [line('good', 9, 9, 9, 11)],
    })
    expect(dice(form('cast', { target: Mark }))).toBe(9 - 4)
    setGuide(table, 'edition', 'anniversary')
    expect(dice(form('cast', { target: Mark }))).toBe(9)
    act('cast', { target: Mark, dice: '=2' })
    expect(dice(table.nextForm())).toBe(3 + 4)
  })
})

describe('a magician who projects', () => {
  const MAGE = {
    talent: 'magician',
    attributes: { mag: 4, rea: 6, int: 6 },
    skills: [skill('Spellcasting', 5, 'mag')],
    spells: [{ id: 'ball', name: 'Ball', kind: 'mana', area: true }],
  }

  /** Wisp's body lies at 10, 10, and the astral form has gone to `at`. */
  function awayAt(at, places, sheet) {
    const sheets = { Wisp: { talent: 'magician', attributes: { mag: 3 } } }
    const fight = fightOn({ Ace: [0, 10], Wisp: [10, 10], ...places }, { sheet, sheets })
    fight.table.run('sr4.project', { characterId: fight.Wisp }, {}, true)
    place(fight.table, { [fight.Wisp]: at })
    return fight
  }

  it('is caught by a blast where the body lies', () => {
    const sheet = gunner({ name: 'Grenade', kind: 'grenade', dv: 10, ap: -2, modes: 'SA', magazine: 0 })
    const { table, act } = awayAt([60, 60], {}, sheet)
    act('shoot', { spot: '9, 10', dice: '=1' })
    table.next({ dice: '1', direction: '1' })
    table.next()
    expect(table.nextForm().title).toBe('Wisp resists 8P')
  })

  it('is caught by an area spell from the physical plane where the body lies', () => {
    const { form, Mark, Ned, Wisp } = awayAt([30, 11], { Mark: [11, 10], Ned: [30, 10] }, MAGE)
    expect([Mark, Ned].map((target) => valueOf(form('cast', { target, force: 3 }), 'area'))).toEqual([[Wisp], []])
  })

  it('is struck at the astral form by one who perceives', () => {
    const { form, act, Wisp } = awayAt([1, 10], {}, MAGE)
    act('perceive')
    expect(['astral-attack', 'strike'].map((id) => valueOf(form(id, { target: Wisp }), 'range'))).toEqual(['1', '10'])
  })

  it('leaves a body that screens nobody, helps in no melee and lies under suppressive fire', () => {
    const { table, form, act, Mark, Wisp } = awayAt([60, 60], { Mark: [11, 10], Ned: [11, 11] })
    expect(valueOf(form('shoot', { target: Mark }), 'cover')).toBe('none')
    expect(valueOf(form('suppress', { target: Mark }), 'exposed')).not.toContain(Wisp)
    place(table, { [table.idOf('Ace')]: [10, 11] })
    expect(valueOf(table.form('sr4.strike', { characterId: Mark }), 'allies')).toBe('1')
    act('suppress', { target: Mark, dice: '=0' })
    const isOffered = (pickedId) => JSON.stringify(table.query('table', { pickedId }).card).includes('Cross Ace’s fire')
    expect([Mark, Wisp].map(isOffered)).toEqual([true, false])
  })
})
