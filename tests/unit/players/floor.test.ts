import fc from 'fast-check'
import { produce } from 'immer'
import { expect, onTestFinished, test } from 'vitest'
import { projectTable } from '@rules/engine/players/table'
import { gameOf } from '@rules/games'
import { imagesOn } from '@shared/api/player-views'
import { isInRectangle, piecesIn } from '@shared/floor/shapes'
import { pictureKeyOf, shownOf } from '@shared/floor/shown'
import { layFloor, line, place } from '../support/floor'
import { TestTable } from '../support/table'

const [PICTURE, CUT, FACE, MUGSHOT] = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(64))

const windowOf = (table, cutting) => projectTable(table.records, table.journal, cutting)
const namesOn = (table) => windowOf(table).floor.tokens.map(({ row }) => windowOf(table).rows[row].name)
const onFloor = (table, name, input) => table.command(name, { encounterId: table.encounter.id, ...input })
const uncover = (table, left, top, right, bottom, isUncovered = true) =>
  onFloor(table, 'floor.uncover', {
    corners: [
      [left, top],
      [right, bottom],
    ],
    isUncovered,
  })

/** Ada and a guard in a room of 10 by 10, whose corner is at `x`, `y`. */
function room(system = 'sr3', walls = [], [x, y] = [20, 30]) {
  const table = new TestTable(system)
  const ada = table.pc('Ada')
  table.fight()
  table.run('encounter.add-extras', {}, { name: 'Guard' })
  const guard = table.idOf('Guard')
  const plan = layFloor(table, { [ada]: [x + 2, y + 2], [guard]: [x + 8, y + 2] }, walls)
  uncover(table, x, y, x + 10, y + 10)
  onFloor(table, 'floor.show', { isShown: true })
  return { table, ada, guard, plan }
}

test('the plan is shown only while the GM says so, the fight runs and some of it is uncovered', () => {
  const { table } = room()
  const shown = windowOf(table).floor
  for (const hide of [
    () => onFloor(table, 'floor.show', { isShown: false }),
    () => uncover(table, 0, 0, 100, 100, false),
    () => table.run('encounter.pause'),
    () => table.run('encounter.end'),
  ]) {
    hide()
    expect(windowOf(table).floor).toBeNull()
    table.reverse('undo')
    expect(windowOf(table).floor).toEqual(shown)
  }
  expect(shown.tokens).toHaveLength(2)
})

test('walls end where the uncovered part does, and a door across two parts is one door', () => {
  const walls = [line('wall', 90, 35, 0, 35), line('door', 31, 32, 29, 32), line('wall', 0, 0, 9, 9)]
  const { table, plan } = room('sr3', walls)
  uncover(table, 30, 30, 32, 33)
  onFloor(table, 'floor.door', { wallId: Object.keys(plan.walls)[1], isOpen: true })
  expect(windowOf(table).floor.walls).toEqual([
    { ...line('wall', 0, 5, 10, 5), isOpen: false },
    { ...line('door', 11, 2, 9, 2), isOpen: true },
  ])
})

test('a picture gets no wall or shut door drawn over it, so that a secret door stays one', () => {
  const { table } = room()
  const walls = [line('wall', 0, 5, 4, 5), line('door', 4, 5, 5, 5), line('good', 1, 1, 2, 1)]
  onFloor(table, 'plan.create', { name: 'Crypt', width: 40, height: 40, picture: PICTURE, walls })
  uncover(table, 0, 0, 10, 10)
  onFloor(table, 'floor.show', { isShown: true })
  const kinds = () => windowOf(table).floor.walls.map(({ kind }) => kind)
  expect(kinds()).toEqual(['good'])
  const wallId = Object.keys(table.records.floorPlans[table.encounter.floor.planId].walls)[1]
  onFloor(table, 'floor.door', { wallId, isOpen: true })
  expect(kinds()).toEqual(['good', 'door'])
})

test('a piece of a line is just those of its points that are uncovered', () => {
  const point = fc.tuple(fc.integer({ min: 0, max: 9 }), fc.integer({ min: 0, max: 9 }))
  const rectangle = fc.tuple(point, point).map(([[x, y], [wide, high]]) => [
    [x, y],
    [x + wide + 1, y + high + 1],
  ])
  fc.assert(
    fc.property(fc.array(rectangle, { maxLength: 4 }), point, point, (parts, from, to) => {
      fc.pre(String(from) !== String(to))
      const away = ([x, y]) => Math.hypot(x - from[0], y - from[1])
      const pieces = piecesIn(parts, from, to)
      for (let along = 1 / 101; along < 0.995; along += 4 / 101) {
        const at = from.map((start, axis) => start + (to[axis] - start) * along)
        const isInPiece = pieces.some(([a, b]) => away(a) <= away(at) && away(at) <= away(b))
        expect(isInPiece).toBe(parts.some((part) => isInRectangle(part, at)))
      }
    }),
    { seed: 2060 },
  )
})

test('a room looks the same wherever it lies on the plan, and hexes stay on their grid', () => {
  expect(windowOf(room('sr4', [], [3, 70]).table)).toEqual(windowOf(room('sr4').table))
  for (const {
    at: [x, y],
  } of windowOf(room('gurps').table).floor.tokens) {
    const column = x / (Math.sqrt(3) / 2)
    expect(column).toBeCloseTo(Math.round(column))
    expect(y - Math.round(column) / 2).toBeCloseTo(Math.round(y - Math.round(column) / 2))
  }
})

test('nobody has a token who is hidden, stands in a covered part or rides in a hidden vehicle', () => {
  const { table, ada, guard } = room()
  place(table, { [ada]: [50, 50] })
  expect(namesOn(table)).toEqual(['Guard'])
  table.reverse('undo')
  table.run('encounter.toggle-hidden', { characterId: guard })
  expect(namesOn(table)).toEqual(['Ada'])
  const { floor } = gameOf('sr3')
  const { carrierOf } = floor
  onTestFinished(() => void (floor.carrierOf = carrierOf))
  floor.carrierOf = (_play, { id }) => (id === ada ? guard : undefined)
  expect(namesOn(table)).toEqual([])
})

test('the window gets the party’s portraits, and a picture only if it was cut for what is uncovered now', () => {
  const { table, ada, guard } = room()
  for (const [id, value] of [
    [ada, FACE],
    [guard, MUGSHOT],
  ])
    table.command('character.edit', { id, path: ['portrait'], value, label: 'portrait' })
  expect(imagesOn(windowOf(table))).toEqual([FACE])
  onFloor(table, 'plan.create', { name: 'Yard', width: 40, height: 40, picture: PICTURE, walls: [] })
  uncover(table, 0, 0, 10, 10)
  onFloor(table, 'floor.show', { isShown: true })
  const cutting = { key: pictureKeyOf(shownOf(table.records)), hash: CUT }
  expect(imagesOn(windowOf(table, cutting))).toEqual([CUT])
  expect(JSON.stringify(windowOf(table, cutting))).not.toContain(PICTURE)
  uncover(table, 4, 4, 6, 6, false)
  expect(imagesOn(windowOf(table, cutting))).toEqual([])
})

test('a companion who joins does not step round a hidden figure', () => {
  const [alone, watched] = [
    [50, 50],
    [23.5, 32.5],
  ].map((lurksAt) => {
    const { table, ada, guard } = room()
    table.run('encounter.toggle-hidden', { characterId: guard })
    place(table, { [ada]: [22.5, 32.5], [guard]: lurksAt })
    const dog = table.npc('Dog')
    table.records = produce(table.records, ({ characters }) => {
      characters[dog].companion = { kind: 'ally', ownerId: ada }
    })
    table.run('encounter.add-cast', {}, { characters: [dog] })
    expect(namesOn(table)).toContain('Dog')
    return windowOf(table)
  })
  expect(watched).toEqual(alone)
})

test.each(['sr3', 'sr4'])(
  '%s: an opponent who projects is shown by their body, and a runner by what is in sight',
  (system) => {
    const { table, ada, guard } = room(system)
    const places = () => windowOf(table).floor.tokens.map(({ at }) => at)
    const [adaAt, guardAt] = places()
    table.records = produce(table.records, ({ characters }) => {
      for (const id of [ada, guard]) characters[id].status.plane = 'astral'
    })
    uncover(table, 20, 30, 30, 41)
    place(table, { [ada]: [90, 90], [guard]: [25, 35] })
    expect(places()).toEqual([adaAt, guardAt])
    expect(windowOf(table).floor.tokens.filter(({ isAstral }) => isAstral)).toEqual([])
    place(table, { [ada]: [23, 32] })
    expect(windowOf(table).floor.tokens.filter(({ isAstral }) => isAstral)).toMatchObject([{ at: [3, 2] }])
  },
)
