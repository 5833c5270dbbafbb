import { expect, it } from 'vitest'
import { gun, imported } from './support'

it('reads a shotgun’s pellets, an area spell, Unfazeable and the Talent behind a skill', () => {
  const weapons = [
    { type: 'ranged_weapon', damage: { base: '1d+1', type: 'pi' }, range: '50/125', rate_of_fire: '3x9' },
  ]
  const features = [{ type: 'skill_bonus', name: { compare: 'is', qualifier: 'Singing' }, amount: 1, per_level: true }]
  const { sheet, said, table, id } = imported({
    equipment: [{ description: 'Shotgun', quantity: 1, equipped: true, weapons }],
    traits: [
      { name: 'Good Ear', tags: ['Talent'], levels: 2, can_level: true, points_per_level: 5, features },
      { name: 'Unfazeable' },
    ],
    skills: [{ name: 'Singing', difficulty: 'ht/e', points: 1 }],
    spells: [{ name: 'Fog', spell_class: 'Area', points: 1 }],
  })
  expect(sheet).toMatchObject({
    weapons: [{ rateOfFire: 3, pellets: 9 }],
    skills: [{ talent: 2 }],
    spells: [{ kind: 'area' }],
  })
  expect(said).not.toMatch(/rate of fire|Unfazeable/)
  expect(table.run('gurps.check', { characterId: id, ability: 'fright' }).summary).toContain('no roll needed')
})

it('plays a grenade’s blast and fragments, and warns only of what else its damage says', () => {
  const said = (type) => imported(gun({ damage: { base: '4d', type, fragmentation: '2d' } })).said
  expect(said('cr ex')).not.toContain('left to you')
  expect(said('burn ex inc')).toContain('“inc” in its damage is left to you')
})
