// The large campaign's fight on a floor plan with a 6,000-pixel picture and 1,000 walls.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { API_CHANNEL } from '@shared/api/channels'
import { installCampaign } from './support/campaigns'
import { press, timed } from './support/in-page'
import { percentile, report } from './support/measure'
import { LONG, openApp } from './support/open-app'

const WARM_UP = 5
const MOVES = 40
const STEPS = 8
const FILLING_MS = 10_000

/** Runs in the page. Everyone stands 5 m apart between rows of walls. Gives their ids, the actor's first. */
async function layFloor() {
  const stores = document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s
  const campaign = stores.get('campaign')
  const { id: encounterId, activeId, combatants } = campaign.encounter
  const canvas = Object.assign(document.createElement('canvas'), { width: 6000, height: 6000 })
  const context = canvas.getContext('2d')
  for (let tile = 0; tile < 300 * 300; tile++) {
    context.fillStyle = `hsl(${(tile * tile) % 359} 20% ${30 + (tile % 23)}%)`
    context.fillRect((tile % 300) * 20, Math.floor(tile / 300) * 20, 20, 20)
  }
  const base64 = canvas.toDataURL('image/jpeg').split(',')[1]
  const request = JSON.stringify({ campaignId: campaign.head.campaignId, base64 })
  const picture = JSON.parse(await window.tablewright.send('storeImage', request)).value
  const walls = Array.from({ length: 1000 }, (_, index) => {
    const [x, y] = [(index % 40) * 1.5, 2 * Math.floor(index / 40) + 6]
    return { kind: index % 20 ? 'wall' : 'door', from: [x, y], to: [x + 1, y] }
  })
  const ids = [...new Set([activeId, ...combatants.map(({ id }) => id)])]
  const tokens = ids.map((id, index) => ({ id, at: [7.5 + 5 * (index % 10), 20.5 + 4 * Math.floor(index / 10)] }))
  for (const [name, input] of [
    ['plan.create', { name: 'The works', width: 60, height: 60, picture, walls, encounterId }],
    ['floor.place', { encounterId, tokens }],
  ]) {
    const result = await campaign.run({ name, input })
    if (!result.ok) throw new Error(result.error.message)
  }
  return ids
}

/** Gives a function that names the calls that main has had since it was last asked. */
async function countCalls(electron) {
  await electron.evaluate(({ ipcMain }, channel) => {
    const handle = ipcMain._invokeHandlers.get(channel)
    globalThis.calls = []
    ipcMain._invokeHandlers.set(channel, (...request) => (globalThis.calls.push(request[1]), handle(...request)))
  }, API_CHANNEL)
  return () => electron.evaluate(() => globalThis.calls.splice(0))
}

async function measure({ page, electron }) {
  await page.waitForTimeout(FILLING_MS)
  const [actor, neighbour, ...others] = await page.evaluate(layFloor)
  await page.getByRole('tab', { name: 'Floor plan', exact: true }).click()
  await page.getByRole('region', { name: 'Floor plan' }).locator('image, img').first().waitFor(LONG)
  const middleOf = async (id) => {
    const { x, y, width, height } = await page.locator(`[data-token="${id}"]`).boundingBox()
    return [x + width / 2, y + height / 2]
  }
  const callsSince = await countCalls(electron)
  const moves = []
  for (let move = 0; move < WARM_UP + MOVES; move++) {
    const [[x, y], [beside]] = [await middleOf(actor), await middleOf(neighbour)]
    await page.mouse.move(x, y)
    await callsSince()
    await page.mouse.down()
    await page.mouse.move(x + 0.4 * (beside - x), y, { steps: STEPS })
    const calls = await callsSince()
    const time = await timed(page, { act: 'drop', quietMs: 400 })
    await page.mouse.up()
    const hasMoved = (await middleOf(actor))[0] > x + 0.2 * (beside - x)
    if (!hasMoved || !(await callsSince()).includes('act'))
      throw new Error('The drag made no move, or its call was not counted.')
    moves.push({ calls, time, undo: await press(page, 'z', { ctrlKey: true, quietMs: 400 }) })
  }
  const p95 = (name) =>
    percentile(
      moves.slice(WARM_UP).map((move) => move[name]),
      0.95,
    )
  report(`a move among ${others.length + 2} tokens, p95`, p95('time'), 'ms', 50)
  report('undoing it, p95', p95('undo'), 'ms', 50)
  // The page asks for news of backups by the clock, whatever the GM is doing.
  const calls = moves.flatMap((move) => move.calls).filter((method) => method !== 'storageNews')
  report(`calls to main during ${moves.length} drags`, calls.length, 'calls', 0)
  if (calls.length > 0) console.log(`    They were: ${[...new Set(calls)].join(', ')}`)
}

async function main() {
  if (!process.env.TABLEWRIGHT_TEST_ELECTRON) return console.log('  Not measured: this needs Electron.')
  const dir = mkdtempSync(join(tmpdir(), 'tablewright-bench-'))
  let host
  try {
    await installCampaign(dir, process.env.TABLEWRIGHT_BENCH_CAMPAIGN ?? 'large')
    await measure((host = await openApp(dir)))
  } finally {
    await host?.quit()
    rmSync(dir, { recursive: true, force: true })
  }
}

void main()
