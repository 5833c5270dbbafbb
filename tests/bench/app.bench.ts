// The real app in Electron, on the usual and the large campaign, beside the floors that no app can go below.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { HOSTS, ROOT } from '../e2e/support/hosts'
import { installCampaign } from './support/campaigns'
import { installTimer, press, timed } from './support/in-page'
import { timeLaunch } from './support/launch'
import { percentile, report } from './support/measure'

const FLOOR_APP = join(ROOT, 'tests/bench/support/floor-app')
const SIZES = ['usual', 'large']
const WARM_UP = 15
const ROUNDS = 100
/** A p95 of 100 rests on five samples, too few to compare two figures that are a millisecond apart. */
const COMPARED_ROUNDS = 300
const LAUNCHES = 31
const VISITS = 5
const SETTLE_MS = 2000
const LONG_PLAY = 5000
const SEARCHES = ['c', 'contact 3', 'fixer', 'karma', 'guard', 'award']

const p95 = (samples) => percentile(samples, 0.95)
const median = (samples) => percentile(samples, 0.5)

async function ready(page) {
  await page.evaluate(installTimer)
  return page
}

async function openApp(dataDir) {
  const host = await HOSTS.electron({ dataDir })
  await host.page.locator('[aria-label="Turn order"] > [aria-current=true]').waitFor({ timeout: 600_000 })
  await ready(host.page)
  return host
}

/** Four journalled actions that leave the fight as it was, so that they can go on for ever. */
async function playRound(page, how) {
  const next = await press(page, 'n', how)
  await press(page, 'w', how)
  const damage = await press(page, 'Enter', how)
  const undo = await press(page, 'z', { ctrlKey: true, ...how })
  await press(page, 'z', { ctrlKey: true, ...how })
  return { 'next actor': next, damage, undo }
}

/** Takes turns between them, so that whatever else the machine does falls on all alike. */
async function sample(players, rounds = ROUNDS) {
  const samples = players.map(() => [])
  for (let round = -WARM_UP; round < rounds; round++)
    for (const [index, play] of players.entries()) {
      const times = await play()
      if (round >= 0) samples[index].push(times)
    }
  return samples
}

async function keys(dir, usual, large) {
  const floorApp = await _electron.launch({
    executablePath: process.env.TABLEWRIGHT_TEST_ELECTRON,
    args: [join(FLOOR_APP, 'main.cjs')],
    env: { ...process.env, TABLEWRIGHT_DATA_DIR: join(dir, 'floor') },
  })
  const floorPage = await ready(await floorApp.firstWindow())
  const [floors, usuals, larges] = await sample(
    [() => press(floorPage, 'n'), () => playRound(usual), () => playRound(large)],
    COMPARED_ROUNDS,
  )
  await floorApp.close()
  report('floor: key, IPC, fsync, IndexedDB, DOM, p95', p95(floors), 'ms')
  for (const action of Object.keys(larges[0])) {
    const [onUsual, onLarge] = [usuals, larges].map((rounds) => p95(rounds.map((round) => round[action])))
    report(`${action}, large, p95`, onLarge, 'ms', { atMost: 50 })
    report(`${action}, against the floor`, onLarge / p95(floors), 'times', { atMost: 3 })
    report(`${action}, against the usual campaign`, onLarge / onUsual, 'times', { atMost: 1.2 })
  }
}

/** Redo is never prepared ahead, so it shows what any such action costs. */
async function unforeseenKey(page) {
  await playRound(page)
  const [times] = await sample([
    async () => {
      const redo = await press(page, 'z', { ctrlKey: true, shiftKey: true })
      await press(page, 'z', { ctrlKey: true })
      return redo
    },
  ])
  report('redo, which is not prepared ahead, large, p95', p95(times), 'ms', { atMost: 50 })
}

/** Down the rail and back to the Table. Gives each screen's time. */
async function tour(page) {
  const labels = await page.getByRole('navigation').getByRole('button').allInnerTexts()
  const [table, ...others] = labels.map((name) => name.trim()).filter(Boolean)
  const times = {}
  for (const screen of [...others, table]) times[screen] = await timed(page, { act: 'go', screen, quietMs: 400 })
  return times
}

/** A first visit is the slowest, and each launch has only one. */
async function screens(dataDir) {
  const [firsts, seconds] = [[], []]
  for (let launch = 0; launch < VISITS; launch++) {
    const host = await openApp(dataDir)
    try {
      await host.page.waitForTimeout(SETTLE_MS)
      firsts.push(await tour(host.page))
      seconds.push(await tour(host.page))
    } finally {
      await host.quit()
    }
  }
  for (const name of Object.keys(firsts[0])) {
    const [first, second] = [firsts, seconds].map((tours) => tours.map((times) => times[name]))
    report(`switch to ${name}, large, first visit, median`, median(first), 'ms', { atMost: 100 })
    report(`switch to ${name}, large, first visit, worst`, Math.max(...first), 'ms')
    report(`switch to ${name}, large, second visit, median`, median(second), 'ms', { atMost: 100 })
  }
}

async function search(page) {
  await press(page, 'k', { ctrlKey: true, quietMs: 400 })
  const searches = []
  for (const text of SEARCHES) searches.push(await timed(page, { act: 'type', text }))
  report('search results, large, slowest', Math.max(...searches), 'ms', { atMost: 100 })
  await press(page, 'Escape')
}

async function heapMegabytes({ page, electron }) {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize } = await session.send('Runtime.getHeapUsage')
  const main = await electron.evaluate(() => {
    process.mainModule.require('node:v8').setFlagsFromString('--expose-gc')
    process.mainModule.require('node:vm').runInNewContext('gc')()
    return process.memoryUsage().heapUsed
  })
  return { page: usedSize / 2 ** 20, main: main / 2 ** 20 }
}

/** `rested` plays only while keys are timed, and so shows how far the machine's own speed has drifted meanwhile. */
async function longPlay(host, rested) {
  const measure = async () => {
    const samples = await sample([() => playRound(host.page), () => playRound(rested.page)])
    const [latency, control] = samples.map((rounds) => p95(rounds.flatMap(Object.values)))
    return { latency, control, ...(await heapMegabytes(host)) }
  }
  const before = await measure()
  for (let actions = 0; actions < LONG_PLAY; actions += 4) await playRound(host.page, { quietMs: 25 })
  const after = await measure()
  for (const [key, label, unit] of [
    ['latency', 'key to screen, p95', 'ms'],
    ['page', 'the page’s heap', 'MB'],
    ['main', 'the main process’s heap', 'MB'],
  ]) {
    report(`after ${LONG_PLAY} actions: ${label}`, after[key], unit)
    report(`after ${LONG_PLAY} actions: ${label}, against the start`, after[key] / before[key], 'times', {
      atMost: 1.2,
    })
  }
  report('an app that rested meanwhile: key to screen, p95, against the start', after.control / before.control, 'times')
}

async function launches(dir) {
  const times = { usual: [], floor: [], large: [] }
  for (let launch = 0; launch < LAUNCHES; launch++)
    for (const name of Object.keys(times))
      times[name].push(await timeLaunch(name === 'floor' ? join(FLOOR_APP, 'main.cjs') : ROOT, join(dir, name)))
  report('floor: an empty window, median', median(times.floor), 'ms')
  for (const size of SIZES) report(`launch to the Table, ${size}, median`, median(times[size]), 'ms')
  // The machine's speed changes from one moment to the next, so each launch is set against the floor just before it.
  const ratios = times.large.map((time, launch) => time / times.floor[launch])
  report('launch, large, against the empty window, median', median(ratios), 'times', { atMost: 1.5 })
}

async function main() {
  if (!process.env.TABLEWRIGHT_TEST_ELECTRON) return console.log('  Not measured: this needs Electron.')
  const wanted = (part) => process.env.TABLEWRIGHT_BENCH_PARTS?.split(',').includes(part) ?? true
  const dir = mkdtempSync(join(tmpdir(), 'tablewright-bench-'))
  const hosts = []
  try {
    mkdirSync(join(dir, 'floor'))
    for (const size of SIZES) {
      await installCampaign(join(dir, size), size)
      // The first launch fills the database.
      await (await openApp(join(dir, size))).quit()
    }
    if (wanted('launch')) await launches(dir)
    if (wanted('screens')) await screens(join(dir, 'large'))
    for (const size of SIZES) hosts.push(await openApp(join(dir, size)))
    const [usual, large] = hosts
    if (wanted('keys')) await keys(dir, usual.page, large.page)
    if (wanted('keys')) await unforeseenKey(large.page)
    if (wanted('screens')) await search(large.page)
    if (wanted('long-play')) await longPlay(large, usual)
  } finally {
    for (const host of hosts) await host.quit()
    rmSync(dir, { recursive: true, force: true })
  }
}

void main()
