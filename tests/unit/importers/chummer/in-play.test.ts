import { expect, it } from 'vitest'
import { readImport } from '@main/importers'
import { readCharacterFile } from '@main/importers/character-files'
import { ImportFile } from '@main/importers/import-kind'
import { readOnlyPlay } from '@rules/engine/query'
import { loadOf } from '@rules/sr4/combat/ranged-weapons'
import { assess } from '@rules/sr4/combat/soak'
import { immunityOf } from '@rules/sr4/spirits/immunity'
import { attackSchema } from '@shared/systems/sr4/attack'
import { chummerFile } from '../../../support/chummer-file'
import { shown, TestTable } from '../../support/table'
import { improved, save } from './support'

const GUN = {
  name: 'Talon',
  category: 'Heavy Pistols',
  type: 'Ranged',
  damage: '5P',
  ap: '0',
  mode: 'SA',
  ammo: '15(c)',
  rc: '1',
}

function imported(fields) {
  const table = new TestTable('sr4')
  const { character } = readCharacterFile(chummerFile(fields), 'runner.chum', 'sr4')
  table.command('character.import', { imports: [{ character, kind: 'pc', replaceId: null, portrait: null }] })
  const [id] = Object.keys(table.records.characters)
  return { table, id, sheet: () => table.records.characters[id].sheet }
}

it('carries over spent Edge and rounds', () => {
  const edge = { improvementsource: 'EdgeUse', improvementttype: 'Attribute', improvedname: 'EDG', aug: -1, rating: 1 }
  const { table, id, sheet } = imported({ weapons: { weapon: { ...GUN, ammoremaining: 4 } }, ...improved(edge) })
  expect(table.status(id)).toMatchObject({ edgeSpent: 1, roundsFired: { [sheet().weapons[0].id]: 11 } })
})

it.each([
  ['Voodoo', 'shaman'],
  ['Druidic', 'intuitive'],
  ['Chaos Magic', 'hermetic'],
])('resists the drain of %s as a %s does', (tradition, kind) => expect(save({ tradition }).sheet.tradition).toBe(kind))

it('gives a crossbow its own ranges', () => {
  const { sheet, kept } = save({
    weapons: { weapon: { ...GUN, name: 'Light Crossbow', category: 'Crossbows', range: 'Light Crossbows' } },
  })
  expect([sheet.weapons[0].kind, /ranges/.test(kept)]).toEqual(['light-crossbow', false])
})

it('plays a common toxin, and names one that it cannot', () => {
  const gears = { gear: ['Narcoject', 'Neuro-Stun', 'Arsenic'].map((name) => ({ name, category: 'Toxins', qty: 2 })) }
  const { table, id, sheet } = imported({ gears })
  const mark = table.npc('Mark')
  table.run('effect.action', { characterId: id, name: 'Inject Narcoject' }, { target: mark, dice: '=2' })
  expect([table.status(mark).stun, sheet().gear[0].quantity]).toEqual([10 - 2, 1])
  expect(table.records.characters[id].keptFromImport).toEqual([expect.stringMatching(/^Arsenic: /)])
})

it('fits a catalogue’s accessory to a gun', async () => {
  const xml =
    '<chummer><accessories><accessory><name>Muzzle vent</name><rc>2</rc><cost>200</cost></accessory></accessories></chummer>'
  const { found } = await readImport([new ImportFile('weapons.xml', Buffer.from(xml))], { system: 'sr4' })
  const { table, id, sheet } = imported({ weapons: { weapon: GUN } })
  table.command('library.take', { id, ware: found[0].preview.catalogues[0].entries[0] })
  table.run('sr4.fit-accessory', { characterId: id })
  expect(sheet()).toMatchObject({ gear: [], weapons: [{ recoilCompensation: 3, price: 200 }] })
})

it.each([
  ['16P (-4/m)', { fallOff: 4, radius: 0 }],
  ['6S (15m Radius)', { fallOff: 0, radius: 15 }],
])('keeps the blast of %s', (damage, blast) => {
  const { sheet } = save({ weapons: { weapon: { ...GUN, name: 'Grenade', category: 'Grenades', damage } } })
  expect(sheet.weapons[0]).toMatchObject(blast)
})

it('plays a critter’s powers with its Magic for Force', () => {
  const critterpower = [{ name: 'Fear' }, { name: 'Immunity', extra: 'Normal Weapons' }, { name: 'Materialization' }]
  const { table, id } = imported({ critterpowers: { critterpower } })
  table.command('character.edit', { id, path: ['sheet', 'attributes', 'mag'], value: 4 })
  table.npc('Mark')
  const play = readOnlyPlay(table.records)
  expect(immunityOf(play, play.character(id)).value).toBe(8)
  expect(shown(table.form('effect.action', { characterId: id, name: 'Fear' }), 'Dice pool')).toBe(8)
})

it.each([
  ['a guard', { armour: [{ id: 'a', name: 'Plate', ballistic: 8 }] }, 8 - 2],
  ['a van', { vehicle: { armour: 8 } }, 8 - 6],
])('leaves %s the armour that an AP of −2/−6 should', (_who, sheet, left) => {
  const { table, id, sheet: own } = imported({ weapons: { weapon: { ...GUN, ap: '-2/-6' } } })
  const targetId = table.npc('Mark', sheet)
  const play = readOnlyPlay(table.records)
  const load = loadOf(play, play.character(id), own().weapons[0])
  const attack = attackSchema.parse({ ...load, kind: 'shot', attacker: null, targetId })
  expect(assess(play, play.character(targetId), { attack, netHits: 1, defenceHits: 0 }, '').armour.value).toBe(left)
})

it('reads a stat block’s rocket', () => {
  const text =
    'Gunner\nB A R S C I L W\n3 3 3 3 3 3 3 3\nWeapons: Tube [Missile launcher, DV 16P, AP –2/–6, Blast –4/m, SS]'
  const { sheet, warnings } = readCharacterFile(text, 'Pasted', 'sr4').character
  expect([sheet.weapons, warnings]).toMatchObject([[{ dv: 16, ap: -2, vehicleAp: -4, fallOff: 4 }], []])
})
