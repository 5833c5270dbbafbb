import { expect, test } from 'vitest'
import { journalItems } from '@renderer/features/journal/journal-items'
import { journalRows } from '@renderer/features/journal/journal-rows'
import { TestTable } from '../support/table'

test('the journal shows an undone action as undone, not as a second entry', () => {
  const table = new TestTable('sr3')
  table.command('campaign.rename', { name: 'Oops' })
  table.reverse('undo')
  expect(journalItems(table.journal).map(({ struck }) => struck)).toEqual(['undone', null])
})

test('only the item that an entry changes is made anew', () => {
  const table = new TestTable('sr3')
  table.command('campaign.rename', { name: 'Kept' })
  table.command('campaign.rename', { name: 'Oops' })
  const before = journalItems(table.journal)
  table.reverse('undo')
  const after = journalItems(table.journal, before)
  expect(after.map((item, index) => item === before[index])).toEqual([false, true, true])
  expect(after[0].struck).toBe('undone')
})

function evening(shown, words = '') {
  const table = new TestTable('sr3')
  table.command('campaign.rename', { name: 'Zoë’s job' })
  table.command('note.create', { title: 'Dock', kind: 'other' })
  table.run('session.open')
  table.command('campaign.rename', { name: 'Dock job' })
  return journalRows(journalItems(table.journal), { shown, words }).map(
    (row) => row.edits?.length ?? row.item.latest.command,
  )
}

test('each run of edits is one row', () => {
  expect(evening('all').slice(0, -1)).toEqual([1, 'session.open', 2])
})

test('the filter looks inside the folds, for every word, however it is accented', () => {
  expect(evening('all', 'DOCK')).toEqual(['campaign.rename', 'note.create'])
  expect(evening('all', "job zoe's ")).toEqual(['campaign.rename'])
  expect(evening('edits')).toHaveLength(3)
  expect(evening('fights')).toEqual([])
})

test('preparing a fight is an edit, and adding to the running one is play', () => {
  const table = new TestTable('sr3')
  table.pc('Kite')
  const [guard, dog] = [table.npc('Guard'), table.npc('Dog')]
  const isEdit = () => 'edits' in journalRows(journalItems(table.journal), { shown: 'all', words: '' })[0]
  table.fight(guard)
  table.run('encounter.prepare', {}, { name: 'Later' })
  expect(isEdit()).toBe(true)
  const [running, later] = ['running', 'prepared'].map(
    (state) => Object.values(table.records.encounters).find((each) => each.state === state).id,
  )
  table.run('encounter.add-cast', { encounterId: later }, { characters: [dog] })
  expect(isEdit()).toBe(true)
  table.run('encounter.add-cast', { encounterId: running }, { characters: [dog] })
  expect(isEdit()).toBe(false)
})
