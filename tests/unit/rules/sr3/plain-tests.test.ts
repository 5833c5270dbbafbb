import { describe, expect, test } from 'vitest'
import { adding } from '@shared/model/effects'
import { field, shown, shownAll, TestTable } from '../../support/table'

const SHEET = {
  attributes: { bod: 4, qui: 5, str: 3, cha: 2, int: 4, wil: 6 },
  skills: [{ id: 'pistols', name: 'Pistols', rating: 5 }],
  specialisations: [{ id: 'revolvers', name: 'Revolvers', skillId: 'pistols', rating: 7 }],
}

function setUp(sheet = {}, rules = []) {
  const table = new TestTable('sr3', rules)
  const characterId = table.pc('Vesper', { ...SHEET, ...sheet })
  return { table, characterId, who: { characterId } }
}

describe('a success test', () => {
  test.each([
    ['pistols', 5],
    ['revolvers', 7],
    ['wil', 6],
  ])('the sheet’s button for %s rolls %i dice', (item, dice) => {
    const { table, characterId } = setUp()
    const { procedure, params } = table.query('sheet', { id: characterId }).items[item].offer
    expect(shown(table.form(procedure, params), 'Dice')).toBe(dice)
  })

  test('adds injuries and the GM’s modifier, then floors the target number at 2', () => {
    const { table, who } = setUp()
    table.run('sr3.wound', who, { level: 'M' })
    expect(shown(table.form('sr3.test', who, { tn: 5, modifier: 1 }), 'Target number')).toBe(8)
    expect(shown(table.form('sr3.test', who, { tn: 2, modifier: -5 }), 'Target number')).toBe(2)
  })

  test('follows the Rule of Six', () => {
    const { table, who } = setUp()
    table.rig(6, 3, 6, 2, 5, 1)
    expect(table.run('sr3.test', who, { tn: 9 }).summary).toBe('Vesper rolls Intelligence: 1 success')
  })

  test('marks impossible dice by their field', () => {
    const { table, who } = setUp()
    expect(field(table.form('sr3.test', who, { dice: '5 4 3' }), 'dice').error).toMatch(/4 dice/)
  })

  test('an NPC’s roll is not shared', () => {
    const { table } = setUp()
    const entry = table.run('sr3.test', { characterId: table.npc('Guard') })
    expect(entry.sharedSummary).toBeNull()
    expect(table.run('sr3.test', { characterId: table.idOf('Vesper') }).sharedSummary).toContain('Vesper rolls')
  })
})

describe('defaulting', () => {
  const rifles = { rating: 'missing', name: 'Rifles', linked: 'qui', tn: 4 }

  test.each([
    ['qui', 5, 8, 0],
    ['pistols', 5, 6, 2],
    ['revolvers', 7, 7, 2],
  ])('to %s rolls %i dice at TN %i, with %i pool dice at most', (skill, dice, tn, pool) => {
    const { table, who } = setUp()
    const form = table.form('sr3.test', who, { ...rifles, skill })
    expect([shown(form, 'Dice'), shown(form, 'Target number')]).toEqual([dice, tn])
    expect(field(table.form('sr3.test', who, { ...rifles, skill, pool }), 'pool').error).toBeUndefined()
    expect(field(table.form('sr3.test', who, { ...rifles, skill, pool: pool + 1 }), 'pool').error).toMatch(/efaulting/)
  })

  test('is barred from TN 8, before its own penalty', () => {
    const { table, who } = setUp()
    expect(table.form('sr3.test', who, { ...rifles, tn: 7 }).objections).toEqual([])
    expect(() => table.run('sr3.test', who, { ...rifles, tn: 8 })).toThrow('Nobody may default')
  })

  test('comes off the result of an open test', () => {
    const { table, who } = setUp()
    expect(shown(table.run('sr3.test', who, { ...rifles, kind: 'open', dice: '6+5 4 3 2 1' }), 'Result')).toBe(7)
  })
})

test('an open test takes the highest die alone, but not a six left unrolled', () => {
  const { table, who } = setUp()
  expect(shown(table.run('sr3.test', who, { kind: 'open', dice: '14' }), 'Result')).toBe(14)
  expect(field(table.form('sr3.test', who, { kind: 'open', dice: '6 3 2 1' }), 'dice').error).toMatch(/6\+3/)
})

test('in an opposed test each rolls against the other’s rating, and a tie does nothing', () => {
  const { table, who } = setUp()
  table.npc('Guard', { attributes: { str: 2 } })
  const values = { rating: 'str', kind: 'opposed', dice: '2 1 1', theirDice: '3 2' }
  const entry = table.run('sr3.test', who, values)
  expect(shownAll(entry, 'Target number')).toEqual([2, 3])
  expect(entry.summary).toContain('a tie')
})

test('an opposed test needs no sheet for the other side, and does not start on a teammate', () => {
  const { table, who } = setUp()
  table.pc('Wren')
  const values = { rating: 'wil', kind: 'opposed', theirRating: 5, dice: '=2', theirDice: '6 5 4 3 2' }
  const entry = table.run('sr3.test', who, values)
  expect([shownAll(entry, 'Dice'), shownAll(entry, 'Target number')]).toEqual([
    [6, 5],
    [5, 6],
  ])
})

describe('pools', () => {
  const everything = {
    magic: 5,
    mpcp: 6,
    cyberware: [{ id: 'rig', name: 'Rig', effects: adding({ controlRig: 2 }) }],
  }
  const figures = (table, id) =>
    Object.fromEntries(table.query('sheet', { id }).figures.map(({ label, explained }) => [label, explained.value]))

  test('follow their formulas, and appear only on those who have them', () => {
    const { table, characterId } = setUp(everything)
    expect(figures(table, characterId)).toMatchObject({
      'Combat Pool': 7,
      'Spell Pool': 5,
      'Hacking Pool': 3,
      'Control Pool': 8,
      'Astral Pool': 6,
    })
    expect(Object.keys(figures(table, table.npc('Guard'))).filter((label) => /Pool/.test(label))).toEqual([
      'Combat Pool',
    ])
  })

  test.each(['combat', 'spell', 'hacking', 'control', 'astral'])(
    'the %s pool stays spent until the next turn',
    (from) => {
      const { table, who, characterId } = setUp(everything)
      table.fight()
      table.run('sr3.initiative', who, { dice: '1' })
      table.run('sr3.test', who, { from, pool: 2 })
      expect(table.status(characterId)[`${from}PoolSpent`]).toBe(2)
      table.run('sr3.next')
      expect(table.encounter.round).toBe(2)
      expect(table.status(characterId)[`${from}PoolSpent`]).toBe(0)
    },
  )

  test('more than is left is marked by the field', () => {
    const { table, who } = setUp(everything)
    expect(field(table.form('sr3.test', who, { from: 'hacking', pool: 4 }), 'pool').error).toBe(
      'Vesper has 3 dice of Hacking Pool left.',
    )
  })
})

describe('a secret check', () => {
  test('rolls for the whole party, defaulting for those without the skill, and tells the players nothing', () => {
    const { table } = setUp()
    table.pc('Brick')
    table.rig(4, 4, 1, 1, 1, 6, 2, 5, 5)
    const entry = table.run('secret-check', {}, { check: 'skill:Pistols' })
    expect(entry.summary).toBe('Secret Pistols check. Vesper: 2 successes; Brick: 1 success')
    expect([entry.sharedSummary, entry.retake]).toEqual([null, undefined])
  })

  test('leaves out one who may not default', () => {
    const { table } = setUp()
    table.pc('Brick')
    expect(table.run('secret-check', {}, { check: 'skill:Pistols', tn: 8 }).summary).toContain('Brick: no roll')
  })

  test('takes its dice from the player’s queue', () => {
    const { table } = setUp({}, ['daniverse.pre-rolls'])
    table.run('pre-rolls.add', { playerId: Object.keys(table.records.players)[0] }, { rolls: '5 6 2 1 4 3' })
    expect(table.run('secret-check', {}, { tn: 5 }).summary).toContain('Vesper: 2 successes')
    expect(Object.values(table.records.preRolls).filter(({ used }) => !used)).toHaveLength(1)
  })
})
