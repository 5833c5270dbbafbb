import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { jobs } from '@main/jobs/jobs'
import { sr3 } from '@main/storage/migrations/format-2/sr3'
import { currentFlowOf } from '@shared/model/lookups'
import { patched } from '@shared/model/patches'
import { mainProcess } from '../../support/main-process'
import { format1Records, migratedTable, migrateFormat1 } from '../support/format-1'
import { tempDir } from '../support/temp-dir'

describe.each(['sr3', 'sr4', 'gurps'])('a half-done %s attack of format 1', (system) => {
  test('can be finished', () => {
    const table = migratedTable(system)
    expect(table.step).not.toBeNull()
    table.finish()
    expect(table.records.flows).toEqual({})
  })

  test('can be cancelled, which gives back all that it spent', () => {
    const old = format1Records(system)
    const before = patched(
      old,
      currentFlowOf(old)
        .changes.toReversed()
        .flatMap(({ inverse }) => inverse),
    )
    const table = migratedTable(system)
    table.command('flow.cancel', { flowId: currentFlowOf(table.records).id })
    expect(table.records).toEqual({ ...migrateFormat1(before), flows: {} })
  })
})

describe('a step that reshapes something', () => {
  function alsoDo(extra) {
    const real = { sheet: sr3.sheet, stepState: sr3.stepState, records: sr3.records }
    for (const [name, change] of Object.entries(extra))
      sr3[name] = (...values) => (real[name]?.(...values), change(...values))
    onTestFinished(() => void Object.assign(sr3, real))
  }

  test('reaches what a half-done flow has changed', () => {
    alsoDo({ records: ({ campaign }) => (campaign.campaign.name += ' II') })
    const table = migratedTable('sr3', (old) => {
      const path = ['campaign', 'campaign', 'name']
      old.campaign.campaign.name = 'After'
      currentFlowOf(old).changes.push({
        patches: [{ op: 'replace', path, value: 'After' }],
        inverse: [{ op: 'replace', path, value: 'Before' }],
      })
    })
    table.command('flow.cancel', { flowId: currentFlowOf(table.records).id })
    expect(table.records.campaign.campaign.name).toBe('Before II')
  })

  test('reaches templates and items in the library', () => {
    alsoDo({ sheet: ({ weapons }) => weapons?.forEach((weapon) => (weapon.name = 'Reshaped')) })
    const old = format1Records('sr3')
    const { sheet } = Object.values(old.characters).find((each) => each.sheet.weapons.length > 0)
    old.library = {
      a: { id: 'a', list: 'npcs', name: 'Guard', value: sheet },
      b: { id: 'b', list: 'weapons', name: 'Gun', value: sheet.weapons[0] },
    }
    const { a, b } = migrateFormat1(old).library
    expect([a.value.weapons[0].name, b.list, b.value.name]).toEqual(['Reshaped', 'weapons', 'Reshaped'])
  })
})

describe('a data folder of format 1', () => {
  const FROZEN = 'tests/fixtures/format-1/sr3'
  const frozen = JSON.parse(readFileSync(`${FROZEN}/campaign.tablewright`, 'utf8'))
  const campaign = { campaignId: frozen.id }

  function folder(host) {
    const main = mainProcess(tempDir(), host)
    cpSync(`${FROZEN}/campaigns`, join(main.dataDir, 'campaigns'), { recursive: true })
    const dir = join(main.dataDir, 'campaigns', frozen.id)
    const log = main.logOf({ ...campaign, ...JSON.parse(readFileSync(join(dir, 'current.json'), 'utf8')) })
    const changeLines = (change) =>
      writeFileSync(log, `${change(readFileSync(log, 'utf8').trimEnd().split('\n')).join('\n')}\n`)
    const addBackup = () => cpSync(`${FROZEN}/backup.tablewright.gz`, join(dir, 'backups/old.tablewright.gz'))
    return { main, dir, log, changeLines, addBackup }
  }

  /** It has every record, undo stops at the update, and its export imports as it is. */
  async function expectUpdated(main) {
    const { head, records } = await main.read(campaign)
    expect(records).toEqual(migrateFormat1(frozen.records))
    await expect(main.call('act', { head, direction: 'undo' })).rejects.toThrow('nothing to undo')
    const [exported, elsewhere] = [await main.exportBytes(campaign), mainProcess(tempDir())]
    await elsewhere.importBytes(exported)
    expect(String(await elsewhere.exportBytes(campaign))).toBe(String(exported))
    expect(await main.call('checkFolder', campaign)).toEqual({ otherHistories: [], awaitedImages: [] })
  }

  test.each(['listCampaigns', 'openCampaign'])(
    'is backed up and updated by %s, which shows progress',
    async (method) => {
      const seen = []
      const { main } = folder({
        async runJob(name, input, watch) {
          const result = await jobs[name](input, watch?.onProgress ?? (() => {}))
          if (watch) seen.push(await main.call('taskProgress', { taskId: 'task' }))
          return result
        },
      })
      await main.call(method, { ...campaign, have: null, taskId: 'task' })
      expect(seen).toEqual([0.6, 1])
      const { backups } = await main.call('listBackups', campaign)
      expect(backups).toMatchObject([{ reason: 'migration', seq: frozen.journal.length }])
      await expectUpdated(main)
      await main.call('restoreBackup', { ...campaign, name: backups[0].name })
      await expectUpdated(main)
    },
  )

  test.each([
    ['no current.json', ({ dir }) => rmSync(join(dir, 'current.json'))],
    ['no snapshot', ({ log }) => rmSync(join(log, '../snapshot.jsonl'))],
    ['a spoilt line that its snapshot covers', ({ changeLines }) => changeLines((lines) => lines.with(3, 'noise'))],
    [
      'a spoilt line that only a backup covers',
      ({ changeLines, addBackup }) => (addBackup(), changeLines((lines) => lines.with(-2, 'noise'))),
    ],
    ['no journal, and a backup', ({ log, addBackup }) => (addBackup(), rmSync(log))],
    ['a journal cut short', ({ changeLines, addBackup }) => (addBackup(), changeLines((lines) => lines.slice(0, 5)))],
    [
      'a second chance of an older shape',
      ({ changeLines }) =>
        changeLines((lines) => lines.with(-1, JSON.stringify({ ...JSON.parse(lines.at(-1)), retake: { old: 1 } }))),
    ],
  ])('with %s is updated whole', async (_what, damage) => {
    const setting = folder()
    const [logId] = readdirSync(setting.dir).filter((name) => name.length === 36)
    damage(setting)
    await expectUpdated(setting.main)
    expect(readdirSync(setting.dir)).toContain(logId)
  })

  test('is not updated twice when current.json is lost afterwards', async () => {
    const { main, dir } = folder()
    const { head } = await main.read(campaign)
    rmSync(join(dir, 'current.json'))
    expect((await mainProcess(main.dataDir).read(campaign)).head).toEqual(head)
  })
})
