import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { generateCampaign } from '../../bench/support/campaigns'
import { chance } from './chance'
import { Rig } from './rig'

const DISK_MEGABYTES = 64

async function fillAndFree(rig, disk, rounds) {
  const random = chance()
  const filler = join(disk, 'filler')
  const fill = () =>
    assert.throws(() => writeFileSync(filler, Buffer.alloc(DISK_MEGABYTES * 2 ** 20)), { code: 'ENOSPC' })
  const told = (text) => rig.page.getByText(text).first().waitFor()
  const award = () =>
    rig.page.evaluate(() =>
      window.campaignStore.act({
        name: 'step.submit',
        input: { target: { procedure: 'ledger.award', params: {} }, values: { nuyen: '1' } },
      }),
    )
  await rig.start()
  for (let round = 0; round < rounds; round++) {
    await rig.play(random)
    await rig.page.waitForTimeout(random.below(500))
    fill()
    await rig.page.waitForTimeout(500)
    await rig.pause()
    // The log's last block may still have room, and Chromium may give some back.
    while (await award()) fill()
    await told('That action was not saved: the disk is full.')
    await rig.verify()

    if (round % 2) await rig.kill()
    rmSync(filler)
    if (round % 2) await rig.start()
    assert.ok(await award(), 'Play did not go on once there was room.')
    await rig.verify()
  }
  await rig.kill()
  await rig.start()
  await rig.verify()
  return { rounds, confirmed: rig.confirmed.size }
}

/** Fills a small disk of its own, held in memory, during play. Gives null where it may not mount one, as without root. */
export async function fullDiskTrial(hostName, { rounds }) {
  const disk = mkdtempSync(join(tmpdir(), 'tablewright-disk-'))
  const mount = ['-t', 'tmpfs', '-o', `size=${DISK_MEGABYTES}m`, 'tmpfs', disk]
  const isMounted = process.platform === 'linux' && spawnSync('mount', mount).status === 0
  try {
    return isMounted
      ? await Rig.run(hostName, generateCampaign('small'), (rig) => fillAndFree(rig, disk, rounds), disk)
      : null
  } finally {
    if (isMounted) spawnSync('umount', ['--lazy', disk])
    rmdirSync(disk)
  }
}
