import { describe, expect, it } from 'vitest'
import { readCharacterFile } from '@rules/engine/character-files'
import { evaluate } from '@rules/sr4/chummer/formula'
import { decodeText } from '@shared/decode-text'
import { chummerBytes, chummerFile, courier, gun, improvement } from '../../../support/chummer-file'
import { largeSr4File } from '../../../support/large-sr4-file'
import { TestTable } from '../../support/table'

function read(text, fileName = 'runner.chum') {
  const { character, summary, portrait } = readCharacterFile(text, fileName, 'sr4')
  const table = new TestTable('sr4')
  const view = table.query('sheet', { id: table.npc('Runner', character.sheet) })
  const figures = Object.fromEntries(view.figures.map(({ label, explained }) => [label, explained.value]))
  const pool = ({ id }) => view.items[id].figure.explained.value
  return { ...character, summary, portrait, figures, pool, kept: character.warnings.join('\n') }
}

const save = (fields) => read(chummerFile(fields))
const armed = (weapon, fields = {}) => save({ weapons: { weapon: gun(weapon) }, ...fields })
const improved = (...list) => ({ improvements: { improvement: list } })
const amounts = ({ modifiers }) => Object.fromEntries(modifiers.map(({ kind, amount }) => [kind, amount]))

describe('a Chummer 4 save', () => {
  it('comes in whole from UTF-16, with its accents and a decimal comma', () => {
    const zoe = read(decodeText(chummerBytes(courier())))
    expect(zoe).toMatchObject({
      name: 'Zoë Ångström',
      player: 'Player 1',
      notes: 'Carries parcels, and doesn’t ask.',
      balances: { karma: 7, nuyen: 1200 },
      upkeep: [{ name: 'Low lifestyle', amount: 2000, period: 'month' }],
      warnings: [],
      figures: { Initiative: 8, Passes: 2, Ballistic: 6, Impact: 4 },
    })
    expect(zoe.summary.attributes).toEqual({
      bod: 4,
      agi: 5,
      rea: 5,
      str: 3,
      cha: 3,
      int: 3,
      log: 3,
      wil: 3,
      edg: 3,
      ess: 4.4,
    })
    expect(zoe.sheet.attributes.rea).toBe(4)
    expect(zoe.sheet.skills).toMatchObject([
      { name: 'Pistols', rating: 4 },
      { name: 'Svenska', native: true },
    ])
  })

  it('takes its name from the alias, and else from the file', () => {
    expect(save({ name: '', alias: 'Moth' }).name).toBe('Moth')
    expect(read(chummerFile({ name: '' }), 'saves/Lamp Post.chum').name).toBe('Lamp Post')
  })

  it.each([
    ['', 'bad.chum is empty'],
    [courier().slice(0, 900), /bad\.chum .* damaged or cut short/],
    [chummerFile({ gameedition: 'SR5' }), /bad\.chum .* Chummer 5/],
    [chummerFile({ appversion: '5.225.0' }), /bad\.chum .* Chummer 5/],
    [chummerFile({ attributes: { BOD: 'many' } }), /bad\.chum .* no number for Body/],
    ['<recipe><name>Soup</name></recipe>', 'bad.chum is not a character file'],
  ])('is refused by name when it cannot be read (%#)', (text, message) => {
    expect(() => read(text, 'bad.chum')).toThrow(message)
  })

  it('is refused by a campaign of another game', () => {
    expect(() => readCharacterFile(courier(), 'zoe.chum', 'gurps')).toThrow('zoe.chum is a Shadowrun 4 character')
  })

  it('lists whatever has no place on the sheet', () => {
    const { kept, portrait } = save({
      mugshot: 'R0lGODlh',
      spirits: { spirit: { name: 'Spirit of Drains', force: 4, services: 2 } },
      horoscope: 'Capricorn',
      expenses: { expense: { date: '2071-03-14T20:00:00', amount: -50, reason: 'Noodles', type: 'Nuyen' } },
      vehicles: { vehicle: { name: 'Crawler', mods: { mod: { name: 'Mount', weapons: { weapon: gun() } } } } },
      qualities: { quality: { name: 'Hums', bp: -5 } },
      ...improved(improvement('SwimPercent', 'Fins', { val: 50 })),
    })
    for (const text of [
      'Spirit of Drains, force 4',
      'Capricorn',
      '-50 nuyen, Noodles',
      'Crawler carries Harbour Special',
      'Hums',
      'Fins: swim percent +50',
      'portrait',
    ])
      expect(kept).toContain(text)
    expect(portrait).toBeNull()
  })

  it.each(['', '-7', '1234567890123456', '2,5', 'lots', 'constructor', 'x'.repeat(300)])(
    'comes in with “%s” in any one field',
    (odd) => {
      const text = courier()
      for (const { 0: whole, 1: name, index } of text.matchAll(/<(\w+)>[^<\r]+</g)) {
        const changed = `${text.slice(0, index)}<${name}>${odd}<${text.slice(index + whole.length)}`
        const isAttributeName = /^<name>[A-Z]{3}</.test(whole)
        if (!isAttributeName) expect(readCharacterFile(changed, `odd ${name}`).character.sheet.weapons).toHaveLength(1)
      }
    },
  )

  it('reads a large one', () => {
    const text = largeSr4File()
    expect(Math.round(text.length / 100_000)).toBe(10)
    expect(read(text).sheet.weapons).toHaveLength(100)
  })

  it.each([
    ['(Rating * 0.1) + 0.1', 0.4],
    ['FixedValues(2,3,5)', 5],
    ['-Rating', -3],
    ['0,25', 0.25],
    ['Weapon Cost', null],
    ['1/0', null],
    ['(2', null],
  ])('works out %s at rating 3', (formula, value) => {
    expect(evaluate(formula, 3)).toEqual(value === null ? null : expect.closeTo(value))
  })
})

describe('its weapons', () => {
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

describe('its modifiers', () => {
  it('go to the item that holds their source, and known names fill the gaps', () => {
    const { sheet } = save({
      cyberwares: {
        cyberware: {
          name: 'Eyes',
          children: { cyberware: [{ guid: 'link', name: 'Smartlink' }, { name: 'Low-Light Vision' }] },
        },
      },
      powers: { power: { name: 'Combat Sense', rating: 2, pointsperlevel: '0,5' } },
      qualities: { quality: [{ guid: 'pain', name: 'High Pain Tolerance (Rating 2)' }, 'Toughness'] },
      ...improved(improvement('Smartlink', 'link'), improvement('CMThreshold', 'pain', { val: 2 })),
    })
    expect([...sheet.implants, ...sheet.powers, ...sheet.qualities].map(amounts)).toEqual([
      { smartlink: 1, lowLight: 1 },
      { defence: 2 },
      { ignoredBoxes: 2 },
      { resistance: 1 },
    ])
    expect(sheet.powers[0].points).toBe(1)
  })

  it('give each skill its own amount', () => {
    const skill = ['Climbing', 'Gymnastics', 'Running'].map((name) => ({
      name,
      rating: 1,
      attribute: 'AGI',
      skillgroup: 'Athletics',
    }))
    const { sheet, pool } = save({
      skills: { skill },
      gears: { gear: { guid: 'boots', name: 'Boots' } },
      ...improved(
        improvement('Skill', 'boots', { improvedname: 'Climbing', val: 2 }),
        improvement('SkillGroup', 'boots', { improvedname: 'Athletics', val: 1, exclude: 'Running' }),
      ),
    })
    expect(sheet.skills.map(pool)).toEqual([7, 5, 4])
  })

  it('do not stack where the file says so, nor count when switched off', () => {
    const plate = (name, val, fields) => improvement('BallisticArmor', name, { val, ...fields })
    const { figures, kept } = save(
      improved(
        plate('A', 2, { unique: 'skin' }),
        plate('B', 3, { unique: 'skin' }),
        plate('C', 1),
        plate('D', 5, { enabled: false }),
      ),
    )
    expect(figures.Ballistic).toBe(4)
    expect(kept).toMatch(/A: .* does not stack[^]*D: .* switched off/)
  })

  it('count a troll’s hide once, and add a helmet to the best worn piece', () => {
    const { figures, sheet } = save({
      metatype: 'Troll',
      attributes: { BOD: 8 },
      armors: {
        armor: [
          { name: 'Coat', b: 6, i: 4 },
          { name: 'Hat', b: '+1', i: '+2' },
          { name: 'Spare', b: 9, i: 9, equipped: false },
        ],
      },
      ...improved(
        ...['BallisticArmor', 'ImpactArmor', 'Reach'].map((type) =>
          improvement(type, 'Troll', { val: 1, improvementsource: 'Metatype' }),
        ),
      ),
    })
    expect(figures).toMatchObject({ Ballistic: 8, Impact: 7 })
    expect(sheet.qualities).toEqual([])
  })

  it('always reach the file’s totals, and say when items do not explain them', () => {
    const { summary, kept } = save({
      attributes: { STR: [3, 5], MAG: [5, 4] },
      magenabled: true,
      magician: true,
      totaless: 5.5,
      cyberwares: { cyberware: { name: 'Jack', ess: 0.5 } },
    })
    expect(summary.attributes).toMatchObject({ str: 5, mag: 4, ess: 5.5 })
    expect(kept).toContain('Strength is 5 in the file, +2')
  })
})

it('sorts spells by how they are resisted', () => {
  const spell = (descriptors, type, damage, dv, category = 'Combat') => ({
    name: 'Spell',
    descriptors,
    type,
    damage,
    dv,
    category,
    duration: damage ? 'I' : 'S',
  })
  const { sheet } = save({
    tradition: 'Shamanic',
    spells: {
      spell: [
        spell('Direct', 'M', 'S', '(F/2)-1'),
        spell('Direct', 'P', 'P', '(F/2)'),
        spell('Indirect, Area', 'P', 'P', '(F/2)+5'),
        spell('', 'M', 0, '(F/2)+1', 'Illusion'),
      ],
    },
  })
  expect(sheet.tradition).toBe('shaman')
  expect(sheet.spells).toMatchObject([
    { kind: 'mana', damage: 'stun', drain: -1 },
    { kind: 'physical', drain: 0 },
    { kind: 'indirect', drain: 5 },
    { kind: 'sustained', drain: 1 },
  ])
})
