// Completing a name on a sheet in the real app, with 20,000 entries in the catalogues.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { searchLibrary } from '@main/campaign/library-search'
import { aloneInPlay } from '@main/importers/alone-in-play'
import { CatalogueStore } from '@main/storage/catalogue-store'
import { HOSTS } from '../e2e/support/hosts'
import { installTimer, timed } from './support/in-page'
import { percentile, report } from './support/measure'

const ENTRIES = 20_000
const MAKERS = ['Corvid', 'Harrow', 'Ostrander', 'Vale', 'Kestrel', 'Marlin', 'Tessaract', 'Dunmore']
const GOODS = ['Talon', 'Long Rifle', 'Signal Scanner', 'Street Coat', 'Repeater', 'Field Kit', 'Optic Sight']
const NAMES = ['kestrel long rifle 1', 'repeater 77', 'e a r', 'dunmore opt', 'street coat 1999']
const KEYS = NAMES.flatMap((name) => [...name].map((_, index) => name.slice(0, index + 1)))

function catalogue() {
  const entries = Array.from({ length: ENTRIES }, (_, index) => ({
    list: index % 2 ? 'weapons' : 'gear',
    name: `${MAKERS[index % MAKERS.length]} ${GOODS[index % GOODS.length]} ${index}`,
    value: { price: 100 + index, availability: '4/48 hrs', notes: 'Concealability: 5 · Weight: 2 · '.repeat(8) },
    page: `own.${index % 300}`,
  }))
  return { path: 'Everything.json', entries }
}

/** In processor time, which a busy machine does not stretch. */
function searchAlone() {
  const { play } = aloneInPlay('sr3', { name: 'Kite', sheet: {} })
  const catalogues = [catalogue()]
  const times = KEYS.map((typed) => {
    const before = process.cpuUsage()
    searchLibrary(play, catalogues, typed)
    const { user, system } = process.cpuUsage(before)
    return (user + system) / 1000
  })
  report('the search alone, in processor time, p95', percentile(times, 0.95), 'ms')
}

async function main() {
  searchAlone()
  if (!process.env.TABLEWRIGHT_TEST_ELECTRON) return console.log('  Not measured: this needs Electron.')
  const dataDir = mkdtempSync(join(tmpdir(), 'tablewright-bench-'))
  new CatalogueStore(join(dataDir, 'catalogues')).change('sr3', [catalogue()], [], 'Imported')
  const host = await HOSTS.electron({ dataDir })
  try {
    const { page } = host
    await page.getByRole('button', { name: 'Shadowrun 3 sample' }).click()
    await page.locator('nav').getByRole('button', { name: 'Characters' }).click()
    await page.getByRole('combobox', { name: 'Add from the library' }).focus()
    await page.evaluate(installTimer)
    const times = []
    for (const text of KEYS) times.push(await timed(page, { act: 'type', text, quietMs: 500, mayDoNothing: true }))
    report('the first key after launch, which may wait for the disk', times[0], 'ms')
    report('completing a name among 20,000, median', percentile(times, 0.5), 'ms')
    report('completing a name among 20,000, p95', percentile(times, 0.95), 'ms', 100)
  } finally {
    await host.quit()
    rmSync(dataDir, { recursive: true, force: true })
  }
}

void main()
