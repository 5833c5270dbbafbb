import { expect, it } from 'vitest'
import { shown, TestTable } from '../../support/table'
import { gurps } from '../../../../src/main/storage/migrations/format-2/gurps'

it('moves what format 1 kept for each house rule into that rule’s own state', () => {
  const chase = { name: 'Run' }
  const world = { sharedPoints: 2, pointSpends: [], chase, longTurns: null, casino: null }
  const status = {
    temporaryPoints: 1,
    lodgedBullets: { torso: 2 },
    battlemind: { seconds: 5 },
    battlemindBarred: false,
  }
  const state = { swingsUntil: 4, turn: { passiveDefence: 12, stunt: null, parries: 2 } }
  gurps.records({
    campaign: { campaign: { world } },
    characters: { ada: { kind: 'pc', status, sheet: { meleeWeapons: [{ id: 'sword' }] } } },
    encounters: { fight: { combatants: [{ id: 'ada', state }] } },
    sessions: { one: { id: 'one', state: 'open' } },
  })
  expect(world).toEqual({
    ruleStates: { 'daniverse.point-spending': { shared: 2, spends: [] }, 'daniverse.chases': { scene: chase } },
  })
  expect(status).toMatchObject({
    ruleStates: {
      'daniverse.point-spending': { temporary: 1, dealtIn: 'one' },
      'daniverse.lodged-bullets': { bullets: { torso: 2 } },
    },
    whileConscious: { ruleStates: { 'daniverse.gun-kata': { battlemind: { seconds: 5 } } } },
  })
  expect(state.turn.parriesWith).toEqual({ sword: 2 })
  expect(state.ruleStates).toEqual({ 'daniverse.swinging': { until: 4 } })
  expect(state.turn.ruleStates).toEqual({ 'daniverse.gun-kata': { passiveDefence: 12 } })
})

it('turns modifiers into effects that give the same numbers', () => {
  const item = (id, amounts, rest) => ({
    ...{ id, name: id, ...rest },
    modifiers: Object.entries(amounts).map(([kind, amount]) => ({ id: kind, kind, amount })),
  })
  const sheet = {
    traits: [item('Quick', { speed: 3, lifting: 5 }), item('Eyes', { vision: 4 }, { levels: 2, pointsPerLevel: 2 })],
    gear: [item('Buckler', { shield: 1 }), item('Kite', { shield: 3 })],
    spells: [{ id: 'blink', name: 'Blink', notes: 'Blocking; resisted by HT' }],
  }
  gurps.sheet(sheet)
  const table = new TestTable('gurps')
  const id = table.pc('Ada', sheet)
  const { items } = table.query('sheet', { id })
  expect(['speed', 'vision', 'load:Basic Lift (now)'].map((key) => items[key].figure.explained.value)).toEqual([
    5.75, 14, 45,
  ])
  table.run('gurps.strike', { characterId: table.npc('Bo') }, { target: id, location: 'torso', dice: 9 })
  expect(shown(table.next({ defence: 'dodge' }), 'Dodge')).toBe(8 + 3)
  expect(sheet.spells[0]).toMatchObject({ kind: 'blocking', resistedBy: 'ht' })
})
