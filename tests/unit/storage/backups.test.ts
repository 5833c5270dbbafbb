import { existsSync, mkdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { jobs } from '@main/jobs/jobs'
import { worthKeeping } from '@main/storage/backups/folder'
import { mainProcess } from '../../support/main-process'
import { tempDir } from '../support/temp-dir'

const step = (procedure) => ({ target: { procedure, params: {} }, values: {} })

async function setUp(host) {
  const main = mainProcess(tempDir(), host)
  const campaign = await main.create()
  const view = () => main.call('listBackups', campaign)
  const listed = async () => (await view()).backups.map(({ reason, campaign: name }) => `${reason}: ${name}`)
  const restore = async (index) => main.call('restoreBackup', { ...campaign, name: (await view()).backups[index].name })
  return { main, campaign, view, listed, restore }
}

describe('backups are made', () => {
  test('five minutes after an action, and not again until there is another', async () => {
    vi.useFakeTimers()
    onTestFinished(() => vi.useRealTimers())
    const { main, campaign, listed } = await setUp()
    await main.read(campaign)
    await vi.advanceTimersByTimeAsync(20_000)
    expect(await listed()).toEqual(['play: First'])
    const { head } = await main.read(campaign)
    await vi.advanceTimersByTimeAsync(20_000)
    await main.call('act', { head, command: { name: 'campaign.rename', input: { name: 'Second' } } })
    await vi.advanceTimersByTimeAsync(5 * 60_000 - 1)
    expect(await listed()).toHaveLength(1)
    await vi.advanceTimersByTimeAsync(3_600_000)
    expect(await listed()).toEqual(['play: Second', 'play: First'])
  })

  test.each([
    ['at the first lull in play', 30, 10_000],
    ['after five minutes, if play never pauses', 299, 1000],
  ])('on opening, %s', async (_, secondsOfPlay, wait) => {
    vi.useFakeTimers()
    onTestFinished(() => vi.useRealTimers())
    const { main, campaign, listed } = await setUp()
    await main.read(campaign)
    for (let second = 1; second <= secondsOfPlay; second++) {
      await main.rename(campaign, `Second ${second}`)
      await vi.advanceTimersByTimeAsync(1000)
    }
    expect(await listed()).toEqual([])
    await vi.advanceTimersByTimeAsync(wait)
    expect(await listed()).toEqual([`play: Second ${secondsOfPlay}`])
  })

  test('even if the snapshot cannot be written', async () => {
    const { main, campaign, listed } = await setUp()
    const snapshot = join(dirname(main.logOf(campaign)), 'snapshot.jsonl')
    rmSync(snapshot)
    mkdirSync(snapshot)
    await main.call('backUp', campaign)
    expect(await listed()).toEqual(['request: First'])
  })

  test('as a session closes', async () => {
    const { main, campaign, view } = await setUp()
    await main.run(campaign, 'step.submit', step('session.open'))
    await main.run(campaign, 'step.submit', step('session.close'))
    await expect.poll(view).toMatchObject({ backups: [{ reason: 'session', session: 1, seq: 3 }] })
  })

  test('before a replacement, with whatever was played while the backup ran', async () => {
    let interruptions = 1
    const runJob = async (name, input) => {
      const result = await jobs[name](input, () => {})
      if (name === 'backUp' && interruptions-- > 0) await main.rename(campaign, 'Last-second')
      return result
    }
    const { main, campaign, listed } = await setUp({ runJob })
    await main.importBytes(await main.exportBytes(campaign), 'replace')
    expect((await listed())[0]).toBe('replace: Last-second')
  })
})

describe('restoring', () => {
  test('brings back the campaign with its history, and can itself be reversed', async () => {
    const { main, campaign, listed, restore } = await setUp()
    await main.rename(campaign, 'Second')
    await main.call('backUp', campaign)
    const then = await main.exportBytes(campaign)
    await main.rename(campaign, 'Third')
    const now = await main.exportBytes(campaign)
    await restore(0)
    expect(await main.exportBytes(campaign)).toEqual(then)
    expect(await listed()).toEqual(['restore: Third', 'request: Second'])
    await restore(0)
    expect(await main.exportBytes(campaign)).toEqual(now)
  })

  test('can wait until the backup has been looked into, or opened as a copy', async () => {
    const { main, campaign, view } = await setUp()
    await main.run(campaign, 'character.create', { name: 'Ada', kind: 'pc' })
    await main.call('backUp', campaign)
    await main.rename(campaign, 'Later')
    const { head } = await main.read(campaign)
    const backup = { ...campaign, name: (await view()).backups[0].name }
    expect(await main.call('lookIntoBackup', backup)).toMatchObject({
      name: 'First',
      party: ['Ada'],
      latest: { length: 2 },
      comparison: { here: { ownEntries: 1 }, other: { ownEntries: 0 } },
    })
    expect((await main.read(await main.call('copyBackup', backup))).name).toBe('First (copy)')
    expect((await main.read(campaign)).head).toEqual(head)
  })

  test('a damaged backup, or any other file, changes nothing', async () => {
    const { main, campaign, view, restore } = await setUp()
    await main.call('backUp', campaign)
    const { folder, backups } = await view()
    truncateSync(join(folder, backups[0].name), backups[0].bytes - 20)
    writeFileSync(join(folder, 'noise.tablewright.gz'), 'noise')
    await expect(restore(0)).rejects.toThrow('is damaged or cut short')
    await expect(main.call('restoreBackup', { ...campaign, name: '../current.json' })).rejects.toThrow(
      'no longer there',
    )
    expect([(await main.read(campaign)).head, (await view()).unreadable]).toEqual([campaign, ['noise.tablewright.gz']])
  })
})

describe('a second folder', () => {
  test('that is unplugged is reported once, is not made, and does not stop the backup', async () => {
    const folder = tempDir()
    const { main, campaign, view } = await setUp({ pickFolder: async () => folder })
    await main.call('setSecondFolder', { to: 'chosen' })
    rmSync(folder, { recursive: true })
    await main.call('backUp', campaign)
    await main.call('backUp', campaign)
    expect(await main.call('storageNews')).toEqual([expect.stringContaining('Is its drive connected?')])
    expect([(await view()).backups.length, existsSync(folder)]).toEqual([2, false])
  })
})

test('a file in place of the backups’ folder is named in plain words', async () => {
  const { main, campaign } = await setUp()
  const folder = join(main.dataDir, 'campaigns', campaign.campaignId, 'backups')
  rmSync(folder, { recursive: true, force: true })
  writeFileSync(folder, '')
  await expect(main.call('backUp', campaign)).rejects.toThrow(`${folder}: a file is where a folder should be.`)
})

test('a deleted campaign is backed up, and can be recovered until it is erased', async () => {
  const { main, campaign, listed } = await setUp()
  await expect(main.call('eraseCampaign', campaign)).rejects.toThrow('not a deleted campaign')
  await main.call('deleteCampaign', { ...campaign, name: 'First' })
  const again = mainProcess(main.dataDir)
  expect(await again.call('listCampaigns')).toMatchObject({ campaigns: [], deleted: [{ name: 'First' }], problems: [] })
  await again.call('recoverCampaign', campaign)
  expect([(await again.call('listCampaigns')).campaigns, await listed()]).toMatchObject([
    [{ campaignId: campaign.campaignId }],
    ['delete: First'],
  ])
  await again.call('deleteCampaign', { ...campaign, name: 'First' })
  await again.call('eraseCampaign', campaign)
  expect(existsSync(join(main.dataDir, 'campaigns', campaign.campaignId))).toBe(false)
})

describe('rotation', () => {
  const backup = (day, hour, reason, bytes = 1) => ({ at: new Date(2060, 0, day, hour).toISOString(), reason, bytes })
  /** Forty evenings, newest first: twelve backups in play, then one as the session closes. */
  const evenings = (bytes) =>
    Array.from({ length: 40 * 13 }, (_, index) =>
      backup(40 - Math.floor(index / 13), 22 - (index % 13), index % 13 ? 'play' : 'session', bytes),
    )

  test('keeps ten from play and twenty sessions, and an old one from before a restore', () => {
    const old = backup(0, 1, 'restore')
    const all = [...evenings(1), old]
    expect(worthKeeping(all)).toEqual([
      ...all.slice(0, 11),
      ...all.filter(({ reason }) => reason === 'session').slice(1, 20),
      old,
    ])
  })

  test('keeps the last of each of fourteen days', () => {
    const all = evenings(1).filter(({ reason }) => reason === 'play')
    expect(worthKeeping(all)).toEqual(all.filter((_, index) => index < 10 || (index % 12 === 0 && index < 14 * 12)))
  })

  test('takes no account of size', () => {
    expect(worthKeeping(evenings(900 * 2 ** 20))).toHaveLength(30)
  })

  test('keeps the newest ten when the clock has been set back a year', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2061, 0, 1, 12) })
    onTestFinished(() => vi.useRealTimers())
    const { main, campaign, listed } = await setUp()
    for (let number = 1; number <= 22; number++) {
      vi.setSystemTime(new Date(number <= 10 ? 2061 : 2060, 0, 1, 12, number))
      await main.rename(campaign, `Step ${number}`)
      await main.call('backUp', campaign)
    }
    // And the last of the day on which the clock still said 2061.
    expect(await listed()).toEqual([22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 10].map((n) => `request: Step ${n}`))
  })

  test('never drops work that is in no other backup, however many are restored in turn', async () => {
    const second = tempDir()
    const { main, campaign, view } = await setUp({ pickFolder: async () => second })
    await main.call('setSecondFolder', { to: 'chosen' })
    for (const name of ['A', 'B']) {
      await main.rename(campaign, name)
      await main.call('backUp', campaign)
    }
    const earlier = (await view()).backups
    await main.rename(campaign, 'Today')
    for (let turn = 0; turn < 14; turn++)
      await main.call('restoreBackup', { ...campaign, name: earlier[turn % 2].name })
    const { name } = (await view()).backups.find((backup) => backup.campaign === 'Today')
    expect(existsSync(join(second, 'Tablewright backups', campaign.campaignId, name))).toBe(true)
    expect((await main.call('checkFolder', campaign)).otherHistories).toEqual([])
    await main.call('restoreBackup', { ...campaign, name })
    expect((await main.read(campaign)).name).toBe('Today')
  })
})
