import { describe, expect, it } from 'vitest'
import { field, shown, TestTable } from '../../../support/table'

/** One point in an Easy skill puts it at its attribute. */
function withSkill(level, name = 'Mechanic', points = 1) {
  return { attributes: { iq: level }, skills: [{ id: 's', name, base: 'iq', difficulty: 'easy', points }] }
}

/** Each helper is a sheet and that helper's answers. */
function assist(primary, helpers, values = {}) {
  const table = new TestTable('gurps', ['daniverse.assistance'])
  const params = { characterId: table.pc('Ada', typeof primary === 'number' ? withSkill(primary) : primary) }
  const answers = { ability: 'skill:Mechanic', helpers: [], ...values }
  helpers.forEach(([sheet, own = {}], at) => {
    const id = table.pc(`Helper ${at}`, sheet)
    answers.helpers.push(id)
    for (const [key, value] of Object.entries(own)) answers[`${id}.${key}`] = value
  })
  const form = table.form('gurps.assist', params, answers)
  return { form, level: () => shown(form, 'Mechanic'), run: () => table.run('gurps.assist', params, answers).summary }
}

describe('assistance', () => {
  it('makes 14 with a trained 10 into 15, advisory 14 and forced 12', () => {
    const levels = ['hands-on', 'advisory', 'forced'].map((role) => assist(14, [[withSkill(10), { role }]]).level())
    expect(levels).toEqual([15, 14, 12])
  })

  it('makes 10 with an expert 18 into 14', () => expect(assist(10, [[withSkill(18)]]).level()).toBe(14))

  it('gives the best single minimum, not a sum', () => {
    expect(assist(18, [[withSkill(16)], [withSkill(10)], [withSkill(10)]]).level()).toBe(20)
  })

  it('gives nothing, and costs nothing, for a helper at default', () => {
    const { form, level } = assist(14, [[{}]])
    expect(JSON.stringify(form.items)).toContain('Average: (14 + 6) ÷ 2')
    expect(level()).toBe(14)
  })

  it('averages a helper’s own modifier, which leaves the minimum alone', () => {
    expect(assist(10, [[withSkill(15), { modifier: 5 }]]).level()).toBe(15)
    expect(assist(15, [[withSkill(15), { modifier: 1 }]]).level()).toBe(16)
    expect(assist(15, [[withSkill(16), { modifier: -6 }]]).level()).toBe(17)
  })

  it('applies the task’s difficulty once, after the average', () => {
    expect(assist(10, [[withSkill(18)]], { difficulty: '-4' }).level()).toBe(10)
  })

  it('takes a second skill as a helper, and an attribute as an untrained one', () => {
    const sheet = withSkill(14)
    sheet.skills.push({ id: 'd', name: 'Driving', difficulty: 'easy' })
    expect(assist(sheet, [], { synergy: 'skill:Driving' }).level()).toBe(15)
    expect(assist(sheet, [], { synergy: 'iq' }).level()).toBe(14)
    expect(assist(sheet, [], { synergy: 'skill:Driving', 'synergy.forced': true }).level()).toBe(12)
  })

  it('gives a crew +1 for each full half beyond what is needed', () => {
    const levels = [14, 15, 19, 20].map((working) => assist(12, [], { mass: true, needed: 10, working }).level())
    expect(levels).toEqual([12, 13, 13, 14])
  })

  it('averages in a crew’s skill for each of its workers', () => {
    expect(assist(6, [], { mass: true, needed: 10, working: 10, 'crew.level': 16 }).level()).toBe(15)
  })

  it('takes a leader’s Leadership', () => {
    expect(assist(10, [[withSkill(16, 'Leadership'), { role: 'leading', modifier: -2 }]]).level()).toBe(12)
  })

  it('averages margins when the helpers roll, with the same minimum', () => {
    expect(assist(12, [[withSkill(14), { dice: 7 }]], { rolled: true, dice: 13 }).run()).toContain(': success by 3')
    expect(assist(12, [[withSkill(10), { dice: 15 }]], { rolled: true, dice: 13 }).run()).toContain(': success by 0')
  })

  it('counts a rolled critical as 10 at least', () => {
    expect(assist(12, [[withSkill(10), { dice: 4 }]], { rolled: true, dice: 12 }).run()).toContain(': success by 5')
    const botched = [withSkill(14), { dice: 18, role: 'forced' }]
    expect(assist(12, [botched], { rolled: true, dice: 12 }).run()).toContain(': failure by 5')
  })

  it('needs some help to be chosen', () =>
    expect(field(assist(12, []).form, 'helpers').error).toContain('Choose a helper'))

  it('is not offered as published', () => {
    const table = new TestTable('gurps')
    const { offers } = table.query('place', { place: 'character', subjectId: table.pc('Ada') })
    expect(offers.map(({ procedure }) => procedure)).not.toContain('gurps.assist')
  })
})
