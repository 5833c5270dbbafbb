import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { readImport } from '@main/importers'
import { ImportFile } from '@main/importers/import-kind'
import * as files from '../../support/catalogue-files'
import { mainProcess } from '../../support/main-process'
import { TestTable } from '../support/table'
import { tempDir } from '../support/temp-dir'

const read = (path, text, system) => readImport([new ImportFile(path, Buffer.from(text))], { system })

async function entriesOf(path, text, system) {
  const { found, refused } = await read(path, text, system)
  expect(refused).toEqual([])
  return Object.fromEntries(found[0].preview.catalogues[0].entries.map((ware) => [ware.name, ware]))
}

function sheetWith(system, ...wares) {
  const table = new TestTable(system)
  const id = table.pc('Kite')
  for (const ware of wares) table.command('library.take', { id, ware })
  return table.records.characters[id].sheet
}

describe('reading a catalogue', () => {
  it('takes the SR3 generator’s lists', async () => {
    const entries = await entriesOf('Gear.json', files.GENERATOR_LISTS)
    expect(sheetWith('sr3', ...Object.values(entries))).toMatchObject({
      weapons: [
        { kind: 'heavy-pistol', power: 9, magazine: 12, price: 600, availability: '4/48hrs', streetIndex: 1.5 },
      ],
      gear: [{ rounds: 'tracer', quantity: 10 }],
      cyberware: [{ essence: 2, effects: [{ target: 'reaction', amount: '2' }, { target: 'initiativeDice' }] }],
      skills: [{ name: 'Dock Gangs', kind: 'knowledge', attribute: 'int' }],
    })
    expect([entries['Tracer Rounds'].price, entries['Corvid Talon (HPist)'].page]).toEqual([7.5, 'own.12'])
  })

  it('takes Chummer’s data at each rating, with its vehicles and critters', async () => {
    const entries = await entriesOf('data.xml', files.CHUMMER_DATA)
    expect(Object.keys(entries)).toEqual(['Fast Nerves 1', 'Fast Nerves 2', 'Wrist Blade', 'Gull', 'Marsh Hound'])
    expect(sheetWith('sr4', entries['Fast Nerves 2'], entries['Wrist Blade'])).toMatchObject({
      implants: [
        { essence: 3, price: 18_000, availability: 10, effects: [{ target: 'attribute.rea', amount: '2' }] },
        {},
      ],
      meleeWeapons: [{ dv: 2, addsStrength: true, skill: 'Blades', price: 0 }],
    })
    expect(entries.Gull).toMatchObject({ companionKind: 'drone', value: { vehicle: { body: 2, price: 1500 } } })
    const table = new TestTable('sr4')
    table.command('library.keep', { ware: entries['Marsh Hound'] })
    table.run('library.add-npc')
    expect(table.records.characters[table.idOf('Marsh Hound')].sheet).toMatchObject({
      attributes: { bod: 5, agi: 4 },
      initiativePasses: 2,
      meleeWeapons: [{ name: 'Bite', dv: 4, ap: -1, addsStrength: false, skill: 'Unarmed Combat' }],
    })
  })

  it('takes GCS’s equipment, templates and body plans', async () => {
    const { 'Reed Sword': sword } = await entriesOf('Arms.eqp', files.GCS_EQUIPMENT)
    expect(sheetWith('gurps', sword)).toMatchObject({
      gear: [{ cost: 400, weight: 2, quantity: 1 }],
      meleeWeapons: [{ skill: 'Broadsword', skillModifier: 0, damage: 'sw+1', minimumSt: 11 }],
    })
    const { traits } = sheetWith('gurps', ...Object.values(await entriesOf('Docker.gct', files.GCS_TEMPLATE)))
    expect(traits).toMatchObject([
      { name: 'Docker (template)', notes: expect.stringContaining('Lucky') },
      { points: 10 },
    ])
    const eel = sheetWith('gurps', ...Object.values(await entriesOf('Eel.body', files.GCS_BODY)))
    expect(eel.bodyPlans).toMatchObject([
      {
        name: 'Eel',
        rows: [
          { region: 'skull', slots: 2 },
          { slots: 14, dr: 1 },
        ],
      },
    ])
  })

  it('takes a GM’s own spreadsheet for each game', async () => {
    const take = async (system, text) => sheetWith(system, ...Object.values(await entriesOf('mine.csv', text, system)))
    expect(await take('sr3', files.OWN_SHEET)).toMatchObject({
      weapons: [{ kind: 'heavy-pistol', power: 9, magazine: 10, price: 1200, streetIndex: 2 }],
      armour: [{ ballistic: 3, impact: 2 }],
    })
    expect(
      await take('sr4', 'My guns\nItem;Class;DV;AP;Mode;Ammo;Cost;Avail\nWasp;SMG;5P;-1;SA/BF;30;1.200 ¥;8R'),
    ).toMatchObject({
      weapons: [{ kind: 'smg', dv: 5, ap: -1, modes: 'SA/BF', magazine: 30, price: 1200, availability: 8 }],
    })
    expect(await take('gurps', 'Name\tCost\tWeight\tDamage\tSkill\nPick\t$70.50\t3\tsw+1 imp\tAxe/Mace')).toMatchObject(
      {
        gear: [{ cost: 70.5, weight: 3 }],
        meleeWeapons: [{ damage: 'sw+1', type: 'imp', skill: 'Axe/Mace', skillModifier: 0 }],
      },
    )
  })

  it('tells a workbook of gear from a ledger', async () => {
    const cell = (text, at) => `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`
    const rows = `<row r="1">${cell('Name', 'A1')}${cell('Price', 'B1')}</row><row r="2">${cell('Rope', 'A2')}<c r="B2"><v>15</v></c></row>`
    const parts = {
      'xl/workbook.xml': '<workbook xmlns:r="r"><sheets><sheet name="Gear" sheetId="1" r:id="a"/></sheets></workbook>',
      'xl/_rels/workbook.xml.rels':
        '<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
      'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    }
    const workbook = zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])))
    expect((await entriesOf('mine.xlsx', workbook, 'sr3')).Rope.value.price).toBe(15)
    expect((await read('karma.csv', 'Date,Name,Karma,Cost\n2060-01-01,Kite,3,0')).found[0].kind).toBe('ledger')
  })

  it('gives a thrown weapon the range of its bearer’s ST', async () => {
    const weapons = [{ type: 'ranged_weapon', damage: { type: 'imp', st: 'thr' }, range: 'x1/x1.5', strength: '9' }]
    const text = JSON.stringify({
      type: 'equipment_list',
      version: 2,
      rows: [{ type: 'equipment', description: 'Spear', weapons }],
    })
    const table = new TestTable('gurps')
    const id = table.pc('Kite', { attributes: { st: 14 } })
    table.command('library.take', { id, ware: (await entriesOf('Arms.eqp', text)).Spear })
    expect(table.records.characters[id].sheet.weapons).toMatchObject([{ halfDamage: 14, maxRange: 21 }])
  })

  it('gives as many grenades to throw as are bought', async () => {
    const defaults = [{ type: 'skill', name: 'Throwing' }]
    const weapons = [{ type: 'ranged_weapon', damage: { type: 'cr ex', base: '4d' }, range: 'x2', defaults }]
    const rows = [{ type: 'equipment', description: 'Grenade', weapons }]
    const ware = (await entriesOf('Arms.eqp', JSON.stringify({ type: 'equipment_list', version: 2, rows }))).Grenade
    const table = new TestTable('gurps')
    const id = table.pc('Kite')
    for (const quantity of [3, 2]) table.run('shop.buy', { characterId: id }, { ware, quantity })
    expect(table.records.characters[id].sheet).toMatchObject({ weapons: [{ magazine: 5 }], gear: [{ quantity: 5 }] })
  })

  it('refuses by name a file of another game, or one that is cut short', async () => {
    expect((await read('Arms.eqp', files.GCS_EQUIPMENT, 'sr3')).refused[0]).toMatch(/^Arms.eqp is a GURPS catalogue/)
    expect((await read('data.xml', files.CHUMMER_DATA.slice(0, 400))).refused[0]).toMatch(/^data.xml .* cut short/)
  })
})

describe('the stored catalogues', () => {
  const gun = (name, price) => ({ list: 'weapons', name, value: { price } })
  const skill = { list: 'skills', name: 'Dock Gangs', value: { kind: 'knowledge' } }

  async function withCatalogue(host) {
    const main = mainProcess(tempDir(), host)
    const change = (add, remove = []) =>
      main.call('changeCatalogues', { system: 'sr3', add, remove, summary: `${add.length} in, ${remove.length} out` })
    await change([{ path: 'SR3/Guns.json', entries: [gun('Corvid Talon', 600), gun('Talon', 100), skill] }])
    return { main, change, campaign: await main.create(), list: () => main.call('listCatalogues', { system: 'sr3' }) }
  }

  it('serve every campaign of their game after a restart, best match first', async () => {
    const { main, campaign } = await withCatalogue()
    const search = (words) =>
      mainProcess(main.dataDir).call('searchLibrary', { campaignId: campaign.campaignId, words })
    expect((await search('talon')).map(({ ware }) => ware.name)).toEqual(['Talon', 'Corvid Talon'])
    expect((await search('dock g 5'))[0].ware.value.rating).toBe(5)
    expect(await main.call('listCatalogues', { system: 'sr4' })).toEqual([])
  })

  it('are updated by a file alone, removed, and put back, and a sheet keeps what it took', async () => {
    const { main, change, campaign, list } = await withCatalogue()
    await main.run(campaign, 'character.create', { name: 'Kite', kind: 'pc' })
    const [id] = Object.keys((await main.read(campaign)).records.characters)
    await main.run(campaign, 'character.add-item', {
      id,
      path: ['sheet', 'weapons'],
      value: { name: 'New weapon' },
      label: 'weapon',
    })
    await main.run(campaign, 'character.edit', {
      id,
      path: ['sheet', 'weapons', 0, 'name'],
      value: 'corvid talon',
      label: 'Name',
    })
    await change([{ path: 'Guns.json', entries: [gun('Corvid Talon', 999)] }])
    expect(await list()).toMatchObject([{ path: 'SR3/Guns.json', count: 1 }])
    const { number } = await change([], [(await list())[0].id])
    expect(await list()).toEqual([])
    expect((await main.read(campaign)).records.characters[id].sheet.weapons).toMatchObject([
      { name: 'Corvid Talon', price: 600 },
    ])
    await main.call('undoCatalogues', { system: 'sr3', number })
    expect(await list()).toHaveLength(1)
  })

  it('take back their changes in turn after a restart, and never a newer one for an older', async () => {
    const { main, change, list } = await withCatalogue()
    const update = await change([{ path: 'Guns.json', entries: [gun('Talon', 999)] }])
    await change([], [(await list())[0].id])
    const again = mainProcess(main.dataDir)
    const call = (method, more) => again.call(method, { system: 'sr3', ...more })
    await expect(call('undoCatalogues', { number: update.number })).rejects.toThrow('no longer the last change')
    const undone = []
    for (let last; (last = await call('lastCatalogueChange'));) {
      await call('undoCatalogues', { number: last.number })
      undone.push([last.summary, (await call('listCatalogues'))[0]?.count])
    }
    expect(undone).toEqual([
      ['0 in, 1 out', 1],
      ['1 in, 0 out', 3],
      ['1 in, 0 out', undefined],
    ])
  })

  it('go to the second folder with a backup, and import from there as they were', async () => {
    const folder = tempDir()
    const { main, campaign } = await withCatalogue({ pickFolder: async () => folder })
    await main.call('setSecondFolder', { to: 'chosen' })
    await main.call('backUp', campaign)
    const copies = join(folder, 'Tablewright backups/catalogues/sr3')
    const [name, ...others] = readdirSync(copies)
    const text = readFileSync(join(copies, name), 'utf8')
    const entries = [gun('Corvid Talon', 600), gun('Talon', 100), skill]
    expect(others).toEqual([])
    expect((await read(name, text, 'sr3')).found[0].preview.catalogues).toMatchObject([
      { path: 'SR3/Guns.json', entries },
    ])
    expect((await read(name, text, 'sr4')).refused[0]).toMatch(/is not for this game/)
    expect((await read(name, text.slice(0, -9), 'sr3')).refused[0]).toMatch(/cut short/)
  })

  it('list a damaged file, and go on without it', async () => {
    const { main } = await withCatalogue()
    const folder = join(main.dataDir, 'catalogues/sr3')
    writeFileSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.endsWith('.json')),
      ),
      '{"path":',
    )
    expect(await mainProcess(main.dataDir).call('listCatalogues', { system: 'sr3' })).toMatchObject([{ count: null }])
  })
})
