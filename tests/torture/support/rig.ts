import assert from 'node:assert/strict'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { backupsDirOf, readBackups } from '@main/storage/backups/folder'
import { loadCampaignFile } from '@main/storage/campaign-file/reader'
import { CampaignStore } from '@main/storage/campaign-store'
import { changePreferences } from '@main/storage/preferences'
import { runningEncounterOf } from '@shared/model/lookups'
import { patched } from '@shared/model/patches'
import { emptyRecords } from '@shared/model/records'
import '@rules/games'
import { parseRecords } from '@rules/engine/parse-records'
import { HOSTS } from '../../e2e/support/hosts'
import { exposeStore, playRestlessly, readDatabase, reportConfirmations, stopPlaying } from './in-page'

const MOVES = [...'nnnnnnnnssssssss11', 'award', 'award', 'undo', 'undo', 'redo', 'session', 'heal']
const asStored = (value) => JSON.parse(JSON.stringify(value))

/** The hosts that scripts/measure.mjs found, Electron first. */
export const HOST_NAMES = Object.keys(HOSTS).filter((name) => process.env[`TABLEWRIGHT_TEST_${name.toUpperCase()}`])

/** The real app on one campaign, with a record, kept outside it, of every action that it has shown as done. */
export class Rig {
  confirmed = new Map()
  checkedBackups = new Set()
  replayed = { logId: null }

  constructor(hostName, dataDir) {
    this.hostName = hostName
    this.profile = { dataDir }
    this.campaignsDir = join(dataDir, 'campaigns')
  }

  /** Lends `trial` a rig on `campaign`, and stops the app whatever happens. */
  static async run(hostName, campaign, trial, parentDir = tmpdir()) {
    const rig = new Rig(hostName, mkdtempSync(join(parentDir, 'tablewright-')))
    try {
      rig.campaignId = (await new CampaignStore(rig.campaignsDir).create(campaign)).campaignId
      changePreferences(rig.profile.dataDir, { campaignId: rig.campaignId })
      return await trial(rig)
    } finally {
      if (rig.host) await rig.kill()
      rmSync(rig.profile.dataDir, { recursive: true, force: true, maxRetries: 10 })
    }
  }

  async start() {
    this.host = await HOSTS[this.hostName](this.profile)
    this.page = this.host.page
    // Asked for now: asking just before a kill would make it land when the process is idle.
    this.pid = await this.host.electron?.evaluate(() => process.pid)
    this.page.on('console', (message) => {
      const [, json] = /^confirmed (.*)/s.exec(message.text()) ?? []
      if (json) this.confirmed.set(JSON.parse(json)[0], json)
    })
    await this.page.getByRole('list', { name: 'Turn order' }).waitFor({ timeout: 60_000 })
    await this.page.evaluate(exposeStore)
    await this.page.evaluate(reportConfirmations)
  }

  async kill() {
    const { host } = this
    this.host = null
    if (!host.electron) return host.kill()
    const closed = host.electron.waitForEvent('close')
    process.kill(this.pid, 'SIGKILL')
    await closed
  }

  play(random) {
    return this.page.evaluate(
      playRestlessly,
      Array.from({ length: 200 }, () => random.pick(MOVES)),
    )
  }

  pause() {
    return this.page.evaluate(stopPlaying)
  }

  get notices() {
    return this.page.locator('.notices')
  }

  /** Read without the app's own storage code, and replayed from the first entry. */
  readLog() {
    const folder = join(this.campaignsDir, this.campaignId)
    const { logId } = JSON.parse(readFileSync(join(folder, 'current.json'), 'utf8'))
    if (this.replayed.logId !== logId) this.replayed = { logId, records: emptyRecords(), seq: 0 }
    const text = readFileSync(join(folder, logId, 'journal.jsonl'), 'utf8')
    const lines = text.split('\n').slice(0, -1)
    const patches = lines.slice(this.replayed.seq).flatMap((line) => JSON.parse(line).patches)
    this.replayed = { logId, records: patched(this.replayed.records, patches), seq: lines.length }
    return { ...this.replayed, entryAt: (seq) => lines[seq - 1] && JSON.parse(lines[seq - 1]) }
  }

  /** The database is written after the page has its records, so it gets a moment to come level with the log. */
  async verifyDatabase() {
    const { seq, records } = this.readLog()
    let stored
    for (let waited = 0; waited < 100 && stored?.seq !== seq; waited++) {
      await sleep(100)
      stored = JSON.parse(await this.page.evaluate(readDatabase, Object.keys(records)))
    }
    assert.deepEqual(stored, asStored({ seq, records }))
  }

  /** Nothing confirmed is lost, the page shows exactly what the whole log adds up to, and every backup opens. */
  async verify() {
    const shown = await this.page.evaluate(() => {
      const { head, records } = window.campaignStore
      return JSON.stringify({ seq: head.seq, records })
    })
    const { seq, records, entryAt } = this.readLog()
    for (const [number, json] of this.confirmed) {
      const entry = entryAt(number)
      assert.equal(entry && JSON.stringify([entry.seq, entry.at, entry.summary]), json, `Lost: ${json}`)
    }
    assert.deepEqual(JSON.parse(shown), asStored({ seq, records }))
    parseRecords(records, 'The records are damaged')
    const actor = records.characters[runningEncounterOf(records)?.activeId]
    if (actor)
      await this.page
        .locator('[aria-current=true]')
        .and(this.page.getByLabel(actor.name, { exact: true }))
        .waitFor()

    const dir = backupsDirOf(this.campaignsDir, this.campaignId)
    const { backups, unreadable } = readBackups(dir)
    assert.deepEqual(unreadable, [])
    for (const { name, seq } of backups.filter(({ name }) => !this.checkedBackups.has(name))) {
      assert.equal([...(await loadCampaignFile(join(dir, name), name)).journal].length, seq)
      this.checkedBackups.add(name)
    }
  }
}
