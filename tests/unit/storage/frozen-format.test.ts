import 'fake-indexeddb/auto'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Dexie } from 'dexie'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { campaignFileText } from '@main/storage/campaign-file'
import { campaignJsonSchema } from '@main/storage/campaign-file/schema'
import { catchUp } from '@renderer/db/catch-up'
import { db, openDatabase } from '@renderer/db/database'
import { sampleCampaign } from '@rules/engine/sample'
import { GAMES } from '@rules/games'
import { FORMAT_VERSION } from '@shared/model/format'
import { currentFlowOf } from '@shared/model/lookups'
import { fixturesDir, schemaFile } from '../../support/frozen-format'
import { mainProcess } from '../../support/main-process'
import { tempDir } from '../support/temp-dir'

const SYSTEMS = GAMES.map(({ system }) => system.id)
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

test.each(SYSTEMS)('the JSON Schema for %s accepts its sample, and not a wrong value', (system) => {
  const schema = z.fromJSONSchema(campaignJsonSchema(system))
  const id = '7d444840-9dc0-41d1-b245-5ffdce74fad2'
  const json = JSON.parse(campaignFileText({ id, images: {}, ...sampleCampaign(system, '2060-03-14T20:00:00.000Z') }))
  expect(schema.safeParse(json).error).toBeUndefined()
  Object.values(json.records.characters)[0].sheet.skills = 'many'
  expect(schema.safeParse(json).success).toBe(false)
})

const FROZEN = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1)

// Once a format is released, a change of shape needs a new one.
test('docs/schema is up to date (`npm run freeze-format` writes it)', () => {
  for (const system of SYSTEMS) expect(campaignJsonSchema(system)).toEqual(readJson(schemaFile(system)))
})

describe.each(SYSTEMS)('the frozen %s campaign', (system) => {
  describe.each(FROZEN)('of format %i', (format) => {
    const path = (name) => join(fixturesDir(format), system, name)

    /** It holds all that it did, and the action that was left half-done can go on. */
    async function expectWhole(main) {
      const frozen = readJson(path('campaign.tablewright'))
      const campaign = { campaignId: frozen.id }
      const exported = JSON.parse(await main.exportBytes(campaign))
      if (format === FORMAT_VERSION) expect(exported).toEqual(frozen)
      expect([exported.journal.slice(0, frozen.journal.length), exported.images]).toEqual([
        frozen.journal,
        frozen.images,
      ])
      const target = { flowId: currentFlowOf(exported.records).id }
      expect(await main.run(campaign, 'step.submit', { target, values: {} })).toMatchObject({ kind: 'action' })
    }

    test.each(['campaign.tablewright', 'backup.tablewright.gz'])('opens from %s', async (name) => {
      const main = mainProcess(tempDir(), { openedFiles: [path(name)] })
      await main.call('importCampaign', { ...(await main.call('takeOpenedFile')), onDuplicate: 'ask' })
      await expectWhole(main)
    })

    test('opens from its data folder and database', async () => {
      const main = mainProcess(tempDir())
      cpSync(path('campaigns'), join(main.dataDir, 'campaigns'), { recursive: true })
      const tables = Object.entries(readJson(path('database.json')))
      await db.delete()
      const old = new Dexie(db.name)
      old.version(format).stores(Object.fromEntries(tables.map(([name, { keys }]) => [name, keys])))
      for (const [name, { rows }] of tables) await old.table(name).bulkPut(rows)
      old.close()

      await openDatabase()
      const { campaigns, problems } = await main.call('listCampaigns')
      const api = { openCampaign: (request) => main.dispatch('openCampaign', request) }
      const opened = await catchUp(api, campaigns[0].campaignId)
      await opened.store()
      expect([problems, opened.records]).toEqual([[], (await main.read(campaigns[0])).records])
      await expectWhole(main)
    })
  })
})
