import { describe, expect, test } from 'vitest'
import { said, shown, TestTable } from '../../support/table'

const skill = (name, rating, attribute = 'qui', kind = 'active') => ({ id: name, name, rating, attribute, kind })

function check(sheet, rules = []) {
  const table = new TestTable('sr3', rules)
  const id = table.pc('New', sheet)
  const panel = table
    .query('place', { place: 'character', subjectId: id })
    .panels.find(({ title }) => /^Build/.test(title))
  return { table, id, panel, view: table.query('sheet', { id }) }
}

describe('a point build', () => {
  /** Elf 10, full magician 30, 27 attribute points 54, skills 6 + (4 + 2 × 2) + 4 = 18, 90,000¥ 10: 122 in all. */
  const ELF = {
    metatype: 'elf',
    magic: 6,
    attributes: { bod: 4, qui: 5, str: 3, cha: 6, int: 6, wil: 6 },
    skills: [skill('Sorcery', 6, 'wil'), skill('Athletics', 6, 'bod'), skill('Pistols', 3)],
    specialisations: [{ id: 'light', name: 'Light', skillId: 'Pistols', rating: 5 }],
    build: { method: 'points', nuyen: 90_000 },
  }

  test('has 120 points as published, and is flagged when over', () => {
    const { panel } = check(ELF)
    expect([shown(panel, 'Build points left'), said(panel)]).toEqual([-2, 'The build is 2 over its 120 points.'])
  })

  test('has 125 under the house rule, or whatever its setting says', () => {
    const { table, id, panel } = check(ELF, ['layflat.character-creation'])
    expect([shown(panel, 'Build points left'), panel.title]).toEqual([3, 'Build check: legal'])
    table.command('rule.set', { ruleId: 'layflat.character-creation', key: 'points', value: 130 })
    expect(shown(table.query('place', { place: 'character', subjectId: id }).panels[0], 'Build points left')).toBe(8)
  })

  test('counts the social edges and flaws, with their metatype limits, only under their rule', () => {
    const sheet = {
      ...ELF,
      socialTraits: { goodLiar: 'anything', ballbuster: true, orkPoseur: true, dwarfLooking: true },
    }
    const { panel } = check(sheet, ['layflat.edges-and-flaws'])
    expect(shown(panel, 'Build points left')).toBe(-2 - 2 - 1 + 1 + 1)
    expect(said(panel)).toContain('Dwarf-looking is only for a human.')
    expect(said(panel)).not.toContain('Ork Poseur')
    expect(shown(check(sheet).panel, 'Build points left')).toBe(-2)
  })
})

describe('a priority build', () => {
  const build = { method: 'priorities', nuyen: 5000 }
  const sixes = { bod: 6, qui: 6, str: 6, cha: 4, int: 4, wil: 4 }

  test('is legal if the letters can be shared out', () => {
    const { panel } = check({ attributes: sixes, build: { ...build, nuyen: 400_000 } })
    expect(panel.title).toBe('Build check: legal')
    expect(said(panel)).toContain('metatype E, magic E, attributes A, skills E, nuyen B')
  })

  test.each([
    [{ attributes: sixes, magic: 6 }, 'magic and attributes all need A or better'],
    [{ attributes: { ...sixes, cha: 5 } }, 'Even priority A does not cover the attributes'],
    [{ edges: [{ id: 'luck', name: 'Luck', points: 2 }] }, 'they come to +2'],
    [{ metatype: 'troll' }, 'Body takes −2 points'],
    [{ attributes: { qui: 8 } }, 'Quickness takes 8 points'],
    [{ skills: [skill('Pistols', 7)] }, 'Pistols is bought above 6'],
    [
      { skills: ['A', 'B', 'C'].map((name) => skill(name, 5, 'int', 'knowledge')) },
      'take 21 points, and Intelligence gives 15',
    ],
    [
      { magic: 6, spells: ['a', 'b', 'c', 'd', 'e'].map((id) => ({ id, name: id, force: 6 })) },
      'Spells take 30 points',
    ],
  ])('%o is flagged: %s', (sheet, reason) => {
    expect(said(check({ build, ...sheet }).panel)).toContain(reason)
  })

  test('does not charge for augmented points', () => {
    const cyberware = [{ id: 'legs', name: 'Legs', modifiers: [{ id: 'qui', kind: 'qui', amount: 2 }] }]
    expect(check({ attributes: { qui: 6 }, cyberware, build }).panel.title).toBe('Build check: legal')
  })
})

test('a sheet that is not being checked shows no panel', () => {
  expect(check({ attributes: { qui: 12 } }).panel).toBeUndefined()
})

test.each([
  [[], 5.5, undefined],
  [['layflat.adept-ways'], 7, 'Powers cost 7 points, and Magic gives 6.'],
])('with %o, powers of 3 in the Way and 2 outside it cost %d', (rules, cost, problem) => {
  const powers = [
    { id: 'own', name: 'Own', cost: 3 },
    { id: 'alien', name: 'Alien', cost: 2, outsideWay: true },
  ]
  const { view, panel } = check({ magic: 6, talent: 'adept', powers }, rules)
  expect(view.figures.find(({ label }) => label === 'Power points').explained.value).toBe(cost)
  expect(panel && said(panel)).toBe(problem)
})

describe('the cap on specialisations', () => {
  const sheet = {
    skills: [skill('Etiquette', 2, 'cha'), skill('Pistols', 1)],
    specialisations: [
      { id: 'street', name: 'Street', skillId: 'Etiquette', rating: 5 },
      { id: 'light', name: 'Light', skillId: 'Pistols', rating: 4 },
    ],
  }

  test('is twice the skill, or 3 for a skill of 1', () => {
    expect(said(check(sheet).panel).split('\n')).toEqual([
      'Etiquette (Street) is 5, above its cap of 4.',
      'Pistols (Light) is 4, above its cap of 3.',
    ])
  })

  test('is lifted for Etiquette alone by the house rule', () => {
    const { panel, view } = check(sheet, ['layflat.etiquette'])
    expect([said(panel), view.items.street.figure.text]).toEqual(['Pistols (Light) is 4, above its cap of 3.', 'None'])
  })
})
