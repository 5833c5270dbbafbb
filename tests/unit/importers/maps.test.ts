import { existsSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { inspect } from '@main/cli/inspect'
import { readImport } from '@main/importers'
import { ImportFile } from '@main/importers/import-kind'
import { checkedPicture } from '@main/importers/maps/picture'
import { scaledMap, squareProblem } from '@shared/api/map-import'
import { mapFile, PNG, points, WEBP } from '../../support/map-file'
import { line } from '../support/floor'
import { tempDir } from '../support/temp-dir'

const SAMPLES = '../shared/samples/maps'

const read = (text, name = 'cellar.dd2vtt') =>
  readImport([new ImportFile(name, Buffer.from(text))], { system: 'gurps' })
const previewOf = async (...file) => (await read(...file)).found[0].preview
const zigzag = (count) => [points(...Array.from({ length: count + 1 }, (_, at) => [11 + (at % 2), 21]))]
const sized = (x, y) => ({ resolution: { map_origin: { x: 0, y: 0 }, map_size: { x, y } } })

test('a crop keeps what is on its picture, measured from its corner', async () => {
  const { walls, ...rest } = await previewOf(mapFile())
  expect(walls).toEqual([
    line('wall', 1, 1, 4, 1),
    line('wall', 4, 1, 4, 4),
    line('wall', 0, 2, 2, 4),
    line('wall', 0, 0, 6, 0),
    line('door', 1, 1, 1, 2),
    { ...line('door', 5, 3, 6, 3), startsOpen: true },
    line('partial', 2, 2, 3, 2),
  ])
  expect(rest).toMatchObject({ grid: 'hex', width: 6, height: 4, inFile: { walls: 6, doors: 3, furniture: 1 } })
  expect(rest.picture).toEqual({ type: 'image/webp', base64: WEBP })
})

test('the GM says how long a square is, and what furniture is worth', async () => {
  const map = await previewOf(mapFile())
  const { width, height, walls } = scaledMap(map, 1.5, 'good')
  expect([width, height, walls.at(-1)]).toEqual([9, 6, line('good', 3, 3, 4.5, 3)])
  expect(scaledMap(map, 1.5, 'none').walls).toHaveLength(6)
  const isAllowed = (square) => squareProblem(map, square) === undefined
  expect([null, 0, 0.2, 0.25, 166, 167].map(isAllowed)).toEqual([false, false, false, true, true, false])
})

test('furniture that would overfill a plan is left out, and the walls are kept', async () => {
  const map = await previewOf(mapFile({ objects_line_of_sight: zigzag(10_000) }))
  expect([map.isOverfurnished, map.walls.length]).toEqual([true, 6])
})

test('a map is known by what it holds, and its picture may be a data URL in lines', async () => {
  const image = `data:image/png;base64,${PNG.replace(/.{76}/g, '$&\r\n')}`
  expect((await previewOf(mapFile({ image }), 'cellar.json')).picture).toEqual({ type: 'image/png', base64: PNG })
})

const vast = Buffer.from(PNG, 'base64')
vast.writeUInt32BE(40_000, 16)
vast.writeUInt32BE(40_000, 20)

test.each([
  ['is empty', ' '],
  ['damaged or cut short', mapFile().slice(0, -30)],
  ['damaged or cut short', mapFile().replace('"x":11', '"x":NaN')],
  ['must be one JSON object', 'null'],
  ['at line_of_sight[0][0].x: must be a number', mapFile().replace('"x":11', '"x":1e999')],
  ['at resolution: is missing', mapFile({ resolution: undefined })],
  ['at image: is missing', mapFile({ image: undefined })],
  ['at portals[0].bounds: must be two points', mapFile({ portals: [{ bounds: 3 }] })],
  ['not valid base64', mapFile({ image: `${WEBP.slice(0, 20)}!${WEBP.slice(20)}` })],
  ['not a PNG, JPEG or WebP', mapFile({ image: btoa('<svg></svg>') })],
  ['picture is damaged or cut short', mapFile({ image: PNG.slice(0, 400) })],
  ['picture is damaged or cut short', mapFile({ image: WEBP.slice(0, 32) })],
  ['40,000 by 40,000 pixels', mapFile({ image: vast.toString('base64') })],
  ['1,001 by 4 squares', mapFile(sized(1001, 4))],
  ['6 by 0 squares', mapFile(sized(6, 0))],
  ['10,001 walls and doors', mapFile({ line_of_sight: zigzag(9999) })],
  ['over 200,000 points', mapFile({ line_of_sight: [Array(200_001).fill(0)] })],
])('a broken map is refused by name: %s', async (cause, text) => {
  const { found, refused } = await read(text)
  expect([found, refused]).toEqual([[], [expect.stringMatching(/^cellar\.dd2vtt /)]])
  expect(refused[0]).toContain(cause)
})

test('an oversized file or picture is refused', async () => {
  const path = join(tempDir(), 'city.uvtt')
  writeFileSync(path, '')
  truncateSync(path, 73 * 2 ** 20)
  await expect(inspect(path, {})).rejects.toThrow('city.uvtt is over 72 MB.')
  expect(() => checkedPicture('A'.repeat(70_000_000))).toThrow('its picture is over 50 MB')
})

test.skipIf(!existsSync(SAMPLES)).each([
  ['headmasters-quarters', 10, 10, 14, 6],
  ['red-tower', 10, 12, 441, 41],
  ['azheim-meeting', 8, 8, 0, 0],
])('inspect counts all of %s', async (name, width, height, walls, doors) => {
  const { json } = await inspect(join(SAMPLES, `${name}.dd2vtt`), {})
  expect(json).toEqual({ kind: 'map', width, height, walls, doors })
})
