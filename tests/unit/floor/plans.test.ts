import { describe, expect, it } from 'vitest'
import { Form } from '@rules/core/form'
import { around, measure } from '@rules/campaign/floor/measure'
import { readOnlyPlay } from '@rules/engine/query'
import { layFloor, line, place } from '../support/floor'
import { TestTable } from '../support/table'

function warehouse() {
  const table = new TestTable('sr3')
  const [ash, near, far] = [table.pc('Ash'), table.npc('Near'), table.npc('Far')]
  table.fight(near, far)
  const plan = layFloor(table, { [ash]: [2, 5], [near]: [6, 5], [far]: [14, 5] }, [line('door', 10, 0, 10, 10)])
  const between = (a, b) => {
    const play = readOnlyPlay(table.records)
    return measure(play, play.character(a), play.character(b))
  }
  return { table, ash, near, far, plan, between, encounterId: table.encounter.id }
}

describe('a floor plan', () => {
  it('measures range, bodies and a door, which opens and undoes', () => {
    const { table, ash, near, far, plan, between, encounterId } = warehouse()
    expect(between(ash, far)).toMatchObject({ distance: 12, isBlocked: true, bodies: [{ id: near }] })
    const caught = around(readOnlyPlay(table.records), [9, 5], 6)
    expect(caught.map((each) => [each.character.name, each.distance, each.isShielded])).toEqual([
      ['Near', 3, false],
      ['Far', 5, true],
    ])
    table.command('floor.door', { encounterId, wallId: Object.keys(plan.walls)[0], isOpen: true })
    expect(between(ash, far).isBlocked).toBe(false)
    table.reverse('undo')
    expect(between(ash, far).isBlocked).toBe(true)
  })

  it('scales with all that is on it, within its limits', () => {
    const { table, ash, far, plan, between } = warehouse()
    table.command('plan.scale', { planId: plan.id, factor: 2 })
    expect(between(ash, far)).toMatchObject({ distance: 24, isBlocked: true })
    expect(() => table.command('plan.scale', { planId: plan.id, factor: 6 })).toThrow('1,200 by 1,200 m')
  })

  it('gives back those whom a new edge leaves outside', () => {
    const { table, ash, near, plan, encounterId } = warehouse()
    const from = [2, 2]
    table.command('floor.uncover', { encounterId, corners: [from, [50, 50]], isUncovered: true })
    const { lines } = table.command('plan.resize', { planId: plan.id, width: 10, height: 10 })
    expect(Object.keys(table.encounter.floor.tokens)).toEqual([ash, near])
    expect(table.encounter.floor.uncovered).toEqual([[from, [10, 10]]])
    expect(lines[0].text).toContain('Far stood beyond the edge')
  })

  it('has whoever boards a vehicle where it stands, until they get out', () => {
    const table = new TestTable('sr4')
    const [ace, van] = [table.pc('Ace'), table.npc('Van', { vehicle: { body: 10, speed: 40 } })]
    table.fight(van)
    layFloor(table, { [ace]: [2, 5], [van]: [3, 5] })
    table.run('sr4.board', { characterId: van }, { riders: [ace] })
    expect(table.encounter.floor.tokens[ace].at).toEqual([3, 5])
    expect(() => place(table, { [ace]: [9, 9] })).toThrow('Ace is aboard Van')
    place(table, { [van]: [20, 5] })
    table.run('sr4.board', { characterId: van }, { riders: [] })
    place(table, { [van]: [30, 5] })
    expect(table.encounter.floor.tokens[ace].at).toEqual([20, 5])
  })

  it('loses the token of someone who is deleted, and outlasts a discarded fight', () => {
    const table = new TestTable('sr3')
    const [ash, bo] = [table.pc('Ash'), table.pc('Bo')]
    table.run('encounter.prepare', {}, { name: 'Raid' })
    const [encounterId] = Object.keys(table.records.encounters)
    const plan = layFloor(table, { [ash]: [2, 5], [bo]: [3, 5] }, [], encounterId)
    const placed = () => Object.keys(table.records.encounters[encounterId].floor.tokens).sort()
    table.command('character.delete', { id: ash })
    expect(placed()).toEqual([bo])
    table.reverse('undo')
    expect(placed()).toEqual([ash, bo])
    table.run('encounter.discard', { encounterId })
    expect(table.records.floorPlans).toEqual({ [plan.id]: plan })
  })

  it('outlasts its fight, and is laid afresh for the next', () => {
    const { table, ash, near, plan, between } = warehouse()
    table.run('encounter.end')
    table.run('encounter.start')
    table.run('encounter.add-cast', {}, { characters: [near] })
    table.command('floor.use', { encounterId: table.encounter.id, planId: plan.id })
    expect(between(ash, near)).toBeNull()
    table.command('plan.delete', { planId: plan.id })
    expect(table.encounter.floor).toBeUndefined()
  })
})

describe('a measured field', () => {
  function range(measured, values = {}, carried = {}) {
    const lines = []
    const form = new Form(values, { d6: () => 1, lines })
    form.startFrom(carried)
    form.measured('range', measured)
    const metres = form.more(() => form.number('range', 'Range', { initial: 5 }))
    form.accept()
    return { metres, item: form.items[0], answers: form.answers(), said: lines[0].text }
  }

  it('starts from the plan, in sight, and says so', () => {
    expect(range(12)).toMatchObject({
      metres: 12,
      item: { more: false, field: { hint: 'From the floor plan' } },
      said: 'Floor plan. Range: 12.',
    })
  })

  it('keeps the GM’s own answer until the plan says something new', () => {
    const ruled = range(12, { range: '30' })
    expect(ruled).toMatchObject({ metres: 30, said: 'Floor plan. Range: 30, by the GM in place of 12.' })
    expect(range(12, {}, ruled.answers).metres).toBe(30)
    expect(range(8, {}, ruled.answers).metres).toBe(8)
  })
})
