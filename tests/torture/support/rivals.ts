import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { generateCampaign } from '../../bench/support/campaigns'
import { ROOT } from '../../e2e/support/hosts'
import { chance } from './chance'
import { Rig } from './rig'

const envFor = ({ profile }) => ({ ...process.env, TABLEWRIGHT_DATA_DIR: profile.dataDir, TABLEWRIGHT_PORT: '0' })

/** Starts a browser host, and gives what it says first and a way to stop it. */
async function rivalHost(rig) {
  const child = spawn(process.execPath, [join(ROOT, 'bin/tablewright.js'), '--browser', '--no-open'], {
    env: envFor(rig),
  })
  const closed = once(child, 'close')
  const said = String(await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]))
  return { said, stop: () => (child.kill('SIGKILL'), closed) }
}

async function rivalOfItsOwnKind(rig) {
  if (rig.host.electron) {
    const second = spawn(process.env.TABLEWRIGHT_TEST_ELECTRON, ['--no-sandbox', ROOT], {
      env: envFor(rig),
      stdio: 'ignore',
      timeout: 60_000,
    })
    return assert.deepEqual(await once(second, 'exit'), [0, null])
  }
  const tab = await rig.page.context().newPage()
  await tab.goto(rig.host.url)
  await tab.getByText('open in another tab').waitFor()
  await tab.close()
}

/** A second instance or tab, and a second host, start during play. After a kill, several hosts start at once. */
export function rivalsTrial(hostName, { rounds, atOnce }) {
  const random = chance()
  return Rig.run(hostName, generateCampaign('small'), async (rig) => {
    for (let round = 0; round < rounds; round++) {
      await rig.start()
      await rig.play(random)
      await rivalOfItsOwnKind(rig)
      const rival = await rivalHost(rig)
      await rival.stop()
      assert.match(rival.said, /already running/)
      await rig.pause()
      await rig.verify()

      await rig.kill()
      const racers = await Promise.all(Array.from({ length: atOnce }, () => rivalHost(rig)))
      await Promise.all(racers.map(({ stop }) => stop()))
      const count = (words) => racers.filter(({ said }) => said.includes(words)).length
      assert.deepEqual([count('is running at'), count('already running')], [1, atOnce - 1])
    }
    return { rounds, confirmed: rig.confirmed.size }
  })
}
