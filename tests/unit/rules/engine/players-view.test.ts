import { expect, test } from 'vitest'
import { projectForPlayers } from '@rules/engine/players-view'
import { TestTable } from '../../support/table'

/** The same evening as the players saw it, with or without things going on behind the screen. */
function evening(withSecrets) {
  const table = new TestTable('sr3')
  const secretly = (work) => withSecrets && work()
  const ada = table.character('Ada', {
    player: 'Robin',
    sheet: {},
    gmNotes: withSecrets ? 'Wanted in three cities' : '',
  })
  const guard = table.npc('Guard', { attributes: { bod: withSecrets ? 9 : 2 } })
  table.run('session.open')
  table.editSession('notes', 'A quiet night.')
  secretly(() => table.editSession('gmNotes', 'The fixer lies.'))
  secretly(() => table.run('session.note', {}, { text: 'They missed the camera.' }))
  secretly(() => table.run('encounter.prepare', {}, { name: 'The ambush' }))
  table.fight(guard)
  secretly(() => {
    table.run('encounter.add-extras', {}, { name: 'Sniper', hidden: true })
    table.run('sr3.wound', { characterId: table.idOf('Sniper') })
    table.run('sr3.wound', { characterId: ada }, { level: 'S' })
    table.reverse('undo')
  })
  table.run('sr3.wound', { characterId: guard }, { level: 'M' })
  table.finish()
  table.run('encounter.end')
  table.run('ledger.award', {}, { karma: 3, nuyen: 500, reason: 'Job' })
  return table
}

test('secrets, hidden combatants and undone actions leave no trace', () => {
  expect(projectForPlayers(evening(true))).toEqual(projectForPlayers(evening(false)))
})

test('it holds what the players saw', () => {
  expect(projectForPlayers(evening(true)).sessions).toMatchObject([
    {
      notes: 'A quiet night.',
      attendance: [{ player: 'Robin', characters: ['Ada'] }],
      fights: [
        {
          combatants: [
            { name: 'Guard', condition: 'Hurt' },
            { name: 'Ada', condition: 'Unhurt' },
          ],
          moments: [{ text: 'Guard takes a Moderate Physical wound', changes: [{ was: 'Unhurt', now: 'Hurt' }] }],
        },
      ],
      ledger: [{ character: 'Ada', kind: 'award', reason: 'Job', amounts: [3, 500] }],
    },
  ])
})

test('a session’s balances are those that it ended with', () => {
  const table = evening(false)
  table.run('session.close')
  table.run('session.open')
  table.run('ledger.award', {}, { nuyen: 100 })
  expect(projectForPlayers(table).sessions.map(({ balances }) => balances[0].amounts.at(-1))).toEqual([500, 600])
})
