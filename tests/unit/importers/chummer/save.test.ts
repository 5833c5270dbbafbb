import { describe, expect, it } from 'vitest'
import { readCharacterFile } from '@main/importers/character-files'
import { evaluate } from '@main/importers/chummer/formula'
import { decodeText } from '@main/storage/decode-text'
import { chummerBytes, chummerFile, courier, improvement } from '../../../support/chummer-file'
import { largeSr4File } from '../../../support/large-sr4-file'
import { improved, read, save } from './support'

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
    [courier().replace(/^(<\?xml.*?\?>)?/, '<?xml version="1.0?>'), /bad\.chum .* damaged or cut short/],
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
      qualities: { quality: { name: 'Hums', bp: -5 } },
      ...improved(improvement('SwimPercent', 'Fins', { val: 50 })),
    })
    for (const text of [
      '“Spirit of Drains” has every attribute at its Force',
      'Capricorn',
      '-50 nuyen, Noodles',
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
        { ...spell('', 'M', 0, '(F/2)+1', 'Detection'), name: 'Sniff [Thing], Far', extra: 'Soup' },
      ],
    },
  })
  expect(sheet.tradition).toBe('shaman')
  expect(sheet.spells).toMatchObject([
    { kind: 'mana', damage: 'stun', drain: -1 },
    { kind: 'physical', drain: 0 },
    { kind: 'indirect', drain: 5 },
    { name: 'Sniff Soup, Far', kind: 'sustained', drain: 1 },
  ])
})
