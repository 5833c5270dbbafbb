// PDFs in the real app, on the usual campaign: from the click to the saved file, and keys pressed meanwhile.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { HOSTS } from '../e2e/support/hosts'
import { installCampaign } from './support/campaigns'
import { withKeys } from './support/keys'
import { percentile, report } from './support/measure'

const hostName = process.env.TABLEWRIGHT_TEST_ELECTRON ? 'electron' : 'browser'
const RUNS = 7
const button = (page, name) => page.getByRole('button', { name, exact: true })
const go = (page, name) => page.getByRole('navigation').getByRole('button', { name }).click()

/** Runs in the page: the milliseconds from a click until the button, which is disabled while it works, is free again. */
function timeClick(element) {
  return new Promise((resolve) => {
    const start = performance.now()
    const observer = new MutationObserver(() => {
      if (element.disabled) return
      observer.disconnect()
      resolve(performance.now() - start)
    })
    observer.observe(element, { attributeFilter: ['disabled'] })
    element.click()
  })
}

async function save(host, path, name) {
  let elapsed
  await host.save(path, async () => (elapsed = await button(host.page, name).evaluate(timeClick)))
  return elapsed
}

function reportKeys(label, { times }) {
  report(`key to screen ${label}, p95 of ${times.length}`, percentile(times, 0.95), 'ms')
  report(`key to screen ${label}, worst`, percentile(times, 1), 'ms')
}

async function measure(host, dir) {
  const { page } = host
  await page.locator('[aria-label="Turn order"] > [aria-current=true]').waitFor({ timeout: 600_000 })
  await go(page, 'Sessions')
  await page.getByRole('button', { name: 'Session 49: Job 49 2060' }).click()
  for (const name of ['Save PDF for players', 'Save PDF for the GM']) {
    const times = []
    for (let run = 0; run < RUNS; run++) times.push(await save(host, join(dir, `${name} ${run}.pdf`), name))
    report(`“${name}”, median of ${RUNS}`, percentile(times, 0.5), 'ms', { atMost: 1000 })
  }

  await go(page, 'Print')
  await button(page, 'Chronicle').click()
  await page.locator('[aria-label=Preview][aria-busy=false]').waitFor()
  report('the players’ chronicle', (await save(host, join(dir, 'short.pdf'), 'Save PDF')) / 1000, 's')

  await page.getByLabel('Edition').selectOption('GM')
  await page.getByLabel('Full journal').check()
  const path = join(dir, 'long.pdf')
  const making = await withKeys(page, () =>
    host.save(path, async () => {
      await button(page, 'Save PDF').click()
      await go(page, 'Table')
      if (hostName === 'electron') for (let tries = 0; tries < 3000 && !existsSync(path); tries++) await sleep(100)
    }),
  )
  const pages = readFileSync(path, 'latin1').match(/\/Type\s*\/Page\b/g).length
  report(`the GM’s chronicle with its journal, ${pages} pages`, making.seconds, 's')
  reportKeys('meanwhile', making)
  reportKeys('with no PDF being made', await withKeys(page, () => sleep(4000)))
}

async function main() {
  const dir = mkdtempSync(join(tmpdir(), 'tablewright-bench-'))
  const profile = { dataDir: join(dir, 'data') }
  await installCampaign(profile.dataDir, 'usual')
  const host = await HOSTS[hostName](profile)
  try {
    await measure(host, dir)
  } finally {
    await host.quit()
    rmSync(dir, { recursive: true, force: true })
  }
}

void main()
