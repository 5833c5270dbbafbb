import { expect, it } from 'vitest'
import { SearchIndex } from '../../../src/renderer/features/find/search-index'

const item = (id, name, text = '') => ({ id, name, kind: 'Note', text })

function names(index, words) {
  return index.search(words).map(({ name }) => name)
}

it('finds by the start of a word, without accents or with a slip, names before text', () => {
  const index = new SearchIndex()
  index.update([item('1', 'Harbour', 'Zoë Varga Zoë Varga runs it'), item('2', 'Zoë Varga'), item('3', 'Warehouse')])
  expect(names(index, 'zoe var')).toEqual(['Zoë Varga', 'Harbour'])
  expect(names(index, 'warehuse')).toEqual(['Warehouse'])
})

it('forgets what was renamed or deleted', () => {
  const index = new SearchIndex()
  index.update([item('1', 'Harbour'), item('2', 'Docks')])
  index.update([item('1', 'Quay')])
  expect([names(index, 'harbour'), names(index, 'docks'), names(index, 'quay')]).toEqual([[], [], ['Quay']])
})
