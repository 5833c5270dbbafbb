import { expect, test } from 'vitest'
import { TestTable } from '../support/table'
import { bookmarksOf, pagesOf, pdfOf, sample, textOf } from './support'

const print = (table, audience, session) => textOf(table, { kind: 'session', audience, session })

function evening() {
  const table = new TestTable('sr3')
  table.character('Żaneta *Ωμέγα*', { player: 'Игрок', sheet: {} })
  table.run('session.open')
  table.editSession('notes', '= Not a heading #panic("no") $x$ <tag> @ref \\ _plain_')
  table.editSession('gmNotes', 'The fixer lies.')
  return table
}

test('users’ text prints as typed, markup and all', async () => {
  const text = await print(evening(), 'players')
  expect(text).toContain('Żaneta *Ωμέγα* Игрок')
  expect(text).toContain('= Not a heading #panic("no") $x$ <tag> @ref \\ _plain_')
})

test('only the GM’s edition has the GM’s notes, and it says so on the page', async () => {
  expect(await print(evening(), 'players')).not.toMatch(/fixer|GM ONLY/)
  expect(await print(evening(), 'gm')).toMatch(/GM ONLY.*The fixer lies\./)
})

test('what the players were told outside a fight is in the report', async () => {
  const table = evening()
  table.run('sr3.test', { characterId: table.pc('Ada') }, { dice: '2' })
  expect(await print(table, 'players')).toMatch(/Events.*Ada rolls/)
})

test('no number of glitches crowds a secret check out of the GM’s edition', async () => {
  const table = new TestTable('sr4')
  table.pc('Ada')
  const characterId = table.npc('Guard')
  table.run('session.open')
  table.run('secret-check', {}, { threshold: 2 })
  table.fight(characterId)
  for (let count = 0; count < 12; count++) table.run('sr4.test', { characterId }, { dice: '0g' })
  const text = await print(table, 'gm')
  expect(text).toMatch(/Rolls behind the screen.*Secret Perception/)
  expect(text.match(/GLITCH/g)).toHaveLength(12)
})

test('a session that does not exist is refused', async () => {
  await expect(print(evening(), 'players', 4)).rejects.toThrow('no session 4. Its last is session 1.')
  await expect(print(new TestTable('sr3'), 'players')).rejects.toThrow('no sessions yet')
})

test.each([
  ['sr3', /Marrow Dana.*Fights.*Marrow shoots Lookout.*Ledger.*Brought forward.*Bought 1 karma.*Balance/],
  ['sr4', /Recap A retired botanist.*Fights.*Repo man 2 × Unconscious.*Ledger.*\+6,000.*Balance/],
  ['gurps', /Recap The truck.*Ledger.*Balance/],
])('the %s sample’s report has its parts in order', async (system, parts) => {
  expect(await textOf(sample(system), { kind: 'session', audience: 'players', session: 1 })).toMatch(parts)
})

test('the journal is an appendix on request, and only the GM’s has secret rolls and arithmetic', async () => {
  const data = sample('sr4')
  expect(await print(data, 'gm')).not.toContain('Appendix')
  const [players, gm] = await Promise.all(
    ['players', 'gm'].map((audience) => textOf(data, { kind: 'session', audience, journal: true, session: 1 })),
  )
  expect(players).toMatch(/Appendix: journal.*Gannet buys/)
  expect(players).not.toMatch(/Secret|Perception|Repo man \d, Damage resistance/)
  expect(gm).toMatch(/Rolls behind the screen.*Secret Perception.*Appendix: journal.*Agility \d/)
})

test('a long table repeats its header, and every page has its running head and number', async () => {
  const table = evening()
  for (let count = 1; count <= 70; count++) table.run('ledger.award', {}, { nuyen: count, reason: `Job ${count}` })
  const pages = await pagesOf((await pdfOf(table, { kind: 'session' })).bytes)
  const withAwards = pages.filter(({ text }) => text.includes('Job'))
  expect(withAwards.length).toBeGreaterThan(1)
  for (const { text } of withAwards) expect(text).toContain('Ωμέγα* Karma Nuyen')
  pages.forEach(({ text }, index) => expect(text).toMatch(new RegExp(`^Test .* ${index + 1} / ${pages.length}$`)))
})

test.each([
  ['a4', [595, 842]],
  ['letter', [612, 792]],
])('the paper is %s', async (paper, size) => {
  const [{ width, height }] = await pagesOf((await pdfOf(evening(), { kind: 'session' }, { paper })).bytes)
  expect([width, height].map(Math.round)).toEqual(size)
})

test('the chronicle has a cover, contents and a bookmark for every session that was played', async () => {
  const table = evening()
  table.run('session.close')
  table.run('session.open')
  table.editSession('title', 'The return')
  table.run('session.plan')
  table.editSession('title', 'The betrayal')
  const { bytes } = await pdfOf(table, { kind: 'chronicle' })
  const [cover, ...chapters] = (await pagesOf(bytes)).map(({ text }) => text)
  expect(cover).toContain('2 sessions')
  expect(cover).toMatch(/Session 1[ .]+2 Session 2: The return[ .]+3/)
  expect(chapters.join()).not.toMatch(/fixer|betrayal/)
  expect((await bookmarksOf(bytes)).map(({ title }) => title)).toEqual(['Session 1', 'Session 2: The return'])
})
