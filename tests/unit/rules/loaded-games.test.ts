import { afterAll, expect, test, vi } from 'vitest'
import { CATALOGUE } from '@shared/systems/catalogue'

async function unloaded() {
  vi.resetModules()
  return import('@rules/loaded-games')
}

afterAll(() => vi.resetModules())

test.each(Object.keys(CATALOGUE))('%s loads without the other games', async (id) => {
  const { gameOf, loadGame } = await unloaded()
  await loadGame(id)
  expect(gameOf(id).system).toMatchObject(CATALOGUE[id])
  for (const other of Object.keys(CATALOGUE).filter((each) => each !== id))
    expect(() => gameOf(other)).toThrow('have not been loaded')
})

test('a game that does not exist is refused with the list of those that do', async () => {
  const { loadGame } = await unloaded()
  await expect(loadGame('constructor')).rejects.toThrow('no game called “constructor”. It has sr3, sr4, gurps.')
})
