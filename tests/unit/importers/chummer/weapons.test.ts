import { describe, expect, it } from 'vitest'
import { gun } from '../../../support/chummer-file'
import { TestTable } from '../../support/table'
import { save } from './support'

const armed = (weapon, fields = {}) => save({ weapons: { weapon: gun(weapon) }, ...fields })

describe('a Chummer save’s weapons', () => {
  it.each([
    [
      { rc: '2(3)', mode: 'BF/FA', ammo: '40(c) or belt' },
      { recoilCompensation: 3, modes: 'BF/FA', magazine: 40 },
    ],
    [
      { rc: '(1)', ap: '-', ammo: '10(ml)x4' },
      { recoilCompensation: 1, ap: 0, magazine: 40 },
    ],
    [
      { category: 'Tasers', damage: '6S(e)', ap: '-half' },
      { kind: 'taser', dv: 6, damage: 'stun', resistedBy: 'half-impact' },
    ],
    [
      { category: 'Shotguns', damage: '9P(f)', ap: '+5' },
      { dv: 7, ap: 0, ammunition: 'flechette' },
    ],
    [
      {
        category: 'Gear',
        range: 'Grenades',
        useskill: 'Throwing Weapons',
        damage: '12P(f) (-1/m)',
        ap: '+5',
        mode: '0',
        ammo: '0',
      },
      { kind: 'grenade', dv: 12, ap: 5, magazine: 0 },
    ],
    [
      { category: 'Throwing Weapons', damage: '(STR/2)+1P' },
      { kind: 'thrown-knife', dv: 1, addsStrength: true },
    ],
    [
      { category: 'Sporting Rifles', range: 'Assault Rifles' },
      { kind: 'assault-rifle', skill: 'Longarms' },
    ],
    [
      {
        rc: '2(3)',
        accessories: {
          accessory: [
            { name: 'Vent', rc: 2, included: true },
            { name: 'Grip', rc: 1 },
          ],
        },
      },
      { recoilCompensation: 4 },
    ],
    [
      {
        weaponmods: {
          weaponmod: [
            { name: 'Grip', rc: 1, rcgroup: 1 },
            { name: 'Bipod', rc: '(2)', rcgroup: 1 },
            { name: 'Vent', rc: 3, installed: false },
          ],
        },
      },
      { recoilCompensation: 2 },
    ],
  ])('reads %j', (fields, weapon) => {
    expect(armed(fields).sheet.weapons).toMatchObject([weapon])
  })

  it.each([
    ['(STR/2+1)P', '4P'],
    ['(STR/2)+1P', '4P'],
    ['(STR/2-1)S', '2S'],
    ['(STR+2)P', '7P'],
    ['6S(e)', '6S'],
  ])('makes %s at Strength 5 into %s', (damage, final) => {
    const { summary } = armed({ type: 'Melee', category: 'Blades', damage, ap: '-' }, { attributes: { STR: 5 } })
    expect(summary.weapons[0].damage).toBe(final)
  })

  it.each([
    ['Ammo: APDS', { ap: -4 }, '5P, AP −5'],
    ['Ammo: Zappers', { damagereplace: '6S(e)', apreplace: '-half' }, '6S, half Impact'],
    ['Ammo: Soft points', { damage: 1, ap: 2 }, '6P, AP +1'],
  ])('is loaded with %s', (name, weaponbonus, damage) => {
    const { summary } = armed({ ammoloaded: 'box' }, { gears: { gear: { guid: 'box', name, weaponbonus } } })
    expect(summary.weapons[0].damage).toBe(damage)
  })

  it('keeps a code that it cannot read, and objects to firing that weapon', () => {
    const { sheet, kept } = armed({ damage: 'Special', ammo: 'External Source' })
    expect(kept).toMatch(/damage is “Special”[^]*ammo “External Source”/)
    const table = new TestTable('sr4')
    table.npc('Mark')
    expect(() => table.run('sr4.shoot', { characterId: table.pc('Ace', sheet) })).toThrow('has no DV')
  })

  it('carries as many grenades as the gear counts', () => {
    const grenade = {
      guid: 'frag',
      name: 'Grenade: Fragmentation',
      category: 'Gear',
      range: 'Standard Grenades',
      ammo: '0',
    }
    const { sheet } = armed(grenade, { gears: { gear: { name: grenade.name, qty: '2', weaponguid: 'frag' } } })
    expect(sheet.weapons).toMatchObject([{ kind: 'grenade', magazine: 2 }])
  })

  it('finds an exotic skill, a specialisation, a focus and the sight that helps', () => {
    const { sheet, pool } = save({
      skills: {
        skill: [
          { name: 'Exotic Melee Weapon', spec: 'Chain', exotic: true, rating: 4, attribute: 'AGI' },
          { name: 'Pistols', spec: 'Revolvers', rating: 2, attribute: 'AGI' },
        ],
      },
      weapons: {
        weapon: [
          gun({
            spec: 'Revolvers',
            accessories: { accessory: [{ name: 'Smartgun System' }, { name: 'Laser Sight' }] },
          }),
          gun({
            name: 'Chain',
            type: 'Melee',
            category: 'Exotic Melee Weapons',
            weaponmods: { weaponmod: { name: 'Focus', rating: 2, dicepool: 'Rating' } },
          }),
        ],
      },
    })
    expect(pool(sheet.weapons[0])).toBe(3 + 2 + 2 + 1)
    expect(pool(sheet.meleeWeapons[0])).toBe(3 + 4 + 2)
  })
})
