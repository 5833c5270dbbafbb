import { describe, expect, it } from 'vitest'
import { sr4 as migration } from '@main/storage/migrations/format-2/sr4'
import { field, shown, TestTable } from '../../support/table'
import { dice, duel, gunner, rollInitiative, setBoxes, skill } from './support'

function twoFoes(sheet = gunner()) {
  const table = new TestTable('sr4')
  const [ace, mark, other] = [table.pc('Ace', sheet), table.npc('Mark'), table.npc('Other')]
  table.fight(mark, other)
  rollInitiative(table)
  return { table, mark, other, params: { characterId: ace } }
}

function offerOf(table, label) {
  let found
  JSON.stringify(table.query('table', {}), (_key, value) => {
    if (value?.label === label && value.procedure) found = value
    return value
  })
  return found
}

describe('answers last', () => {
  it('through a second shot, which rolls what its form shows', () => {
    const { shoot, shot } = duel(gunner({ recoilCompensation: 5 }))
    const answers = { mode: 'short', burst: 'wide', range: 30, modifier: 1, offHand: true, cover: 'partial-cover' }
    shoot({ ...answers, dice: '0' })
    const form = shot()
    expect(Object.keys(answers).map((key) => String(field(form, key).value))).toEqual(
      Object.values(answers).map(String),
    )
    // Medium range, the GM's die, the off hand and cover.
    expect([dice(form), shown(shoot(), 'Dice pool')]).toEqual([10 - 1 + 1 - 2 - 2, 6])
  })

  it('but Edge is not spent or burnt again', () => {
    const { shoot, shot } = duel()
    shoot({ edge: true, dice: '0' })
    expect(field(shot(), 'edge').value).toBe(false)
    const burning = duel()
    burning.shoot({ method: 'burn' })
    while (burning.table.step) burning.table.next({ dice: '3' })
    expect(field(burning.shot(), 'method').value).toBe('roll')
  })

  it('through another blow', () => {
    const { strike, blow } = duel()
    const promised = dice(blow({ allies: 2, superior: true, modifier: -1 }))
    strike({ allies: 2, superior: true, modifier: -1, dice: '0' })
    expect([promised, dice(blow())]).toEqual([5 - 1 + 2 + 2 - 1, 7])
  })

  it('through the same spell again', () => {
    const spells = [{ id: 'bolt', name: 'Bolt', kind: 'mana' }]
    const sheet = { attributes: { rea: 6, mag: 5 }, skills: [skill('Spellcasting', 4, 'mag')], spells }
    const { table, other, params } = twoFoes(sheet)
    table.run('sr4.cast', params, { target: other, force: 3, dice: '0' })
    table.next({ dice: '1' })
    const form = table.form('sr4.cast', params)
    expect([field(form, 'target').value, field(form, 'force').value]).toEqual([other, '3'])
  })

  it('through a split burst, whose next target the GM names', () => {
    const { table, other, params } = twoFoes(gunner({ recoilCompensation: 8 }))
    table.run('sr4.shoot', params, { mode: 'split', range: 30, modifier: -2, dice: '0' })
    expect(field(table.nextForm(), 'target').value).toBe('')
    expect(shown(table.next({ target: other }), 'Dice pool')).toBe(10 - 1 - 2 - 2)
  })

  it('from format 1', () => {
    const last = { kind: 'shot', targetId: 'mark', weaponId: 'gun' }
    const state = { lastAttack: { ...last, mode: 'short', wide: true, metres: 30 } }
    migration.records({
      characters: {},
      library: {},
      floorPlans: {},
      encounters: { fight: { combatants: [{ state }, { state: { lastAttack: null } }] } },
    })
    const shot = { weapon: 'gun', mode: 'short', burst: 'wide', range: 30 }
    expect(state).toEqual({ lastAttack: last, answers: { shot } })
  })
})

it('when the target falls, Repeat attack opens the form with nobody chosen', () => {
  const { table, mark, params } = twoFoes()
  table.run('sr4.shoot', params, { target: mark, range: 30, dice: '0' })
  expect(offerOf(table, 'Repeat attack').instant).toBe(true)
  setBoxes(table, mark, 'stun', 10)
  expect(offerOf(table, 'Repeat attack').instant).toBe(false)
  const form = table.form('sr4.shoot', params)
  expect([field(form, 'target').value, field(form, 'range').value]).toEqual(['', '30'])
  expect(() => table.run('sr4.shoot', params)).toThrow('Mark is down. Choose a target.')
})

it('folds only the rare choices of a shot or a blow away', () => {
  const { shot, blow } = duel(gunner({ kind: 'shotgun', ammunition: 'flechette' }))
  const folded = (form) => form.items.filter(({ more }) => more).map((item) => item.field.key)
  expect([folded(shot()), folded(blow())]).toEqual([
    ['barrier', 'called', 'method'],
    ['called', 'method'],
  ])
})

describe('weapons', () => {
  it('Shoot starts on the gun, though a grenade and a knife come first on the sheet', () => {
    const sheet = gunner()
    sheet.weapons.unshift(...['grenade', 'thrown-knife'].map((kind) => ({ id: kind, name: kind, kind })))
    expect(field(duel(sheet).shot(), 'weapon').value).toBe('gun')
  })

  it('a thrown knife adds no recoil to the gun after it', () => {
    const sheet = gunner()
    sheet.weapons.push({ id: 'knife', name: 'Knife', kind: 'thrown-knife', magazine: 0 })
    const { shoot, shot } = duel(sheet)
    shoot({ weapon: 'knife', range: 3, dice: '0' })
    expect(dice(shot({ weapon: 'gun' }))).toBe(10)
  })

  it('a wide spread makes 9P, AP +5 into 5P, AP +9, and catches a neighbour', () => {
    const { table, mark, other, params } = twoFoes(gunner({ kind: 'shotgun', dv: 7, ammunition: 'flechette' }))
    table.run('sr4.shoot', params, { target: mark, spread: 'wide', beside: [other], dice: '2' })
    expect(Object.values(table.records.flows)[0].pending.map(({ state }) => state)).toMatchObject([
      { targetId: mark, dv: 5, ap: 9 },
      { targetId: other, dv: 5, ap: 9 },
    ])
  })

  it('an aerodynamic grenade reaches Strength × 15, and scatters on two dice', () => {
    const skills = [skill('Throwing Weapons', 5)]
    const { table, shot, shoot } = duel(gunner({ kind: 'aero-grenade', modes: 'SA' }, { skills }))
    expect([6, 12, 24, 45].map((range) => dice(shot({ range })))).toEqual([10, 9, 8, 7])
    expect(() => shoot({ range: 46 })).toThrow('reaches 45 m')
    shoot({ range: 45, dice: '0' })
    expect(field(table.nextForm(), 'scatter').value).toBe('aerodynamic')
  })
})

describe('defences', () => {
  const dodger = (specialisation) => ({ skills: [{ ...skill('Dodge', 2, 'rea'), specialisation }] })

  it.each([
    ['Ranged Combat', [3, 3 + 2 + 2], [3 + 2, 3 + 2 + 2]],
    ['Melee Combat', [3, 3 + 2], [3 + 2 + 2, 3 + 2 + 2 + 2]],
  ])('a Dodge specialisation in %s counts once, where it fits', (specialisation, shots, blows) => {
    const pools = (attack) => {
      const fight = duel(gunner(), dodger(specialisation))
      fight[attack]({ dice: '2' })
      return [false, true].map((full) => dice(fight.table.nextForm({ full })))
    }
    expect([pools('shoot'), pools('strike')]).toEqual([shots, blows])
  })

  it('against an indirect spell it is Reaction + Counterspelling', () => {
    const spells = [{ id: 'fire', name: 'Fire', kind: 'indirect' }]
    const mage = { attributes: { rea: 6, mag: 5 }, skills: [skill('Spellcasting', 4, 'mag')], spells }
    const { table, ace } = duel(mage, { skills: [skill('Counterspelling', 4, 'mag')] })
    table.run('sr4.cast', { characterId: ace }, { dice: '3' })
    expect([dice(table.nextForm()), dice(table.nextForm({ counterspelling: 6 }))]).toEqual([3 + 4, 3 + 6])
  })

  it('someone who falls before defending rolls none, and makes no test', () => {
    const { table, mark, shoot } = duel()
    shoot({ dice: '2' })
    setBoxes(table, mark, 'stun', 10)
    expect(dice(table.nextForm())).toBe(0)
    while (table.step) table.next()
    expect(() => table.run('sr4.test', { characterId: mark })).toThrow(/Mark is (unconscious|dying|dead)/)
  })
})

it('a troll made by hand rises to the minimums, in one entry', () => {
  const table = new TestTable('sr4')
  const id = table.pc('Brick', { attributes: { str: 7 } })
  table.command('character.edit', { id, path: ['sheet', 'metatype'], value: 'troll', label: 'Metatype' })
  expect(table.records.characters[id].sheet.attributes).toMatchObject({ bod: 5, str: 7, agi: 3 })
  table.reverse('undo')
  expect(table.records.characters[id].sheet.attributes.bod).toBe(3)
})
