import 'fake-indexeddb/auto'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { campaignJsonSchema } from '@main/storage/campaign-file/schema'
import { CampaignStore } from '@main/storage/campaign-store'
import { catchUp } from '@renderer/db/catch-up'
import { db } from '@renderer/db/database'
import { seededD6 } from '@rules/core/dice'
import { MemoryCampaign } from '@rules/engine/memory-campaign'
import { GAMES } from '@rules/games'
import { FORMAT_VERSION } from '@shared/model/format'
import { currentFlowOf, partyOf } from '@shared/model/lookups'
import { attempt } from '@shared/model/result'
import { mainProcess } from './main-process'

const ONE_PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

export const fixturesDir = (format) => `tests/fixtures/format-${format}`
export const schemaFile = (system) => `docs/schema/${system}-${FORMAT_VERSION}.schema.json`

const isPrimary = ({ primary }) => primary
const isInitiative = ({ procedure }) => procedure.endsWith('initiative')

/** A game's sample, played on into a fight and left in the middle of an action, so that those shapes are frozen too. */
async function midFight({ system, sample }) {
  const table = new MemoryCampaign(
    { name: sample.name, system: system.id, books: sample.books },
    seededD6(2060),
    '2060-03-14T20:00:00.000Z',
  )
  sample.write(table)
  for (let move = 0; move < 200; move++) {
    const { fight, prepared, rows, turn, actor } = table.query('table', {})
    const attacks = actor.filter(({ key }) => key === 's')
    const offers = fight
      ? [...attacks, ...rows.flatMap((row) => row.offers).filter(isInitiative), ...turn.filter(isPrimary)]
      : prepared[0].offers.filter(isPrimary)
    for (const { procedure, params } of offers) {
      if (!(await attempt(() => table.run(procedure, params, {}, true))).ok) continue
      if (attacks.length > 0 && currentFlowOf(table.records)) return table
      table.finish()
      break
    }
  }
  throw new Error(`The ${system.name} sample never came to a shot.`)
}

/** What the database holds, table by table. */
async function databaseRows(main, campaignId) {
  await Promise.all(db.tables.map((table) => table.clear()))
  await (await catchUp({ openCampaign: (request) => main.dispatch('openCampaign', request) }, campaignId)).store()
  const tables = db.tables.map(async (table) => [
    table.name,
    { keys: [table.schema.primKey, ...table.schema.indexes].map(({ src }) => src).join(), rows: await table.toArray() },
  ])
  return Object.fromEntries(await Promise.all(tables))
}

async function freezeGame(game, dir) {
  const dataDir = mkdtempSync(join(tmpdir(), 'tablewright-'))
  const table = await midFight(game)
  const campaign = await new CampaignStore(join(dataDir, 'campaigns')).create(table)
  const main = mainProcess(dataDir)
  const portrait = await main.call('storeImage', { ...campaign, base64: ONE_PIXEL })
  await main.run(campaign, 'character.edit', {
    id: partyOf(table.records)[0].id,
    path: ['portrait'],
    value: portrait,
    label: 'Portrait',
  })
  for (const direction of ['undo', 'redo'])
    await main.call('act', { head: (await main.read(campaign)).head, direction })

  // Copied before the backup renews the snapshot, so that opening it has entries to replay.
  cpSync(join(dataDir, 'campaigns', campaign.campaignId), join(dir, 'campaigns', campaign.campaignId), {
    recursive: true,
  })
  writeFileSync(join(dir, 'campaign.tablewright'), await main.exportBytes(campaign))
  writeFileSync(
    join(dir, 'database.json'),
    `${JSON.stringify(await databaseRows(main, campaign.campaignId), null, 1)}\n`,
  )
  const pack = await main.call('exportRulePack', { ...campaign, withSecrets: true })
  writeFileSync(join(dir, 'rule-pack.json'), pack.download.base64, 'base64')
  await main.call('backUp', campaign)
  const { folder, backups } = await main.call('listBackups', campaign)
  writeFileSync(join(dir, 'backup.tablewright.gz'), readFileSync(join(folder, backups[0].name)))
  cpSync(join(folder, '../images'), join(dir, 'images'), { recursive: true })
  rmSync(dataDir, { recursive: true })
}

/** Replaces the current format's schemas and fixtures, and leaves earlier formats' alone. Gives what it wrote. */
export async function freezeFormat() {
  const dir = fixturesDir(FORMAT_VERSION)
  rmSync(dir, { recursive: true, force: true })
  for (const game of GAMES) {
    const { id } = game.system
    await freezeGame(game, join(dir, id))
    mkdirSync(dirname(schemaFile(id)), { recursive: true })
    writeFileSync(schemaFile(id), `${JSON.stringify(campaignJsonSchema(id), null, 1)}\n`)
  }
  return [dir, ...GAMES.map(({ system }) => schemaFile(system.id))]
}
