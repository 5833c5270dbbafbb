import { describe, expect, it } from 'vitest'
import { field, shown, TestTable } from '../../support/table'

function levels(skills, attributes = { dx: 12 }) {
  const table = new TestTable('gurps')
  const id = table.pc('Ada', {
    attributes,
    skills: skills.map((each, at) => ({ id: `s${at}`, name: `S${at}`, ...each })),
  })
  const { items } = table.query('sheet', { id })
  return skills.map((_, at) => items[`s${at}`]?.figure.explained.value)
}

describe('skill levels', () => {
  it('rise at 1, 2, 4, 8 and 12 points', () => {
    expect(levels([1, 2, 3, 4, 7, 8, 12].map((points) => ({ points })))).toEqual([11, 12, 12, 13, 13, 14, 15])
  })

  it('start lower the harder the skill, and cost triple for a wildcard', () => {
    const kinds = ['easy', 'average', 'hard', 'very-hard'].map((difficulty) => ({ difficulty }))
    expect(levels([...kinds, { difficulty: 'wildcard', points: 12 }])).toEqual([12, 11, 10, 9, 11])
  })

  it('default to the attribute, which counts as 20 at most', () => {
    const untrained = ['easy', 'average', 'hard'].map((difficulty) => ({ difficulty, points: 0 }))
    expect(levels(untrained)).toEqual([8, 7, 6])
    expect(levels(untrained, { dx: 25 })).toEqual([16, 15, 14])
  })

  it('take a better default from another skill, without chaining', () => {
    const skills = [{ points: 12 }, { points: 0, defaultsTo: 's0' }, { points: 0, defaultsTo: 'S1' }]
    expect(levels(skills)).toEqual([15, 13, 7])
  })

  it('add a bonus, and are missing where there is no default', () => {
    expect(levels([{ bonus: 2 }, { points: 0, needsTraining: true }])).toEqual([13, undefined])
  })

  it('are rolled from the button on the sheet', () => {
    const table = new TestTable('gurps')
    const id = table.pc('Ada', { skills: [{ id: 'climb', name: 'Climbing', points: 4 }] })
    const { procedure, params } = table.query('sheet', { id }).items.climb.offer
    const form = table.form(procedure, params)
    expect(field(form, 'ability').value).toBe('skill:Climbing')
    expect(shown(form, 'Climbing')).toBe(11)
  })
})

describe('alignment', () => {
  const itemOf = (rules) => {
    const table = new TestTable('gurps', rules)
    return table.query('sheet', { id: table.pc('Ada', { alignment: 'lawful-good' }) }).items.alignment
  }

  it('is a quirk worth nothing', () => {
    expect(itemOf(['daniverse.alignment']).figure.explained).toMatchObject({
      value: 0,
      steps: [{ label: 'Lawful good, as a quirk', ruleId: 'daniverse.alignment' }],
    })
  })

  it('is off the sheet as published', () => expect(itemOf([])).toBeUndefined())
})
