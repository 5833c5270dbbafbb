// Export, import and backup in the real app, on the usual and the large campaign, while a key is pressed throughout.
import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { HOSTS } from '../e2e/support/hosts'
import { campaignFile, installCampaign } from './support/campaigns'
import { withKeys } from './support/keys'
import { percentile, report } from './support/measure'

const hostName = process.env.TABLEWRIGHT_TEST_ELECTRON ? 'electron' : 'browser'
const LONG = { timeout: 600_000 }
const button = (page, name) => page.getByRole('button', { name, exact: true })
const progress = (page) => page.locator('.file-progress')

async function launch(profile) {
  const start = performance.now()
  const host = await HOSTS[hostName](profile)
  await host.page.locator('[aria-label="Turn order"] > [aria-current=true]').waitFor(LONG)
  return { host, seconds: (performance.now() - start) / 1000 }
}

async function measure(size, dir) {
  const profile = { dataDir: join(dir, size) }
  const megabytes = statSync(campaignFile(size)).size / 2 ** 20
  const { seq } = await installCampaign(profile.dataDir, size)
  report(`${size}: the file of ${seq} entries`, megabytes, 'MB')
  const first = await launch(profile)
  report(`${size}: launch to the Table, rebuilding the database`, first.seconds, 's')
  await first.host.quit()
  const { host, seconds } = await launch(profile)
  report(`${size}: launch to the Table`, seconds, 's')
  const { page } = host
  const show = (name, { seconds, times, steps }) => {
    if (name !== 'idle') report(`${size}: ${name}`, seconds, 's')
    if (name !== 'idle') report(`${size}: ${name}, steps of progress seen`, steps, '')
    report(`${size}: ${name}, key to screen, p95`, percentile(times, 0.95), 'ms')
    report(`${size}: ${name}, key to screen, worst`, percentile(times, 1), 'ms')
    return seconds / megabytes
  }
  const perMegabyte = {}
  show('idle', await withKeys(page, () => page.waitForTimeout(4000)))

  await page.getByRole('navigation').getByRole('button', { name: 'Backups' }).click()
  const backUp = async () => {
    await button(page, 'Back up now').click()
    await page.getByRole('cell', { name: 'On request' }).waitFor(LONG)
  }
  perMegabyte.backup = show('backup', await withKeys(page, backUp))

  const path = join(dir, `${size}.tablewright`)
  const exportFile = () => host.save(path, () => button(page, 'Export to a file').click())
  perMegabyte.export = show('export', await withKeys(page, exportFile))

  await progress(page).waitFor({ state: 'hidden' })
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.keyboard.press('Control+o')])
  const takeIn = async () => {
    await chooser.setFiles(path)
    await button(page, 'Keep both').waitFor(LONG)
  }
  const taking = await withKeys(page, takeIn)
  const start = performance.now()
  await button(page, 'Keep both').click()
  // The keys stop short of the end, when the app leaves this campaign for the copy. The usual one is over too soon.
  const mostOfIt = () =>
    page.waitForFunction(() => document.querySelector('.file-progress progress').value > 0.7, null, LONG)
  const checking = size === 'large' ? await withKeys(page, mostOfIt) : { times: [], steps: 0 }
  await page.getByRole('banner').getByText('(copy)').waitFor(LONG)
  const whole = taking.seconds + (performance.now() - start) / 1000
  perMegabyte.import = show('import and open', {
    ...checking,
    seconds: whole,
    times: [...taking.times, ...checking.times],
  })
  await host.quit()
  return perMegabyte
}

async function main() {
  const dir = mkdtempSync(join(tmpdir(), 'tablewright-bench-'))
  try {
    const usual = await measure('usual', dir)
    const large = await measure('large', dir)
    for (const name of Object.keys(large))
      report(`${name}: time per MB, large against usual`, large[name] / usual[name], 'times', { atMost: 1.2 })
  } finally {
    rmSync(dir, { recursive: true, force: true })
  }
}

void main()
