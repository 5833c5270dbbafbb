import { describe, expect, it } from 'vitest'
import { field, TestTable } from '../../support/table'
import { dice, duel, setBoxes, skill } from './support'

/** Ada has Body 4, Willpower 3 and Logic 2, so ten boxes on each track. Doc has Logic 5 and First Aid 3. */
function ward(track, boxes) {
  const table = new TestTable('sr4')
  const ada = table.pc('Ada', { attributes: { bod: 4, wil: 3, log: 2 } })
  table.pc('Doc', { attributes: { log: 5 }, skills: [skill('First Aid', 3, 'log')] })
  setBoxes(table, ada, track, boxes)
  const pool = (procedure, values) => dice(table.form(procedure, { characterId: ada }, values))
  const run = (procedure, values) => table.run(procedure, { characterId: ada }, values)
  return { table, ada, pool, run }
}

describe('first aid', () => {
  it('starts on the trained medic, and a medkit adds to the skill or stands in for it', () => {
    const { ada, pool } = ward('physical', 6)
    const answers = [{}, { medkit: 4 }, { medic: ada, medkit: 4 }]
    expect(answers.map((values) => pool('sr4.first-aid', { place: 'clinic', ...values }))).toEqual([
      5 + 3,
      5 + 3 + 4,
      2 + 4 - 2,
    ])
  })

  it('starts on whoever has a medkit, and counts the place, the supplies and the patient’s magic and implants', () => {
    const table = new TestTable('sr4')
    const implants = [{ id: 'arm', name: 'Arm', essence: 2.5 }]
    const characterId = table.pc('Ada', { talent: 'adept', attributes: { mag: 6 }, implants })
    table.pc('Doc', { attributes: { log: 9 }, gear: [{ id: 'kit', name: 'Medkit 4', rating: 4 }] })
    setBoxes(table, characterId, 'physical', 2)
    const answers = [{}, { place: 'terrible' }, { medkit: 0, noSupplies: true }]
    expect(answers.map((values) => dice(table.form('sr4.first-aid', { characterId }, values)))).toEqual([
      9 + 4 - 1 - 2 - 1,
      9 + 4 - 4 - 2 - 1,
      9 - 1 - 3 - 1 - 2 - 1,
    ])
  })

  it.each([
    ['2', 6],
    ['4', 4],
    ['7', 3],
  ])('with %s hits leaves %i of 6 boxes: hits beyond 2, up to the skill', (hits, left) => {
    const { table, ada, run } = ward('physical', 6)
    run('sr4.first-aid', { dice: hits })
    expect(table.status(ada).physical).toBe(left)
  })

  it('adds 1d3 boxes on a critical glitch', () => {
    const { table, ada, run } = ward('physical', 6)
    table.rig(4)
    run('sr4.first-aid', { dice: '0g' })
    expect(table.status(ada).physical).toBe(8)
  })

  it('stabilises the dying with 2 hits', () => {
    const { run } = ward('physical', 11)
    expect(['1', '2'].map((hits) => run('sr4.first-aid', { dice: hits }).summary)).toEqual([
      'Doc gives Ada first aid: still dying',
      'Doc gives Ada first aid: stabilised',
    ])
  })

  it('works once on the same wounds, and then only on new ones', () => {
    const { table, ada, run } = ward('physical', 6)
    run('sr4.first-aid', { dice: '3' })
    expect(() => run('sr4.first-aid', { dice: '5' })).toThrow('have had first aid or a spell already')
    run('sr4.damage', { boxes: 1, track: 'physical' })
    run('sr4.first-aid', { dice: '5' })
    expect(table.status(ada).physical).toBe(5)
    setBoxes(table, ada, 'physical', 0)
    run('sr4.damage', { boxes: 2, track: 'physical' })
    run('sr4.first-aid', { dice: '5' })
    expect(table.status(ada).physical).toBe(0)
  })

  it('costs 2 dice for each failed try to stabilise', () => {
    const { pool, run } = ward('physical', 11)
    const pools = [1, 2, 3].map(() => [pool('sr4.first-aid'), run('sr4.first-aid', { dice: '1' })][0])
    expect(pools).toEqual([7, 5, 3])
  })

  it('outside a fight offers an NPC medic, and starts on the party’s own', () => {
    const { table, ada, pool } = ward('physical', 6)
    const medic = table.npc('Street doc', { attributes: { log: 6 }, skills: [skill('First Aid', 6, 'log')] })
    expect(field(table.form('sr4.first-aid', { characterId: ada }), 'medic').value).toBe(table.idOf('Doc'))
    expect(pool('sr4.first-aid', { medic })).toBe(12 - 1)
  })

  it('takes the Complex Action in a fight', () => {
    const { table, ace, shoot } = duel()
    setBoxes(table, ace, 'stun', 2)
    table.run('sr4.first-aid', { characterId: ace }, { dice: '0' })
    expect(() => shoot()).toThrow()
  })
})

describe('an hour’s rest', () => {
  it('rolls Body + Willpower, and each hit heals a box of Stun', () => {
    const { table, ada, pool, run } = ward('stun', 10)
    expect(pool('sr4.rest')).toBe(4 + 3)
    expect(run('sr4.rest', { dice: '3' }).summary).toBe('Ada rests for 1 hour: 3 Stun healed')
    expect([table.status(ada).stun, table.row(ada).out]).toEqual([7, false])
  })

  it('takes twice as long on a glitch, and heals no more than there is', () => {
    expect(ward('stun', 1).run('sr4.rest', { dice: '2g' }).summary).toBe('Ada rests for 2 hours: 1 Stun healed, glitch')
  })
})

it('Refresh Edge outside a fight includes NPCs', () => {
  const table = new TestTable('sr4')
  const boss = table.npc('Boss')
  table.run('sr4.spend-edge', { characterId: boss })
  table.run('sr4.refresh-edge', {}, { characters: [boss] })
  expect(table.status(boss).edgeSpent).toBe(0)
})
