import { expect, test } from 'vitest'
import { TestTable } from '../support/table'
import { textOf } from './support'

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
  expect(text).toContain('Игрок Żaneta *Ωμέγα*')
  expect(text).toContain('= Not a heading #panic("no") $x$ <tag> @ref \\ _plain_')
})

test('only the GM’s edition has the GM’s notes, and it says so on the page', async () => {
  expect(await print(evening(), 'players')).not.toMatch(/fixer|GM ONLY/)
  expect(await print(evening(), 'gm')).toMatch(/GM ONLY.*The fixer lies\./)
})

test('a session that does not exist is refused', async () => {
  await expect(print(evening(), 'players', 4)).rejects.toThrow('no session 4. Its last is session 1.')
  await expect(print(new TestTable('sr3'), 'players')).rejects.toThrow('no sessions yet')
})
