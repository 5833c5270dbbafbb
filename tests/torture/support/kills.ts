import assert from 'node:assert/strict'
import {
  closeSync,
  cpSync,
  existsSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { backupsDirOf, readBackups } from '@main/storage/backups/folder'
import { generateCampaign } from '../../bench/support/campaigns'
import { chance } from './chance'
import { Rig } from './rig'

/** A fresh campaign this often keeps the checks quick. */
const KILLS_PER_CAMPAIGN = 25

function pathsIn(dir) {
  return readdirSync(dir, { recursive: true }).map((name) => join(dir, name))
}

function filesIn(dir) {
  return pathsIn(dir).filter((path) => statSync(path).isFile())
}

const noise = (random, length) => Buffer.from(Array.from({ length }, () => random.below(256)))
const remove = (path) => rmSync(path, { recursive: true, force: true, maxRetries: 5 })

/** What may befall Chromium's IndexedDB folder between two runs. */
const MISHAPS = [
  (dir) => remove(dir),
  (dir, random) =>
    filesIn(dir).forEach((path) => writeFileSync(path, noise(random, Math.min(statSync(path).size, 50_000)))),
  (dir, _random, older) => {
    remove(dir)
    cpSync(older, dir, { recursive: true })
  },
  (dir) => filesIn(dir).forEach((path) => writeFileSync(path, '')),
  (dir, random) => {
    const [largest] = filesIn(dir).sort((a, b) => statSync(b).size - statSync(a).size)
    const descriptor = openSync(largest, 'r+')
    writeSync(descriptor, noise(random, 200), 0, 200, random.below(statSync(largest).size))
    closeSync(descriptor)
  },
]

function spoilDatabase({ profile: { dataDir } }, random, turn) {
  const dir = pathsIn(join(dataDir, 'profiles')).find((path) => /[\\/]IndexedDB$/.test(path))
  const older = join(dataDir, 'older-database')
  if (!existsSync(older)) cpSync(dir, older, { recursive: true })
  MISHAPS[turn % MISHAPS.length](dir, random, older)
}

/** Kills the app at random moments of play, and checks what it comes back with. Throws at the first loss. */
export async function killTrial(hostName, { kills, spoil = false }) {
  const random = chance()
  const campaign = generateCampaign('small')
  const figures = { kills: 0, confirmed: 0, backups: 0 }
  while (figures.kills < kills) {
    await Rig.run(hostName, campaign, async (rig) => {
      await rig.start()
      do {
        const before = rig.confirmed.size
        await rig.play(random)
        for (let waited = 0; rig.confirmed.size === before; waited++) {
          assert.ok(waited < 3000, 'Play has stalled.')
          await sleep(10)
        }
        await sleep(random.below(1500))
        await rig.kill()
        if (spoil) spoilDatabase(rig, random, figures.kills)
        await rig.start()
        const said = await rig.notices.textContent()
        assert.doesNotMatch(said, /cannot be written|damaged|another cop|has lost|not the one/)
        await rig.verify()
        await rig.verifyDatabase()
      } while (++figures.kills < kills && figures.kills % KILLS_PER_CAMPAIGN !== 0)
      figures.confirmed += rig.confirmed.size
      figures.backups += rig.checkedBackups.size
    })
  }
  return figures
}

/** Kills the app while it restores a backup. The campaign must come back wholly as it was, or wholly restored. */
export function restoreTrial(hostName, { kills }) {
  const random = chance()
  return Rig.run(hostName, generateCampaign('small'), async (rig) => {
    const figures = { untouched: 0, restored: 0 }
    const button = (name) => rig.page.getByRole('button', { name, exact: true }).first()
    await rig.start()
    for (let turn = 0; turn < kills; turn++) {
      const backedUp = rig.readLog()
      await button('Campaign').click()
      const start = performance.now()
      await button('Back up now').click()
      await rig.notices.getByText('Backed up').waitFor()
      const backupMs = performance.now() - start
      await rig.page.evaluate(
        (name) => window.campaignStore.act({ name: 'campaign.rename', input: { name } }),
        `Turn ${turn}`,
      )
      const present = rig.readLog()
      await rig.page.getByRole('row').nth(1).getByRole('button', { name: 'Restore' }).click()
      await sleep(random.below(Math.ceil(backupMs * 2.5)))
      await rig.kill()
      await rig.start()
      const now = rig.readLog()
      const isRestored = now.logId !== present.logId
      assert.deepEqual(
        [now.seq, now.records],
        isRestored ? [backedUp.seq, backedUp.records] : [present.seq, present.records],
      )
      if (isRestored) {
        const [newest] = readBackups(backupsDirOf(rig.campaignsDir, rig.campaignId)).backups
        assert.deepEqual([newest.reason, newest.seq], ['restore', present.seq])
        rig.confirmed.clear()
      }
      figures[isRestored ? 'restored' : 'untouched']++
      await rig.verify()
    }
    return figures
  })
}
