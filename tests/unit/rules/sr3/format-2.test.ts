import { expect, test } from 'vitest'
import { adding } from '@shared/model/effects'
import { fighterSchema } from '@shared/systems/sr3/fight'
import { statusSchema } from '@shared/systems/sr3/status'
import { sr3 } from '../../../../src/main/storage/migrations/format-2/sr3'

const guard = { wardId: 'b', form: 'pool', dice: 3, sizes: 0, keep: true, lapsed: false }
const zone = { weaponId: 'gun', lanes: [4, 3], skillDiceUsed: 1, passesEnded: 0, mayShift: false }
const shields = [{ id: 'b', kind: 'held', sizes: 1 }]
const studies = [{ role: 'Clerk', mental: 4, physical: 0, successes: 2 }]
const improvised = [{ id: 'p', name: 'Browse', use: 'index', dice: 2 }]

function migrated(lastAttack) {
  const subsystems = { access: 8, control: 8, index: 8, files: 8, slave: 8 }
  const run = { host: 'Host', securityValue: 4, subsystems, tally: 0, improvised }
  const status = { limbs: { mainArm: true, offArm: false, legHits: 2 }, studies, studying: null, run }
  const state = {
    ...{ surprised: true, surging: true, shields, guard, zone, lastAttack },
    turn: { usedAp: true, delays: 2, usedQuickStrike: true },
    pass: { delayed: true, apSpent: 1, apLost: 2, uninterruptible: false },
    phase: { lost: true },
  }
  const characters = { a: { status, sheet: { spells: [{ id: 'bolt' }] } } }
  sr3.records({
    campaign: { campaign: {} },
    characters,
    library: {},
    encounters: { e: { combatants: [{ id: 'a', state }] } },
  })
  return { status: statusSchema.parse(status), state: fighterSchema.parse(state) }
}

test('format 1’s state goes to the house rules that use it', () => {
  const { status, state } = migrated(null)
  expect(status.ruleStates).toEqual({
    'layflat.called-shots': { mainArm: true, legHits: 2 },
    'heavy-fire.impersonation': { studies },
  })
  expect(status.run).toMatchObject({ hostId: expect.stringMatching(/-host$/), loggedOn: true })
  expect(status.run.ruleStates).toEqual({ 'layflat.improvised-utilities': { improvised } })
  expect(state.ruleStates).toEqual({
    'layflat.adrenaline-surge': { surging: true },
    'layflat.meatshields': { shields },
    'layflat.bodyguards': { guard },
    'heavy-fire.suppression': { zone },
  })
  expect(state.turn.ruleStates).toEqual({
    'layflat.action-points': { surprised: true, usedAp: true },
    'layflat.delay': { delays: 2 },
    'layflat.quick-strike': { used: true },
  })
  expect(state.pass.ruleStates).toEqual({ 'layflat.action-points': { delayed: true, apSpent: 1, apLost: 2 } })
  expect(state.phase.ruleStates).toEqual({ 'heavy-fire.suppression': { lost: true } })
})

test.each([
  ['shot', 'gun', 'FA', [6, 9], 'none', { kind: 'shot', answers: { pool: 2, mode: 'FA', bursts: '6 9' } }],
  ['shot', 'gun', 'SA', [1, 1, 1], 'head', { kind: 'shot', answers: { shots: 3, aim: 'head' } }],
  ['melee', 'unarmed', 'SS', [], 'subdue', { kind: 'melee', answers: { intent: 'subdue' } }],
  ['blast', 'bolt', 'SS', [5], 'S', { kind: 'spell', answers: { force: 5, level: 'S' } }],
])('format 1’s last %s with %s becomes its answers', (kind, weaponId, mode, string, aim, expected) => {
  const { state } = migrated({ kind, targetId: 'b', weaponId, pool: 2, mode, string, aim })
  expect(state.lastAttack).toMatchObject(expected)
})

test('format 1’s modifiers become effects with the same totals', () => {
  const modifiers = [
    ['qui', 2],
    ['qui', 1],
    ['lowLight', 3],
    ['lowLight', -5],
    ['cyberskull', 0],
    ['reach', -1],
  ].map(([kind, amount], id) => ({ id, kind, amount }))
  const sheet = {
    cyberware: [{ name: 'Legs', modifiers }],
    spells: [
      { kind: 'mana', effect: 'stun' },
      { kind: 'elemental', effect: 'physical' },
    ],
  }
  sr3.sheet(sheet)
  expect(sheet.cyberware).toEqual([{ name: 'Legs', effects: adding({ qui: 3, lowLight: 1, reach: -1 }) }])
  expect(sheet.spells.map(({ category }) => category)).toEqual(['combat', 'manipulation'])
})
