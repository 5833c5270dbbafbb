import { expect, test } from 'vitest'
import { TestTable } from '../../support/table'

const GUNMAN = { skills: [{ id: 's', name: 'Pistols', rating: 3 }], weapons: [{ id: 'w', name: 'Pistol' }] }

/** Ada, on 2 AP, has just hit Bo, on 4 AP. */
function midShot() {
  const table = new TestTable('sr3', ['layflat.action-points', 'layflat.interrupts'])
  const [ada, bo] = [table.pc('Ada', GUNMAN), table.npc('Bo', GUNMAN)]
  table.fight(bo)
  table.run('sr3.initiative', { characterId: ada }, { dice: '1' })
  table.run('sr3.initiative', { characterId: bo }, { dice: '3' })
  const before = table.records
  const shot = table.run('sr3.shoot', { characterId: ada }, { pool: 1, dice: '2' })
  return { table, ada, bo, before, shot }
}

test('the steps of a flow share its id, and it ends with its last step', () => {
  const { table, shot } = midShot()
  table.finish()
  expect(new Set(table.journal.slice(shot.seq - 1).map(({ flowId }) => flowId))).toEqual(new Set([shot.flowId]))
  expect(table.records.flows).toEqual({})
})

test('cancelling gives back everything that any step spent', () => {
  const { table, before, shot } = midShot()
  table.next({ pool: 1, dice: '1' })
  table.command('flow.cancel', { flowId: shot.flowId })
  expect(table.records).toEqual(before)
})

test('an interrupt suspends the flow, and it comes back with its actor', () => {
  const { table, bo } = midShot()
  const step = table.step
  table.run('sr3.interrupt', { characterId: bo })
  expect(table.step).toBeNull()
  table.run('sr3.next')
  expect([table.actor, table.step]).toEqual(['Ada', step])
})

test('cancelling keeps what happened in between', () => {
  const { table, ada, bo, shot } = midShot()
  table.command('character.set-monitor', { id: bo, key: 'stun', filled: 2 })
  table.command('flow.cancel', { flowId: shot.flowId })
  expect([table.status(bo).stun, table.status(ada).combatPoolSpent]).toEqual([2, 0])
})

test('cancelling objects where what it spent has changed since', () => {
  const { table, ada, shot } = midShot()
  table.run('sr3.spend-action', { characterId: ada, action: 'simple' })
  expect(() => table.command('flow.cancel', { flowId: shot.flowId })).toThrow('changed again since')
})

test('the turn does not move past an unfinished flow unless the GM insists', () => {
  const { table } = midShot()
  expect(() => table.run('sr3.next')).toThrow('is not finished')
})
