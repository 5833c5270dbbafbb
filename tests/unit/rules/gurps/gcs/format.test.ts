import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readCharacterFile } from '@rules/engine/character-files'
import { largeGurpsFile } from '../../../../support/large-gurps-file'
import { imported } from './support'

const INES = readFileSync('tests/fixtures/ines-okonkwo.gcs', 'utf8')

const XML = `<?xml version="1.0" encoding="UTF-8"?>
<character version="2">
  <profile><name>Bj&#248;rn &amp; Co</name><gender>Male</gender><portrait>AAAA
BBBB</portrait></profile>
  <HP>1</HP><current_hp>9</current_hp><total_points>90</total_points>
  <ST>12</ST><DX>11</DX><IQ>12</IQ><HT>10</HT><perception>1</perception><speed>0.25</speed>
  <include_kick>true</include_kick>
  <advantage_list><advantage_container><name>Gifts</name>
    <advantage><name>Magery</name><levels>2</levels><base_points>5</base_points><points_per_level>10</points_per_level>
      <modifier><name>Tides</name><cost type="percentage">-50</cost><affects>levels only</affects></modifier>
      <modifier enabled="no"><name>Song</name><cost type="percentage">-40</cost></modifier>
      <spell_bonus all_colleges="yes"><amount per_level="yes">1</amount></spell_bonus>
      <skill_bonus><name compare="starts with">axe</name><specialization compare="is anything"/><amount>1</amount></skill_bonus>
    </advantage>
    <advantage enabled="no"><name>Giant</name><base_points>50</base_points>
      <attribute_bonus><attribute>st</attribute><amount>5</amount></attribute_bonus></advantage>
  </advantage_container></advantage_list>
  <skill_list>
    <skill><name>Axe/Mace</name><difficulty>DX/A</difficulty><points>4</points></skill>
    <technique limit="0"><name>Hook</name><difficulty>H</difficulty><points>2</points>
      <default><type>Skill</type><name>Axe/Mace</name><modifier>-5</modifier></default></technique>
  </skill_list>
  <spell_list><spell very_hard="yes"><name>Squall</name></spell></spell_list>
  <equipment_list>
    <equipment_container state="equipped"><description>Belt</description><weight>8 oz</weight>
      <equipment state="equipped"><quantity>2</quantity><description>Hatchet</description><weight>1 kg</weight>
        <melee_weapon><damage>sw+1 cut</damage><strength>13</strength><parry>0U</parry>
          <default><type>Skill</type><name>Axe/Mace</name><modifier>0</modifier></default></melee_weapon>
      </equipment>
    </equipment_container>
    <equipment state="not carried"><quantity>1</quantity><description>Mail</description><weight>20 lb</weight>
      <dr_bonus><location>torso</location><amount>4</amount></dr_bonus></equipment>
  </equipment_list>
</character>`

const item = (description, fields) => ({ description, quantity: 1, equipped: true, ...fields })
const gun = (fields) => ({
  equipment: [item('Gun', { weapons: [{ id: 'W1', damage: { type: 'pi', base: '2d' }, ...fields }] })],
})

describe('a GCS 5 sheet', () => {
  it('comes in whole', () => {
    const { name, player, notes, summary, figure, table, id, sheet } = imported(INES)
    expect([name, player]).toEqual(['Inès Okonkwo', 'Player 4'])
    expect(notes).toBe('Gender: Female · Age: 31\n\nWorks the ferry at the ford.')
    expect(summary).toEqual({
      attributes: { st: 11, dx: 12, iq: 10, ht: 11, hp: 12, fp: 11, will: 10, per: 10, speed: 6.75, move: 6 },
      skills: [
        { name: 'Guns (Pistol)', rating: 14 },
        { name: 'Boating', rating: 12 },
        { name: 'Calm Water', rating: 8 },
      ],
      weapons: [{ name: 'Ferry pistol', damage: '2d+1 pi' }],
    })
    expect(sheet.weapons[0]).toMatchObject({
      halfDamage: 120,
      maxRange: 1300,
      magazine: 6,
      reloadSeconds: 18,
      firearm: true,
    })
    expect(['Dodge', 'Arms', 'Legs', 'Load', 'Total'].map(figure)).toEqual([10, 1, 0, 6.5, 82 + 15 - 15 + 1 + 7])
    expect(table.balances(id)['Character points']).toBe(20)
    expect(table.status(id).wounds).toEqual({ torso: 2 })
  })

  it.each([
    ['in a code fence', `\`\`\`json\n${INES}\`\`\`\n`],
    ['under a comment', `// Saved on Tuesday\r\n${INES}`],
    ['with a keyword in full-width letters', INES.replace('"skill"', '"Ｓkill."')],
    ['with control characters in the name', INES.replace('Inès O', '\\u001b[32mInès\\t\\u0000O')],
  ])('reads the same %s', (_how, text) =>
    expect(readCharacterFile(text, 'a.gcs')).toEqual(readCharacterFile(INES, 'a.gcs')),
  )

  it('fills in placeholders, and lists what it cannot apply', () => {
    const { sheet, warnings } = imported(INES)
    expect(sheet.traits[1]).toMatchObject({ name: 'Fear of Eels', points: -15, notes: 'Self-control 9' })
    expect(warnings).toEqual(['Sea Legs: not applied automatically: +2 to keep her feet on a deck.'])
  })

  it('keeps wounds, rounds fired and the ledger on a re-import', () => {
    const { table, id, sheet } = imported(INES)
    table.npc('Bo')
    table.run('gurps.shoot', { characterId: id }, { range: 2, location: 'torso', dice: 16 })
    const { character } = readCharacterFile(INES.replace('"points": 4', '"points": 8'), 'again.gcs')
    table.command('character.import', { imports: [{ character, kind: 'pc', replaceId: id, portrait: null }] })
    expect(table.query('sheet', { id }).items[sheet.weapons[0].id].figure.explained.value).toBe(15)
    expect(table.row(id).chips.map(({ label }) => label)).toEqual(expect.arrayContaining(['HP 10/12', 'Ammo 5/6']))
    expect(table.balances(id)['Character points']).toBe(20)
  })
})

describe('an XML sheet', () => {
  it('is worked out from its parts', () => {
    const { name, summary, figure, portrait, monitors, sheet } = imported(XML)
    expect([name, portrait, monitors.injury, sheet.combat.male]).toEqual(['Bjørn & Co', 'AAAABBBB', 4, true])
    expect(summary.attributes).toMatchObject({ st: 12, hp: 13, per: 13, speed: 5.5 })
    expect(summary.skills).toEqual([
      { name: 'Axe/Mace', rating: 13 },
      { name: 'Hook', rating: 9 },
      { name: 'Squall', rating: 11 },
    ])
    expect(summary.weapons).toEqual([
      { name: 'Hatchet', damage: '1d+3 cut' },
      { name: 'Kick', damage: '1d−1 cr' },
    ])
    expect(['Hatchet', 'Kick', 'Load', 'Torso', 'Advantages'].map(figure)).toEqual([12, 9, 4.5, 0, 15])
  })
})

describe('attributes', () => {
  it('are read from the flat keys of JSON 1, with Will based on 10', () => {
    const { summary, figure } = imported({
      version: 1,
      type: 'character',
      ST: 9,
      IQ: '14',
      will_adj: 1,
      settings: { base_will_on_10: true },
    })
    expect([summary.attributes, figure('Total')]).toMatchObject([{ st: 9, will: 11, per: 14 }, -10 + 80 + 5])
  })

  it('end where the file says, counting a trait’s bonus once', () => {
    const { summary, sheet } = imported({
      attributes: [
        { attr_id: 'st', adj: 1, calc: { value: 15 } },
        { attr_id: 'hp', calc: { value: 30 } },
      ],
      traits: [
        {
          name: 'Brawn',
          levels: 4,
          features: [{ type: 'attribute_bonus', attribute: 'st', amount: 1, per_level: true }],
        },
      ],
    })
    expect([sheet.attributes.st, summary.attributes.st, summary.attributes.hp]).toEqual([11, 15, 30])
  })

  it('of the file’s own invention are listed', () => {
    const file = {
      attributes: [{ attr_id: 'san', calc: { value: 12, current: 7 } }],
      settings: { attributes: [{ id: 'san', name: 'Sanity' }] },
      mood: 'grim',
    }
    expect(imported(file).said).toMatch(/Sanity 12 \(7 left\)[^]*mood: "grim"/)
  })
})

describe('traits', () => {
  it.each([
    [{ name: 'Luck', modifiers: [{ name: 'Extraordinary' }] }, { luck: 2 }],
    [{ name: 'Fit, Very' }, { fitness: 2 }],
    [{ name: 'Hard to Kill', levels: '3' }, { survival: 3 }],
    [{ name: 'Unluckiness' }, {}],
    [
      { name: 'Injury Tolerance', modifiers: [{ name: 'Homogenous', disabled: true }, { name: 'Unliving' }] },
      { unliving: 1 },
    ],
    [
      { name: 'Combat Reflexes', features: [{ type: 'attribute_bonus', attribute: 'dodge', amount: 1 }] },
      { reflexes: 1 },
    ],
    [
      {
        name: 'Arms',
        features: [{ type: 'attribute_bonus', attribute: 'st', limitation: 'striking_only', amount: 2 }],
      },
      { striking: 2 },
    ],
  ])('such as %j become modifiers', (trait, effects) => {
    const [{ modifiers }] = imported({ traits: [trait] }).sheet.traits
    expect(Object.fromEntries(modifiers.map(({ kind, amount }) => [kind, amount]))).toEqual(effects)
  })

  it('cost a fifth as alternatives, and take either spelling of a price', () => {
    const children = [
      { name: 'A', base_points: 20, modifiers: [{ name: 'Wide', cost_adj: '+50%' }] },
      { name: 'B', base_points: 5, modifiers: [{ name: 'Twice', cost: 2, cost_type: 'multiplier' }] },
    ]
    expect(
      imported({ traits: [{ name: 'Either', container_type: 'alternative_abilities', children }] }).figure('Total'),
    ).toBe(32)
  })

  it('do nothing inside a disabled container', () => {
    const claw = {
      name: 'Combat Reflexes',
      base_points: 15,
      weapons: [{ id: 'w', damage: { base: '1d', type: 'cut' } }],
    }
    const { figure, summary, said } = imported({ traits: [{ name: 'Wolf', disabled: true, children: [claw] }] })
    expect([figure('Dodge'), figure('Total'), summary.weapons]).toEqual([8, 0, []])
    expect(said).toContain('is switched off')
  })
})

it('works out a ritual spell from its college’s skill', () => {
  const skills = [{ name: 'Ritual Magic', specialization: 'Air', difficulty: 'iq/vh', points: 16 }]
  const spell = (name, college) => ({
    name,
    college: [college],
    difficulty: 'h',
    base_skill: 'Ritual Magic',
    prereq_count: 3,
    points: 2,
  })
  const { figure } = imported({ skills, spells: [spell('Gust', 'Air'), spell('Spark', 'Fire')] })
  expect(['Gust', 'Spark'].map(figure)).toEqual([10, 4])
})

describe('equipment', () => {
  it('gives a shield’s bonus once, and split DR', () => {
    const defences = ['dodge', 'parry', 'block'].map((attribute) => ({ type: 'attribute_bonus', attribute, amount: 2 }))
    const dr = [{ amount: 4 }, { amount: -2, specialization: 'crushing' }, { amount: 9, specialization: 'burning' }]
    const { sheet, figure, said } = imported({
      equipment: [
        item('Shield', { features: defences, weapons: [] }),
        item('Mail', { features: dr.map((each) => ({ type: 'dr_bonus', location: 'torso', ...each })) }),
      ],
    })
    expect([sheet.gear[0].modifiers, figure('Dodge')]).toMatchObject([[{ kind: 'shield', amount: 2 }], 8])
    expect(sheet.armour).toMatchObject([{ covers: 'torso', dr: 4, crushing: -2 }])
    expect(said).toContain('+9 against burning')
  })

  it('weighs less in a container that lightens it, and never runs a script', () => {
    const features = [{ type: 'contained_weight_reduction', reduction: '50%' }]
    const { figure, said } = imported({
      equipment: [
        item('Sack', { weight: '1 lb', features, children: [item('Coal', { weight: '1,000 lb' })] }),
        item('Orb', { base_weight: 'process.exit()' }),
      ],
    })
    expect(figure('Load')).toBe(501)
    expect(said).toContain('Orb: its weight, “process.exit()”, was not read.')
  })

  it.each([
    [
      { shots: '30+1(3)', accuracy: '4+1', rate_of_fire: '9!' },
      { magazine: 31, accuracy: 4, rateOfFire: 9 },
    ],
    [
      { range: 'x10/x15', shots: 'T(1)' },
      { halfDamage: 100, maxRange: 150, magazine: 0 },
    ],
    [{ range: '1/2 mi' }, { halfDamage: 1760, maxRange: 3520 }],
    [{ calc: { damage: '6dx2(5) pi++' } }, { damage: '6dx2', divisor: 5, type: 'pi++' }],
    [{ damage: '3d-1 (0.5) pi-' }, { damage: '3d-1', divisor: 0.5, type: 'pi-' }],
    [{ calc: { damage: '4d cr ex [2d]' } }, { damage: '4d', type: 'cr', notes: 'ex [2d]' }],
  ])('reads a weapon’s %j', (fields, weapon) => expect(imported(gun(fields)).sheet.weapons).toMatchObject([weapon]))

  it('lists an attack that has no dice, and leaves out a hidden one', () => {
    expect(imported(gun({ damage: { type: 'Blinds' }, range: '10' })).said).toMatch(
      /Gun has no dice.*damage Blinds; Range 10/,
    )
    expect(imported(gun({ hide: true })).summary.weapons).toEqual([])
  })
})

describe('a file that is no use', () => {
  it.each([
    [INES.slice(0, 400), 'damaged or cut short'],
    [XML.slice(0, 400), 'damaged or cut short'],
    [`<<<<<<< HEAD\n${INES}`, 'damaged or cut short'],
    ['{"version":5,"rows":[]}', 'not a character sheet'],
    ['<template><advantage_list/></template>', 'not a character sheet'],
    [INES.replace('"adj": 2', '"adj": "lots"'), 'its DX is "lots", which is not a number'],
  ])('is refused by name (%#)', (text, why) => {
    expect(() => readCharacterFile(text, 'bad.gcs')).toThrow(/^bad\.gcs /)
    expect(() => readCharacterFile(text, 'bad.gcs')).toThrow(why)
  })

  it('is refused in another game', () =>
    expect(() => readCharacterFile(INES, 'a.gcs', 'sr4')).toThrow('is a GURPS character'))
})

it('reads on, or names the field, whatever one value is replaced with', () => {
  const oddities = fc.constantFrom(null, '', 'constructor', -1e30, 1e30, 0.3, true, [], [null], {}, 'x'.repeat(500))
  const property = fc.property(fc.integer({ min: 5, max: 150 }), oddities, (place, oddity) => {
    let seen = 0
    const text = JSON.stringify(JSON.parse(INES, (key, value) => (seen++ === place && key ? oddity : value)))
    try {
      readCharacterFile(text, 'odd.gcs')
    } catch (error) {
      expect(error.message).toMatch(/is not a (number|list)/)
    }
  })
  fc.assert(property, { seed: 6, numRuns: 400 })
})

it('reads every row of a file of 1 MB', () => {
  const text = largeGurpsFile()
  const { summary } = readCharacterFile(text, 'large.gcs')
  expect(text.length / 2 ** 20).toBeCloseTo(1, 0.6)
  expect([summary.skills.length, summary.weapons.length]).toEqual([800, 200])
})
