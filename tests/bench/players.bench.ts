// What the players' window costs the GM's keys, in a fight of fifty at the end of the large campaign.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { HOSTS } from '../e2e/support/hosts'
import { installCampaign } from './support/campaigns'
import { percentile, report } from './support/measure'

const hostName = process.env.TABLEWRIGHT_TEST_ELECTRON ? 'electron' : 'browser'
const ACTOR = '[aria-label="Turn order"] > [aria-current=true]'
const KEYS = 60

/** Runs in the page: presses `keys` in turn, timing each until the label of what `selector` finds has changed. */
async function timeKeys({ keys, count, selector }) {
  const shown = () => document.querySelector(selector)?.getAttribute('aria-label')
  const times = []
  for (let index = 0; index < count; index++) {
    // Uneven gaps, so that some keys land while the window is being updated. Timed from when the key was due.
    const gap = 60 + ((index * 137) % 700)
    const due = performance.now() + gap
    await new Promise((resolve) => setTimeout(resolve, gap))
    const before = shown()
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => shown() && shown() !== before && resolve(observer.disconnect()))
      observer.observe(document.body, { subtree: true, childList: true, attributes: true })
      document.body.dispatchEvent(new KeyboardEvent('keydown', { ...keys[index % keys.length], bubbles: true }))
    })
    times.push(performance.now() - due)
  }
  return times
}

function show(label, times) {
  report(`${label}, median`, percentile(times, 0.5), 'ms')
  report(`${label}, p95`, percentile(times, 0.95), 'ms')
}

async function measure({ page }) {
  await page.locator(ACTOR).waitFor({ timeout: 600_000 })
  await page.evaluate(timeKeys, { keys: [{ key: 'n' }], count: 1, selector: ACTOR })
  const keys = ['z', 'y'].map((key) => ({ key, ctrlKey: true }))
  const passTheTurn = () => page.evaluate(timeKeys, { keys, count: KEYS, selector: ACTOR })
  // The first round warms the app up.
  await passTheTurn()
  show('key to the new actor, no players’ window', await passTheTurn())

  const [window] = await Promise.all([page.context().waitForEvent('page'), page.keyboard.press('Control+Shift+P')])
  await window.locator(ACTOR).waitFor()
  show('key to the new actor, players’ window open', await passTheTurn())
}

async function main() {
  const dataDir = mkdtempSync(join(tmpdir(), 'tablewright-bench-'))
  try {
    await installCampaign(dataDir, 'large')
    const host = await HOSTS[hostName]({ dataDir })
    await measure(host).finally(() => host.quit())
  } finally {
    rmSync(dataDir, { recursive: true, force: true })
  }
}

void main()
