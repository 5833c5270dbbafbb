import { describe, expect, test } from 'vitest'
import { DOCUMENTS } from '@shared/api'
import { HANDOUT_LOOKS } from '@shared/model/handouts'
import { IMAGE, pagesOf, pdfOf, sample } from './support'

const UNBROKEN = 'W'.repeat(200)
const WORDY = 'Żółta Ωμέγα Долгое wide name '.repeat(7).slice(0, 200)
const NOTES =
  `${'The rain had not let up for a week, and nobody wanted to go first. '.repeat(12)}\n`.repeat(8) + 'Finis'
const MARKDOWN = [
  `# ${WORDY}`,
  `![A die](image:${IMAGE.hash})`,
  `| ${UNBROKEN} | Two |\n|-|-|\n| ${WORDY} | 2 |`,
  `${'> '.repeat(60)}deep`,
  `\`\`\`\n${UNBROKEN}\n\`\`\``,
  `<https://example.invalid/${UNBROKEN}>`,
  NOTES,
].join('\n\n')

/** The sample, with every name as long as it may be and every note over a page long. */
function longWinded(system) {
  let turn = 0
  const records = JSON.parse(JSON.stringify(sample(system).records), function (key, value) {
    if (typeof value !== 'string' && key !== 'portrait') return value
    if (['name', 'title', 'reason', 'gameDate'].includes(key)) return turn++ % 2 ? UNBROKEN : WORDY
    if (key === 'notes' || key === 'gmNotes') return 'gmNotes' in this ? NOTES : WORDY
    return { plan: MARKDOWN, portrait: IMAGE.hash }[key] ?? value
  })
  const given = [{ player: null, date: '2060-03-14', sessionId: null }]
  for (const look of Object.keys(HANDOUT_LOOKS))
    records.handouts[look] = { id: look, look, title: WORDY, source: UNBROKEN, body: MARKDOWN, meantFor: null, given }
  records.floorPlans.plan = { id: 'plan', name: WORDY, grid: 'hex', width: 20, height: 20, picture: null, walls: {} }
  for (const fight of Object.values(records.encounters).filter(({ state }) => state !== 'ended')) {
    const tokens = Object.fromEntries(fight.combatants.slice(1).map(({ id }) => [id, { at: [9, 9], facing: 0 }]))
    fight.floor = { planId: 'plan', tokens, doors: {}, isShown: false, uncovered: [] }
  }
  records.campaign.campaign.rules['daniverse.pre-rolls'] = { on: true, settings: { quota: 200 } }
  return { records, journal: sample(system).journal }
}

function faultsOf({ width, height, runs }, index) {
  const isOff = (run) => run.x < 20 || run.x + run.width > width - 20 || run.y < 15 || run.y + run.height > height - 15
  const overlap = (a, b) =>
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
    Math.min(a.y + 0.7 * a.height, b.y + 0.7 * b.height) > Math.max(a.y, b.y)
  return runs.flatMap((run, at) => {
    const other = runs.find((each, position) => position > at && overlap(run, each))
    if (other) return `page ${index + 1}: “${run.str}” overlaps “${other.str}”`
    return isOff(run) ? `page ${index + 1}: “${run.str}” is in the margin` : []
  })
}

describe.each([
  ['sr3', 'a4'],
  ['sr4', 'letter'],
  ['gurps', 'letter'],
])('with 200-character names and page-long notes, %s on %s', (system, paper) => {
  const data = longWinded(system)

  test.each(Object.keys(DOCUMENTS))('no text of the %s overlaps or leaves the page', async (kind) => {
    const request = { kind, audience: 'gm', journal: true, session: 1, planId: 'plan' }
    const { bytes, warnings } = await pdfOf(data, request, { paper, images: { [IMAGE.hash]: IMAGE.base64 } })
    const pages = await pagesOf(bytes)
    expect(pages.flatMap(faultsOf).slice(0, 3)).toEqual([])
    expect(warnings).toEqual([])
    if (['session', 'chronicle', 'sheets', 'handouts', 'prep'].includes(kind))
      expect(pages.some(({ text }) => text.includes('Finis'))).toBe(true)
  })
})
