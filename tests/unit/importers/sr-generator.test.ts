import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readCharacterFile } from '@main/importers/character-files'
import { decodeText } from '@main/storage/decode-text'
import { largeSr3File } from '../../support/large-sr3-file'
import { said, shown, TestTable } from '../support/table'

const TEXT = readFileSync('tests/fixtures/sr3-generator.json', 'utf8')
const RATCHET = JSON.parse(TEXT)
const BARE = {
  street_name: 'Bare',
  attributes: { Body: 3, Quickness: 3, Strength: 4, Charisma: 3, Intelligence: 3, Willpower: 3 },
}
const SAMPLES = '../shared/samples/sr-generator'

const read = (fields, base = BARE) => readCharacterFile(JSON.stringify({ ...base, ...fields }), 'runner.json', 'sr3')
const sheetOf = (fields) => read(fields).character.sheet
const amounts = ({ effects }) => Object.fromEntries(effects.map(({ target, amount }) => [target, Number(amount)]))

function bringIn(table, { character }, replaceId = null) {
  const entry = table.command('character.import', { imports: [{ character, kind: 'pc', replaceId, portrait: null }] })
  return { entry, id: table.idOf(character.name) }
}

/** The character's first phase in a fight with one guard. */
function fighting(file) {
  const table = new TestTable('sr3')
  const { id } = bringIn(table, file)
  const guard = table.npc('Guard')
  table.fight(guard)
  table.run('sr3.initiative', { characterId: id }, { modifier: 20 })
  table.run('sr3.initiative', { characterId: guard })
  return { table, id, guard }
}

describe('an SR3 runner', () => {
  const file = read({}, RATCHET)

  test('has racial and implant bonuses in, and Reaction and Essence worked out afresh', () => {
    const attributes = { bod: 7, qui: 6, str: 7, cha: 2, int: 5, wil: 5, rea: 7, ess: 2.4, mag: 0 }
    expect(file.summary.attributes).toEqual(attributes)
    expect(file.character.warnings).toEqual([
      'Edges and flaws that are on the sheet and change no roll: Owes a favour.',
    ])
  })

  test('splits a specialised rating, and links Car to Reaction', () => {
    const skills = file.summary.skills.map(({ name, rating }) => `${name} ${rating}`)
    expect(skills).toEqual(['Pistols 4', 'Pistols (Revolvers) 6', 'SMG 4', 'Car 3', 'Português 4'])
    expect(file.character.sheet.skills[2].attribute).toBe('reaction')
  })

  test('leaves out of a gun’s notes what its fields already say', () => {
    expect(file.character.sheet.weapons[0].notes).toBe('Ammunition: 12(c) · Accessories: Smartlink')
  })

  test('keeps its edges, flaws, vehicle, contact, lifestyle and notes', () => {
    expect(file.character).toMatchObject({
      name: 'Zoë Ferrão',
      notes: 'Street name: Ratchet\n\nAge: 31\n\nCounts the exits.',
      upkeep: [{ name: 'Lifestyle: Low', amount: 1000, period: 'month' }],
      companions: [
        { kind: 'vehicle', sheet: { vehicle: { handling: 4, speed: 100, body: 4, armour: 2, price: 20_000 } } },
      ],
      sheet: {
        edges: [
          { points: 4, effects: [{ target: 'ambidextrous' }] },
          { points: -4, notes: 'To the harbour master' },
        ],
        contacts: [{ name: 'Old Sal', role: 'Fixer', level: 2, notes: 'Sleeps by day' }],
        armour: [
          { ballistic: 4, impact: 2, coverage: 'longcoat', notes: expect.stringContaining('Concealability: 10') },
        ],
      },
    })
  })

  test('fights with its own skills, sights and wound', () => {
    const { table, id } = fighting(file)
    const attack = (index, values) => {
      const { procedure, params } = table.query('sheet', { id }).items[file.character.sheet.weapons[index].id].offer
      const form = table.form(procedure, params, values)
      return [shown(form, 'Dice'), shown(form, 'Target number')]
    }
    // Short range 4 and a Light wound 1; then smartlink −2, or laser −1 with a burst's recoil all compensated.
    expect([attack(0), attack(1, { mode: 'BF' })]).toEqual([
      [4, 3],
      [4, 4],
    ])
    expect(file.summary.weapons.at(-1)).toEqual({ name: 'Wrist spur', damage: '7M' })
    expect(table.balances(id)).toEqual({ Karma: 13, 'Karma Pool': 2, Nuyen: 2500 })
  })

  test('imported again, shows what changed and keeps wounds, rounds fired and the ledger', () => {
    const { table, id } = fighting(file)
    table.run('sr3.shoot', { characterId: id }, { dice: '=0' })
    const skills = RATCHET.skills.map((skill) => (skill.name === 'Car' ? { ...skill, rating: 4 } : skill))
    const { entry } = bringIn(table, read({ skills, cash: 0, physicalDamage: 0 }, RATCHET), id)
    expect(said(entry)).toContain('Zoë Ferrão: Car (skills), rating: 3 → 4')
    expect(table.status(id)).toMatchObject({ physical: 1, roundsFired: { [file.character.sheet.weapons[0].id]: 1 } })
    expect(table.balances(id).Nuyen).toBe(2500)
  })

  test.each([`\`\`\`json\r\n${TEXT}\`\`\`\n`, `// From Player 1\n${TEXT}`, TEXT.replace('Ferrão', 'Ferrão\\u0000')])(
    'reads the same with a code fence, a comment or a stray control character (%#)',
    (text) => expect(readCharacterFile(text, 'runner.json')).toEqual(file),
  )

  test('reads the same from UTF-16', () => {
    const text = decodeText(Buffer.from(`\ufeff${TEXT}`, 'utf16le'))
    expect(readCharacterFile(text, 'runner.json')).toEqual(file)
  })
})

test.each([
  [
    { Name: 'Pup (HOPist)', Damage: '4L', Mode: 'SS', Ammunition: '2(b)' },
    { kind: 'hold-out', modes: 'SS', magazine: 2 },
  ],
  [
    { Name: 'Saw (LMG) 3', Damage: '7S', Mode: 'BF*/FA', Ammunition: 'Belt' },
    { kind: 'lmg', modes: 'BF/FA', magazine: 100 },
  ],
  [
    { Name: 'Zap (Tasr)', Damage: '10S Stun', Mode: 'SA' },
    { kind: 'taser', power: 10, level: 'S', stun: true },
  ],
  [
    { Name: 'Needler (HPist)', Damage: '9S(f)', Mode: 'SA' },
    { level: 'M', ammunition: 'flechette' },
  ],
  [
    { Name: 'Long (Snip)', Damage: '14S', Mode: 'SA', Accessories: 'Mag 3, RC(1)' },
    { scope: 3, recoilCompensation: 1 },
  ],
  [{ Name: 'Plain (HPist)', Damage: '9M', Mode: 'SA', Accessories: 'does not have a laser' }, { sight: 'none' }],
  [{ Name: 'Smart (HPist)', Damage: '9M', Mode: 'SA', Accessories: 'Smartlink' }, { sight: 'none' }],
  [
    { Name: 'Yew (Bow)', Damage: '(STR Min+2)M' },
    { kind: 'bow', power: 6 },
  ],
  [
    { Name: 'Defensive grenade', Damage: '10S', Blast: '-1/.5m', Amount: 4 },
    { kind: 'grenade', falloff: 2, magazine: 4 },
  ],
  [
    { Name: 'Heavy Crossbow (HCB)', Damage: '8S' },
    { kind: 'heavy-crossbow', magazine: 1 },
  ],
])('%o is a ranged weapon', (item, weapon) => {
  expect(sheetOf({ gear: [item] }).weapons).toMatchObject([weapon])
})

test.each([
  [
    { Name: 'Knife', Damage: '(STR)L', Reach: '-' },
    { skill: 'Edged Weapons', bonus: 0, level: 'L', reach: 0 },
  ],
  [
    { Name: 'Oak staff', Damage: '(STR + 2)M Stun', Reach: '2' },
    { skill: 'Pole Arms', bonus: 2, stun: true, reach: 2 },
  ],
  [
    { Name: 'Shock baton', Damage: '6S Stun', Reach: '1' },
    { skill: 'Clubs', bonus: 2, level: 'S' },
  ],
])('%o is a melee weapon', (item, weapon) => {
  expect(sheetOf({ gear: [item] }).meleeWeapons).toMatchObject([weapon])
})

test('a helmet adds to the armour, and covers the head', () => {
  const sheet = sheetOf({ gear: [{ Name: 'Riot helmet', Ballistic: '+1', Impact: '+2' }] })
  expect([sheet.headgear, sheet.armour, amounts(sheet.gear[0])]).toEqual(['security', [], { ballistic: 1, impact: 2 }])
})

test('SR2’s broad skills work its weapons, with a warning', () => {
  const { sheet, warnings } = read({
    edition: 'SR2',
    skills: [{ name: 'Firearms', rating: 5, selectedConcentrations: [{ name: 'Pistols' }] }],
    gear: [{ Name: 'Gun (SMG)', Damage: '6M', Mode: 'BF' }],
  }).character
  expect(sheet).toMatchObject({
    weapons: [{ skill: 'Firearms' }],
    skills: [{ rating: 4 }],
    specialisations: [{ rating: 6 }],
  })
  expect(warnings).toEqual([expect.stringContaining('SR2')])
})

test.each([
  [{ Name: 'Jab', Type: 'P', Class: 'C', Duration: 'I', Drain: '+1(DL)' }, ['physical', 'physical', 1, 'level']],
  [{ Name: 'Stunwave', Type: 'M', Class: 'C', Duration: 'I', Drain: '-1(DL+1)' }, ['mana', 'stun', -1, 'level+1']],
  [{ Name: 'Cinder', Type: 'P', Class: 'E', Duration: 'I', Drain: '(DL+1)' }, ['elemental', 'physical', 0, 'level+1']],
  [{ Name: 'Levitate', Type: 'P', Class: 'M', Duration: 'S', Drain: '+2(M)' }, ['physical', 'movement', 2, 'M']],
  [{ Name: 'Veil', Type: 'M', Class: 'I', Duration: 'S', Drain: '[(F/2)+1]D' }, ['mana', 'sustained', 1, 'D']],
])('the spell %o is %o', (spell, expected) => {
  const [{ kind, effect, drainModifier, drainLevel }] = sheetOf({ spells: [{ ...spell, Rating: 4 }] }).spells
  expect([kind, effect, drainModifier, drainLevel]).toEqual(expected)
})

test('an adept’s powers give their modifiers once, by level, and Killing Hands is a weapon', () => {
  const { character, summary } = read({
    magicalChoice: 'Physical Adept',
    magicalAttributeBonuses: { Strength: 2 },
    powers: [
      { Name: 'Might*', Cost: '0.50', Rating: 2, Mods: '+1RTR' },
      { Name: 'Combat Sense +1', Cost: '1.00', Mods: '+1CPL' },
      { Name: 'Killing Hands STR(Serious)', Cost: '2.00', Mods: '' },
    ],
  })
  expect(character.sheet.powers.map(amounts)).toEqual([{ str: 2 }, { combatPool: 1, combatSense: 1 }, {}])
  expect([character.sheet.powers[0].cost, summary.attributes.mag, summary.weapons[0].damage]).toEqual([1, 6, '6S'])
})

test('Magic is Essence rounded down, plus the grade', () => {
  const mage = { magicalChoice: 'Full Magician', initiateGrade: 2, cyberware: [{ Name: 'Jack', EssCost: '0.2' }] }
  expect(sheetOf(mage).magic).toBe(7)
})

test('stored bonuses that no item explains still count', () => {
  const { attributes } = read({ cyberAttributeBonuses: { Body: 2 }, magicalAttributeBonuses: { Reaction: 1 } }).summary
  expect([attributes.bod, attributes.rea]).toEqual([5, 4])
})

test('the selected deck gives MPCP, Masking and programs', () => {
  const used = {
    Name: 'New',
    Persona: '6',
    Masking: 5,
    Sensors: 3,
    Hardening: '2',
    'Response Increase': '1',
    ProgramsInStorage: [{ Name: 'Sleaze', Rating: 4 }, { Name: 'Attack-D' }],
  }
  const sheet = sheetOf({ decks: [{ Name: 'Old', Persona: '3' }, used], selectedDeckIndex: 1 })
  expect(sheet).toMatchObject({
    mpcp: 6,
    deckMasking: 5,
    deckSensor: 3,
    hardening: 2,
    responseIncrease: 1,
    programs: [
      { use: 'sleaze', rating: 4 },
      { use: 'attack', level: 'D' },
    ],
  })
})

test.each([
  [{ pet: { name: 'Moth', size: 2 } }, 'pet: name: Moth, size: 2'],
  [{ gear: [{ Name: 'Tube (GrLn)', Mode: 'SS', Damage: 'By grenade' }] }, '“By grenade”, is no damage code'],
  [{ gear: [{ Name: 'Oddity', Mode: 'SA', Damage: '5M' }] }, 'Oddity: its class is unknown'],
  [{ cyberware: [{ Name: 'Adder', Mods: '+1TASK' }] }, 'Adder: its modifier +1TASK is not played'],
  [{ spells: [{ Name: 'Purge', Drain: '(TOX DL)' }] }, 'Purge: its drain, “(TOX DL)”'],
  [{ skills: [{ name: 'Pistols', rating: 'six' }] }, 'Pistols: rating: six'],
  [{ race: 'Minotaur' }, 'Minotaur is played as troll'],
  [{ stunDamage: 14 }, 'stunDamage 14 is outside 0 to 10'],
  [{ gear: [7] }, 'gear: 7'],
  [{ notes: 'One', Notes: 'Two' }, 'Notes: Two'],
])('%o is reported', (fields, warning) => {
  expect(read(fields).character.warnings.join('\n')).toContain(warning)
})

test.each([
  [TEXT.slice(0, 400), 'sr3', /runner.json .* damaged or cut short/],
  [JSON.stringify({ street_name: 'X' }), 'sr3', /runner.json .* it has no Body/],
  [JSON.stringify({ ...BARE, edition: 'SR5' }), 'sr3', /it is for SR5/],
  [JSON.stringify([BARE, BARE]), 'sr3', /must hold one character/],
  [TEXT, 'gurps', /runner.json is a Shadowrun 3 character/],
])('a file that cannot be used is refused by name (%#)', (text, system, message) => {
  expect(() => readCharacterFile(text, 'runner.json', system)).toThrow(message)
})

test('the large file comes in whole', () => {
  const text = largeSr3File()
  const { weapons, meleeWeapons, armour, gear } = readCharacterFile(text, 'large.json').character.sheet
  expect(weapons.length + meleeWeapons.length + armour.length + gear.length).toBe(JSON.parse(text).gear.length)
})

describe.skipIf(!existsSync(SAMPLES))('the shared samples', () => {
  const open = (name) => readCharacterFile(decodeText(readFileSync(`${SAMPLES}/${name}`)), name, 'sr3')
  const names = existsSync(SAMPLES) ? readdirSync(SAMPLES).filter((name) => name.endsWith('.json')) : []

  test.each(names)('%s can attack at once', (name) => {
    const { table, id } = fighting(open(name))
    expect(table.run('sr3.melee', { characterId: id }).summary).toContain('Guard')
  })

  test('the troll shaman has his ratings, knife, vest and spell', () => {
    const { summary, character } = open('troll-mage-sr2.json')
    expect(summary.attributes).toEqual({ bod: 9, qui: 1, str: 5, cha: 4, int: 1, wil: 5, rea: 1, ess: 6, mag: 6 })
    expect(summary.weapons).toEqual([{ name: 'Knife', damage: '5L' }])
    expect(character.sheet).toMatchObject({
      shaman: true,
      armour: [{ ballistic: 2, impact: 1, coverage: 'vest' }],
      spells: [{ name: 'Sleep', force: 5, effect: 'stun', drainModifier: -1, drainLevel: 'S' }],
    })
    const { table, id } = fighting({ character })
    // Sorcery 5, and the Wolf's 2 dice for a combat spell.
    expect(shown(table.form('sr3.cast', { characterId: id }), 'Dice')).toBe(5 + 2)
  })
})

describe('implants and modifications', () => {
  const eye = (Name, EssCost) => ({ Name, EssCost, Type: 'EYES' })
  const accessories = [eye('Low-Light', '0.20'), eye('Thermographic', '0.20'), eye('Flare Comp', '0.10')]
  const eyes = { ...eye('Cybereyes', '0.20'), Replacement: true }
  const smartlink = { Name: 'Smartlink II', EssCost: '0.5' }

  test('replacement eyes hold 0.5 Essence of accessories for nothing', () => {
    const essence = (...more) => read({ cyberware: [...accessories, smartlink, ...more] }).summary.attributes.ess
    expect([essence(eyes), essence(eyes, eye('Camera', '0.40')), essence()]).toEqual([5.3, 4.9, 5])
  })

  test('bioware’s codes are played', () => {
    const [implant] = sheetOf({ bioware: [{ Name: 'Booster', Mods: '+1NNI,+2RNT,+3NCT' }] }).cyberware
    expect(amounts(implant)).toEqual({ initiativeDice: 1, int: 2, reaction: 3 })
  })

  test('a gun has its modifications, and the preview names those that change no roll', () => {
    const weaponMods = [
      { id: 'gas-vent-3' },
      { id: 'foregrip' },
      { id: 'smartgun-internal', dpOptionIndex: 1 },
      { id: 'imaging-systems', dpOptionIndex: 4 },
      { id: 'extended-clip', note: '10' },
      { id: 'silencer' },
    ]
    const gun = { Name: 'Gun (ShtG)', Damage: '10S/10D(f)', Mode: 'SA', Ammunition: '8(c)', weaponMods }
    const { sheet, warnings } = read({ cyberware: [smartlink], gear: [gun] }).character
    const figures = { recoilCompensation: 4, sight: 'smartlink-2', scope: 2, magazine: 18 }
    expect(sheet.weapons[0]).toMatchObject({ ...figures, power: 10, level: 'S', ammunition: 'regular' })
    expect(warnings).toEqual(['Gun (ShtG): these modifications change no roll: silencer.'])
  })
})

describe('a magician', () => {
  const spell = (Name, Class, Duration) => ({ Name, Class, Duration, Type: 'M', Drain: '(M)', Rating: 4 })
  const fields = {
    magicalChoice: 'Full Magician',
    skills: [{ name: 'Sorcery', rating: 5, type: 'Active' }],
    magicalTotem: {
      name: 'Heron',
      advantages: '+2 dice for combat and detection spells',
      disadvantages: '-1 die for health spells',
    },
    foci: [{ Name: 'Power Focus', Rating: 1 }],
    spells: [
      spell('Bolt', 'C', 'I'),
      spell('Armor', 'M', 'S'),
      spell('Increase Reflexes +2', 'H', 'S'),
      spell('Heal', 'H', 'P'),
    ],
  }

  test('casts with the dice of their totem and focus, and their known spells have effects', () => {
    const { table, id } = fighting(read(fields))
    const { spells } = table.records.characters[id].sheet
    const dice = spells
      .slice(0, 3)
      .map((each) => shown(table.form('sr3.cast', { characterId: id, spellId: each.id }), 'Dice'))
    expect(dice).toEqual([5 + 2 + 1, 5 + 1, 5 - 1 + 1])
    expect(spells).toMatchObject([
      { effects: [] },
      { targetNumber: 6, effects: [{ target: 'ballistic', amount: 'force' }, { target: 'impact' }] },
      { effects: [{ target: 'initiativeDice', amount: '2' }] },
      { effect: 'healing' },
    ])
  })

  test('imported again, takes the effects that changed in the file', () => {
    const table = new TestTable('sr3')
    const { id } = bringIn(table, read(fields))
    bringIn(table, read({ ...fields, magicalTotem: { name: 'Heron', advantages: '+3 dice for illusion spells' } }), id)
    expect(table.records.characters[id].sheet.foci.map(amounts)[0]).toEqual({ 'casting.dice': 3 })
  })
})
