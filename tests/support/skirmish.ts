import { seededD6 } from '@rules/core/dice'
import { MemoryCampaign } from '@rules/engine/memory-campaign'
import { gameOf } from '@rules/games'

/** Four against four, all with the game's stock opponent's sheet, under the house rules of its sample. */
export function skirmish(system, sheetValues = {}) {
  const { books } = gameOf(system).sample
  const table = new MemoryCampaign({ name: 'Skirmish', system, books }, seededD6(1), '2060-03-14T20:00:00.000Z')
  table.run('encounter.prepare', {}, { name: 'Four against four' })
  const encounterId = table.idOf('Four against four')
  table.run('encounter.add-extras', { encounterId }, { name: 'Guard', count: 4, ...sheetValues })
  const { sheet } = Object.values(table.records.characters)[0]
  for (const number of [1, 2, 3, 4]) table.character(`Runner ${number}`, { player: `Player ${number}`, sheet })
  return { table, encounterId, rules: table.records.campaign.campaign.rules }
}
