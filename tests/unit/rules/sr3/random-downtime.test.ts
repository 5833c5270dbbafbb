import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DECKER, MAGE } from '@rules/sr3/sample/cast'
import { gameOf } from '@rules/games'
import { Refusal } from '@shared/model/result'
import { TestTable } from '../../support/table'

const ruleIds = gameOf('sr3').houseRules.flatMap(({ id, start }) => (start === 'always' ? [] : id))
const move = fc.record({ who: fc.nat(), offer: fc.nat(), pick: fc.nat(), pool: fc.nat(3), karma: fc.boolean() })

function offersTo(table, id) {
  const { offers, panels } = table.query('place', { place: 'character', subjectId: id })
  const onSheet = Object.values(table.query('sheet', { id }).items).flatMap(({ offer }) => offer ?? [])
  return [...offers, ...panels.flatMap((panel) => panel.offers), ...onSheet]
}

/** Sets each choice to one of its options, and puts dice in from any pool. */
function answers(form, { pick, pool }) {
  const choices = form.items.flatMap(({ field }) => (field?.kind === 'choice' ? field : []))
  const picked = choices.slice(0, 2).map(({ key, options }) => [key, options[pick % options.length].value])
  return { role: 'a clerk', name: 'Thing', pool, ...Object.fromEntries(picked) }
}

test('whatever the sheets offer outside a fight, no pool is overdrawn and undo restores the start', () => {
  const property = fc.property(
    fc.subarray(ruleIds),
    fc.array(move, { minLength: 12, maxLength: 20 }),
    fc.nat(),
    (rules, moves, seed) => {
      const table = new TestTable('sr3', rules, seed)
      table.character('Heron', { player: 'Player 3', sheet: MAGE })
      table.character('Tariff', { player: 'Player 4', sheet: DECKER })
      const ids = [...Object.keys(table.records.characters), table.npc('Guard')]
      const [start, entries] = [table.records, table.journal.length]
      for (const each of moves) {
        const offers = offersTo(table, ids[each.who % ids.length])
        const { procedure, params } = offers[each.offer % offers.length]
        try {
          const { retake } = table.run(procedure, params, answers(table.form(procedure, params), each))
          if (retake && each.karma) table.retake()
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
        }
        table.finish()
      }
      for (const id of ids.slice(0, 2))
        expect(table.status(id).karmaPoolSpent).toBeLessThanOrEqual(table.balances(id)['Karma Pool'])
      const done = table.journal.slice(entries)
      const undone = done.filter(({ reverses }) => reverses).length
      for (let left = done.length - 2 * undone; left > 0; left--) table.reverse('undo')
      expect(table.records).toEqual(start)
    },
  )
  fc.assert(property, { seed: 2060, numRuns: 25 })
})
