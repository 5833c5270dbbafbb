import { randomBytes } from 'node:crypto'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FileScan } from '@main/storage/campaign-file/scan'
import { ImageStore } from '@main/storage/images'
import { mainProcess } from '../../support/main-process'
import { WEBP } from '../../support/map-file'
import { line } from '../support/floor'
import { tempDir } from '../support/temp-dir'

const png = (bytes) => Buffer.concat([Buffer.from('\x89PNG', 'latin1'), randomBytes(bytes)]).toString('base64')

/** A portrait that is longer than a chunk, an image that nothing names, and two backups in a second folder. */
async function backedUp() {
  const second = tempDir()
  const main = mainProcess(tempDir(), { pickFolder: async () => second })
  const campaign = await main.create()
  const base64 = png(1_500_000)
  const hash = await main.call('storeImage', { ...campaign, base64 })
  await main.call('storeImage', { ...campaign, base64: png(10) })
  const { patches } = await main.run(campaign, 'character.create', { name: 'Ada', kind: 'pc' })
  await main.run(campaign, 'character.edit', { id: patches[0].value.id, path: ['portrait'], value: hash, label: 'Art' })
  await main.call('setSecondFolder', { to: 'chosen' })
  await main.call('backUp', campaign)
  await main.call('backUp', campaign)
  const dir = join(second, 'Tablewright backups', campaign.campaignId)
  const [{ name }] = (await main.call('listBackups', campaign)).backups
  const exported = String(await main.exportBytes(campaign))
  const exportsTheSame = async (other) => String(await other.exportBytes(campaign)) === exported
  return { main, campaign, base64, hash, second, dir, name, path: join(dir, name), exported, exportsTheSame }
}

test('an image is kept once, beside the backups, and an export has it inside', async () => {
  const { dir, path, hash, base64, exported, exportsTheSame } = await backedUp()
  expect([readdirSync(join(dir, 'images')), statSync(path).size < 10_000]).toEqual([[hash], true])
  expect(JSON.parse(exported).images).toEqual({ [hash]: base64 })
  const elsewhere = mainProcess(tempDir())
  await elsewhere.importBytes(Buffer.from(exported.replaceAll('/', '\\/')))
  expect(await exportsTheSame(elsewhere)).toBe(true)
})

test('on another computer, a backup that is opened where it lies brings its images', async () => {
  const { path, exportsTheSame } = await backedUp()
  const elsewhere = mainProcess(tempDir(), { openedFiles: [path] })
  await elsewhere.call('importCampaign', { ...(await elsewhere.call('takeOpenedFile')), onDuplicate: 'ask' })
  expect(await exportsTheSame(elsewhere)).toBe(true)
})

test('one that a page sends asks for its images until it has them', async () => {
  const { campaign, path, hash, base64, exportsTheSame } = await backedUp()
  const elsewhere = mainProcess(tempDir())
  await elsewhere.importBytes(readFileSync(path))
  const awaited = async () => (await mainProcess(elsewhere.dataDir).call('checkFolder', campaign)).awaitedImages
  expect(await awaited()).toEqual([hash])
  await elsewhere.call('storeImage', { ...campaign, base64 })
  expect([await awaited(), await exportsTheSame(elsewhere)]).toEqual([[], true])
})

test('a restore mends a damaged image from the second folder, and a copy gets images of its own', async () => {
  const { main, campaign, name, hash, base64, exportsTheSame } = await backedUp()
  writeFileSync(join(main.dataDir, 'campaigns', campaign.campaignId, 'images', hash), 'noise')
  await main.call('restoreBackup', { ...campaign, name })
  expect(await exportsTheSame(main)).toBe(true)
  const copy = await main.call('copyBackup', { ...campaign, name })
  expect((await main.call('loadImage', { ...copy, hash })).endsWith(base64)).toBe(true)
})

test('a floor plan keeps its picture through a restore, a copy, an export, and the undoing of its deletion', async () => {
  const main = mainProcess(tempDir())
  const campaign = await main.create()
  const picture = await main.call('storeImage', { ...campaign, base64: WEBP })
  const walls = [line('door', 1, 1, 2, 1)]
  await main.run(campaign, 'plan.create', { name: 'Cellar', width: 9, height: 6, picture, walls, encounterId: null })
  const { floorPlans } = (await main.read(campaign)).records
  async function expectWhole(host, opened) {
    expect((await host.read(opened)).records.floorPlans).toEqual(floorPlans)
    expect(await host.call('loadImage', { ...opened, hash: picture })).toBe(`data:image/webp;base64,${WEBP}`)
  }
  await main.call('backUp', campaign)
  const [{ name }] = (await main.call('listBackups', campaign)).backups
  await main.run(campaign, 'plan.delete', { planId: Object.keys(floorPlans)[0] })

  const elsewhere = mainProcess(tempDir())
  const { imported } = await elsewhere.importBytes(await main.exportBytes(campaign))
  await elsewhere.call('act', { head: imported, direction: 'undo' })
  await expectWhole(elsewhere, imported)
  await expectWhole(
    elsewhere,
    (await elsewhere.importBytes(await elsewhere.exportBytes(imported), 'keep-both')).imported,
  )
  await expectWhole(main, await main.call('copyBackup', { ...campaign, name }))
  await main.call('restoreBackup', { ...campaign, name })
  await expectWhole(main, campaign)
})

test('a file with an image that is not whole is refused', async () => {
  const { exported, base64 } = await backedUp()
  const file = Buffer.from(exported.replace(base64, base64.slice(0, -400)))
  await expect(mainProcess(tempDir()).importBytes(file)).rejects.toThrow('is not whole')
})

test('a campaign takes no more images than its file could hold', () => {
  const store = new ImageStore(tempDir(), 'campaign')
  store.put(png(600_000), 1)
  expect(() => store.put(png(600_000), 1)).toThrow('may come to 1 MB at most')
})

test('images are lifted out of a file wherever its chunks end', () => {
  const file = Buffer.from(
    '{"a":"\\"images\\\\", "images": {"one":"AAAA", "two": "BB"}, "journal":[{"images":{"x":"y"}},2]}',
  )
  for (let size = 3; size < 12; size++) {
    let text = ''
    const images = []
    const scan = new FileScan(
      'file',
      (piece) => (text += piece),
      (image) => images.push(image) > 0,
    )
    for (let at = 0; at < file.length; at += size) scan.feed(file.subarray(at, at + size))
    expect([images, text]).toEqual([['AAAA', 'BB'], String(file).replace(/AAAA|BB/g, '')])
    expect(scan.marks.map((at) => text[at])).toEqual(['[', ',', ']'])
  }
})

test('a small file that would unpack to too many pixels is not kept', () => {
  const store = new ImageStore(tempDir(), 'campaign')
  const vast = Buffer.from('89504e470d0a1a0a0000000d4948445200004e2000004e200100000000', 'hex')
  expect(() => store.put(vast.toString('base64'))).toThrow('20,000 by 20,000 pixels')
  expect(store.hashes()).toEqual([])
})
