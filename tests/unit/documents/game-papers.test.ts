import { describe, expect, test } from 'vitest'
import { buildDocument } from '@main/documents/catalogue'
import { TestTable } from '../support/table'
import { pagesOf, pdfOf, textOf } from './support'

/** Each sheet, and what the published rules make of it on a sheet and in a stat block. */
const CASES = {
  sr3: {
    sheet: {
      attributes: { bod: 4, qui: 5, str: 3, cha: 2, int: 4, wil: 3 },
      skills: [{ id: 's', name: 'Pistols', rating: 6 }],
      weapons: [{ id: 'w', name: 'Sidearm', kind: 'heavy-pistol', power: 9, level: 'M', magazine: 15 }],
    },
    track: 'physical',
    onSheet: [
      'Quickness 5',
      'Reaction 4',
      'Combat Pool 6',
      'Sidearm 6 9M SA 15 5/20/40/60',
      'Pistols QUI 6',
      '3M Stun',
    ],
    inBlock: ['QUI 5', 'Sidearm 6 dice, 9M, SA, 15 rounds, 5/20/40/60 m'],
  },
  sr4: {
    sheet: {
      attributes: { agi: 5, rea: 4, int: 3, str: 3 },
      skills: [{ id: 's', name: 'Pistols', rating: 4 }],
      weapons: [{ id: 'w', name: 'Sidearm', kind: 'heavy-pistol', dv: 5, ap: -1, sight: 'laser' }],
    },
    track: 'physical',
    onSheet: ['Agility 5', 'Initiative 7', 'Sidearm 10 5P, AP −1 SA 15 5/20/40/60', 'Pistols AGI 4 9', '2S'],
    inBlock: ['AGI 5', 'Pistols 9', 'Sidearm 10 dice, 5P, AP −1'],
  },
  gurps: {
    sheet: {
      attributes: { st: 13, dx: 12, iq: 10, ht: 12 },
      skills: [{ id: 's', name: 'Broadsword', points: 8 }],
      meleeWeapons: [{ id: 'w', name: 'Sabre', damage: 'sw+1', type: 'cut' }],
    },
    track: 'injury',
    onSheet: ['98 points', 'HP 13', 'Dodge 9', 'Swing 2d−1', 'Sabre 14 2d cut 1 10', 'Broadsword DX/A 14 [8]'],
    inBlock: ['Dodge 9', 'Sabre skill 14, 2d cut, reach 1, Parry 10', 'Broadsword-14'],
  },
}

describe.each(Object.entries(CASES))('%s', (system, { sheet, track, onSheet, inBlock }) => {
  function woundedPair() {
    const table = new TestTable(system)
    const ids = [table.pc('Ada', sheet), table.character('Brute', { sheet, gmNotes: 'Owes the mob.' })]
    for (const id of ids) table.command('character.set-monitor', { id, key: track, filled: 9 })
    return { table, npcId: ids[1] }
  }

  test('a sheet has the unhurt numbers, the wounds as ticked boxes, and the ledger', async () => {
    const { table } = woundedPair()
    table.run('session.open')
    table.run('ledger.award', {}, { [system === 'gurps' ? 'money' : 'nuyen']: 1200, reason: 'Night work' })
    const text = await textOf(table, { kind: 'sheets' })
    for (const expected of [...onSheet, '1 Night work +1,200']) expect(text).toContain(expected)
    expect(text).not.toMatch(/Brute|GM ONLY/)
    expect(JSON.stringify(buildDocument(table, { kind: 'sheets' }))).toContain('"filled":9')
  })

  test('an NPC’s sheet has only a GM’s edition', async () => {
    const { table, npcId: characterId } = woundedPair()
    expect(() => buildDocument(table, { kind: 'sheets', characterId })).toThrow('Brute is an NPC')
    expect(await textOf(table, { kind: 'sheets', characterId, audience: 'gm' })).toMatch(/GM ONLY.*Owes the mob\./)
  })

  test('NPC cards have blank monitors, and go six to a page', async () => {
    const { table } = woundedPair()
    for (let count = 2; count <= 7; count++) table.npc(`Thug ${count}`, sheet)
    const pages = await pagesOf((await pdfOf(table, { kind: 'npc-cards' }, { paper: 'letter' })).bytes)
    expect(pages.map(({ text }) => text.match(/Brute|Thug/g).length)).toEqual([6, 1])
    const text = await textOf(table, { kind: 'npc-cards' })
    for (const expected of [...inBlock, 'GM ONLY', 'Owes the mob.']) expect(text).toContain(expected)
    expect(buildDocument(table, { kind: 'npc-cards' }).content[0].monitors[0].filled).toBe(0)
  })

  test('the prep pack has the plan, the party and one stat block for opponents who are alike', async () => {
    const table = new TestTable(system)
    table.pc('Ada')
    const characters = [table.npc('Thug 1', sheet), table.npc('Thug 2', sheet)]
    table.run('encounter.prepare', {}, { name: 'The bridge' })
    table.run('encounter.add-cast', { encounterId: table.idOf('The bridge') }, { characters })
    table.run('session.plan')
    table.editSession('plan', '# Opening\n\n- Meet **the fixer** at [[Pier Nine]]')
    const text = await textOf(table, { kind: 'prep' })
    expect(text).toMatch(
      /GM ONLY.*Session 1.*Opening • Meet the fixer at Pier Nine.*Ada.*The bridge 2 opponents Thug × 2/,
    )
    for (const expected of inBlock) expect(text.split(expected)).toHaveLength(2)
  })

  test.each([[[]], ['all']])('the combat guide is one page on either paper, with rules %j', async (rules) => {
    for (const paper of ['a4', 'letter']) {
      const { bytes } = await pdfOf(new TestTable(system, rules), { kind: 'combat-guide' }, { paper })
      expect(await pagesOf(bytes)).toHaveLength(1)
    }
  })
})

describe('a combat guide follows the switches', () => {
  const guide = (table) => textOf(table, { kind: 'combat-guide' })

  test('in SR3', async () => {
    const published = await guide(new TestTable('sr3'))
    expect(published).toMatch(/take 10 off.*bursts of 3 or more.*At most 10/)
    expect(published).not.toMatch(/Action Points|Meatshield/)
    const table = new TestTable('sr3', ['layflat.action-points', 'heavy-fire.full-auto', 'heavy-fire.rate-of-fire'])
    table.command('rule.set', { ruleId: 'heavy-fire.rate-of-fire', key: 'smg', value: 17 })
    expect(await guide(table)).toMatch(/Action Points ◆.*bursts of 4 or more.*SMG 17/)
  })

  test('in SR4, whose three quick guides have 14, 9 and 14 steps', async () => {
    const table = new TestTable('sr4')
    const lengths = buildDocument(table, { kind: 'combat-guide' }).content.map(([{ steps }]) => steps.length)
    expect(lengths).toEqual([14, 9, 14])
    expect(await guide(table)).toMatch(/long −2, extreme −3.*A tie is Stun/)
    table.command('rule.set', { ruleId: 'sr4.shooting', key: 'edition', value: 'anniversary' })
    table.command('rule.set', { ruleId: 'sr4.shooting', key: 'equalArmourStuns', value: false })
    expect(await guide(table)).toMatch(/long −3, extreme −6.*equals or beats.*partial cover \+2/)
  })

  test('in GURPS', async () => {
    expect(await guide(new TestTable('gurps'))).toMatch(/All injury comes off HP.*9–10 Torso.*11 Groin/)
    const table = new TestTable('gurps', ['daniverse.location-eleven', 'daniverse.wounds-by-location'])
    expect(await guide(table)).toMatch(/only the worst comes off HP.*9–11 ◆ Torso/)
  })
})
