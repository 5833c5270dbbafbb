import { expect, test } from 'vitest'
import { buildDocument } from '@main/documents/catalogue'
import { makePreview } from '@main/documents/typst'
import { WEBP } from '../../support/map-file'
import { playerDocuments } from '../../support/player-documents'
import { skirmish } from '../../support/skirmish'
import { line, place } from '../support/floor'
import { pagesOf, pdfOf, PRESS } from './support'

const PICTURE = 'a'.repeat(64)
const images = { [PICTURE]: WEBP }

/** Two guards, a hidden ganger and a runner are placed, and the door is open. */
function ambush(system, fields = {}) {
  const { table, encounterId } = skirmish(system)
  const walls = [line('wall', 2, 2, 8, 2), line('door', 8, 2, 9, 2)]
  table.command('plan.create', { name: 'Trap', width: 30, height: 12, picture: null, walls, encounterId, ...fields })
  const [plan] = Object.values(table.records.floorPlans)
  table.run('encounter.add-extras', { encounterId }, { name: 'Ganger', count: 2, hidden: true })
  const names = ['Guard 1', 'Guard 2', 'Ganger 1', 'Runner 1']
  place(table, Object.fromEntries(names.map((name, at) => [table.idOf(name), [4, 4 + at, at]])), encounterId)
  table.command('floor.door', { encounterId, wallId: Object.keys(plan.walls)[1], isOpen: true })
  return { table, planId: plan.id }
}

test.each([
  ['sr3', 'm', [null, null, null, null]],
  ['gurps', 'yd', [0, 1, 2, 3]],
])('the prep pack of %s has a page for a fight’s plan, with a key and a scale', async (system, unit, facings) => {
  const { table } = ambush(system)
  const { tokens, lines } = buildDocument(table, { kind: 'prep' }).content.find(({ kind }) => kind === 'plan')
  expect(tokens.map(({ facing }) => facing)).toEqual(facings)
  expect(lines.doorway).toEqual([[8, 2, 9, 2]])
  const pages = await pagesOf((await pdfOf(table, { kind: 'prep' })).bytes)
  const { text } = pages.find(({ width, height }) => width > height)
  expect(text).toContain(`Trap · 30 by 12 ${unit}`)
  expect(text).toMatch(RegExp(`5 ${unit}.*G1a Guard 1 G2 Guard 2 G1b Ganger 1 \\(hidden\\) R1 Runner 1`))
  expect(text).toContain('Not placed Guard 3, Guard 4, Ganger 2')
})

test('a handout has no name, token or open door, and no lines over a picture', async () => {
  const drawn = ambush('sr4')
  const [page] = buildDocument(drawn.table, { kind: 'floor-plan', planId: drawn.planId }).content
  expect(page.lines).toMatchObject({ wall: [[2, 2, 8, 2]], door: [[8, 2, 9, 2]], doorway: [] })

  const { table, planId } = ambush('sr4', { picture: PICTURE, width: 12, height: 30 })
  const request = { kind: 'floor-plan', planId }
  expect(JSON.stringify(buildDocument(table, request))).not.toMatch(/Trap|Four|Guard|Ganger|Runner|\[\[/)
  const { bytes, warnings } = await pdfOf(table, request, { images, paper: 'letter' })
  expect([warnings, Buffer.from(bytes).includes('/Image')]).toEqual([[], true])
  expect(await pagesOf(bytes)).toMatchObject([{ width: 612, height: 792, text: '5 m' }])
})

test('players get no plan that the GM has not picked', () => {
  const { table } = ambush('sr3')
  expect(JSON.stringify(playerDocuments(table))).not.toContain('"kind":"plan"')
})

test('a preview shows a page that lies on its side among upright ones', async () => {
  const { table } = ambush('sr3', { picture: PICTURE })
  const { pages } = await makePreview(buildDocument(table, { kind: 'prep' }), { ...PRESS, images })
  const frames = pages.map((svg) => /viewBox="(.*?)"/.exec(svg)[1].split(' ').map(Math.round))
  const at = pages.findIndex((svg) => svg.includes('data:image/'))
  expect([frames[0], frames[at]]).toEqual([
    [0, 0, 595, 842],
    [0, Math.round(at * 841.89), 842, 595],
  ])
})
